// Gives the game's CSS one fixed weight: its rules beat a host's element selectors, such as a reset,
// and lose to any class or attribute selector, so a host restyles a part without `!important`.
// Among our rules of one tier, the later one wins, whatever their selectors.
import { relative, sep } from 'node:path';

// Each game repeats its <style>, so order cannot keep an optional part or a theme above the base.
// A pseudo-element adds one to the weight, which is why the tiers differ by two.
const TIERS = [
  { files: /^src\/themes\/looks\/period/, weight: 6 },
  { files: /^src\/themes\//, weight: 8 },
  { files: /^src\/(components\/(settings|replay|backdrop)|sound)\//, weight: 6 },
  { files: /^src\//, weight: 4 },
];

/** Where a selector's pseudo-element starts, or else its end. `:where()` cannot hold one. */
const PSEUDO_ELEMENT = /::|:(before|after|first-line|first-letter)\b|$/;

const isInside = ({ parent }, name) =>
  Boolean(parent) && (name.test(parent.name ?? '') || isInside(parent, name));

function weigh(selector, weight) {
  const end = selector.search(PSEUDO_ELEMENT);
  // In `.a > ::before` the element is implied.
  const element = selector.slice(0, end).replace(/(^|[\s>+~])$/, '$1*');
  // No element is called `_`, so this always matches, and only adds type selectors to the count.
  const ballast = weight ? `:not(${Array(weight).fill('_').join(' ')})` : '';
  return `:where(${element})${ballast}${selector.slice(end)}`;
}

const fixedWeight = {
  postcssPlugin: 'fixed-weight',
  OnceExit(root) {
    root.walkRules((rule) => {
      // A rule's own file, which is not the root's if it came through @import.
      const file = relative(import.meta.dirname, rule.source?.input.file ?? '').replaceAll(
        sep,
        '/',
      );
      const tier = TIERS.find(({ files }) => files.test(file));
      if (!tier || isInside(rule, /keyframes$/)) return;
      const weight = isInside(rule, /^layer$/) ? 0 : tier.weight;
      rule.selectors = rule.selectors.map((selector) => weigh(selector, weight));
    });
  },
};

export default { plugins: [fixedWeight] };
