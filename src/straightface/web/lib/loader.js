// Runs the modules that the server has joined into parts. `server/http/joiner.py` writes the calls of it.

/** @typedef {{$build: string, $modules: Record<string, (loader: Loader) => object>}} Part */
/**
 * @typedef {object} Loader A name is a path from `static/`.
 * @property {(name: string) => object} use For `import … from`.
 * @property {(name: string) => Promise<object>} load For `import()`.
 * @property {(name: string) => string} addressOf For `import.meta.url`.
 */

/**
 * @param {Part} first
 * @param {string} address Its own.
 * @param {(address: string) => Promise<Part>} fetchPart
 */
export function loaderOf(first, address, fetchPart) {
  let modules = first.$modules;
  /** @type {Record<string, object>} */
  const exported = {};

  /** @type {Loader} */
  const loader = {
    use(name) {
      exported[name] ??= modules[name](loader);
      return exported[name];
    },
    async load(name) {
      if (!(name in modules)) {
        const part = await fetchPart(loader.addressOf(name));
        if (part.$build !== first.$build) await reloadOnce(`${first.$build} met ${part.$build}`);
        modules = { ...part.$modules, ...modules };
      }
      return loader.use(name);
    },
    addressOf: (name) => new URL(name, address).href,
  };
  return loader;
}

/**
 * After an upgrade, a reload brings the rest of the new build. If it does not, servers of both builds are taking turns,
 * and the page makes do with what it has.
 * @param {string} meeting
 */
async function reloadOnce(meeting) {
  if (history.state?.[meeting]) return;
  history.replaceState({ ...history.state, [meeting]: true }, "");
  location.reload();
  await new Promise(() => {}); // nothing goes on in a page that is leaving
}
