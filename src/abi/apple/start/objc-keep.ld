/* Keeps the lists of classes and categories through lld's --gc-sections. The start object names this file. */
SECTIONS {
  objc_classlist : { KEEP(*(objc_classlist)) }
  objc_nlclslist : { KEEP(*(objc_nlclslist)) }
  objc_catlist : { KEEP(*(objc_catlist)) }
  objc_nlcatlist : { KEEP(*(objc_nlcatlist)) }
} INSERT AFTER .data;
