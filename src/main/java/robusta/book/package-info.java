/** Opening books in the Polyglot format. */
package robusta.book;
