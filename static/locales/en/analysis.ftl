### Figures, explanations and the labels on a timeline.
