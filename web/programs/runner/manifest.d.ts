/** The site's builder makes this module. */
declare module "podium:manifest" {
  const manifest: {
    runtimes: Record<"cpp" | "python", import("./downloads.ts").Listing>;
    /** The text of frame.js, exactly as it is hashed in the page's policy. */
    frameScript: string;
  };
  export default manifest;
}
