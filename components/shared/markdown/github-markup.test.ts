import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import { expect, test } from 'vitest';
import { commentSpans } from '@/lib/document/clean-text';
import { renderGitHubMarkup } from './github-markup';
import { markUnloaded } from './unloaded';

const html = (text, lastLine?) =>
  renderToStaticMarkup(
    createElement(
      Markdown,
      { rehypePlugins: [renderGitHubMarkup, [markUnloaded, { comments: commentSpans(text).spans, lastLine }]] },
      text,
    ),
  ).replaceAll('\n', '');

test.each([
  [
    '<details>\n<summary><b>배포</b></summary>\n\n- one\n\n</details>',
    '<details open=""><summary><b>배포</b></summary><ul><li>one</li></ul></details>',
  ],
  ['> [!NOTE]\n> Rye *first*.', '<blockquote data-alert="note"><p>Rye <em>first</em>.</p></blockquote>'],
  ['> [!warning]  \n> Hot.', '<blockquote data-alert="warning"><p>Hot.</p></blockquote>'],
  ['> [!TIP]\n>\n> Rest.', '<blockquote data-alert="tip"><p>Rest.</p></blockquote>'],
  ['> [!OTHER]\n> a', '<blockquote><p>[!OTHER]a</p></blockquote>'],
  ['Send <code> to <name>.', '<p>Send &lt;code&gt; to &lt;name&gt;.</p>'],
  ['a <b title="x">b</b>', '<p>a &lt;b title=&quot;x&quot;&gt;b&lt;/b&gt;</p>'],
  ['`<b>a</b>`', '<p><code>&lt;b&gt;a&lt;/b&gt;</code></p>'],
])('%j', (text, expected) => expect(html(text)).toBe(expected));

test('a stripped comment and the cut are still marked inside a fold', () => {
  expect(html('<details>\n\n<!-- <b>c</b> -->\n\nkept\n\nlost\n\n</details>', 5)).toMatch(
    /^<details.*data-stripped="true">&lt;!-- &lt;b&gt;c.*<p>kept<\/p><span data-cut-line.*data-lost="true">lost<\/p><\/details>$/,
  );
});
