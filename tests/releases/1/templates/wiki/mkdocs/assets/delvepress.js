// MkDocs leaves the links inside a map alone. On a site with directory URLs, mend them here.
if (/\/(index\.html)?$/.test(location.pathname)) {
  for (const link of document.querySelectorAll('.delvepress-map a[href$=".html"]')) {
    link.setAttribute("href", `../${link.getAttribute("href").replace(/\.html$/, "/")}`);
  }
}
