// Loaded into a measured server, to answer for its memory and processor time.
process.on('message', () => process.send?.(process.resourceUsage()));
