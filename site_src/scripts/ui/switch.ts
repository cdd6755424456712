/** A button that turns a setting on and off. */

export function mountSwitch(button: HTMLElement, setting: { value: string }): void {
  const isOn = () => setting.value === "on";
  const show = () => button.setAttribute("aria-pressed", String(isOn()));
  button.addEventListener("click", () => {
    setting.value = isOn() ? "off" : "on";
    show();
  });
  show();
}
