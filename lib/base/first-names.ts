/** The first `most` names, for a message. An ellipsis stands for the rest of `total`. */
export const firstNames = (names: readonly string[], most: number, total = names.length): string =>
  [...names.slice(0, most), ...(total > most ? ['…'] : [])].join(', ');
