/**
 * Speaks up when the page's own script cannot: the browser cannot run the games, or the script or a
 * stylesheet did not arrive. It is a file of its own, in the syntax of ES5.
 */

import { whyUnfit } from "./unfit";

var NOTICE_STYLE =
  "position:fixed;top:0;left:0;right:0;z-index:1000;padding:1em;text-align:center;" +
  "font:1.25rem sans-serif;color:#2b1a0c;background:#fbf4e6;border-bottom:4px solid #b4502a";
var script = document.getElementById("guard");
var unfit = whyUnfit();
var notice: HTMLElement | undefined;

function setting(name: string): string {
  return (script && script.getAttribute(`data-${name}`)) || "";
}

function all(selector: string): Element[] {
  return Array.prototype.slice.call(document.querySelectorAll(selector));
}

function hasArrived(link: Element): boolean {
  try {
    return ((link as HTMLLinkElement).sheet as CSSStyleSheet).cssRules.length > 0;
  } catch (error) {
    // A sandboxed page may not read even its own stylesheets.
    return (error as Error).name === "SecurityError" && window.origin === "null";
  }
}

function showNotice(): HTMLElement {
  var box = document.createElement("div");
  var button = document.createElement("button");
  box.setAttribute("role", "alert");
  box.setAttribute("data-not-loaded", "");
  box.style.cssText = NOTICE_STYLE;
  box.textContent = setting("not-loaded-text");
  button.style.cssText = "font:inherit;margin:.5em;min-height:44px;padding:0 1em";
  button.textContent = setting("retry-text");
  button.onclick = tryAgain;
  box.appendChild(button);
  return document.body.appendChild(box);
}

/** A reload alone would take a block page from the browser's cache again. */
function tryAgain(): void {
  var reload = function () {
    location.reload();
  };
  var refreshed = all("[data-own]").map(function (element) {
    var address = element.getAttribute("src") || element.getAttribute("href") || "";
    return fetch(address, { cache: "reload" }).then(function (response) {
      return response.blob();
    });
  });
  Promise.all(refreshed).then(reload, reload);
  setTimeout(reload, Number(setting("patience")) / 6);
}

function check(): void {
  var sheets = all("link[data-own]"); // A host may add others, which are its own affair.
  // A stylesheet that is still awaited keeps the whole page blank, this notice too.
  all("link[rel=stylesheet]").forEach(function (link) {
    if (!(link as HTMLLinkElement).sheet) link.setAttribute("disabled", "");
  });
  if (document.documentElement.hasAttribute("data-started") && sheets.every(hasArrived)) {
    if (notice) notice.remove();
    return;
  }
  notice = notice || showNotice();
  if (!sheets.every(hasArrived)) notice.style.bottom = "0"; // An unstyled page is best covered.
}

function sayWhyUnfit(): void {
  all(`[data-unfit=${unfit}]`).forEach(function (message) {
    message.removeAttribute("hidden");
  });
}

// At a host's root, "/oware" finds its files, but its links lead astray.
if (setting("folder") && location.pathname.split("/").pop() === setting("folder")) {
  history.replaceState(
    history.state,
    "",
    `${location.pathname}/${location.search}${location.hash}`,
  );
}

if (unfit) {
  sayWhyUnfit();
  document.addEventListener("readystatechange", sayWhyUnfit);
} else if (document.readyState === "complete") {
  check();
} else {
  addEventListener("load", check);
  setTimeout(check, Number(setting("patience")));
}
