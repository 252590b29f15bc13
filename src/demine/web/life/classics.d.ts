/** The names of the classic patterns, by group. page.py writes the module, so the menu need not wait for Python. */
declare const classics: Record<string, string[]>;
export default classics;
