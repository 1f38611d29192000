import { anyOf } from '../../base/any-of';
import { FIGURE_SIGN, figuresIn } from '../figures';
import { isReason, perStatement, type Statement, sentencesOf } from '../statements';

/** Words by which a sentence says what something costs. Other amounts are results or examples, which do not age. */
const ABOUT_PRICE = anyOf(
  String.raw`\b(?:costs?|pricing|priced|plan|tier|fees?|budget|subscription|salary|rent|commission|discount|quota)\b`,
  String.raw`\b(?:price|rate) (?:is|:)|/ ?(?:mo|month|yr|year|user|seat)\b|\b(?:a|per) (?:month|year|user|seat)\b`,
  '가격|요금|비용|예산|수수료|단가|구독|할인|광고|(?:^| )[월연] ?\\d',
  '価格|料金|費用|予算|手数料|単価|[月年]額|割引|広告',
  '价格|费用|预算|手续费|单价|每月|订阅|折扣',
);
/** A percentage is a price only as a fee or a discount. */
const ABOUT_RATE =
  /\b(?:fees?|commission|discount|tax|vat|interest)\b|수수료|할인|세율|금리|手数料|割引|税率|手续费|折扣/i;
/** The amount and the word that makes it a price stand this close. */
const REACH = 40;

/** The prices, fees and budgets that a line states. */
export function pricesIn({ text, fenced }: Statement): { written: string }[] {
  if (fenced || isReason(text)) return [];
  return sentencesOf(text).flatMap((sentence) =>
    figuresIn(sentence).flatMap(({ text: written, start }) => {
      const nearby = sentence.slice(Math.max(0, start - REACH), start + written.length + REACH);
      return (/[%％]|percent|퍼센트|パーセント/.test(written) ? ABOUT_RATE : ABOUT_PRICE).test(nearby)
        ? { written }
        : [];
    }),
  );
}

export const pricesOf = perStatement(FIGURE_SIGN, pricesIn);
