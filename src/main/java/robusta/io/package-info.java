/** Files as plumbing: reading lines of text, and replacing a file all at once or not at all. */
package robusta.io;
