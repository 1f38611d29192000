export const TOKEN_KEY = 'memoscope-token';
export const THEME_KEY = 'memoscope-theme';

/** Runs before anything is drawn: moves the token from the address to the page's storage, and applies the theme. */
export const FIRST_SCRIPT = `{
  const url = new URL(location.href), token = url.searchParams.get('token');
  if (token) {
    localStorage.setItem('${TOKEN_KEY}', token);
    url.searchParams.delete('token');
    history.replaceState(null, '', url);
  }
  document.documentElement.dataset.theme = localStorage.getItem('${THEME_KEY}') ?? 'system';
}`;
