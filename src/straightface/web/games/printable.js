/**
 * The server refuses control characters and half an emoji, which pasting can bring in.
 * @param {string} text
 */
export const printable = (text) => text.replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, " ");
