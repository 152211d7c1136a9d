/** Of a file in trunkline_web/static, in the same edition as this code. @param {string} path */
export const addressOfAsset = (path) => new URL(`../${path}`, import.meta.url).href;

/** Null if it does not arrive whole. @param {string} path */
export const jsonAsset = (path) =>
  fetch(addressOfAsset(path))
    .then((reply) => (reply.ok ? reply.json() : null))
    .catch(() => null);
