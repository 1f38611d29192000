export const editor = (page) => page.getByRole('textbox', { name: 'Text', exact: true });

export async function append(page, text) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(text);
}
