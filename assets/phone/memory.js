// What must outlast a reload: the table's code and the seat's token.

const KEY = "token";

let code = location.pathname.slice(1);

// By table, so that another game's seat does not take the place of a saved one's.
const shelf = () => `${KEY} ${code.toUpperCase()}`;

export const keptCode = () => code;

/** @param {string} typed */
export const keepCode = (typed) => {
  code = typed;
  // The game serves the page at no other kind of path.
  history.replaceState(null, "", `/${/^[A-Z]{5}$/.test(code) ? code : ""}${location.hash}`);
};

export const keptToken = () => {
  const inAddress = new URLSearchParams(location.hash.slice(1)).get(KEY);
  try {
    return inAddress ?? localStorage.getItem(shelf());
  } catch {
    return null;
  }
};

/** @param {string} token */
export const keepToken = (token) => {
  let fragment = "";
  try {
    localStorage.setItem(shelf(), token);
  } catch {
    // Private tabs and some camera apps have no storage.
    fragment = `#${new URLSearchParams({ [KEY]: token })}`;
  }
  history.replaceState(null, "", location.pathname + fragment);
};
