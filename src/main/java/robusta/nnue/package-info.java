/** The evaluation: a network file, lazily updated accumulators, and vector and scalar kernels that agree exactly. */
package robusta.nnue;
