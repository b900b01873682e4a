/** From so many on, items are stamped and arrive without a flourish, and foods are eaten without one. */
export const CROWD = 64;
