// The oldest browsers that the README names.
export const OLDEST = { chrome: "108", safari: "16.4", firefox: "125" };
