// Hands control back to the LMS.
document.getElementById("picked")?.submit();
if (document.getElementById("registered")) (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
