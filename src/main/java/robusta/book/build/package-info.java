/** Makes Polyglot books from games. */
package robusta.book.build;
