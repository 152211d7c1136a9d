/** Of a file in trunkline_web/static, in the same edition as this code. @param {string} path */
export const addressOfAsset = (path) => new URL(`../${path}`, import.meta.url).href;
