/** Stronger evaluations that label training positions. */
package robusta.training.teacher;
