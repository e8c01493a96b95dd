/** Making training data by self-play, and fitting a network to it. docs/training.md describes the method. */
package robusta.training;
