export const MIN_SIDE = 4;
export const MAX_SIDE = 200;
