/** Helpers that the tests of several packages share. */
package robusta.testing;
