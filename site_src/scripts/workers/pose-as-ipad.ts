// Pyodide works round a crash on iOS 18, and decides whether to as it is imported. It looks for
// what an iPad's page says of itself, a Mac with a touch screen, and a worker says neither.
// It gives the platform "iPad", or else the page's touch points, which are its name, tell.
const { platform } = navigator;
if (/^iP(ad|hone|od)/.test(platform) || (platform === "MacIntel" && Number(self.name) > 1)) {
  Object.defineProperty(navigator, "platform", { value: "MacIntel" });
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
}
