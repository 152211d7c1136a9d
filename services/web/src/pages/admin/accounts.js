import { listing } from "../../api/listing.js";
import { account } from "../../api/session.js";
import { moreButton } from "../../ui/buttons.js";
import { select } from "../../ui/forms.js";
import { rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { reload } from "../../ui/router.js";
import { searchBox, searchOf } from "../../ui/search.js";
import { html, nothing } from "../../ui/view.js";
import { date } from "../../ui/words.js";
import { pair } from "../rule-fields.js";
import { marksOf, openOneAccount } from "./one-account.js";
import { accountPage } from "./report-card.js";

const FILTERS = [
  pair("", t("Everyone")),
  pair("reported", t("With an open report")),
  pair("muted", t("Muted")),
  pair("suspended", t("Suspended")),
  pair("staff", t("Admins and moderators")),
  pair("kids", t("In kid mode")),
  pair("members", t("Signed up")),
  pair("guests", t("Guests")),
];

let filter = "";

/** @param {Visit} visit */
export async function openAccounts(visit) {
  if (visit.params.item) return openOneAccount(visit.params.item);
  if (!visit.isReload) filter = "";
  const [search, isAdmin] = [searchOf(visit), account()?.admin];
  const show = /** @type {ParametersOf<"GET /v1/admin/accounts">["show"]} */ (filter || undefined);
  const isRefused = search.includes("@") && !isAdmin;
  const accounts = isRefused ? null : await listing("GET /v1/admin/accounts", { search, show });
  const onChange = (/** @type {string} */ chosen) => {
    filter = chosen;
    reload();
  };
  const apology = isRefused ? t("Only an admin can search by email address.") : t("Nobody fits.");
  return () => html`
    ${searchBox(!accounts?.items.length && apology)}
    ${isAdmin ? html`<small>${t("You can also type a whole email address. That goes in the audit log.")}</small>` : nothing}
    ${select(t("Show"), "show", FILTERS, { value: filter, onChange })}
    ${accounts?.items.length ? [rows(accounts.items, row, ""), moreButton(accounts)] : nothing}
  `;
}

/** @param {Api["ListedAccount"]} listed */
const row = (listed) => html`
  <a class="row" href=${accountPage(listed.username)}>
    <span class="lines">
      <b><bdi>${listed.username}</bdi></b>
      <small>${t("Since {date}", { date: date(listed.created_at) })}</small>
    </span>
    <span class="lines end marks">${marksOf(listed)}</span>
  </a>
`;
