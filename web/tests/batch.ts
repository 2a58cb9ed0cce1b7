import { createInterface } from "node:readline";
import { callModule } from "./module";

for await (const line of createInterface({ input: process.stdin }))
  console.log(callModule("POST", "referee/ask", line).text.trim());
