// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$b as st,A as At,Aa as xe,Ab as Lt,B as w,Bb as Gt,C as Te,Cb as E,D as W,Db as ce,E as j,Eb as we,F as O,Fa as H,Fb as X,G as K,Ga as B,Gb as Le,Ha as Pe,Hb as ye,Ia as $,Ib as ot,J as Z,Jb as en,K as Ae,Ka as Wn,L as Ke,La as Q,M as Ee,Ma as b,Mb as Dt,N as Ze,Na as Y,O as C,P as N,Pa as Yn,Q as Qe,R as Gn,Ra as Rt,S as $e,Ta as Nt,W as Dn,X as p,Xa as jn,Xb as tn,Y as Et,Ya as Un,Yb as ht,Zb as nt,_b as Wt,aa as T,ac as Yt,cc as qn,dc as jt,f as i,g as Ko,ga as It,gc as Ut,h as m,hc as Hn,ib as Qo,ic as zn,jb as A,jc as on,k as le,ka as Ie,kb as x,l as St,lb as re,m as Ve,ma as z,mb as Re,na as G,nb as D,o as Ot,ob as I,p as pt,pa as F,pb as Bt,q as Fn,qa as U,qb as Xo,ra as J,rb as k,tb as Mt,u as pe,ub as tt,v as Ln,vb as S,w as he,wb as fe,xa as Xe,xb as Ct,y as Zo,ya as et,yb as Ft,z as t,za as Pt,zb as Ne}from"./chunk.js";var Vn=100,Ra=250,qt="",Jn=0;function Ht({query:e,isReload:o}){let n=(e.get("search")??"").slice(0,Vn);return o||(qt=n),n}var zt=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${Vn}
      .value=${St(qt)}
      @input=${Na}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:m}</div>
  </div>
`;function Na({target:e}){qt=e.value,clearTimeout(Jn),Jn=setTimeout(()=>{if(!e.isConnected)return;let o=qt.trim(),n=o?`?${new URLSearchParams({search:o})}`:location.pathname;history.replaceState(history.state,"",n),B()},Ra)}var Ge=(e,o=m)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${we(e)}><bdi>${e.name}</bdi></a>
      </p>
    </div>
    ${o}
  </header>
`,te=(e,o,n="")=>i`
  <section class="card ${n}" aria-label=${e}>
    <h2>${e}</h2>
    ${o}
  </section>
`,Be=(e,o)=>i`
  <details class="card seldom">
    <summary>${e}</summary>
    <div class="stack">${o}</div>
  </details>
`,Jt=()=>i`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;function Kn(...e){let o=[j,O,3*O,7*O,30*O].map(n=>[n,Ae(n)]);return D(t("For how long"),"seconds",[...o,...e],{value:O})}var Zn={warning:{verb:t("Warn"),title:e=>t("Warn {name}?",{name:e}),text:t("They get your message, and it goes in their history.")},mute:{verb:t("Mute"),title:e=>t("Mute {name}?",{name:e}),text:t("They can play, but cannot chat or write anything else for others to read."),fields:Kn()},rename:{verb:t("Rename"),title:e=>t("Take away the name {name}?",{name:e}),text:t("They get a neutral name, and nobody can take the old one."),fields:I(t("Let them choose a new name"),"may_choose_name",{on:!0})},suspension:{verb:t("Suspend"),title:e=>t("Suspend {name}?",{name:e}),text:t("They can only download their data. They are withdrawn from their tournaments, and the clocks of their games run on."),fields:Kn(["",t("Until it is lifted")])},deletion:{verb:t("Delete account"),title:e=>t("Delete the account of {name}?",{name:e}),text:t("It is suspended now, and deleted in 14 days. Until then they can download their data, and you can undo this.")}},Vt=(e,o)=>e!==T()?.id&&(!o||T()?.admin),nn=()=>[x(t("What they are told"),"message",{hint:t("Do not say who reported them.")}),x(t("Note for staff (optional)"),"reason",{optional:!0})],sn=e=>({message:e.text("message"),reason:e.text("reason")||void 0});function Kt(e,o,{without:n=[],fields:s}={}){return Object.keys(Zn).filter(r=>!n.includes(r)).map(r=>{let{verb:l,title:c,text:d,fields:u}=Zn[r],h=[u,nn(),s],f=b(async g=>{let v=g.number("seconds")||void 0,y=r==="rename"?g.isOn("may_choose_name"):void 0;await o({sanction:r,seconds:v,may_choose_name:y,...sn(g)},g),G(t("Done, and {name} is told.",{name:e}))});return $(l,()=>k({title:c(e),text:d,yes:l,fields:h},f))})}var Ba=80,an=({id:e},o)=>p("POST /v1/admin/reports/{report_id}/close",{report_id:e},o);function Qn(e){let{account_id:o,current_username:n,is_staff:s}=e,a=Vt(o,s),r=a?[...n?Ma(e):[],...Ca(e)]:[],l=r.length?i`<fieldset>
        <legend>${t("Also remove")}</legend>
        ${r}
      </fieldset>`:m,c=(d,u)=>an(e,{outcome:"upheld",...d,...Xn(u)});return i`<div class="actions">
    ${r.length?Fa(e,r):m}
    ${n&&a?Kt(n,c,{fields:l}):m} ${La(e)}
  </div>`}var Ma=({messages:e,account_id:o})=>e.filter(n=>n.account_id===o).map(({game_id:n,id:s,text:a,reported:r})=>I([...a].slice(0,Ba).join(""),"remove",{value:`${n}/${s}`,on:r}));function Ca({competition:e}){return e?[["name",t("Its name"),e.name],["description",t("Its description"),e.description],["announcements",t("All their messages to its members"),e.announcements[0]]].flatMap(([n,s,a])=>a?I(s,"clear",{value:n}):[]):[]}var Xn=e=>({remove_messages:e.all("remove").map(o=>{let[n,s]=o.split("/");return{game_id:n,id:s}}),clear:e.all("clear")});function Fa(e,o){let n={title:t("Remove what they wrote?"),text:t("It goes for everyone. This report keeps its copy."),yes:t("Remove"),fields:[Bt(t("What to remove"),o),nn()]},s=b(async a=>{await an(e,{outcome:"upheld",...sn(a),...Xn(a)}),G(t("It is removed, and the report is closed."))});return $(t("Remove text"),()=>k(n,s))}function La(e){let o={title:t("Close this report?"),text:t("Nothing is done to the player. The reporter hears that it has been read."),yes:t("Close report"),fields:[I(t("It has been dealt with in another way"),"upheld",{hint:t("The reporter then hears that it was acted on.")}),x(t("Note for staff (optional)"),"reason",{optional:!0})],kind:"primary"},n=b(async s=>{let a=s.isOn("upheld")?"upheld":"dismissed";await an(e,{outcome:a,reason:s.text("reason")||void 0}),G(t("The report is closed."))});return $(t("No action"),()=>k(o,n))}var es=6,ft=e=>`/admin/accounts/${encodeURIComponent(e)}`,Zt=e=>Ve(e,({id:o})=>o,Ga);function Ga(e){let{username:o,current_username:n,reporter_username:s,sealed_messages:a,outcome:r}=e,l=i`<bdi>${o}</bdi>`,c=w("{count} message is from a sealed game, and shows once its round ends.","{count} messages are from a sealed game, and show once its round ends.",a);return i`
    <article class="card report-card" aria-label=${t("Report about {name}",{name:o})}>
      <div class="lines">
        <h3>${n?i`<a href=${ft(n)}>${l}</a>`:l}</h3>
        <small>${Da(e)}</small>
      </div>
      <div class="lines">
        <small
          >${t("{name} reported, {time}:",{name:s??"",time:Ze(e.created_at)})}</small
        >
        <b class="said" dir="auto" .textContent=${e.reason}></b>
      </div>
      ${e.competition?Ya(e.competition):m} ${ja(e)}
      ${a?i`<p class="note">${c}</p>`:m}
      ${r?i`<p>${Wa(e)}</p>`:Qn(e)}
      <small>
        ${r?"":t("Each of these also closes the report.")}
        ${t("This copy is kept until {date}.",{date:C(e.expires_at)})}
      </small>
    </article>
  `}var Da=({username:e,current_username:o,earlier_sanctions:n,other_reports:s})=>[!o&&t("Has deleted their account"),o&&o!==e&&t("Now called {name}",{name:o}),o&&!n&&t("No sanctions so far"),n&&w("{count} sanction","{count} sanctions",n),s&&w("{count} other report","{count} other reports",s)].filter(Boolean).join(" · ");function Wa({outcome:e,closed_by_username:o,closed_at:n}){let s={name:o??t("the host"),date:C(n??"")};return e==="upheld"?t("Acted on by {name}, on {date}.",s):t("Dismissed by {name}, on {date}.",s)}var Ya=({id:e,kind:o,name:n,description:s,announcements:a})=>i`
  <div class="evidence">
    <p>
      <small>${o==="ladder"?t("Their ladder"):t("Their tournament")}</small>
      <a href="/${o}s/${e}"><bdi>${n}</bdi></a>
    </p>
    ${[s,...a].filter(Boolean).map(r=>i`<p class="said" dir="auto" .textContent=${r}></p>`)}
  </div>
`;function ja({messages:e,account_id:o,competition:n,sealed_messages:s}){let a=d=>i`
    <p
      class="${d.account_id===o?"theirs":""} ${d.reported?"pointed":""}"
    >
      <small>
        <bdi>${d.username}</bdi> · ${N(d.at)}
        ${d.reported?i`<span class="pill bright">${t("Reported")}</span>`:m}
      </small>
      <span class="said" dir="auto" .textContent=${d.text}></span>
    </p>
  `,r=d=>d.length?i`<div class="evidence">${d.map(a)}</div>`:m;if(!e.length)return n||s?m:i`<p class="faint">${t("There is no chat to show.")}</p>`;if(e.length<=es)return r(e);let l=e.filter(({reported:d})=>d),c=e.filter(d=>d.account_id===o);return i`
    ${r(l.length?l:c.slice(-es))}
    <details>
      <summary>${w("All {count} message","All {count} messages",e.length)}</summary>
      ${r(e)}
    </details>
  `}function Ua({kind:e,until:o}){let n=o?N(o):"";return{warning:t("Warned"),mute:t("Muted until {time}",{time:n}),suspension:n?t("Suspended until {time}",{time:n}):t("Suspended until further notice"),rename:t("Username taken away"),deletion:t("To be deleted on {time}",{time:n}),removal:t("Something written was removed")}[e]??e}function Qt(e,o=[]){let{kind:n,message:s,at:a,in_force:r}=e,l=["mute","suspension","deletion"].includes(n),c=i`<span class="pill ${r?"bright":""}"
    >${r?t("In force"):t("Over")}</span
  >`;return i`<div class="row">
    <span class="lines">
      <b>${Ua(e)}</b>
      ${s?i`<span class="said" dir="auto" .textContent=${s}></span>`:m}
      ${[C(a),...o].filter(Boolean).map(d=>i`<small>${d}</small>`)}
    </span>
    ${l?c:m}
  </div>`}async function ts(e){let o=await p("GET /v1/admin/accounts/{username}",{username:e}),{username:n}=o;n!==e&&history.replaceState(history.state,"",ft(n));let[s,...a]=await Promise.all([F("GET /v1/admin/accounts/{username}/sanctions",{username:n}),F("GET /v1/admin/reports",{username:n,status:"open",limit:20}),F("GET /v1/admin/reports",{username:n,status:"closed",limit:5})]),r=Vt(o.id,o.admin||o.moderator);return()=>i`
    <section class="card">
      <div class="actions">
        <h2><bdi>${n}</bdi></h2>
        ${rn(o)}
      </div>
      ${qa(o)}
      <div class="actions">
        <a href=${pe(n)}>${t("Profile")}</a>
        ${T()?.admin?i`<a href="/admin/audit-log?${new URLSearchParams({about:n})}">${t("In the audit log")}</a>`:m}
      </div>
    </section>
    ${r?te(t("Actions"),za(o,s.items)):m}
    ${T()?.admin&&!o.guest?te(t("Roles"),Ja(o)):m}
    <h2>${t("Sanctions")}</h2>
    ${S(s.items,Ha,t("None."))} ${Y(s)}
    <h2>${t("Reports")}</h2>
    ${a.some(({items:l})=>l.length)?m:i`<p class="empty">${t("None.")}</p>`}
    ${a.map(l=>[Zt(l.items),Y(l)])}
  `}function rn({admin:e,moderator:o,kid:n,bot:s,suspended:a,muted:r,open_reports:l}){let c=(u,h="")=>u.filter(Boolean).map(f=>i`<span class="pill ${h}">${f}</span>`),d=l&&w("{count} open report","{count} open reports",l);return[c([e&&t("Admin"),o&&t("Moderator"),n&&t("Kid mode"),s&&t("Program")]),c([a&&t("Suspended"),r&&t("Muted"),d],"bright")]}var qa=({created_at:e,email_verified:o,second_factor:n})=>tt([[t("Here since"),C(e)],[t("Confirmed email address"),o?t("Yes"):t("No")],[t("Second factor"),n?t("On"):t("Off")]]),Ha=e=>Qt(e,[e.by_username?t("By {name}",{name:e.by_username}):"",e.reason?t("Note: {note}",{note:e.reason}):""]);function za({username:e,admin:o,guest:n,suspended:s,muted:a},r){let l={username:e},d=r.some(({kind:f,in_force:g})=>f==="deletion"&&g)?t("Undo the deletion"):t("Lift the suspension"),u=[...o?["suspension","deletion"]:[],...n?["rename"]:[]],h=f=>p("POST /v1/admin/accounts/{username}/sanctions",l,f);return i`<div class="actions">
    ${s?Q(d,()=>p("DELETE /v1/admin/suspensions/{username}",l),{kind:"primary"}):m}
    ${a?Q(t("Unmute"),()=>p("DELETE /v1/admin/accounts/{username}/mute",l),{kind:"primary"}):m}
    ${Kt(e,h,{without:u})}
  </div>`}function Ja({username:e,admin:o,moderator:n}){let s={username:e},a=(r,l,c)=>$(r,()=>k({title:e,text:l,yes:r,kind:"primary"},b(c)));return i`<div class="actions">
    ${n?a(t("Stop being a moderator"),t("They will no longer deal with reports."),()=>p("DELETE /v1/admin/moderators/{username}",s)):a(t("Make a moderator"),t("A moderator reads reports, and can warn, mute, rename, suspend and delete players."),()=>p("PUT /v1/admin/moderators/{username}",s))}
    ${o?a(t("Stop being an admin"),t("They will no longer run this server."),()=>p("DELETE /v1/admin/admins/{username}",s)):a(t("Make an admin"),t("An admin can do all that you can, and can take your own role away."),()=>p("PUT /v1/admin/admins/{username}",s))}
  </div>`}var Va=[E("",t("Everyone")),E("reported",t("With an open report")),E("muted",t("Muted")),E("suspended",t("Suspended")),E("staff",t("Admins and moderators")),E("kids",t("In kid mode")),E("members",t("Signed up")),E("guests",t("Guests"))],Xt="";async function os(e){if(e.params.item)return ts(e.params.item);e.isReload||(Xt="");let[o,n]=[Ht(e),T()?.admin],s=Xt||void 0,a=o.includes("@")&&!n,r=a?null:await F("GET /v1/admin/accounts",{search:o,show:s}),l=d=>{Xt=d,B()},c=a?t("Only an admin can search by email address."):t("Nobody fits.");return()=>i`
    ${zt(!r?.items.length&&c)}
    ${n?i`<small>${t("You can also type a whole email address. That goes in the audit log.")}</small>`:m}
    ${D(t("Show"),"show",Va,{value:Xt,onChange:l})}
    ${r?.items.length?[S(r.items,Ka,""),Y(r)]:m}
  `}var Ka=e=>i`
  <a class="row" href=${ft(e.username)}>
    <span class="lines">
      <b><bdi>${e.username}</bdi></b>
      <small>${t("Since {date}",{date:C(e.created_at)})}</small>
    </span>
    <span class="lines end marks">${rn(e)}</span>
  </a>
`;var ss={read_report:t("Read a report"),uphold_report:t("Acted on a report"),dismiss_report:t("Dismissed a report"),warn:t("Warned a player"),mute:t("Muted a player"),unmute:t("Ended a mute"),rename:t("Took a username away"),suspend:t("Suspended an account"),reinstate:t("Lifted a suspension"),delete_account:t("Set an account to be deleted"),remove_message:t("Removed a message"),clear_wording:t("Removed what an organiser wrote"),read_chat:t("Read a game's chat"),find_by_email:t("Found an account by its email address"),promote:t("Made an admin"),demote:t("Took away an admin's role"),name_moderator:t("Made a moderator"),drop_moderator:t("Took away a moderator's role"),reset_password:t("Reset a password"),clear_second_factor:t("Switched off a second factor"),end_game:t("Ended a game"),annul_game:t("Annulled a game"),change_ladder:t("Changed a ladder"),hand_over_ladder:t("Handed over a ladder"),delete_ladder:t("Deleted a ladder"),change_tournament:t("Changed a tournament"),hand_over_tournament:t("Handed over a tournament"),cancel_tournament:t("Cancelled a tournament"),change_site:t("Changed the site's settings"),change_words:t("Changed the list of words"),retry_job:t("Tried a parked job again")},Za=["read_chat","remove_message","end_game","annul_game"],Qa=["action","by","about"],ns=e=>Object.fromEntries(Qa.map(o=>[o,e(o)]).filter(([,o])=>o));async function as({query:e}){let o=ns(l=>e.get(l)),n=await F("GET /v1/admin/audit-log",o).catch(l=>{if(!(l instanceof $e&&l.status===404))throw l}),s=[E("",t("Anything")),...Object.entries(ss)],a=i`<div class="pair">
    ${D(t("What was done"),"action",s,{value:o.action??""})}
    ${x(t("By (username)"),"by",{value:o.by,optional:!0})}
    ${x(t("About (username)"),"about",{value:o.about,optional:!0})}
  </div>`,r=l=>H(`/admin/audit-log?${new URLSearchParams(ns(l.text))}`);return()=>i`
    <details class="card" ?open=${Object.keys(o).length>0}>
      <summary>${t("Filter")}</summary>
      ${A(a,t("Show"),r,{button:""})}
    </details>
    ${n?[S(n.items,Xa,t("Nothing like that has been done.")),Y(n)]:i`<p class="empty">${t("Nobody has that username. Check its spelling.")}</p>`}
  `}function Xa({action:e,admin_username:o,subject:n,subject_name:s,subject_username:a,reason:r,at:l}){let c=Za.includes(e)&&n.split("/")[0],d=s??a??(c?"":n),u=ss[e]??e.replaceAll("_"," ");return i`<div class="row">
    <span class="lines">
      <b>${d?t("{deed}: {about}",{deed:u,about:d}):u}</b>
      ${r?i`<span class="said" dir="auto" .textContent=${r}></span>`:m}
      <small><bdi>${o??t("The host")}</bdi> · ${N(l)}</small>
    </span>
    ${c?i`<a href="/games/${c}">${t("Game")}</a>`:m}
  </div>`}async function rs({query:e,signal:o}){let n=e.get("status")==="closed"?"closed":"open",[s,a]=await Promise.all([F("GET /v1/admin/reports",{status:n,limit:20}),p("GET /v1/me/second-factor",{})]);Ie.whenAnyComes(B,o);let r=n==="open",l=i`<p class="note">
    <span>${t("Protect this account with a second factor.")}</span>
    <a href="/settings/safety">${t("Set it up")}</a>
  </p>`;return()=>i`
    ${a.on_since?m:l}
    <div class="heading">
      <h2>${r?t("Open reports"):t("Closed reports")}</h2>
      <a href="/admin/reports${r?"?status=closed":""}"
        >${r?t("Show closed"):t("Show open")}</a
      >
    </div>
    ${s.items.length?Zt(s.items):i`<p class="empty">${r?t("No report is waiting."):t("None has been closed lately.")}</p>`}
    ${Y(s)}
  `}async function is(){let e=await p("GET /v1/server",{}),o=b(s=>p("PATCH /v1/admin/site",{},{name:s.text("name")})),n=x(t("Name"),"name",{value:e.name});return()=>i`<section class="card">${A(n,t("Save"),o)}</section>`}async function ls(){let{words:e}=await p("GET /v1/admin/words",{}),o="",n=b(async l=>{let c=l.text("words").split(/[\n,]/).filter(u=>u.trim()),d=await p("PUT /v1/admin/words",{},{words:c});G(w("Saved {count} word.","Saved {count} words.",d.words.length))}),s=async l=>{let{word:c}=await p("POST /v1/admin/words/try",{},{text:l.text("text")});o=c?t("Refused, because of “{word}”.",{word:c}):t("Allowed.")},a=()=>i`
    <p>
      ${t("New usernames, chat, and what organisers write are refused if they hold one of these. Capitals, accents, look-alike letters and spaces between the letters make no difference.")}
    </p>
    <p class="faint">
      ${t("Only whole words count, so “rat” allows “pirate”. A star stands for any letters: “rat*” also refuses “rats”, and “*rat*” refuses “pirate” too.")}
    </p>
    ${A(Re(t("One word or phrase to a line"),"words",e.join(`
`)),t("Save"),n)}
  `,r=()=>i`
    ${A(x(t("A name or a message"),"text"),t("Try it"),s,{kind:"inline",button:""})}
    <p role="status">${o}</p>
  `;return()=>[te(t("Words that are not allowed"),a(),"word-list"),te(t("Try the saved list"),r())]}var cs=[["reports",t("Reports"),"moderator",rs],["accounts",t("Accounts"),"moderator",os],["site",t("Site"),"admin",is],["words",t("Words"),"admin",ls],["audit-log",t("Audit log"),"admin",as]];async function er(e){if(!T())return xe(401);let o=await It(),n=cs.filter(([,,u])=>o.admin||o[u]),{section:s=n[0]?.[0]}=e.params,[,a,,r]=n.find(([u])=>u===s)??[];if(s&&!cs.some(([u])=>u===s))return xe(404);if(!a||!r)return Pt(t("Not for this account"),t("This page is for those who run the server."));let l=await r(e),c=n.map(([u,h])=>i`<a href="/admin/${u}" aria-current=${u===s?"page":m}
        >${h}</a
      >`),d=o.admin?t("Admin"):t("Moderation");return{title:a,view:()=>i`
      <div class="stack admin">
        <h1>${d}</h1>
        <nav class="tabs" aria-label=${d}>${c}</nav>
        ${l()}
      </div>
    `}}var ln=t("Unkind or rude words"),ms=t("It makes me feel unsafe"),ds=t("Spam or advertising"),us=t("A bad name"),cn=t("Something else");function tr({message_id:e,competition_id:o}){return e?[ln,ms,ds,cn]:o?[us,ln,ds,cn]:[ln,ms,us,t("Cheating, or spoiling the game"),cn]}function or(e){let{username:o,quote:n,competition_id:s}=e,a=c=>i`
    <label class="tick"><input type="radio" name="reason" value=${c} />${c}</label>
  `,r=[n?i`<blockquote class="said" dir="auto" .textContent=${n}></blockquote>`:m,Bt(t("What is wrong?"),tr(e).map(a)),T()?.kid?m:Re(t("More about it (optional)"),"more",""),I(t("Block {name} too",{name:o}),"block",{hint:t("You then get no chat or invitations from them.")})],l={title:s?t("Report this page"):t("Report {name}",{name:o}),text:t("A moderator will look. {name} is never told who reported them.",{name:o}),yes:t("Send report"),fields:r,kind:"primary"};k(l,async c=>{let d=[c.text("reason"),c.text("more")].filter(Boolean).join(": "),u=await p("POST /v1/reports",{},{...e,reason:d});c.isOn("block")&&await nr(o),u.reaches_staff?G(t("Thank you. Your inbox will say when it is dealt with.")):sr(u.contact)})}async function nr(e){await p("PUT /v1/me/blocks/{username}",{username:e}).catch(o=>{if(!(o instanceof $e&&o.status===404))throw o}),B()}var sr=e=>Mt(t("Your report is kept"),o=>i`
      <p>
        ${t("This server has no moderator who can deal with it, so only its host can read it.")}
        ${e?t("You can write to {contact}",{contact:e}):""}
      </p>
      <p>${t("If you feel unsafe, tell someone whom you trust.")}</p>
      <div class="actions">${$(t("Done"),o,{kind:"primary"})}</div>
    `);var De=null,mn=e=>({password:e.exact("password"),code:e.text("code")});function ps(e,{on_since:o,recovery_codes_left:n=0}){let{setup:s,codes:a}=De?.of===e.id?De:{},r=()=>s?rr(e,s):ar(e),l=c=>a?lr(a):cr(e,c,n);return i`<section class="card">
    <h2>${t("Second factor")}</h2>
    ${o?l(o):r()}
  </section>`}function ar({id:e,admin:o,moderator:n}){let s=async()=>{De={of:e,setup:await p("POST /v1/me/second-factor/setup",{})}};return i`
    <p>
      ${t("Signing in can ask for a code from an app on your phone, as well as your password.")}
    </p>
    ${o||n?i`<p class="note">${t("Your account can act on other people's, so please switch this on.")}</p>`:m}
    <div class="actions">${$(t("Set it up"),s,{kind:"primary"})}</div>
  `}function rr({id:e},{secret:o,uri:n,qr_code:s}){let a=b(async c=>{let{recovery_codes:d}=await p("PUT /v1/me/second-factor",{},mn(c));De={of:e,codes:d}}),r=[en(t("It has six digits.")),Xo("current",t("Your password"))],l=$(t("Cancel"),()=>De=null);return i`
    <p>${t("Scan this with an authenticator app, or give the app the key below.")}</p>
    ${ir(s)} ${Xe(t("Key"),o)}
    <a href=${n}>${t("Open in an app on this device")}</a>
    ${A(r,t("Switch on"),a,{beside:l})}
  `}function ir(e){let o=e.flatMap((n,s)=>[...n].flatMap((a,r)=>a==="1"?`M${r} ${s}h1v1h-1z`:[]));return i`<svg
    class="setup-code"
    viewBox="0 0 ${e.length} ${e.length}"
    role="img"
    aria-label=${t("QR code for your authenticator app")}
  >
    <path d=${o.join("")} />
  </svg>`}function lr(e){let o=()=>Promise.resolve(new Response(`${e.join(`
`)}
`));return i`
    <p role="status">
      ${t("It is on. If you lose your phone, each of these recovery codes signs you in once. Keep them somewhere safe, as they are not shown again.")}
    </p>
    <ul class="recovery-codes">
      ${e.map(n=>i`<li><code>${n}</code></li>`)}
    </ul>
    <div class="actions">
      ${$(t("Download"),()=>et(o(),"recovery-codes.txt"),{icon:"download"})}
      ${$(t("I have kept them"),()=>De=null,{kind:"primary"})}
    </div>
  `}function cr({id:e},o,n){let s=[en(),Xo("current",t("Your password"))],a={title:t("Make new recovery codes?"),text:t("The old ones stop working."),yes:t("Make new codes"),fields:s,kind:"primary"},r=b(async d=>{let u=await p("POST /v1/me/second-factor/recovery-codes",{},mn(d));De={of:e,codes:u.recovery_codes}}),l={title:t("Switch the second factor off?"),text:t("Your password alone will then sign you in."),yes:t("Switch off"),fields:s},c=b(d=>p("POST /v1/me/second-factor/remove",{},mn(d)));return i`
    <p>
      ${t("On since {date}.",{date:C(o)})}
      ${w("You have {count} recovery code left.","You have {count} recovery codes left.",n)}
    </p>
    <div class="actions">
      ${$(t("New recovery codes"),()=>k(a,r))}
      ${$(t("Switch off"),()=>k(l,c))}
    </div>
  `}async function mr(){let[e,o,{sanctions:n,contact:s}]=await Promise.all([It(),p("GET /v1/me/second-factor",{}),p("GET /v1/me/conduct",{})]),a=n.some(({kind:l,in_force:c})=>l==="rename"&&c),r=()=>i`
    <section class="card">
      <h2>${t("From the moderators")}</h2>
      ${S(n,l=>Qt(l),"")}
      <p>${Gn(s)}</p>
    </section>
  `;return()=>i`
    ${a?dr(e):m} ${n.length?r():m}
    ${e.guest||e.kid&&!o.on_since?m:ps(e,o)}
    <section class="card">
      <h2>${t("If someone is unkind")}</h2>
      <p>
        ${t("Press the flag beside a message, or Report on a player's page. A moderator will look, and the player is never told who reported them.")}
      </p>
    </section>
  `}function dr({username:e}){let o=b(async n=>{let s=await p("PUT /v1/me/username",{},{username:n.text("username")});G(t("You are now {name}.",{name:s.username}))});return i`<section class="card">
    <h2>${t("Choose a new name")}</h2>
    <p>${t("For now you are {name}. You can choose another name, once.",{name:e})}</p>
    ${A(x(t("New username"),"username"),t("Take this name"),o)}
  </section>`}var ie=e=>K(e.map(({username:o})=>`⁨${o}⁩`));function eo(e){let{players:o}=e,n=ie(o);return e.type==="announced"?t("{names} wrote to everyone:",{names:n}):{clocks_paused:t("An organiser paused the clocks of {names}.",{names:n}),clocks_resumed:t("An organiser resumed the clocks of {names}.",{names:n}),time_added:t("An organiser gave {time} more to {names}.",{names:n,time:Ae(e.data.seconds??0)}),game_ended:t("An organiser ended the game of {names} on its scores.",{names:n}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:n}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:ie(o.slice(0,1)),newcomer:ie(o.slice(1))}),table_reseated:t("An organiser had a table dealt again for {names}.",{names:n}),result_corrected:t("An organiser corrected the result of {names}.",{names:n})}[e.data.ruling]??t("An organiser made a ruling on {names}.",{names:n})}var gt=1e3,[ur,pr]=[2,50],to={id:"",through:0,notices:[]};async function Me(e){if(!e.organiser_id)return[];let{at:o,where:n}=X(e),{id:s,through:a,notices:r}=to.id===e.id?to:{id:e.id,through:await hr(e),notices:[]},l=await U(`GET ${o}/feed`,{...n,after:String(a)},gt),c=l.filter(d=>d.type==="announced"||d.type==="ruling_made");return to={id:s,through:l.at(-1)?.seq??a,notices:[...c.reverse(),...r]},to.notices}async function hr(e){if("last_feed_seq"in e)return Math.max(0,e.last_feed_seq-gt);let o=async a=>{let r={ladder_id:e.id,after:String(a),limit:1};return(await p("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[n,s]=[0,gt];for(;await o(s);)[n,s]=[s,2*s];for(;s-n>gt/2;){let a=(n+s)/2;await o(a)?n=a:s=a}return Math.max(0,s-gt)}function at(e){let o=e.find(({type:a})=>a==="announced"),n=e.filter((a,r)=>r<ur||a===o),s=e.filter(a=>!n.includes(a)).slice(0,pr);return i`
    ${n.length?S(n,dn,""):m}
    ${s.length?i`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${S(s,dn,"")}
          </details>`:m}
  `}function hs(e){let o=e.find(({type:n})=>n==="announced");return o?S([o],dn,""):m}var dn=e=>i`
  <div class="row">
    <span class="lines">
      <small>${Ze(e.at)} · ${eo(e)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${e.type==="announced"?e.data.text:e.data.reason}
      ></span>
    </span>
  </div>
`;function oo(e){let{at:o,where:n}=X(e),s=b(async r=>{let l=r.text("text").replaceAll(`\r
`,`
`);await p(`POST ${o}/announcements`,n,{text:l}),r.clear(),G(t("Your message is sent."))}),a=Re(t("It goes to every member's inbox, and anyone can read it"),"text","");return A(a,t("Send to all"),s,{button:""})}var un=e=>e.holds.map(o=>i`<p class="note"><span>${fr(o,e)}</span></p>`);function fr({reason:e,until:o},{season:n,table_size:s,member_count:a,you:r}){let l={when:o?N(o):"",number:n?.number??0};switch(e){case"ladder_paused":return t("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return t("Season {number} is nearly over, so no new game starts until it closes on {when}.",l);case"season_closing":return t("Season {number} is closing. Its last games are being scored.",l);case"too_few_members":return w("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return t("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return Te("You are on <link>vacation</link>, so you get no new game until {when}.",{...l,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return t("You resigned too many games before your opponent had moved, so you get no new one until {when}.",l);case"enough_games":return w("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return t("No new game starts for now.")}}var fs=(e,o)=>i`
  <section class="card" aria-label=${t("Your membership")}>
    ${e.you&&st(e.you)?wr(e,e.you,o):[gr(e),un(e)]}
  </section>
`;function gr(e){let{id:o,you:n,access:s}=e,a=n?.status==="invited",r=s==="open"&&n?.status!=="removed";if(!a&&!r&&!ye(e))return $r(e);let l={ladder_id:o},c=()=>p("POST /v1/ladders/{ladder_id}/join",l,{}),d=()=>p("POST /v1/ladders/{ladder_id}/leave",{...l,if_status:"invited"});return T()?.guest??!0?i`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${he("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${he("/sign-in")}>${t("Sign in")}</a>
      </div>
    `:i`
    <p>${a?t("You are invited to this ladder."):t("You are not in this ladder.")}</p>
    <div class="actions">
      ${Q(t("Join the ladder"),c,{kind:"primary"})}
      ${a?Q(t("Decline"),d):m}
    </div>
  `}function $r({organiser_username:e,you:o}){let n=T(),s=e?i`<a href=${pe(e)}><bdi>${e}</bdi></a>`:t("the organiser");if(n&&!n.guest){let a=i`<b><bdi>${n.username}</bdi></b>`;return i`<p>
      ${o?.status==="removed"?t("The organiser has removed you from this ladder."):m}
      ${Te("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${Te("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${he("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${he("/sign-in")}>${t("Sign in")}</a>
    </div>
  `}function wr(e,o,n){let{id:s,format:a,holds:r}=e,l={ladder_id:s,if_status:o.status},c=g=>p("POST /v1/ladders/{ladder_id}/join",l,g),d=o.status==="paused",u=x(t("Games at once"),"max_games",{type:"number",value:o.max_games,min:1,max:ht}),h=b(g=>c({max_games:g.number("max_games")})),f=i`<b>${o.rating}</b>`;return i`
    <p>
      ${o.provisional?Te("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):Te("Your rating is {rating}.",{rating:f})}
      ${r.length?m:yr(a,n)}
    </p>
    ${un(e)}
    ${a==="rated"&&!d?A(u,t("Set"),h,{kind:"inline",button:""}):m}
    <div class="actions">
      ${d?Q(t("Come back"),()=>c({}),{kind:"primary"}):vr(e)}
      ${br(e)}
    </div>
  `}function yr(e,o){return e==="rated"?t("You get a game as soon as there is a new opponent, which can take until another game ends."):o?t("You are in first place, so the challenges come to you."):t("Challenge a member above you to climb.")}function vr({id:e,format:o}){let n=b(()=>p("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:t("Pause, and give up a place?"),text:t("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:t("Pause")};return $(t("Pause"),o==="rated"?n:()=>k(s,n))}function br(e){let o=b(()=>p("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),n=[t("Your running games go on, and your rating is kept."),e.format!=="rated"&&t("If you return, you start last."),e.access!=="open"&&!ye(e)&&t("You will need a new invitation to return.")],s={title:t("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:t("Leave")};return $(t("Leave"),()=>k(s,o),{kind:"quiet"})}var _r=2e3,pn=({holds:e})=>e.some(({reason:o})=>o==="season_closing");function no(e,o){pn(e)&&setTimeout(()=>o.aborted||B(),_r)}var hn=({number:e})=>t("Season {number}",{number:e}),kr=({min_games:e})=>e?w("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):t("Every member gets a final place.");function fn(e,o){let{number:n,status:s,started_at:a,closes_at:r}=o,l=s==="closed"?t("It ran from {start} to {end}.",{start:C(a),end:C(r)}):pn(e)?t("Season {number} is closing.",{number:n}):t("Season {number} closes on {when}.",{number:n,when:N(r)});return i`<p class="faint">${l} ${kr(o)}</p>`}function gn(e,{number:o}){let n={ladder_id:e.id,season:o},s=()=>et(Et("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${o}.csv`),a=t("Final table of season {number} (CSV)",{number:o});return ye(e)?$(t("CSV"),s,{kind:"small",icon:"download",label:a}):m}function gs({id:e},o,n){let s=a=>i`<a
      href="/ladders/${e}${a?`?season=${a.number}`:""}"
      aria-current=${a===n?"page":m}
      >${a?hn(a):t("Now")}</a
    >`;return o.length?i`<nav class="tabs" aria-label=${t("Seasons")}>${[void 0,...o].map(s)}</nav>`:m}function $s(e,o){let{season:n}=e,s=o.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${r.number}">
        ${fe(t("Season {number}: final table",{number:r.number}),t("Closed on {date}",{date:C(r.closes_at)}))}
      </a>
      ${gn(e,r)}
    </div>
  `;return!n&&!s.length?m:i`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${n?fn(e,n):i`<p class="faint">${t("No season is running.")}</p>`}
      ${n&&!pn(e)?i`<div class="actions">${Tr(e,n)}</div>`:m}
      ${s.length?S(s,a,""):m}
    </section>
  `}function Tr({id:e,seasons:o},{number:n}){let s={title:t("Close season {number} now?",{number:n}),text:[t("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),o?t("The next season begins at once, with the same ratings and places."):t("No other season follows.")].join(" "),yes:t("Close the season")},a=()=>p("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:n});return $(t("Close the season"),()=>k(s,b(a)))}var so=(e,o)=>S(e,n=>i`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,a)=>s.rank-a.rank).map(s=>Sr(s,n))}
          <small>${[Ze(n.finished_at),xr(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?m:o?.(n)}
      </div>
    `,t("No game has finished yet."));function xr({annulled:e,annulled_reason:o,correction_reason:n,reason:s}){return e?t("Annulled: {reason}",{reason:o??""}):n?t("Corrected: {reason}",{reason:n}):s==="cancelled"?t("Cancelled, so only leaving counts"):""}function Sr({rank:e,username:o,status:n,rating_before:s,rating_after:a},{annulled:r,reason:l}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||l==="cancelled"?"":Z(e)}
    <b><bdi>${o}</bdi></b> ${Un({status:n})}
    ${c===null?m:$n(c)}
  </span>`}var $n=e=>i`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var Or={already_playing:t("playing you"),rematch_too_soon:t("played you lately"),too_many_incoming:t("busy defending"),too_many_outgoing:t("finish a challenge first")};function ao(e,o,n=s=>Er(e,s)){if(!o.length)return i`<p class="empty">${t("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===T()?.id?"mine":m}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Ln(e.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${Ar(a)}</small>
          </span>
          ${n(a)}
        </span>
      </th>
      <td class="number"><b>${nt(a)}</b></td>
      <td class="number">${a.season_wins??a.wins}/${a.season_games??a.games}</td>
    </tr>
  `;return i`
    <table class="card standings" aria-label=${t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          <th class="number">${t("Rating")}</th>
          <th class="number">${o[0].season_games===null?t("Won"):t("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${Ve(o,a=>a.account_id,s)}
      </tbody>
    </table>
    ${o.some(a=>a.provisional)?i`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:m}
  `}function Ar(e){return"status"in e?[e.account_id===T()?.id&&t("you"),e.bot_account&&t("a program"),e.status==="paused"&&t("paused"),e.away_until&&t("away until {date}",{date:C(e.away_until)}),Or[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?t("too few games"):""}function Er({id:e,clock:o,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return m;let{username:a}=s,r=async()=>{let u=await p("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:a});await H(`/games/${u.id}`)},c=s.away_until&&n&&o.bank_seconds>=O?t("They are on vacation, so their clock stands still until they are back."):"",d={title:t("Challenge {username}?",{username:a}),text:[t("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:Qe(o)}),c].join(" "),yes:t("Challenge"),kind:"primary"};return $(t("Challenge"),()=>k(d,r),{kind:"small primary",label:t("Challenge {username}",{username:a})})}async function Ir({params:e,query:o,signal:n}){let s={ladder_id:e.id},a=Number(o.get("season")),r=await p("GET /v1/ladders/{ladder_id}",s),l=st(r.you)&&!o.has("top")?r.you?.username:void 0,[c,d,u,h,f,g,v]=await Promise.all([J(),a?F("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):F("GET /v1/ladders/{ladder_id}/standings",{...s,around:l}),F("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),F("GET /v1/games",{...s,status:"running",limit:6}),r.you?U("GET /v1/games",{...s,status:"running",mine:!0}):[],U("GET /v1/ladders/{ladder_id}/seasons",s),Me(r)]);Ie.whenAnyComes(B,n),Pe(n),no(r,n);let y=`/ladders/${r.id}`,M=g.filter(({status:ue})=>ue==="closed"),R=M.find(({number:ue})=>ue===a),ee=R??r.season,_=()=>h.items.filter(({you:ue})=>ue===null),P=!a&&d.items.some(({position:ue,account_id:ut})=>ue===1&&ut===T()?.id),ae=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${Wt(r,c)}</p>
        </div>
        ${ot(r)?i`<a class="button" href="${y}/organise"
                >${z("settings")}${t("Organise")}</a
              >`:m}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:m}
      <div class="columns">
        <div class="stack">
          ${R?m:Pr(r,P,f,c)}
          ${v.length&&!R?i`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${at(v)}
                </section>`:m}
          ${gs(r,M,R)}
          <div class="heading">
            <h2>
              ${a?t("Season {number}: final table",{number:a}):t("Standings")}
            </h2>
            ${R?gn(r,R):m}
          </div>
          ${ee?fn(r,ee):m}
          ${ae&&!a?i`<a href="${y}?top">${t("Show from the top")}</a>`:m}
          ${ao(r,d.items)} ${Y(d)}
        </div>
        <div class="stack">
          ${_().length?i`<h2>${t("In play")}</h2>
                  ${tn(_(),c,"")}${Y(h)}`:m}
          <h2>${t("Results")}</h2>
          ${so(u.items)} ${Y(u)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${Rr(r,c)}
          </details>
          ${Dt(r)}
        </div>
      </div>
    `}}var Pr=(e,o,n,s)=>i`
  ${e.archived_at?i`<p class="note">${t("This ladder was archived on {date}. No more games start.",{date:C(e.archived_at)})}</p>`:fs(e,o)}
  ${n.length?i`<h2>${t("My games")}</h2>
          ${tn(n,s,"")}`:m}
`;function Rr(e,o){let{season:n,organiser_username:s}=e,a=o.find(({key:r})=>r===e.title);return i`
    <p>
      ${e.format==="rated"?t("The server pairs members of about the same rating, and waits for a new opponent if one may come."):w("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${tt([...s?[[t("Organiser"),i`<a href=${pe(s)}><bdi>${s}</bdi></a>`]]:[],...e.co_organisers.length?[[t("Co-organisers"),K(e.co_organisers.map(({username:r})=>r))]]:[],...n?[[hn(n),t("Closes on {date}",{date:C(n.closes_at)})]]:[],[t("Clock"),Qe(e.clock)],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...a?Rt(a,e.options):[]])}
  `}var ws=100,Nr=250,ro="",ys=0;async function Br({query:e,isReload:o}){let n=(e.get("search")??"").slice(0,ws);o||(ro=n);let s={order:"active",search:n||void 0},[a,r,l]=await Promise.all([J(),F("GET /v1/ladders",s),T()?U("GET /v1/ladders",{...s,mine:!0}):[]]),c=h=>i`
    <a class="row" href="/ladders/${h.id}">
      ${Nt(h.title,"thumbnail")}
      ${fe(i`<bdi>${h.name}</bdi>`,`${Wt(h,a)} · ${Cr(h)}`)}
      ${Fr(h)}
    </a>
  `,d=()=>r.items.filter(({id:h})=>!l.some(f=>f.id===h)),u=!!n&&!l.length&&!r.items.length;return{title:t("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${z("plus")}${t("New ladder")}</a>
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${ws}
          .value=${St(ro)}
          @input=${Mr}
        />
        <div role="status">
          ${u?i`<p class="empty">${t("No ladder has “{search}” in its name.",{search:n})}</p>`:m}
        </div>
      </div>
      ${l.length?i`<h2>${t("Mine")}</h2>
              ${S(l,c,"")}`:m}
      ${l.length&&d().length?i`<h2>${t("Others")}</h2>`:m}
      ${d().length?S(d(),c,""):m} ${Y(r)}
    `}}function Mr({target:e}){ro=e.value,clearTimeout(ys),ys=setTimeout(()=>{if(!e.isConnected)return;let o=ro.trim();history.replaceState(history.state,"",o?`?${new URLSearchParams({search:o})}`:location.pathname),B()},Nr)}function Cr({last_game_on:e}){if(!e)return t("no games yet");let o=Math.floor(-Ke(e)/O);return o<2?t("new games lately"):w("no new game for {count} day","no new game for {count} days",o)}function Fr(e){let{you:o}=e;return o?.status==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:o&&st(o)?i`<b>${nt(o)}</b>`:ye(e)?i`<span class="pill">${t("Organiser")}</span>`:m}var Lr=1e3,oe={width:420,height:220,left:40,right:12,top:12,bottom:26},Gr=60,Dr=50;async function Wr({params:{id:e,username:o}}){let[n,s]=await Promise.all([p("GET /v1/ladders/{ladder_id}",{ladder_id:e}),U("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:o},1e3)]),a=[Lr,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),l=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${fe(t("{place} place",{place:Z(c.rank)}),C(c.at))}
      ${$n(c.change)}<b>${nt(c)}</b>
    </a>
  `;return{title:t("{username} in {ladder}",{username:o,ladder:n.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${o}</bdi></h1>
            <p class="faint">
              ${Te("in {ladder}",{ladder:i`<a href="/ladders/${e}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${pe(o)}>${t("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${Yr(a)}</div>`:m}
        ${S(r.slice(-Dr).toReversed(),l,t("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Yr(e){let o=e.length-1,[n,s]=[Math.min(...e),Math.max(...e)],a=[10,25,50,100,250].find(y=>s-n<=4*y)??500,[r,l]=[Math.floor(n/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[oe.height-oe.bottom,oe.width-oe.right],u=y=>oe.left+y/o*(d-oe.left),h=y=>c-(y-r)/(l-r)*(c-oe.top),f=Array.from({length:(l-r)/a+1},(y,M)=>r+M*a),g=e.map((y,M)=>`${u(M)},${h(y)}`).join(" "),v=w("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",o,{first:String(e[0]),last:String(e[o]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${oe.width} ${oe.height}"
      role="img"
      aria-label=${v}
    >
      ${f.map(y=>Ko`
          <path class="level" d="M${oe.left} ${h(y)}H${d}" />
          <text x=${oe.left-6} y=${h(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${oe.left},${c} ${g} ${d},${c}" />
      <polyline points=${g} />
      ${o>Gr?null:e.map((y,M)=>Ko`<circle cx=${u(M)} cy=${h(y)} r="3.5" />`)}
      <text x=${oe.left} y=${oe.height-6}>${t("Joined")}</text>
      <text x=${d} y=${oe.height-6} text-anchor="end">
        ${w("After {count} game","After {count} games",o)}
      </text>
    </svg>
  `}function io(e){let{at:o,where:n}=X(e),s=b(async l=>{let c=l.text("username");await p(`PUT ${o}/co-organisers/{username}`,{...n,username:c}),l.clear()}),a=l=>i`
    <div class="row">
      ${fe(i`<bdi>${l.username}</bdi>`,t("Co-organiser"))} ${jr(e,l)}
    </div>
  `,r=x(t("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:e.organiser_username??""})}
    </p>
    ${e.co_organisers.length?S(e.co_organisers,a,""):m}
    ${Le(e)?A(r,t("Appoint"),s,{kind:"inline",button:""}):m}
  `}function jr(e,{account_id:o,username:n}){let{at:s,where:a}=X(e),r=()=>p(`DELETE ${s}/co-organisers/{username}`,{...a,username:n});if(o===T()?.id){let c={title:t("Step down as a co-organiser?"),text:t("Your webhooks for it are deleted. Only the organiser can name you again."),yes:t("Step down")},d=()=>r().then(()=>H(we(e)));return $(t("Step down"),()=>k(c,d),{kind:"small"})}if(!Le(e))return m;let l={title:t("Drop {username} as a co-organiser?",{username:n}),text:t("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:t("Drop")};return $(t("Drop"),()=>k(l,b(r)),{kind:"small quiet",label:t("Drop {username}",{username:n})})}function lo(e){let{at:o,where:n}=X(e),s={title:ce(e)?t("Hand the ladder over?"):t("Hand the tournament over?"),text:t("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:t("Hand over"),fields:x(t("To this member"),"username")},a=async r=>{await p(`POST ${o}/organiser`,n,{username:r.text("username")}),await H(we(e))};return $(t("Hand over"),()=>k(s,a))}var Ur=1e3,$t=null,qr=({starts_at:e})=>e!==null&&Ke(e)<=0;function vs(e,o){e?.starts_at&&setTimeout(()=>o.aborted||B(),Ur)}function co(e,o,n=!1,s){let{at:a,where:r}=X(e),{revision:l,byes:c}=o,d=[...o.tables.map(({usernames:_})=>_),c],u=$t?.revision===l?$t:null,h=({table:_})=>_===o.tables.length,f=!ce(e),g=_=>{let P=structuredClone(d);return _(P),$t=null,p(`PUT ${a}/next-round`,r,{revision:l,tables:P.slice(0,-1)})},v=b((_,P)=>g(ae=>{ae[_.table][_.seat]=d[P.table][P.seat],ae[P.table][P.seat]=d[_.table][_.seat]})),y=({table:_,seat:P})=>g(ae=>ae[_].unshift(...ae[_].splice(P,1)));function M(_){let P=u?.table===_.table&&u.seat===_.seat,ae=()=>u&&!P?v(u,_):$t=P?null:{..._,revision:l},ue=f&&_.seat===0&&!h(_),ut=i`<bdi>${d[_.table][_.seat]}</bdi>
      ${ue?i`<small>${t("moves first")}</small>`:m}`,Cn=n&&(h(_)||(u??_).table!==_.table);return $(ut,ae,{kind:"chip",pressed:P,disabled:Cn})}function R(_,P){if(!_.length)return m;let ae=h({table:P,seat:0})?t("No opponent"):t("Table {number}",{number:P+1}),ue=o.tables[P]&&s?.(o.tables[P]),ut=u?.table===P;return i`
      <div class="proposed" role="group" aria-label=${ae}>
        <h3>${ae} ${ue?i`<small>${ue}</small>`:m}</h3>
        <div class="chips">${_.map((Cn,Pa)=>M({table:P,seat:Pa}))}</div>
        ${ut?ee(u):m}
      </div>
    `}function ee(_){let P=d[_.table][_.seat],ae=f&&_.seat>0&&!h(_);return i`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.",{username:P})}</span>
      ${ae?Q(t("Move first"),()=>y(_),{kind:"small"}):m}
      ${Wn("x",t("Never mind"),()=>$t=null)}
    </div>`}return qr(o)?i`<p role="status">${t("The games are being dealt…")}</p>`:i`
    <p>${Hr(o)}</p>
    <div class="actions">${le(l,zr(e,o))}</div>
    <p class="faint">
      ${n?t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(R)}
  `}var Hr=({starts_at:e})=>e?t("They start by themselves on {when} ({left}).",{when:N(e),left:Ee(e)}):t("They wait for an organiser to start them.");function zr(e,{revision:o,tables:n}){let{at:s,where:a}=X(e),r={title:t("Start these games?"),text:w("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",n.length),yes:t("Start"),kind:"primary"},l=b(()=>p(`POST ${s}/next-round/start`,a,{revision:o}));return $(t("Start now"),()=>k(r,l),{kind:"primary",icon:"play"})}var bs={kind:"inline",button:""};function mo(e,o,n){let{at:s,where:a}=X(e),r=b(async y=>{await p(`POST ${s}/invitations`,a,{username:y.text("username")}),y.clear()}),l=b(y=>p(`POST ${s}/bots`,a,{level:y.text("level")})),c=y=>p(`DELETE ${s}/members/{username}`,{...a,username:y,if_status:"invited"}),d=({username:y})=>i`
    <div class="row">
      ${fe(i`<bdi>${y}</bdi>`,t("Invited"))}
      ${Q(t("Withdraw"),()=>c(y),{kind:"small",label:t("Withdraw the invitation of {username}",{username:y})})}
    </div>
  `,[u,h,f]=ce(e)?[t("The ladder's link"),t("The link shows the ladder, but lets nobody in. Invite each player by username."),t("A house bot, for when nobody else waits")]:[t("The tournament's link"),t("The link shows the tournament, but lets nobody in. Invite each player by username."),t("A house bot, to fill a table")],g=o.bot_levels.map(y=>E(y,jn(y))),v=ce(e)||e.takes_entries;return i`
    ${Xe(u,location.origin+we(e))}
    ${e.access==="open"?m:i`<small>${h}</small>`}
    ${A(x(t("Invite a player"),"username"),t("Invite"),r,bs)}
    ${n.length?S(n,d,""):m}
    ${v?A(D(f,"level",g,{value:"normal"}),t("Add bot"),l,bs):m}
  `}var Jr=30*O;function _e(e,o){let n=[e.fields,x(t("Reason, which everyone sees"),"reason")],s=async a=>{await o(a.text("reason"),a),G(t("The ruling is made, and its players are told."))};k({...e,fields:n},b(s))}var We=(e,o,n,s=t("Choose…"))=>D(e,o,[E("",s),...n.map(a=>E(a,a))]);function rt(e,o){if(e.text(o))return e.text(o);throw new $e({status:422,faults:{[o]:{code:"nobody_chosen"}}})}function wt({competition:e,game_id:o}){let{at:n,where:s}=X(e);return{at:n,where:{...s,game_id:o}}}function wn(e,o){let{at:n,where:s}=wt(e),a=o?{title:t("{game}: pause the clocks?",{game:e.name}),text:ce(e.competition)?t("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):t("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:t("Pause clocks")}:{title:t("{game}: resume the clocks?",{game:e.name}),text:t("Each clock runs on from where it stopped."),yes:t("Resume clocks")},r=l=>p(`POST ${n}/games/{game_id}/clocks`,s,{paused:o,reason:l});return $(a.yes,()=>_e({...a,kind:"primary"},r))}function _s(e){let{at:o,where:n}=wt(e),a={value:e.competition.clock.bank_seconds>=O?O:5*W,min:1,max:Jr},r={title:t("{game}: add time?",{game:e.name}),text:t("It is added to what is left on the clock, and cannot be taken away again."),yes:t("Add time"),kind:"primary",fields:[We(t("For whom"),"username",e.people,t("Every player")),re(t("Time to add"),"seconds",{...a,units:[W,j,O]})]};return $(r.yes,()=>_e(r,(l,c)=>p(`POST ${o}/games/{game_id}/time`,n,{reason:l,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function ks(e){let{at:o,where:n}=wt(e),s=[t("The game ends now, and its players are placed by their scores as they stand."),ce(e.competition)&&t("If nobody has moved, it is dropped instead."),t("It cannot be played on, but you can correct the places.")],a={title:t("{game}: end it on its scores?",{game:e.name}),text:s.filter(Boolean).join(" "),yes:t("End the game")},r=l=>p(`POST ${o}/games/{game_id}/end`,n,{reason:l});return $(t("End on scores"),()=>_e(a,r))}function Ts(e){let{at:o,where:n}=wt(e),s=[t("They rank below everyone who stays. If others play on, a bot takes their seat."),ce(e.competition)?t("They are paused in the ladder until they come back."):t("If they have made no move, they are also withdrawn from the tournament.")],a={title:t("{game}: have a player forfeit?",{game:e.name}),text:s.join(" "),yes:t("Forfeit"),fields:We(t("Who forfeits"),"username",e.people)};return $(a.yes,()=>_e(a,(r,l)=>p(`POST ${o}/games/{game_id}/forfeit`,n,{reason:r,username:rt(l,"username")})))}function uo(e,o=[],n=!1){let{at:s,where:a}=wt(e),r=[t("Those ticked start a new game, and this one counts for nothing."),!ce(e.competition)&&t("The others are withdrawn, unless you reseat them in this round."),n&&t("It gets deals of its own.")],l=d=>I(d,"usernames",{value:d,on:e.seated.includes(d)}),c={title:t("{game}: deal it again?",{game:e.name}),text:r.filter(Boolean).join(" "),yes:t("Deal again"),fields:i`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...e.seated,...o].map(l)}
    </fieldset>`};return $(t("Reseat"),()=>_e(c,(d,u)=>{let h=u.all("usernames");if(h.length<2)throw new $e({status:422,detail:t("Tick at least two players.")});return p(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:h})}))}function yt(e,o,n,s="small"){let{at:a,where:r}=X(e),l=n.map((h,f)=>E(String(f+1),Z(f+1))),c=({username:h,rank:f})=>D(h,`ranks.${h}`,l,{value:String(f)}),d={title:t("Correct this result?"),text:ce(e)?t("Ratings and places are worked out again. Players can share a place."):t("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:t("Correct"),kind:"primary",fields:i`<div class="pair places">${n.map(c)}</div>`},u=(h,f)=>{let g=Object.fromEntries(n.map(({username:v})=>[v,f.number(`ranks.${v}`)]));return p(`POST ${a}/results/{game_id}/correct`,{...r,game_id:o},{reason:h,ranks:g})};return $(t("Correct"),()=>_e(d,u),{kind:s})}var Ye=(e,o,n="")=>$(t("Read the chat"),()=>Vr(e,o),{kind:n});async function Vr(e,o){let{at:n,where:s}=X(e),a=`GET ${n}/games/{game_id}/messages`,l=(await U(a,{...s,game_id:o},1e3)).map(c=>qn(c,{id:o,you:null}));Mt(t("Chat"),c=>i`
      ${l.length?i`<div>${l}</div>`:i`<p class="empty">${t("There is nothing to read.")}</p>`}
      <div class="actions">${$(t("Close"),c)}</div>
    `)}var Kr=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Se=e=>[x(t("Name"),"name",{value:e?.name}),Re(t("Description (optional)"),"description",e?.description??"")],ke=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),ho=e=>i`
  ${Lt(e?.clock,Kr)} ${Zr(e)}
  ${I(t("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${I(t("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:t("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${I(t("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${I(t("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?t("Unticking this removes those that have joined."):""})}
`,fo=e=>({clock:Gt(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function Zr(e){let{season:o,seasons:n}=e??{},s=o?t("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:o.number,date:C(o.closes_at)}):t("Leave it empty for no seasons. No game starts in a season's last sixth.");return[re(t("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[O,j],min:W,max:1100*O,optional:!0,hint:s}),po(t("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function go(e){let o=e.seconds("seasons.length_seconds");return o?{length_seconds:o,min_games:e.number("seasons.min_games")}:null}function xs(e){return e.format==="rated"?[re(t("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[W,1,j,O],min:0,max:30*O,hint:t("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),I(t("Review pairings"),"review_pairings",{on:e.review_pairings,hint:t("New games wait on this page until an organiser starts them.")})]:[po(t("Members above that can be challenged"),"reach",e.reach,1,100),po(t("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,ht),po(t("Games at once as the defender"),"max_incoming",e.max_incoming,1,ht),re(t("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[O,j],min:0,max:90*O})]}var Ss=(e,{format:o})=>o==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0,review_pairings:e.isOn("review_pairings")}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},po=(e,o,n,s,a)=>x(e,o,{type:"number",value:n,min:s,max:a});var Qr=["options","clock","allow_vacation","allow_take_backs"];function wo(e,o){if(e.archived_at){let s=a=>Os(e,$o(ke(a),e));return A(Se(e),t("Save settings"),s)}let n=i`
    ${Se(e)} ${Ft(o,e.options)} ${ho(e)}
    ${xs(e)}
    ${I(t("Paused"),"paused",{on:e.paused,hint:t("No new games. Running ones go on.")})}
  `;return A(n,t("Save settings"),async s=>{let a=$o(Ne(o,s),e.options),r={...ke(s),...fo(s),...Ss(s,e),paused:s.isOn("paused")};await Os(e,{...$o(r,e),...!yn(a)&&{options:a},...await Xr(go(s),e)})})}var $o=(e,o)=>Object.fromEntries(Object.entries(e).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(o[n]))),yn=e=>Object.keys(e).length===0;async function Xr(e,{id:o,seasons:n}){if(!e)return n?{seasons:null}:{};let s=$o(e,n??{});if(yn(s))return{};let a=await p("GET /v1/ladders/{ladder_id}",{ladder_id:o}),r={...e,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function Os(e,o){if(yn(o))G(t("You changed nothing, so nothing was saved."));else{let n=await p("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},o),s=[t("Saved."),Qr.some(a=>a in o)&&t("Running games keep their rules."),"seasons"in o&&ei(e,n)];G(s.filter(Boolean).join(" "))}await B()}function ei(e,{season:o,seasons:n}){if(!o)return"";let{number:s}=o;return e.season?n?t("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):t("Season {number} runs to its close, and no other follows it.",{number:s}):t("Season {number} has begun.",{number:s})}var As=(e,o)=>({title:t("Organising {name}",{name:e.name}),view:()=>i`
    <div class="narrow stack">
      ${Ge(e)} ${Jt()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${wo(e,o)}
      </section>
      ${e.organiser_id?i`<div class="actions">${vn(e)}</div>`:m}
    </div>
  `});function vn(e){let{id:o,archived_at:n}=e,s={ladder_id:o},a={title:t("Delete this ladder?"),text:t("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:t("Delete")},r=async()=>{await p("DELETE /v1/ladders/{ladder_id}",s),await H("/ladders")};return[lo(e),n?m:$(t("Delete the ladder"),()=>k(a,r))]}var yo=({seats:e})=>e.flatMap(({username:o,status:n,bot_level:s})=>o&&n==="playing"&&!s?o:[]);function vo({seats:e,waiting_on:o}){let n=o.map(r=>e[r]);if(!n.length)return t("Being scored");let s=K(n.map(({username:r})=>r??"")),{deadline:a}=n[0];return[t("Waiting for {names}",{names:s}),a&&Ee(a)].filter(Boolean).join(" · ")}var bo=(e,o)=>[o===!0?m:wn(e,!0),o===!1?m:wn(e,!1),_s(e),ks(e),e.people.length?Ts(e):m],_o=e=>i`<a class="button" href="/games/${e}">${t("Watch")}</a>`,ko=({title:e,notes:o,arePaused:n},s)=>i`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${e}
          ${n?i`<span class="pill bright">${t("Clocks paused")}</span>`:m}</b
        >
        ${o.filter(Boolean).map(a=>i`<small>${a}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var Es=(e,o)=>o.items.length?i`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${S(o.items,n=>ti(e,n),"")} ${Y(o)}
      </section>`:m;function ti(e,o){let n=o.seats.map(({username:l})=>l??""),[s,a]=[K(n),o.clocks_paused],r={competition:e,game_id:o.id,name:s,seated:n,people:yo(o)};return ko({title:s,notes:[vo(o)],arePaused:a},[bo(r,a),oi(r),e.archived_at?m:uo(r),Ye(e,o.id),_o(o.id)])}function oi({competition:e,game_id:o,people:n}){let s={title:t("Substitute a player?"),text:t("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:t("Substitute"),fields:[We(t("Who goes"),"username",n),x(t("The member who takes their seat"),"substitute")]};return $(s.yes,()=>_e(s,(a,r)=>p("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:e.id,game_id:o},{reason:a,username:rt(r,"username"),substitute:r.text("substitute")})))}async function ni({params:e,signal:o}){let n={ladder_id:e.id},s=await p("GET /v1/ladders/{ladder_id}",n);if(!T())return xe(401);if(!ot(s))return xe(403,t("Only its organiser can do that."));let a=(await J()).find(({key:v})=>v===s.title);if(Pe(o),!ye(s))return As(s,a);let[r,l,c,d,u,h,f,g]=await Promise.all([F("GET /v1/ladders/{ladder_id}/standings",n),U("GET /v1/ladders/{ladder_id}/invitations",n),F("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),jt(s.id),U("GET /v1/ladders/{ladder_id}/seasons",n),F("GET /v1/games",{...n,status:"running",limit:6}),Yt(s),Me(s)]);return Ie.whenAnyComes(B,o),no(s,o),vs(f,o),{title:t("Organising {name}",{name:s.name}),view:()=>i`
      ${Ge(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?si(s,f):m}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${mo(s,a,l)}
          </section>
          ${Es(s,h)}
          ${te(t("Message all"),[oo(s),at(g)])}
          ${$s(s,u)}
          <h2>${t("Members")}</h2>
          ${ao(s,r.items,v=>ri(n,v))}
          ${Y(r)}
          <h2>${t("Results")}</h2>
          ${so(c.items,v=>ai(s,v))}
          ${Y(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${li(n,s)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Ut(d,n)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${wo(s,a)}
          </section>
          ${te(t("Co-organisers"),io(s))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${ci(n,s)}
          </section>
        </div>
      </div>
    `}}var si=(e,o)=>te(t("Next pairings"),o?co(e,o):i`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),ai=(e,o)=>i`
  <span class="lines end">
    ${o.reason==="cancelled"?m:yt(e,o.game_id,o.players,"small quiet")}
    ${ii({ladder_id:e.id},o)}
    ${Ye(e,o.game_id,"small quiet")}
  </span>
`;function ri(e,{username:o}){let n=t("Their running games go on. Only an invitation lets them back."),s=()=>k({title:t("Remove {username}?",{username:o}),text:n,yes:t("Remove")},b(()=>p("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:o})));return $(t("Remove"),s,{kind:"small quiet",label:t("Remove {username}",{username:o})})}function ii(e,{game_id:o}){let n={title:t("Annul this result?"),text:t("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:t("Annul"),fields:x(t("Reason, which everyone sees"),"reason")},s=a=>p("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:o},{reason:a.text("reason")});return $(t("Annul"),()=>k(n,b(s)),{kind:"small quiet"})}function li(e,{table_size:o}){let n=Array.from({length:o},(r,l)=>`usernames.${l}`),s=async r=>{let l=await p("POST /v1/ladders/{ladder_id}/games",e,{usernames:n.map(r.text)});await H(`/games/${l.id}`)},a=n.map((r,l)=>x(t("Player {number}",{number:l+1}),r));return A(i`<div class="pair">${a}</div>`,t("Start the game"),s,{button:""})}function ci(e,o){let n=(s,a)=>$(s,()=>et(Et(`GET /v1/ladders/{ladder_id}/${a}.csv`,e),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${n(t("Standings (CSV)"),"standings")} ${n(t("Results (CSV)"),"results")}
      ${Le(o)||T()?.admin?vn(o):m}
    </div>
  `}var mi=[E("rated",t("Rated: the server pairs the members")),E("challenge",t("Challenge: members pick whom to play"))];async function di(){let e=new Ct(await J(),null),o="rated",n=l=>{o=l,Ot()},s=()=>Array.from({length:e.title.max_players-1},(l,c)=>E(c+2,w("{count} player","{count} players",c+2))),a=()=>i`
    ${Se()} ${e.titleField()}
    ${D(t("Format"),"format",mi,{value:o,onChange:n})}
    ${o==="rated"?D(t("Table size"),"table_size",s()):m}
    ${e.optionFields("ladder_presets")} ${ho()}
  `,r=async l=>{let c={...ke(l),...fo(l),options:Ne(e.title,l),seasons:go(l),title:e.title.key,format:o,table_size:l.number("table_size")||2},{id:d}=await p("POST /v1/ladders",{},c);await H(`/ladders/${d}`)};return{title:t("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${T()?.guest??!0?i`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${he("/sign-up")}>${t("Sign up")}</a>
              </p>`:A(a(),t("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var Is=2e3,Rs=({id:e})=>p("GET /v1/tournaments/{tournament_id}",{tournament_id:e});function Ns(e,o){Pe(o);let n=async()=>{if(o.aborted)return;let s=document.hidden?e:await Rs(e).catch(()=>e);if(o.aborted)return;e.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(e)?B():setTimeout(n,Is)};e.finished_at||setTimeout(n,Is)}var bn=()=>new $e({status:409,detail:t("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Ps=({status:e,check_in_open:o,progress:n})=>[e,o,n?.stage,n?.round].join();async function vt(e){if(Ps(await Rs(e))!==Ps(e))throw bn()}var To={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},ve=e=>e.toLocaleString(Zo,{maximumFractionDigits:2}),_n=e=>e.toLocaleString(Zo,{signDisplay:"exceptZero"}),xo=({points:e})=>t("Points by place: {points}.",{points:e.map(ve).join(" –⁠ ")}),L=(...e)=>e.filter(Boolean).join(" "),V=({account_id:e})=>e===T()?.id,je=({username:e})=>i`<a href=${pe(e)}><bdi>${e}</bdi></a>`,Ce=({organiser_id:e,co_organisers:o})=>e===T()?.id||o.some(V),So=e=>Ce(e)||T()?.admin,be=({finished_at:e})=>e!==null,Ue=({league:e,stages:o},n)=>o[e?0:n-1],qe=(e,o)=>o===e.length-1&&e[o].format==="knockout"&&(e[o-1]?.advance??1/0)<=e[o].table_size;function He({league:e,stages:o},n){return e?t("Season {number}",{number:n}):qe(o,n-1)?t("Final"):t("Stage {number}",{number:n})}function Bs(e,o){let{league:n,stages:s}=e;if(n||qe(s,o-1))return He(e,o);let a=To[s[o-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:o,format:a})}function ne({league:e,stages:o},n,s){return e?t("Season {stage}, round {round}",{stage:n,round:s}):o.length===1?t("Round {round}",{round:s}):qe(o,n-1)?t("Final"):t("Stage {stage}, round {round}",{stage:n,round:s})}var it=({league:e},o)=>e?t("Division {number}",{number:o}):t("Group {number}",{number:o});function lt(e,o){let n=o.some(({group:s})=>s>1);return({group:s})=>n?it(e,s):""}var Oo=(e,o)=>[Yn(o,e.title),e.league?t("League"):K([...new Set(e.stages.map(({format:n})=>To[n]))]),w("{count} player","{count} players",e.member_count).replace(" "," ")].join(" · ");var kn=20;function Ms(e,o,n,s){let[a,r]=ui(e,o,n,s);return te(a,r,"pressing")}function ui(e,o,n,s){let{status:a,league:r,stages:l,winners:c,progress:d}=e,u=v=>i`<p>${v}</p>`;if(a==="registering")return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),pi(e,o)];if(a==="cancelled")return[t("Cancelled"),u(t("No more games start."))];if(a==="finished"){let v=K(c.map(({username:M})=>M)),y=w("{names} won","{names} won",c.length,{names:v});return[c.length?y:t("Finished"),u(t("The tournament is over."))]}if(s)return[ne(e,s.stage,s.round),fi(e,s)];if(!n&&d?.stage===1&&!d.round)return[t("About to begin"),u(t("The first round is being paired."))];if(!n)return[t("Between rounds"),u(t("The next pairings will show here."))];let[h,f]=[n.stage??1,n.round??1],g=l[r?0:h-1].format==="round_robin";return[t("{round}: pairings",{round:ne(e,h,f)}),co(e,n,g,lt(e,n.tables))]}var Cs=e=>e.filter(({status:o})=>["active","waiting"].includes(o)),Fs=({check_in_open:e},o)=>Cs(o).filter(({checked_in:n,bot_level:s})=>e&&!n&&!s).map(({username:n})=>n),Ls=e=>K(e.length>kn?[...e.slice(0,kn),w("{count} other","{count} others",e.length-kn)]:e);function pi(e,o){let{member_count:n,waiting_count:s,check_in_open:a,starts_at:r}=e,l=Fs(e,o),c=Cs(o).length-l.length,d=[w("{count} player has a place.","{count} players have a place.",n),s&&w("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&w("{count} has checked in.","{count} have checked in.",c),r?t("It starts by itself on {when}.",{when:N(r)}):t("It starts when you say."),c<2&&t("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${l.length?i`<p class="note">${t("Not checked in: {names}.",{names:Ls(l)})}</p>`:m}
    <div class="actions">${hi(e,c,l)}</div>
  `}function hi(e,o,n){let s={tournament_id:e.id},a=Math.min(o,e.max_players),r=[w("It starts with {count} player.","It starts with {count} players.",a),n.length&&w("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",n.length,{names:Ls(n)}),e.review_pairings?t("You see the first round's pairings before its games begin."):t("The first round's games begin at once.")],l={title:t("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:t("Start"),kind:n.length?"danger":"primary"},c=b(async()=>{await vt(e);let u=await U("GET /v1/tournaments/{tournament_id}/members",s);if(Fs(e,u).some(h=>!n.includes(h)))throw bn();await p("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:o<2};return $(t("Start the tournament"),()=>k(l,c),d)}function fi(e,{tables:o,deadline:n}){let s=o.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${w("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:o.length})}</b
      >
      ${n?t("Games end on their scores on {when} ({left}).",{when:N(n),left:Ee(n)}):t("The round has no deadline.")}
    </p>
    <div class="actions">${gi(e,n)}</div>
  `}function gi(e,o){let n=b(async l=>{await vt(e),await p("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:e.id},{deadline:l?new Date(Dn()+1e3*l).toISOString():null})}),s=e.clock.bank_seconds<O?[W,j,O]:[O,j,W],a={title:t("When should this round end?"),text:t("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:t("Set the deadline"),kind:"primary",fields:re(t("From now"),"deadline",{units:s,min:W,max:365*O})},r={title:t("Lift this round's deadline?"),text:t("The round then lasts until its last game ends. Every player is told."),yes:t("Lift the deadline"),kind:"primary"};return[$(o?t("Move the deadline"):t("Set a deadline"),()=>k(a,l=>n(l.seconds("deadline")))),o?$(t("Lift the deadline"),()=>k(r,()=>n(null))):m]}var $i={no_show:t("Withdrawn as absent"),not_checked_in:t("Did not check in"),removed:t("Removed"),replaced:t("Replaced by a substitute")};function Gs(e,o){let n=o.filter(({status:r})=>r==="waiting"),s=o.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${fe(i`<bdi>${r.username}</bdi>`,wi(e,r))}
      ${Tn(r)&&!e.finished_at?yi(e,r):m}
    </div>
  `;return i`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${e.status==="running"?vi(e,o):m}
      ${S(s,a,t("Nobody has signed up yet."))}
      ${n.length?i`<h3>${t("Waiting list")}</h3>
              ${S(n,a,"")}`:m}
    </section>
  `}var Tn=({status:e})=>e==="active"||e==="waiting";function wi({check_in_open:e,status:o},n){if(!Tn(n))return $i[n.left_reason??""]??t("Withdrawn");let s=n.checked_in?i`<span class="gained">${t("Checked in")}</span>`:i`<span class="lost">${t("Not checked in")}</span>`;return[n.bot_level?t("A house bot"):e&&s,o==="running"&&n.status==="active"&&!n.has_a_place&&t("Not seated yet"),n.seed&&t("Seed {number}",{number:n.seed})].filter(Boolean).map((r,l)=>[l?" · ":"",r])}function yi(e,{username:o,status:n,has_a_place:s}){let a=[s?t("Any game that they are playing is resigned, and they stand last in their stage."):t("They are taken off the list, and told."),t("Only an invitation lets them back.")],r={title:t("Remove {username}?",{username:o}),text:a.join(" "),yes:t("Remove")},l=b(async()=>{await vt(e),await p("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:e.id,username:o,if_status:n})});return $(t("Remove"),()=>k(r,l),{kind:"small quiet",label:t("Remove {username}",{username:o})})}function vi({id:e,takes_entries:o,access:n},s){let a=u=>s.filter(u).map(({username:h})=>h),r=a(u=>u.has_a_place&&u.left_reason!=="replaced"),l=a(u=>Tn(u)&&!u.has_a_place&&!u.bot_level);if(!l.length)return i`<p class="faint">
      ${o&&n==="open"?t("To substitute a player, first have someone new join. You can then give them the place here."):t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let c={title:t("Substitute a player?"),text:t("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:t("Substitute"),fields:[We(t("Who goes"),"username",r),We(t("Who takes their place"),"substitute",l)]},d=()=>_e(c,(u,h)=>p("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:e},{reason:u,username:rt(h,"username"),substitute:rt(h,"substitute")}));return i`<div class="actions">${$(t("Substitute a player"),d)}</div>`}var bt=null,xn=()=>bt=null;function Ds({id:e,seeding_ladder_id:o},n){let s=n.map(({username:d})=>d),a=n.filter(({seed:d})=>d).toSorted((d,u)=>(d.seed??0)-(u.seed??0)).map(({username:d})=>d),r=bt?.filter(d=>s.includes(d))??a,l=d=>{let u=r.indexOf(d)+1,h=()=>bt=u?r.filter(g=>g!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${u?i`<small>${t("Seed {number}",{number:u})}</small>`:m}`;return $(f,h,{kind:"chip",pressed:u>0})},c=async()=>{await p("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:e},{usernames:r}),xn(),G(t("Saved."))};return i`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${o?t("The rest follow by their places in the ladder, and then by lot."):t("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(l)}</div>
    <div class="actions">
      ${Q(t("Save seeds"),c,{kind:"primary",disabled:!bt})}
      ${$(t("Clear"),()=>bt=[],{disabled:!r.length})}
    </div>
  `}var bi=50;async function Ws({id:e,progress:o},n){let s={tournament_id:e},a=async h=>{if(!h)return[];let f=await F("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;f.next;)await f.extend();return f.items},r=o?o.stage-(o.round?0:1):0,[l,c]=await Promise.all([a(r),o?.round_running?p("GET /v1/games",{...s,status:"running",limit:bi}):{items:[]}]),d=n>0&&n<r?n:r,u=d===r?l:await a(d);return{running:l.find(({finished_at:h})=>!h),games:c.items,finished:u.filter(({finished_at:h})=>h).toReversed(),stage:d,lastStage:r}}var Ys=({number:e})=>t("Table {number}",{number:e});function js(e,{running:o,games:n},s){if(!o||e.finished_at)return m;let a=o.tables.toSorted((c,d)=>+c.finished-+d.finished),r=lt(e,a),l=c=>{let d=n.find(({id:u})=>u===c.game_id);return _i(e,c,r(c),d,s)};return i`
    <section class="stack" aria-label=${t("Tables")}>
      <div>
        <h2>${t("Tables")}</h2>
        <p class="faint">
          ${t("Tap a table to make a ruling.")}
          ${a.some(({sealed:c})=>c)?t("The tables share their deals, so you cannot open a game until the round ends."):m}
        </p>
      </div>
      ${S(a,l,"")}
      ${o.byes.length?i`<small>${t("No opponent: {names}.",{names:K(o.byes.map(({username:c})=>c))})}</small>`:m}
    </section>
  `}function _i(e,o,n,s,a){let{game_id:r,usernames:l,finished:c,sealed:d}=o,u=s?yo(s):l,h={competition:e,game_id:r,name:Ys(o),seated:l,people:u},f=o.unseated.map(({username:R})=>R),g=!c&&(s?.clocks_paused??ki(r,a)),v=c?t("Finished"):s?vo(s):t("In play"),y=[Us(o),v,f.length?t("Dealt without {names}",{names:K(f)}):"",qs(o)],M=[h.name,n].filter(Boolean).join(" · ");return ko({title:M,notes:y,arePaused:g},[c?m:bo(h,g),Sn(o)?yt(e,r,o.players,""):m,uo(h,f,d),d?m:[Ye(e,r),_o(r)]])}function ki(e,o){let s=o.flatMap(a=>a.type==="ruling_made"&&a.game_id===e?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var Sn=({players:e})=>e.every(({rank:o})=>o!==null),Us=e=>Sn(e)?e.players.toSorted((o,n)=>(o.rank??0)-(n.rank??0)).map(({rank:o,username:n})=>`${Z(o??0)} ${n}`).join(", "):K(e.usernames),qs=({correction_reason:e})=>e?t("Corrected: {reason}",{reason:e}):"";function Hs(e,{finished:o,stage:n,lastStage:s}){if(!o.length&&s<2)return m;let a=d=>i`<a
      href="${we(e)}/organise?stage=${d}"
      aria-current=${d===n?"page":m}
      >${He(e,d)}</a
    >`,r=d=>i`
    <div class="row wrapping">
      <a class="lines" href="/games/${d.game_id}">
        <b>${Ys(d)}</b><small>${Us(d)}</small
        ><small>${qs(d)}</small>
      </a>
      ${Sn(d)?yt(e,d.game_id,d.players):m}
      ${Ye(e,d.game_id,"small")}
    </div>
  `,l=Array.from({length:s},(d,u)=>u+1),c=d=>{let u=ne(e,d.stage,d.round);return le(u,Be(u,S(d.tables,r,t("No game was played."))))};return i`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${t("Stages")}>${l.map(a)}</nav>`:m}
      ${o.length?o.map(c):i`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function Ti({params:e,query:o,signal:n,isReload:s}){let a={tournament_id:e.id},r=await p("GET /v1/tournaments/{tournament_id}",a);if(!T())return xe(401);if(!ot(r))return xe(403,t("Only its organiser can do that."));let l=t("Organising {name}",{name:r.name});if(Ns(r,n),!ye(r))return{title:l,view:()=>xi(r)};s||xn();let[c,d,u,h,f,g,v]=await Promise.all([J(),U("GET /v1/tournaments/{tournament_id}/members",a),U("GET /v1/tournaments/{tournament_id}/invitations",a),Yt(r),Ws(r,Number(o.get("stage"))),Me(r),jt(r.id)]),y=c.find(({key:P})=>P===r.title),M=r.finished_at!==null,R=r.status==="registering",ee=()=>mo(r,y,u),_=()=>i`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${Ut(v,a)}
  `;return{title:l,view:()=>i`
      ${Ge(r,zs(r))}
      <div class="columns">
        <div class="stack">
          ${Ms(r,d,h,f.running)}
          ${R?te(t("Bring players in"),ee()):m}
          ${js(r,f,g)}
          ${te(t("Message all"),[oo(r),at(g)])}
          ${Hs(r,f)}
        </div>
        <div class="stack">
          ${Gs(r,d)}
          ${R&&d.length?Be(t("Seeds"),Ds(r,d)):m}
          ${R||M?m:Be(t("Bring players in"),ee())}
          ${Be(t("Co-organisers"),io(r))}
          ${Be(t("Post to a chat"),_())}
          ${Le(r)?Be(M?t("Handover"):t("Hand over or cancel"),Js(r)):m}
        </div>
      </div>
    `}}var zs=e=>i`<a class="button" href="${we(e)}/settings"
    >${z("settings")}${t("Settings")}</a
  >`,xi=e=>i`
  <div class="narrow stack">
    ${Ge(e,zs(e))} ${Jt()} ${Js(e)}
  </div>
`;function Js(e){let o={title:t("Cancel this tournament?"),text:t("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:t("Cancel the tournament")},n=b(()=>p("DELETE /v1/tournaments/{tournament_id}",{tournament_id:e.id}));return i`<div class="actions">
    ${lo(e)}
    ${e.finished_at?m:$(o.yes,()=>k(o,n))}
  </div>`}async function Si(e){let o=Ht(e),n={search:o||void 0},[s,a,r]=await Promise.all([J(),F("GET /v1/tournaments",n),T()?U("GET /v1/tournaments",{...n,mine:!0}):[]]);Pe(e.signal),r.sort((u,h)=>Number(be(u))-Number(be(h)));let l=()=>a.items.filter(({id:u})=>!r.some(h=>h.id===u)),c=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${Nt(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${Oo(u,s)}</small>
        <small class="told">${Oi(u)}</small>
      </span>
      ${on(u)?i`<span class="pill bright">${on(u)}</span>`:m}
    </a>
  `,d=o?t("No tournament has “{search}” in its name.",{search:o}):t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        <a class="button primary" href="/tournaments/new">${z("plus")}${t("New tournament")}</a>
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${zt(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${S(r,c,"")}`:m}
      ${r.length&&l().length?i`<h2>${t("Others")}</h2>`:m}
      ${l().length?S(l(),c,""):m} ${Y(a)}
    `}}function Oi(e){let{status:o,progress:n,starts_at:s,winners:a,access:r}=e;return o==="cancelled"?t("Called off"):o==="finished"?t("Won by {names}",{names:ie(a)}):n?ne(e,n.stage,n.round||1):s?t("Starts on {time}",{time:N(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var se=2e3,_t=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function Ao({stages:e,league:o},n){let[s,a]=[e[n],n===e.length-1];return qe(e,n)?t("The final is one game, and its winner takes the title."):L(o?Ii(s,o):Ai(s,a),!a&&Ei(s),s.format!=="knockout"&&xo(s),s.duplicate&&_t)}function Ai({format:e,table_size:o,rounds:n,group_size:s,advance_per_table:a},r){return e==="swiss"?n?w("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",n,{size:o}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:o}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:o}):t("Everyone meets everyone else, at tables of {size}.",{size:o}):r?w("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:o}):w("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:o})}function Ei({format:e,advance:o}){return e==="knockout"?o&&w("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",o):o?w("The best player goes on.","The best {count} go on.",o):t("Everyone goes on.")}var Ii=({group_size:e,table_size:o},{promoted:n,seasons:s,break_seconds:a})=>L(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:o}),n&&w("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",n),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:Ae(a)}),s&&w("It ends after {count} season.","It ends after {count} seasons.",s)),Eo=({clock:e,round_seconds:o,break_seconds:n,review_pairings:s})=>L(t("Each player has {clock}.",{clock:Qe(e)}),o&&t("A game that is still going after {time} is decided as it stands.",{time:Ae(o)}),s?t("An organiser starts each round."):n?t("Each round starts by itself, after a break of {time}.",{time:Ae(n)}):t("Each round starts by itself, as soon as the last is over."));var Pi=32,Ri=3,Ks=(e,o,n)=>e.map((s,a)=>{if(n)return Fi(s,o);let r=o;if(s.format==="knockout"){let l=a===e.length-1,c=Bi(s,r,l);o=c.pop()??r;let d=c.map(u=>On(u,s));return L(...d,!l&&Ni(c))||Vs(r)}return o=Math.min(r,s.advance??r),r<2?Vs(r):s.format==="swiss"?Mi(s,r):Ci(s,r)}),Vs=e=>w("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e),Ni=e=>e.length>1&&w("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",e.length,{places:e[1]});function Zs(e,o){let n=Math.min(Math.ceil(e/o),Math.floor(e/2)),s=Math.min(e,n*o);return Array.from({length:n},(a,r)=>Math.ceil((s-r)/n))}var On=(e,{table_size:o})=>L(w("{players} play at {count} table.","{players} play at {count} tables.",Zs(e,o).length,{players:e}),o===2&&e%2&&t("One of them has a bye."));function Bi({table_size:e,advance:o,advance_per_table:n},s,a){let r=[s];for(;s>(o??1);){let l=Zs(s,e),c=a&&s<=e;for(let d of l)s-=d-Math.min(n,d-1);if(r.push(s=Math.max(s,o??1)),c||!a&&!o)break}return r}function Mi(e,o){let n=Math.ceil(Math.log(o)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return On(o,e);let s=Math.max(Ri,n);return L(On(o,e),w("There is {count} round.","There are {count} rounds.",s))}function Ci({group_size:e},o){let n=Math.min(Math.ceil(o/(e??Pi)),Math.floor(o/2));return w("{players} play in {count} group.","{players} play in {count} groups.",n,{players:o})}function Fi({group_size:e},o){let n=e??o,s=Math.floor(o/n)+ +(o%n>=Math.max(2,n/2));return w("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:o})}var An=e=>Array.from({length:e},(o,n)=>e-1-n),me=(e,o,n={})=>({format:e,table_size:o,points:An(o),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...n}),kt={league:null,clock:{bank_seconds:O,increment_seconds:12*j,max_seconds:O},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:se,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},Io=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...kt,stages:[me("swiss",4,{rounds:3,advance:4}),me("knockout",4)],clock:{bank_seconds:5*W,increment_seconds:30,max_seconds:5*W},round_seconds:45*W,break_seconds:2*W}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...kt,stages:[me("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...kt,stages:[me("round_robin",2,{group_size:4,advance:8}),me("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...kt,stages:[me("knockout",4,{advance:16}),me("knockout",4,{advance:4}),me("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...kt,stages:[me("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:O,seasons:null}}}];var Po=366*O,Qs=(e,o)=>Array.from({length:o-e+1},(n,s)=>e+s);function Xs(e,{index:o,isLast:n,isLeague:s,mostSeats:a,arriving:r}){let{format:l,table_size:c}=e,d=(g,v,y)=>x(g,`stages.${o}.${v}`,{type:"number",value:e[v],optional:!0,...y}),u=Qs(2,Math.max(a,c)).map(g=>E(g,w("{count} player","{count} players",g))),h=Qs(1,c-1).map(g=>E(g,w("The winner","The best {count}",g))),f=l==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?m:D(t("Format"),`stages.${o}.format`,Object.entries(To),{value:l})}
      ${D(t("Table size"),`stages.${o}.table_size`,u,{value:c})}
      ${l==="swiss"?d(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):m}
      ${s?d(t("Division size"),"group_size",{min:2,max:20,optional:!1}):m}
      ${l==="round_robin"&&!s?d(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):m}
      ${l==="knockout"&&c>2?D(t("From each table"),`stages.${o}.advance_per_table`,h,{value:e.advance_per_table}):m}
      ${n?m:d(t("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function ea({points:e,duplicate:o},n){let s=(r,l)=>x(t("Points for {place}",{place:Z(l+1)}),`stages.${n}.points.${l}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=L(_t,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${le(e.length,e.map(s))}</div>
        ${I(t("Duplicate play"),`stages.${n}.duplicate`,{on:o,hint:a})}
      </div>
    </details>
  `}function ta(e,o,{format:n,table_size:s,points:a}){let r=l=>e.number(`stages.${o}.${l}`);return me(n,s,{points:n==="knockout"?a:a.map((l,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(se,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${o}.duplicate`)})}function oa(e,o,n){let s=n.text(`stages.${o}.format`),a=n.number(`stages.${o}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:An(a)})}function Ro(e){let o=e.flatMap(({points:n},s)=>{let a=(l,c)=>l>n[c-1]||c===n.length-1&&l===n[0],r=n.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(o.length)throw new $e({status:422,faults:Object.fromEntries(o)})}var na=(e,o)=>i`
  <div class="pair">
    ${x(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(o/2),hint:t("From each division.")})}
    ${x(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${re(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[O,j,W],min:0,max:Po})}
`,sa=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var ze={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>ve(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":_n(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>_n(e.margin)}};function aa(e){let{decided_by:o,games:n,seed:s}=e;if(!o||!n)return"";if(o==="seed")return t("tie-break: seed {seed}",{seed:s});let a=ze[o].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[o]}function ra({tie_breaks:e,league:o},n,s){if(n.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>ze[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${xo(n)}
      ${n.table_size>2?t("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${n.duplicate?_t:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:l})=>i`<li><b>${r}</b><br />${l}</li>`)}
    </ol>
    ${s&&!o?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:m}
  `}var Li=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),de=(e,o)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${o}</div>
  </details>`;function ia(e){if(!e)return"";let o=new Date(e);return new Date(o.getTime()-o.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var No=({starts_at:e,check_in_seconds:o})=>[x(t("Start time"),"starts_at",{type:"datetime-local",value:ia(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),re(t("Check-in before the start"),"check_in_seconds",{value:o||null,units:[W,j,O],min:0,max:7*O,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function Bo(e,{starts_at:o}){let n=e.text("starts_at");return{starts_at:n===ia(o)?o:n?new Date(n).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var Tt=({max_players:e,access:o,late_entry:n,allow_bots:s,league:a})=>[x(t("Most players"),"max_players",{type:"number",value:e<se?e:null,min:2,max:se,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),I(t("By invitation only"),"invitation",{on:o==="invitation"}),a?m:I(t("Allow late entries"),"late_entry",{on:n,hint:t("Only into a first stage that is Swiss, before its last round.")}),I(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],Mo=(e,{league:o,late_entry:n})=>({max_players:e.number("max_players")||se,access:e.isOn("invitation")?"invitation":"open",late_entry:o?n:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),Co=e=>[Lt(e.clock,Li),re(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[W,j,O],min:W,max:Po,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),re(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[W,j,O],min:0,max:Po,optional:!0}),I(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),I(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),I(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],ct=e=>({clock:Gt(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function Fo(){return(await Promise.all([!0,!1].map(o=>p("GET /v1/ladders",{order:"active",mine:o})))).flatMap(({items:o})=>o)}function Lo({tie_breaks:e,seeding_ladder_id:o},n){let s=new Map([E("",t("By lot")),...n.map(({id:r,name:l})=>E(r,l))]);o&&!s.has(o)&&s.set(o,t("The ladder that was chosen"));let a=Object.entries(ze).map(([r,{name:l}])=>E(r,l));return[D(t("Seeding"),"seeding_ladder_id",[...s],{value:o??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,l)=>D(t("{place} tie-break",{place:Z(l+1)}),"tie_breaks",[...a,E("",t("None"))],{value:e[l]??""})),i`<ul class="plain">
      ${Object.values(ze).map(({name:r,meaning:l})=>i`<li>
            <small><b>${r}</b><br />${l}</small>
          </li>`)}
    </ul>`]}var Go=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var Gi=8,Je=class{constructor(o,n){this.settings=o,this.shown=structuredClone(o.stages),this.firstGuess=n,this.typed={...o,players:n}}stagesIn=o=>({stages:this.shown.map((n,s)=>ta(o,s,n)),league:this.settings.league&&sa(o)});follow=()=>{let o=document.querySelector("form");this.shown.forEach((a,r)=>oa(a,r,new Qo(o))),pt();let n=new Qo(o),s=Math.min(se,Math.max(2,Math.floor(n.number("players"))));this.typed={...this.settings,...this.stagesIn(n),...ct(n),players:s},Ot()};#e(o){this.shown=o,pt(),this.follow()}fields(o){let{shown:n,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let u=d+1,h=s.stages.slice(0,d).map(({advance:y})=>y??se),f={index:d,isLast:u===n.length,isLeague:!!a,mostSeats:o,arriving:Math.min(se,...h)},g=()=>this.#e(n.filter(y=>y!==c)),v=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${v}>
          <div class="heading">
            <h3>${v}</h3>
            ${n.length>1?$(t("Remove"),g,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):m}
          </div>
          ${Xs(c,f)}
          ${a?na(a,s.stages[0].group_size??0):m}
          ${c.format==="knockout"?m:ea(c,d)}
        </div>
      `},l=()=>this.#e([...n,me("knockout",n[0].table_size)]);return i`
      ${Ve(n,c=>c,r)}
      ${a||n.length===Gi?m:$(t("Add a stage"),l,{icon:"plus"})}
    `}preview(){let{stages:o,league:n,players:s}=this.typed,a=(r,l)=>i`<li>${Ao(this.typed,l)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${x(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:se,optional:!0})}
        <ol class="stage-list">
          ${Ks(o,s,!!n).map(a)}
        </ol>
        <p>${Eo(this.typed)}</p>
      </section>
    `}};async function Di(){let e=T()?.guest??!0?Wi:await Yi();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var Wi=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${he("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function Yi(){let[e,o]=await Promise.all([J(),Fo()]),n=new Ct(e,null),s=new Je(Io[0].settings,Io[0].players),a=({name:c,hint:d,settings:u,players:h})=>{let f=()=>{s=new Je(u,h),pt()};return i`
      <label class="tick">
        <input
          type="radio"
          name="template"
          ?checked=${u===s.settings}
          @input=${f}
        />
        <span><span class="label">${c}</span><small>${d}</small></span>
      </label>
    `},r=()=>i`
    ${Se()} ${n.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${Io.map(a)}
    </fieldset>
    ${le(s,s.preview())}
    <div>
      ${de(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(n.title.max_players))}
      ${de(t("Start and sign-up"),[No(s.settings),Tt(s.settings)])}
      ${de(t("Clock and rounds"),le(s,Co(s.settings)))}
      ${de(t("Seeding and tie-breaks"),Lo(s.settings,o))}
      ${de(t("Map and rules"),n.optionFields("ladder_presets"))}
    </div>
  `,l=async c=>{let d={...ke(c),...s.stagesIn(c),...Bo(c,s.settings),...Mo(c,s.settings),...ct(c),...Go(c),title:n.title.key,options:Ne(n.title,c)};Ro(d.stages);let{id:u}=await p("POST /v1/tournaments",{},d);await H(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${A(r(),t("Create tournament"),l,{kind:"card"})}
    </div>`}var ji=12;async function Ui({params:e}){let o=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!So(o))return Pt(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[n,s]=await Promise.all([J(),Fo()]),a=n.find(({key:l})=>l===o.title),r=be(o)||!a?qi(o):Hi(o,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${o.id}"><bdi>${o.name}</bdi></a>
        </header>
        ${le(o,r())}
      </div>
    `}}var qi=e=>()=>A(la(e),t("Save settings"),o=>ca(e,En(ke(o),e)),{kind:"card"}),la=({name:e,description:o})=>Se({name:e,description:o});function Hi(e,o,n){let{league:s,member_count:a}=e,r=e.status!=="registering",l=r&&!s?null:new Je(e,a>1?a:ji),c=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:m} ${la(e)}
    ${l?.preview()}
    <div>
      ${l&&de(s?t("Divisions and seasons"):t("Stages"),l.fields(o.max_players))}
      ${r?de(t("Late sign-up"),Tt(e)):de(t("Start and sign-up"),[No(e),Tt(e)])}
      ${de(t("Clock and rounds"),Co(e))}
      ${r?m:de(t("Seeding and tie-breaks"),Lo(e,n))}
      ${de(t("Map and rules"),Ft(o,e.options))}
    </div>
  `,u=h=>{let f={...ke(h),...l?.stagesIn(h),...Mo(h,e),...ct(h),...!r&&{...Bo(h,e),...Go(h)}};Ro(f.stages??[]);let g=En(Ne(o,h),e.options);return ca(e,{...En(f,e),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${l?.follow}>
      ${A(d(),t("Save settings"),u,{kind:"card"})}
    </div>`}function En(e,o){let n=([s,a])=>JSON.stringify(a)!==JSON.stringify(o[s]);return Object.fromEntries(Object.entries(e).filter(n))}async function ca({id:e},o){if(!Object.keys(o).length)return G(t("You changed nothing, so nothing was saved."));await p("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},o),G(t("Saved.")),await H(`/tournaments/${e}`)}function ma(e,o){let{stages:n,league:s,organiser_id:a,organiser_username:r,co_organisers:l,starts_at:c}=e,d=o.find(({key:f})=>f===e.title),h=ie([...a&&r?[{account_id:a,username:r}]:[],...l]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${n.map((f,g)=>i`<li>${Ao(e,g)}</li>`)}
        </ol>
        <p>${Eo(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${tt([...h?[[t("Organised by"),h]]:[],...c?[[t("Start time"),N(c)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...d?Rt(d,e.options):[]])}
    </details>
  `}function da({id:e,name:o}){let n=`${location.origin}/tournaments/${e}`,s=()=>navigator.share({title:o,url:n}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${Xe(t("Link to this tournament"),n)}
    ${"share"in navigator?$(t("Share"),s):m}
  `}var Do=0,Fe=({progress:e})=>Array.from({length:e?.stage??0},(o,n)=>n+1),mt=(e,o)=>o.find(n=>String(n)===e.get("stage"))??o[o.length-1];function dt(e,o,n,s){let a=c=>c===Do?t("Overall"):Bs(e,c),r=c=>H(`?${new URLSearchParams({view:o,stage:c})}`),l=n.map(c=>E(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${n.length>1?i`<div class="chooser">${le(o,D(e.league?t("Season"):t("Stage"),"stage",l,{value:s,onChange:r}))}</div>`:m}
  `}var[ua,In]=[50,200],q=ua,pa=()=>q=ua;function ha(){return q=1/0,B()}function ge(e){let o=()=>(q+=In,B());return e?$(t("Show more"),o,{kind:"quiet"}):m}async function Oe(e,o,n=()=>!1){let s=[];for(let a;a!==null&&!n(s);){let r=await p(e,{limit:In,...o,after:a});s.push(...r.items),a=r.next}return s}var Wo=(e,o)=>Oe(e,{...o,limit:Math.min(In,q+1)},({length:n})=>n>q),Yo=({id:e},o)=>Oe("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:o});async function jo({id:e},o,n){let s={tournament_id:e,stage:o,after:`${o}-${n-1}`,limit:1},{items:a,next:r}=await p("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var xt=e=>[...new Set(e.map(({group:o})=>o))].sort((o,n)=>o-n).map(o=>[o,e.filter(({group:n})=>n===o)]);var Uo=({players:e})=>e.some(V),Pn=e=>!e.sealed||Uo(e),Ho=({tables:e})=>[...e.filter(Uo),...e.filter(o=>!Uo(o))],qo=({absent:e,rank:o})=>e?t("absent"):o?Z(o):"";function zo(e,{group:o,hasPoints:n,wentOn:s}){let{number:a,players:r,unseated:l,correction_reason:c}=e,d=t("Table {number}",{number:a}),u=r.every(({rank:f,points:g})=>f===null&&g!==null),h=f=>i`
    <li class=${V(f)?"mine":m}>
      ${qo(f)?i`<small>${qo(f)}</small>`:m}
      <span class="sitter">${je(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${z("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:m}
      ${n&&f.points!==null?i`<b>${fa(f.points)}</b>`:m}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${o?i`<small>${o}</small>`:m}</h3>
        ${zi(e)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(h)}
      </ol>
      ${l.length?i`<small>${t("Dealt again without {names}.",{names:ie(l)})}</small>`:m}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:m}
      ${c?i`<small>${t("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:m}
    </section>
  `}var fa=e=>w("{points} pt","{points} pts",e,{points:ve(e)});function zi(e){if(!Pn(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let o=e.finished?t("See the game"):Uo(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${o}</a>`}function Jo({byes:e,bye_points:o,format:n}){if(!e.length)return m;let s=n==="knockout"?m:i`<b>${fa(o)}</b>`;return i`
    <section class="card seating">
      <h3>${w("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${V(a)?"mine":m}><span class="sitter">${je(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var Rn=e=>Fe(e).filter(o=>Ue(e,o).format==="knockout");async function ga(e){let o=Rn(e),n=(await Promise.all(o.map(a=>Yo(e,a)))).flat(),s=(a,r)=>{let l=Ji(n[r+1]),c=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?t("Final"):ne(e,a.stage,a.round)}</h2>
        ${Ho(a).slice(0,q).map(d=>zo(d,{wentOn:l}))}
        ${Jo(a)}
      </div>
    `};return{file:o.length>1?"rounds.csv":`rounds.csv?stage=${o[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${n.map(s)}
      </div>
      ${ge(n.some(({tables:a})=>a.length>q))}
    `}}var Ji=e=>new Set([...(e?.byes??[]).map(({account_id:o})=>o),...(e?.tables??[]).flatMap(({players:o,unseated:n})=>[...o.map(({counts_for:s})=>s),...n.map(({account_id:s})=>s)])]);var Vi=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),Ki=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function $a(e,o){let n=Fe(e).filter(f=>Ue(e,f).format!=="knockout"),s=mt(o,n),[a,r]=await Promise.all([Oe("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),Yo(e,s)]),l=r.map(Zi),c=Ue(e,s).format==="round_robin",d=xt(a),u=xt(d.flatMap(([,f])=>f).slice(0,q)),h=([f,g],v)=>{let[,y]=d[v],M=d.length>1?it(e,f):"",R=c?y.map(ee=>Qi(ee,l)):el(l,y);return i`${M?i`<h3>${M}</h3>`:m}
    ${tl(M||t("Cross table"),g,R)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${dt(e,"cross-table",n,s)}
      <p class="faint">${c?Vi:Ki}</p>
      ${u.map(h)} ${ge(a.length>q)}
    `}}var Zi=e=>({round:e,sittings:new Map(e.tables.flatMap(o=>o.players.map(n=>[n.counts_for,{table:o,own:n}])))}),wa=(e,o)=>Pn(e)?i`<a href="/games/${e.game_id}">${o}</a>`:o,Qi=(e,o)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:n=>n===e?i`<span class="faint" aria-hidden="true">×</span>`:o.map(({sittings:s})=>{let[a,r]=[n,e].map(({account_id:l})=>s.get(l));return a&&a.table===r?.table?wa(a.table,Xi(a.own,r.own)):m})});function Xi(e,o){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let n=Number(o.absent)-Number(e.absent)||(o.rank??0)-(e.rank??0);return n>0?i`<b>${At("won, in one letter","W")}</b>`:n<0?i`<span class="lost">${At("lost, in one letter","L")}</span>`:At("drew, in one letter","D")}function el(e,o){let n=new Map(o.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let l=g=>g.some(v=>v.account_id===r),c=a.get(r);if(l(s.byes))return`${t("Bye")} · ${ve(s.bye_points)}`;if(!c)return s.tables.some(({unseated:g})=>l(g))?t("absent"):"–";let{table:d,own:u}=c,h=d.players.filter(g=>g!==u).map(({counts_for:g})=>n.get(g)),f=u.points===null?t("In play"):[qo(u),ve(u.points)].filter(Boolean).join(" · ");return i`${wa(d,f)}<small
          >${t("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function tl(e,o,n){let s=a=>i`
    <tr class=${V(a)?"mine":m}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${je(a)}</span>
      </th>
      <td><b>${ve(a.points)}</b></td>
      ${n.map(({cell:r})=>i`<td>${r(a)}</td>`)}
    </tr>
  `;return i`
    <div class="card sideways crossing" role="region" aria-label=${e} tabindex="0">
      <table>
        <thead>
          <tr>
            <th>${t("Player")}</th>
            <th>${t("Points")}</th>
            ${n.map(({heading:a})=>i`<th>${a}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${o.map(s)}
        </tbody>
      </table>
    </div>
  `}var ol={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function va(e,o){let{your_game_id:n}=e,[s,...a]=be(e)?[nl(e,o)]:Hn(e)?sl(e,o):rl(e);return n&&a.unshift(i`<a class="button primary" href="/games/${n}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||m}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:m}
  `}function nl({status:e,winners:o},{line:n}){return e!=="finished"||!n?"":o.some(V)?t("You won. Well played!"):t("You came {place}.",{place:Z(n.position)})}function sl(e,o){let n=()=>p("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=o.queuePlace&&t("You are {place} on the waiting list.",{place:Z(o.queuePlace)});if(zn(e))return[L(s,t("Check in before the start, or it starts without you.")),Q(t("Check in"),n,{kind:"primary"}),ya(e)];if(o.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[L(s||al(e,o),a),ya(e)]}function al({progress:e,league:o,your_game_id:n},{line:s,hasBye:a,isSeated:r}){return e?n?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&o?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function rl(e){let{id:o,you:n,access:s,takes_entries:a,league:r,member_count:l,max_players:c}=e,d={tournament_id:o},u=_=>Q(_,()=>p("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),h=l>=c;if(n?.status==="invited"){let _=()=>p("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}),P=(h||!a)&&t("If you accept, you go on the waiting list.");return[L(t("You are invited."),P),u(t("Accept")),Q(t("Decline"),_)]}let f=n?.left_reason,g=f?ol[f]:"",v=n?.has_a_place&&!r;if(f==="replaced"||n?.status==="removed"&&!Ce(e))return[g];if(!a&&!v)return[L(g,t("Sign-up has closed."))];let M=s==="open"||f&&f!=="asked"||Ce(e),R=T();if(!R||R.guest)return[M?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${he("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${he("/sign-in")}>${t("Sign in")}</a>`];if(!M)return[L(g,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:R.username}))];if(v)return[L(g,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let ee=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[L(g,e.progress&&ee),u(h?t("Join the waiting list"):t("Join"))]}function ya(e){let{id:o,you:n,your_game_id:s,progress:a,access:r,waiting_count:l}=e,c=b(u=>p("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:o,if_status:n?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")})),d={title:t("Withdraw from this tournament?"),text:L(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),l&&n?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!Ce(e)&&t("You will need a new invitation to return.")),fields:s?I(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return $(t("Withdraw"),()=>k(d,c),{kind:"quiet"})}var Vo=500,Nn={id:"",stretches:new Map};async function ba(e){let o=[];for(let r=Math.floor(e.last_feed_seq/Vo);r>=0&&o.length<=q;r--)o.push(...await il(e,r));let n=o.slice(0,q),s=o.length>n.length,a=r=>{let l=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${_a(e,r)}</span>
          ${l?i`<span class="said quoted" dir="auto" .textContent=${l}></span>`:m}
          <small
            >${N(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:m}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${S(n.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${ge(s)}
    `}}async function il(e,o){Nn.id!==e.id&&(Nn={id:e.id,stretches:new Map});let{stretches:n}=Nn,s=n.get(o);if(s)return s;let a={tournament_id:e.id,after:String(o*Vo),limit:Vo},{items:r}=await p("GET /v1/tournaments/{tournament_id}/feed",a),l=r.filter(c=>_a(e,c)).reverse();return r.length===Vo&&n.set(o,l),l}function _a(e,o){let n=ie(o.players);switch(o.type){case"announced":case"ruling_made":return eo(o);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:n});case"member_left":return ll(o.data.reason,n);case"settings_changed":return cl(o.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:ne(e,o.data.stage,o.data.round)});case"round_finished":return t("{round} ended.",{round:ne(e,o.data.stage,o.data.round)});case"stage_finished":return o.data.is_a_season&&t("Season {number} was won by {names}.",{number:o.data.stage,names:n});case"tournament_finished":return w("The winner is {names}.","The winners are {names}.",o.players.length,{names:n});case"tournament_cancelled":return t("The tournament was called off.")}}var ll=(e,o)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:o}),not_checked_in:t("{names} did not check in.",{names:o}),removed:t("{names} was removed.",{names:o}),replaced:t("{names} was replaced.",{names:o})})[e]??t("{names} withdrew.",{names:o});function cl(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}var Bn={basis:"",part:{}};async function ka(e){let{you:o,progress:n,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,l=JSON.stringify([o,n,s,r,n?.round_running||a]);return l!==Bn.basis&&(Bn={basis:l,part:await ml(e)}),Bn.part}async function ml(e){let{id:o,you:n,progress:s,your_game_id:a}=e,r={tournament_id:o},l=u=>u.some(V);if(n?.status==="waiting")return{queuePlace:(await Oe("GET /v1/tournaments/{tournament_id}/members",r,l)).filter(({status:h})=>h==="waiting").findIndex(V)+1};if(!s||!n?.has_a_place||a)return{};let[c,d]=await Promise.all([Oe("GET /v1/tournaments/{tournament_id}/standings",r,l),s.round_running?jo(e,s.stage,s.round):null]);return{line:c.find(V),hasBye:d?.round?.byes.some(V),isSeated:d?.round?.tables.some(({players:u})=>l(u))}}function Ta(e){let{id:o,status:n,progress:s,starts_at:a}=e,[r,l]=dl(e),c=s?s.round_deadline??s.next_round_at:a,d=c&&!be(e)&&Ke(c)>0;return i`
    <div class="heading wrapping">
      <h2>${n==="finished"?z("trophy"):m} ${r}</h2>
      ${d?i`<span class="pill">${Ee(c)}</span>`:m}
    </div>
    <p>
      ${l}
      ${d?i`<a href="/v1/tournaments/${o}/calendar.ics" download="tournament.ics">${t("Add to calendar")}</a>`:m}
    </p>
  `}function dl(e){let{status:o,progress:n,winners:s,finished_at:a}=e;if(a){let u={date:C(a)};return o==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:ie(s)}),t("It ended on {date}.",u)]}if(!n)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),ul(e)];let{stage:r,round:l,rounds:c,round_deadline:d}=n;return n.round_running?[c?t("Round {round} of {rounds}",{round:l,rounds:c}):ne(e,r,l),d?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:N(d)}):t("The round ends when its last game does.")]:[pl(e,n),hl(e,n)]}function ul(e){let{starts_at:o,check_in_seconds:n,check_in_open:s,member_count:a,max_players:r,waiting_count:l}=e,c=o&&new Date(Date.parse(o)-1e3*n).toISOString();return L(r<se&&w("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),l&&w("{count} player waits for a place.","{count} players wait for a place.",l),o&&t("It starts on {time}, in your time zone.",{time:N(o)}),!o&&(Ce(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),c&&n&&!s&&t("Players must check in, from {time}.",{time:N(c)}))}function pl(e,{stage:o,round:n,stage_finished:s}){return!n&&!s?t("About to begin"):t("{round} is over",{round:s?He(e,o):ne(e,o,n)})}function hl(e,{next_round_at:o,next_round_paired:n,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:ie(e.winners)});return o?L(r,a?t("The next season starts on {time}.",{time:N(o)}):t("The next round starts on {time}.",{time:N(o)})):!n||!e.review_pairings?L(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):L(r,Ce(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var fl={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function xa({id:e,progress:o,check_in_open:n}){let s=await Wo("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,q),r=l=>{let c=[V(l)&&t("you"),l.bot_level&&t("a house bot"),l.seed&&t("seed {seed}",{seed:l.seed}),l.status==="waiting"&&t("on the waiting list"),l.left_reason&&fl[l.left_reason]];return i`
      <a class="row" href=${pe(l.username)}>
        <span class="lines"
          ><b><bdi>${l.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${n&&l.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:m}
      </a>
    `};return{file:o?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${S(a,r,t("Nobody has joined yet."))} ${ge(s.length>a.length)}
    `}}var gl=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function Sa(e,o){let n=Fe(e),s=mt(o,n),a=s===e.progress?.stage?e.progress.round:0,r=Number(o.get("round")?.match(/^\d{1,3}$/))||a||1,{round:l,hasNext:c}=await jo(e,s,r),d=!e.league&&qe(e.stages,s-1),u=(h,f,g)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${g}
      >${z(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${dt(e,"rounds",n,s)}
      <div class="heading">
        <h2>${d?t("Final"):t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?u(r-1,"chevron-left",t("Previous round")):m}
          ${c?u(r+1,"chevron-right",t("Next round")):m}
        </div>
      </div>
      ${l?$l(e,l):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function $l(e,o){let{tables:n,format:s}=o,a=lt(e,n),r=l=>zo(l,{group:a(l),hasPoints:s!=="knockout"});return i`
    ${n.some(({sealed:l})=>l)?i`<p class="note">${gl}</p>`:m}
    <div class="seatings">${Ho(o).slice(0,q).map(r)} ${Jo(o)}</div>
    ${ge(n.length>q)}
  `}var Oa="GET /v1/tournaments/{tournament_id}/standings",wl={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},yl={left:t("withdrawn"),removed:t("removed")};async function Ea(e,o){let{id:n,league:s,status:a}=e,r=Fe(e),l=!s&&r.length>1?[Do]:[],c=a==="finished"?[...r,...l]:[...l,...r],d=mt(o,c),u=d===Do?null:Ue(e,d),h={tournament_id:n,stage:d||void 0},f=u?.format==="round_robin"&&!s,g=await(f?Oe(Oa,h):Wo(Oa,h));f&&g.sort((R,ee)=>R.group-ee.group);let v=!!u&&g.some(({group:R})=>R>1),y=g.slice(0,q),M=([R,ee])=>i`
    <h3>${it(e,R)}</h3>
    ${Aa(e,u,ee,it(e,R))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${dt(e,"standings",c,d)}
      ${v?xt(y).map(M):Aa(e,u,y)}
      ${ge(g.length>y.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?ra(e,u,v):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Aa(e,o,n,s){let a=o&&o.format!=="knockout",r=a?e.tie_breaks.map(c=>ze[c]):[],l=c=>i`
    <tr class=${V(c)?"mine":m}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${je(c)} ${vl(c,!!o)}
        <small
          >${[yl[c.status],o&&aa(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${ve(c.points)}</b></td>`:m}
      ${o?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${He(e,c.stage)}</small></td>`}
      ${r.map(({valueOf:d})=>i`<td class="number roomy">${d(c)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          ${a?i`<th class="number">${t("Points")}</th>`:m}
          <th class="number">${o?t("Won"):t("Reached")}</th>
          ${r.map(({name:c})=>i`<th class="number roomy">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${n.map(l)}
      </tbody>
    </table>
  `}function vl({has_won:e,fate:o},n){return e?i`<span class="pill bright">${t("winner")}</span>`:!o||!n?m:i`<span class="pill ${o==="advanced"||o==="promoted"?"gained":"faint"}"
    >${wl[o]}</span
  >`}var[bl,_l]=[3e3,15e3],Mn=200;function Ia(e,o){if(o.aborted)return;let n=async()=>{if(document.hidden)return;let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!o.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&B()},s=setInterval(n,kl(e)?bl:_l);o.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",n,{signal:o}),Ie.whenAnyComes(n,o)}function kl({clock:e,progress:o,finished_at:n,member_count:s,review_pairings:a}){let r=o&&!o.round_running&&!o.next_round_at&&!(a&&o.next_round_paired);return!n&&s<=Mn&&(e.bank_seconds<=j||r)}function Tl(e){let{progress:o}=e,n=Rn(e).length;return[["standings",t("Standings"),Ea,o],["rounds",t("Rounds"),Sa,o],["bracket",t("Bracket"),ga,n],["cross-table",t("Cross table"),$a,o&&o.stage>n],["players",t("Players"),xa,!0],["news",t("News"),ba,!0]].filter(([,,,a])=>a).map(([a,r,l])=>({key:a,name:r,read:l}))}async function xl({params:e,query:o,signal:n,isReload:s}){s||pa();let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=Tl(a),l=r.find(({key:v})=>v===o.get("view"))??r[0],[c,d,u,h]=await Promise.all([J(),ka(a),l.read(a,o),be(a)||a.member_count>Mn?[]:Me(a)]);Ia(a,n);let f=v=>i`<a href="?view=${v.key}" aria-current=${v===l?"page":m}
      >${v.name}</a
    >`,g=i`<div class="stack aside">
    ${da(a)} ${ma(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${Sl(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${Ta(a)} ${va(a,d)} ${hs(h)}
        </section>
        ${a.progress?m:g}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${Fn(u.view)} ${Ol(a,u)}
        </div>
        ${a.progress?g:m}
      </div>
    `}}function Sl(e,o){let{id:n,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${Oo(e,o)}</p>
      </div>
      ${So(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${n}/organise"
                >${z("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${n}/settings"
                >${z("settings")}${t("Edit")}</a
              >
            </div>`:m}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:m}
  `}var Ol=(e,{file:o})=>i`
  <div class="actions">
    ${o?i`<a class="button small" href="/v1/tournaments/${e.id}/${o}" download=${o.split("?")[0]}>${z("download")}${t("Download as CSV")}</a>`:m}
    ${$(t("Print"),()=>ha().then(()=>print()),{kind:"small"})}
    ${Dt(e)}
  </div>
`;export{or as askToReport,er as openAdmin,Ir as openLadder,Br as openLadders,Wr as openMember,di as openNewLadder,Di as openNewTournament,ni as openOrganising,xl as openTournament,Ti as openTournamentOrganising,Ui as openTournamentSettings,Si as openTournaments,mr as safetySection};
