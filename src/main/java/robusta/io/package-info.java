/** Files as plumbing: unpacking and decoding them, reading their lines, and replacing one all at once or not at all. */
package robusta.io;
