/** What the judge expects a program to print, less the last line end: a number if it is one integer, or else text. */
export type Answer = number | string;

/** An output as the judge sees it, which is without the white space that ends it or any of its lines. */
export function toAnswer(output: string): Answer {
  const text = output.split("\n").map((line) => line.trimEnd()).join("\n").trimEnd();
  return /^(0|-?[1-9]\d{0,15})$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

export function toOutput(answer: Answer): string {
  return answer === "" ? "" : `${answer}\n`;
}
