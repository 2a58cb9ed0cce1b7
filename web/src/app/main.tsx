import { render } from "preact";
import "../style/page.css";

render(<h1>Hetman</h1>, document.getElementById("page") as HTMLElement);
