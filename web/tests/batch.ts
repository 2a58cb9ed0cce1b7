import { createInterface } from "node:readline";
import { referee } from "./built";

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await referee("ask", JSON.parse(line))));
}
