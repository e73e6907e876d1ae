// The oldest browsers that the page is for. The script in index.html turns away any older.
export const FLOOR = { chrome: 79, firefox: 91, safari: 14, safari_ios: 14 };
