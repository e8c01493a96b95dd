/** The search techniques, one short class each. {@link robusta.lab.technique.Catalogue} lists them. */
package robusta.lab.technique;
