export default {
  extends: "stylelint-config-standard",
  // Rules are grouped by the part of the page they style, not by specificity.
  rules: { "no-descending-specificity": null },
};
