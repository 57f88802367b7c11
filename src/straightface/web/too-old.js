// Tells a browser below the floors of docs/browsers.md so, in place of a page that would be blank or broken.
// It must run where nothing else does: it is a classic script in ES5, and uses none of the stylesheets.

(function () {
  var app = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
  var wording = JSON.parse(/** @type {HTMLMetaElement} */ (document.querySelector("meta[name=too-old]")).content);

  /** Modules, and then something that came with Chromium 87 and something that came with iOS 15. */
  function hasFeatures() {
    return "noModule" in app && CSS.supports("inset", "0") && "BigInt64Array" in window;
  }

  /**
   * A script that fails to arrive raises no error on the window, and is left to `#stalled`.
   * @param {ErrorEvent} event
   */
  function checkSyntax(event) {
    if (event.filename === app.src && event.error instanceof SyntaxError) tell();
  }

  /** The first of the browser's languages that we have. */
  function language() {
    var wishes = navigator.languages || [navigator.language];
    for (var index = 0; index < wishes.length; index++) {
      if (wishes[index] in wording) return wishes[index];
      if (wishes[index].split("-")[0] in wording) return wishes[index].split("-")[0];
    }
    return "en";
  }

  /**
   * @param {string} tag
   * @param {string} text
   */
  function add(tag, text) {
    document.body.appendChild(document.createElement(tag)).textContent = text;
  }

  function tell() {
    var words = wording[language()];
    var stylesheet = /** @type {HTMLElement} */ (document.querySelector("link[rel=stylesheet]"));
    var size = window.innerWidth > 900 ? window.innerWidth / 50 : 18;
    document.head.removeChild(stylesheet);
    document.documentElement.lang = language();
    document.body.textContent = "";
    document.body.style.cssText = "max-width: 34em; margin: 0 auto; padding: 1em; background: #fff8e7; color: #120e30";
    document.body.style.font = size + "px/1.4 sans-serif";
    add("h1", words.title);
    add("p", words.tv);
    add("p", words.phone);
    window.stop(); // or else a browser that can parse the modules would run them
  }

  if (!hasFeatures()) return tell();
  window.addEventListener("error", checkSyntax);
  window.addEventListener("DOMContentLoaded", function () {
    window.removeEventListener("error", checkSyntax);
  });
})();
