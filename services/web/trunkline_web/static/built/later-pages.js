// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{A as v,Ab as Se,B as Ee,Ba as lt,Bb as k,C as Y,Ca as Fe,Cb as H,D as j,Da as Le,Db as Kt,E as O,Ea as Ie,Eb as Jt,F as V,Fb as Ge,Gb as Vt,Hb as Qt,I as X,Ib as P,J as Ne,Ja as D,Jb as ne,K as rt,Ka as N,Kb as $e,L as Ce,La as xe,Lb as ee,M as Me,Ma as w,Mb as He,N as M,Nb as ue,O as I,Oa as rs,Ob as dt,P as it,Pa as K,Pb as wn,Q as ns,Qa as y,R as ce,Ra as G,Sa as is,Sb as Zt,U as ss,Ua as ms,V as p,W as mt,Wa as jt,Y as Yt,Ya as qt,Z as _,_ as ke,ab as cs,bb as ls,bc as vn,ca as as,cc as Ot,dc as ut,e as i,ec as Xt,f as fn,fa as ct,fc as pt,g as l,gc as eo,ia as Be,j as de,k as Dt,ka as z,kc as ds,l as st,la as B,lc as to,n as at,nb as gn,o as Tt,ob as A,oc as oo,p as ts,pb as T,pc as us,qa as R,qb as te,qc as ps,ra as q,rb as ve,rc as yn,sa as Q,sb as W,t as ge,ta as Ut,tb as E,u as os,ub as Ht,v as we,vb as St,wb as x,x as xt,xa as Te,y as e,yb as zt,z as Wt}from"./chunk.js";var ze={terms:e("Terms of use"),privacy:e("Privacy notice")};async function cr({params:{document:t}}){if(t)return dr(await p("GET /v1/server/documents/{document}",{document:t}));let{name:o,contact:n,documents:s}=await Te(),a=e("About {name}",{name:o}),r=s.map(m=>i`<a class="button" href="/about/${m}">${ze[m]}</a>`);return{title:a,view:()=>i`
      <section class="card narrow">
        <h1>${a}</h1>
        <h2>${e("Whom to write to")}</h2>
        <p class="written">${n?lr(n):e("The host has named nobody yet.")}</p>
        ${r.length?i`<div class="actions">${r}</div>`:l}
      </section>
    `}}var lr=t=>t.split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/).map((o,n)=>n%2?i`<a href="mailto:${o}">${o}</a>`:o),dr=({name:t,text:o,changed_at:n})=>({title:ze[t],view:()=>i`
    <section class="card narrow">
      <h1>${ze[t]}</h1>
      <p class="faint">${e("Last changed on {date}",{date:M(n)})}</p>
      <p class="written" dir="auto">${o}</p>
    </section>
  `});var hs={open:e("Anyone"),invitation:e("People whom a member invites"),closed:e("Only people whom an admin invites")},no=({name:t,contact:o})=>[T(e("The site's name"),"name",{value:t,hint:e("It heads every page.")}),T(e("Whom players can write to"),"contact",{value:o,optional:!0,hint:e("Such as an email address. Everyone can read it, and it goes with every warning.")})],so=t=>({name:t.text("name"),contact:t.text("contact")}),ao=t=>[t.registration_is_fixed?i`<p class="note">
        ${e("Who may sign up is fixed by the setting TRUNKLINE_REGISTRATION: {who}.",{who:hs[t.registration]})}
      </p>`:W(e("Who may sign up"),"registration",Object.entries(hs),{value:t.registration}),E(e("Private"),"private",{on:t.private,hint:e("Nothing shows to anyone who is not signed in, and there are no guests.")}),E(e("Guests may play"),"guests",{on:t.guests,hint:e("They need no account.")}),E(e("Chat at tables"),"chat",{on:t.chat,hint:e("Children in kid mode have only set phrases in any case.")})],ro=t=>({registration:t.text("registration")||void 0,private:t.isOn("private"),guests:t.isOn("guests"),chat:t.isOn("chat")});async function At(t,o){let n=Object.entries(o).filter(([s,a])=>a!==t[s]);return await p("PATCH /v1/admin/site",{},Object.fromEntries(n)),Te()}var ur=1e3,pr=90,ht=null;function io(t){let o=async s=>{ht=await p("POST /v1/admin/test-mails",{},{email:s.text("email")});for(let a=0;ht.status==="pending"&&a<pr;a++)at(),await Yt(ur),ht=await p("GET /v1/admin/test-mails/{mail_id}",{mail_id:ht.id});await t()},n=T(e("Send a test mail to"),"email",{type:"email",value:_()?.email,autocomplete:"email"});return i`
    ${A(n,e("Send a test mail"),o,{button:""})}
    <div role="status">
      ${ht?i`<p class="note written">${hr(ht)}</p>`:l}
    </div>
  `}function hr({status:t,address:o,error:n}){return t==="pending"?e("Waiting for the mail server…"):t==="failed"?e("It could not be sent: {error}",{error:n??""}):t==="sent"?e("The mail server has taken it. Look in {address}, and in its spam folder.",{address:o}):e("It was not sent, since no mail server is set up.")}var $n={name:wr,doors:vr,mail:yr};async function fr({params:{step:t}}){let o=_()&&await ct(),n=location.hash.slice(1);if(!o?.admin&&!n)return Le(e("This link is incomplete"),e("Open the whole link that the server printed when it started."));if(o?.admin&&t==="done")return $r();let s=t in $n?t:"name",[a,r]=o?.admin?await $n[s](await Te()):gr(n,o),m=o?.admin?Object.keys($n).indexOf(s)+2:1;return{title:a,view:()=>i`
      <div class="narrow stack">
        <p class="faint">${e("Setting up: step {number} of 4",{number:m})}</p>
        <h1>${a}</h1>
        <div class="card">${r()}</div>
      </div>
    `}}function gr(t,o){let n=()=>D("/setup/name",{replace:!0});if(o&&!o.guest){let r=()=>p("POST /v1/setup/promotion",{},{code:t}).then(n),m=i`<p>${e("You are signed in as {name}.",{name:o.username})}</p>`;return[e("Become the admin"),()=>A(m,e("Make this account the admin"),r)]}let s=async r=>{let m=r.text("username"),c=r.text("email")||null;await as({code:t,username:m,email:c,password:r.exact("password")}),await n()},a=[i`<p class="faint">
      ${e("This account will run the server, and can play too. If you have one already, sign in and open this link again.")}
    </p>`,T(e("Username"),"username",{autocomplete:"username"}),St("new"),T(e("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0})];return[e("Make the admin's account"),()=>A(a,e("Next"),s)]}function wr(t){let o=n=>At(t,so(n)).then(()=>D("/setup/doors"));return[e("Name your site"),()=>A(no(t),e("Next"),o)]}function vr(t){let o=s=>At(t,ro(s)).then(()=>D("/setup/mail")),n=i`<p class="faint">
    ${e("For a family or a school, choose “Only people whom an admin invites”, and tick Private. You can change all of this later.")}
  </p>`;return[e("Who may join?"),()=>A([n,ao(t)],e("Next"),o)]}async function yr(){let{mail:t}=await Ut(),o=i`
    <p>
      ${e("This server sends no mail yet. A family or a class can do without, since a parent or a teacher can reset passwords.")}
    </p>
    <p class="faint">
      ${e("To send mail, set TRUNKLINE_SMTP_URL and TRUNKLINE_MAIL_FROM to your mail provider's details, and start the server again. The Health page can then send a test.")}
    </p>
  `,n=()=>i`
    ${t==="sent"?io(()=>{}):o}
    <div class="actions"><a class="button primary" href="/setup/done">${e("Finish")}</a></div>
  `;return[e("Try the mail"),n]}function $r(){let t=[["/groups",e("Set up a family or a class"),e("Accounts for children, with sign-in cards.")],["/admin/invitations",e("Invite people"),e("A link or a QR code, or a whole spreadsheet.")],["/admin/site",e("Write your terms and privacy notice"),e("There are drafts to start from.")],["/admin/health",e("See that all is well"),e("Backups, the disk, mail and the rest.")]],o=([n,s,a])=>i`<a class="row" href=${n}>${H(s,a)}${z("chevron-right")}</a>`;return{title:e("Your server is ready"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("Your server is ready")}</h1>
        <p>${e("The Admin button at the top leads to all of its settings.")}</p>
        ${k(t,o,"")}
      </div>
    `}}var gs=100,br=250,mo="",fs=0;function De({query:t,isReload:o}){let n=(t.get("search")??"").slice(0,gs);return o||(mo=n),n}var We=t=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${e("Search by name")}
      placeholder=${e("Search by name")}
      maxlength=${gs}
      .value=${Dt(mo)}
      @input=${_r}
    />
    <div role="status">${t?i`<p class="empty">${t}</p>`:l}</div>
  </div>
`;function _r({target:t}){mo=t.value,clearTimeout(fs),fs=setTimeout(()=>{if(!t.isConnected)return;let o=mo.trim(),n=o?`?${new URLSearchParams({search:o})}`:location.pathname;history.replaceState(history.state,"",n),N()},br)}var Ke=(t,o=l)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${e("Organise")}</h1>
      <p>
        <a href=${$e(t)}><bdi>${t.name}</bdi></a>
      </p>
    </div>
    ${o}
  </header>
`,se=(t,o,n="")=>i`
  <section class="card ${n}" aria-label=${t}>
    <h2>${t}</h2>
    ${o}
  </section>
`,Ye=(t,o)=>i`
  <details class="card seldom">
    <summary>${t}</summary>
    <div class="stack">${o}</div>
  </details>
`,co=()=>i`<p class="note">
    ${e("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;function ws({username:t,kid:o}){let n=o?{title:e("Lift kid mode for {username}?",{username:t}),text:e("Anyone can then find them, invite them and write to them. Their past games stay private."),yes:e("Lift kid mode")}:{title:e("Put {username} in kid mode?",{username:t}),text:e("They will play only with bots and their groups, and chat only in set phrases. They leave public competitions, and resign their games with strangers."),yes:e("Set kid mode")},s=y(()=>p(o?"DELETE /v1/admin/kids/{username}":"PUT /v1/admin/kids/{username}",{username:t}));return w(n.yes,()=>x(n,s))}function vs(...t){let o=[j,O,3*O,7*O,30*O].map(n=>[n,Ne(n)]);return W(e("For how long"),"seconds",[...o,...t],{value:O})}var ys={warning:{verb:e("Warn"),title:t=>e("Warn {name}?",{name:t}),text:e("They get your message, and it goes in their history.")},mute:{verb:e("Mute"),title:t=>e("Mute {name}?",{name:t}),text:e("They can play, but cannot chat or write anything else for others to read."),fields:vs()},rename:{verb:e("Rename"),title:t=>e("Take away the name {name}?",{name:t}),text:e("They get a neutral name, and nobody can take the old one."),fields:E(e("Let them choose a new name"),"may_choose_name",{on:!0})},suspension:{verb:e("Suspend"),title:t=>e("Suspend {name}?",{name:t}),text:e("They can only download their data. They are withdrawn from their tournaments, and the clocks of their games run on."),fields:vs(["",e("Until it is lifted")])},deletion:{verb:e("Delete account"),title:t=>e("Delete the account of {name}?",{name:t}),text:e("It is suspended now, and deleted in 14 days. Until then they can download their data, and you can undo this.")}},lo=(t,o)=>t!==_()?.id&&(!o||_()?.admin),bn=()=>[T(e("What they are told"),"message",{hint:e("Do not say who reported them.")}),T(e("Note for staff (optional)"),"reason",{optional:!0})],_n=t=>({message:t.text("message"),reason:t.text("reason")||void 0});function uo(t,o,{without:n=[],fields:s}={}){return Object.keys(ys).filter(r=>!n.includes(r)).map(r=>{let{verb:m,title:c,text:d,fields:u}=ys[r],h=[u,bn(),s],f=y(async g=>{let b=g.number("seconds")||void 0,$=r==="rename"?g.isOn("may_choose_name"):void 0;await o({sanction:r,seconds:b,may_choose_name:$,..._n(g)},g),B(e("Done, and {name} is told.",{name:t}))});return w(m,()=>x({title:c(t),text:d,yes:m,fields:h},f))})}var kr=80,kn=({id:t},o)=>p("POST /v1/admin/reports/{report_id}/close",{report_id:t},o);function $s(t){let{account_id:o,current_username:n,is_staff:s}=t,a=lo(o,s),r=a?[...n?Tr(t):[],...xr(t)]:[],m=r.length?i`<fieldset>
        <legend>${e("Also remove")}</legend>
        ${r}
      </fieldset>`:l,c=(d,u)=>kn(t,{outcome:"upheld",...d,...bs(u)});return i`<div class="actions">
    ${r.length?Sr(t,r):l}
    ${n&&a?uo(n,c,{fields:m}):l} ${Or(t)}
  </div>`}var Tr=({messages:t,account_id:o})=>t.filter(n=>n.account_id===o).map(({game_id:n,id:s,text:a,reported:r})=>E([...a].slice(0,kr).join(""),"remove",{value:`${n}/${s}`,on:r}));function xr({competition:t}){return t?[["name",e("Its name"),t.name],["description",e("Its description"),t.description],["announcements",e("All their messages to its members"),t.announcements[0]]].flatMap(([n,s,a])=>a?E(s,"clear",{value:n}):[]):[]}var bs=t=>({remove_messages:t.all("remove").map(o=>{let[n,s]=o.split("/");return{game_id:n,id:s}}),clear:t.all("clear")});function Sr(t,o){let n={title:e("Remove what they wrote?"),text:e("It goes for everyone. This report keeps its copy."),yes:e("Remove"),fields:[Ht(e("What to remove"),o),bn()]},s=y(async a=>{await kn(t,{outcome:"upheld",..._n(a),...bs(a)}),B(e("It is removed, and the report is closed."))});return w(e("Remove text"),()=>x(n,s))}function Or(t){let o={title:e("Close this report?"),text:e("Nothing is done to the player. The reporter hears that it has been read."),yes:e("Close report"),fields:[E(e("It has been dealt with in another way"),"upheld",{hint:e("The reporter then hears that it was acted on.")}),T(e("Note for staff (optional)"),"reason",{optional:!0})],kind:"primary"},n=y(async s=>{let a=s.isOn("upheld")?"upheld":"dismissed";await kn(t,{outcome:a,reason:s.text("reason")||void 0}),B(e("The report is closed."))});return w(e("No action"),()=>x(o,n))}var _s=6,Et=t=>`/admin/accounts/${encodeURIComponent(t)}`,po=t=>st(t,({id:o})=>o,Ar);function Ar(t){let{username:o,current_username:n,reporter_username:s,sealed_messages:a,outcome:r}=t,m=i`<bdi>${o}</bdi>`,c=v("{count} message is from a sealed game, and shows once its round ends.","{count} messages are from a sealed game, and show once its round ends.",a);return i`
    <article class="card report-card" aria-label=${e("Report about {name}",{name:o})}>
      <div class="lines">
        <h3>${n?i`<a href=${Et(n)}>${m}</a>`:m}</h3>
        <small>${Er(t)}</small>
      </div>
      <div class="lines">
        <small
          >${e("{name} reported, {time}:",{name:s??"",time:Me(t.created_at)})}</small
        >
        <b class="said" dir="auto" .textContent=${t.reason}></b>
      </div>
      ${t.competition?Pr(t.competition):l} ${Rr(t)}
      ${a?i`<p class="note">${c}</p>`:l}
      ${r?i`<p>${Ir(t)}</p>`:$s(t)}
      <small>
        ${r?"":e("Each of these also closes the report.")}
        ${e("This copy is kept until {date}.",{date:M(t.expires_at)})}
      </small>
    </article>
  `}var Er=({username:t,current_username:o,earlier_sanctions:n,other_reports:s})=>[!o&&e("Has deleted their account"),o&&o!==t&&e("Now called {name}",{name:o}),o&&!n&&e("No sanctions so far"),n&&v("{count} sanction","{count} sanctions",n),s&&v("{count} other report","{count} other reports",s)].filter(Boolean).join(" · ");function Ir({outcome:t,closed_by_username:o,closed_at:n}){let s={name:o??e("the host"),date:M(n??"")};return t==="upheld"?e("Acted on by {name}, on {date}.",s):e("Dismissed by {name}, on {date}.",s)}var Pr=({id:t,kind:o,name:n,description:s,announcements:a})=>i`
  <div class="evidence">
    <p>
      <small>${o==="ladder"?e("Their ladder"):e("Their tournament")}</small>
      <a href="/${o}s/${t}"><bdi>${n}</bdi></a>
    </p>
    ${[s,...a].filter(Boolean).map(r=>i`<p class="said" dir="auto" .textContent=${r}></p>`)}
  </div>
`;function Rr({messages:t,account_id:o,competition:n,sealed_messages:s}){let a=d=>i`
    <p
      class="${d.account_id===o?"theirs":""} ${d.reported?"pointed":""}"
    >
      <small>
        <bdi>${d.username}</bdi> · ${I(d.at)}
        ${d.reported?i`<span class="pill bright">${e("Reported")}</span>`:l}
      </small>
      <span class="said" dir="auto" .textContent=${d.text}></span>
    </p>
  `,r=d=>d.length?i`<div class="evidence">${d.map(a)}</div>`:l;if(!t.length)return n||s?l:i`<p class="faint">${e("There is no chat to show.")}</p>`;if(t.length<=_s)return r(t);let m=t.filter(({reported:d})=>d),c=t.filter(d=>d.account_id===o);return i`
    ${r(m.length?m:c.slice(-_s))}
    <details>
      <summary>${v("All {count} message","All {count} messages",t.length)}</summary>
      ${r(t)}
    </details>
  `}function Nr({kind:t,until:o}){let n=o?I(o):"";return{warning:e("Warned"),mute:e("Muted until {time}",{time:n}),suspension:n?e("Suspended until {time}",{time:n}):e("Suspended until further notice"),rename:e("Username taken away"),deletion:e("To be deleted on {time}",{time:n}),removal:e("Something written was removed")}[t]??t}function ho(t,o=[]){let{kind:n,message:s,at:a,in_force:r}=t,m=["mute","suspension","deletion"].includes(n),c=i`<span class="pill ${r?"bright":""}"
    >${r?e("In force"):e("Over")}</span
  >`;return i`<div class="row">
    <span class="lines">
      <b>${Nr(t)}</b>
      ${s?i`<span class="said" dir="auto" .textContent=${s}></span>`:l}
      ${[M(a),...o].filter(Boolean).map(d=>i`<small>${d}</small>`)}
    </span>
    ${m?c:l}
  </div>`}async function ks(t){let o=await p("GET /v1/admin/accounts/{username}",{username:t}),{username:n}=o;n!==t&&history.replaceState(history.state,"",Et(n));let[s,...a]=await Promise.all([R("GET /v1/admin/accounts/{username}/sanctions",{username:n}),R("GET /v1/admin/reports",{username:n,status:"open",limit:20}),R("GET /v1/admin/reports",{username:n,status:"closed",limit:5})]),r=lo(o.id,o.admin||o.moderator);return()=>i`
    <section class="card">
      <div class="actions">
        <h2><bdi>${n}</bdi></h2>
        ${Tn(o)}
      </div>
      ${Cr(o)}
      <div class="actions">
        <a href=${ge(n)}>${e("Profile")}</a>
        ${_()?.admin?i`<a href="/admin/audit-log?${new URLSearchParams({about:n})}">${e("In the audit log")}</a>`:l}
      </div>
    </section>
    ${r?se(e("Actions"),Br(o,s.items)):l}
    ${_()?.admin&&!o.guest?se(e("Roles"),Fr(o)):l}
    <h2>${e("Sanctions")}</h2>
    ${k(s.items,Mr,e("None."))} ${G(s)}
    <h2>${e("Reports")}</h2>
    ${a.some(({items:m})=>m.length)?l:i`<p class="empty">${e("None.")}</p>`}
    ${a.map(m=>[po(m.items),G(m)])}
  `}function Tn({admin:t,moderator:o,kid:n,bot:s,suspended:a,muted:r,open_reports:m}){let c=(u,h="")=>u.filter(Boolean).map(f=>i`<span class="pill ${h}">${f}</span>`),d=m&&v("{count} open report","{count} open reports",m);return[c([t&&e("Admin"),o&&e("Moderator"),n&&e("Kid mode"),s&&e("Program")]),c([a&&e("Suspended"),r&&e("Muted"),d],"bright")]}var Cr=({created_at:t,email_verified:o,second_factor:n})=>Se([[e("Here since"),M(t)],[e("Confirmed email address"),o?e("Yes"):e("No")],[e("Second factor"),n?e("On"):e("Off")]]),Mr=t=>ho(t,[t.by_username?e("By {name}",{name:t.by_username}):"",t.reason?e("Note: {note}",{note:t.reason}):""]);function Br({username:t,admin:o,guest:n,suspended:s,muted:a},r){let m={username:t},d=r.some(({kind:f,in_force:g})=>f==="deletion"&&g)?e("Undo the deletion"):e("Lift the suspension"),u=[...o?["suspension","deletion"]:[],...n?["rename"]:[]],h=f=>p("POST /v1/admin/accounts/{username}/sanctions",m,f);return i`<div class="actions">
    ${s?K(d,()=>p("DELETE /v1/admin/suspensions/{username}",m),{kind:"primary"}):l}
    ${a?K(e("Unmute"),()=>p("DELETE /v1/admin/accounts/{username}/mute",m),{kind:"primary"}):l}
    ${uo(t,h,{without:u})}
  </div>`}function Fr({username:t,admin:o,moderator:n,kid:s,bot:a,suspended:r}){let m={username:t},c=(u,h,f)=>w(u,()=>x({title:t,text:h,yes:u,kind:"primary"},y(f))),d=(...u)=>s||r?l:c(...u);return i`<div class="actions">
    ${n?c(e("Stop being a moderator"),e("They will no longer deal with reports."),()=>p("DELETE /v1/admin/moderators/{username}",m)):d(e("Make a moderator"),e("A moderator reads reports, and can warn, mute, rename, suspend and delete players."),()=>p("PUT /v1/admin/moderators/{username}",m))}
    ${o?c(e("Stop being an admin"),e("They will no longer run this server."),()=>p("DELETE /v1/admin/admins/{username}",m)):d(e("Make an admin"),e("An admin can do all that you can, and can take your own role away."),()=>p("PUT /v1/admin/admins/{username}",m))}
    ${o||n||a?l:ws({username:t,kid:s})}
  </div>`}var Lr=[P("",e("Everyone")),P("reported",e("With an open report")),P("muted",e("Muted")),P("suspended",e("Suspended")),P("staff",e("Admins and moderators")),P("kids",e("In kid mode")),P("members",e("Signed up")),P("guests",e("Guests"))],fo="";async function Ts(t){if(t.params.item)return ks(t.params.item);t.isReload||(fo="");let[o,n]=[De(t),_()?.admin],s=fo||void 0,a=o.includes("@")&&!n,r=a?null:await R("GET /v1/admin/accounts",{search:o,show:s}),m=d=>{fo=d,N()},c=a?e("Only an admin can search by email address."):e("Nobody fits.");return()=>i`
    ${We(!r?.items.length&&c)}
    ${n?i`<small>${e("You can also type a whole email address. That goes in the audit log.")}</small>`:l}
    ${W(e("Show"),"show",Lr,{value:fo,onChange:m})}
    ${r?.items.length?[k(r.items,Gr,""),G(r)]:l}
  `}var Gr=t=>i`
  <a class="row" href=${Et(t.username)}>
    <span class="lines">
      <b><bdi>${t.username}</bdi></b>
      <small>${e("Since {date}",{date:M(t.created_at)})}</small>
    </span>
    <span class="lines end marks">${Tn(t)}</span>
  </a>
`;async function xs(){let{announcements:t}=await Te(),o=y(async s=>{let a={text:s.text("text"),seconds:s.seconds("seconds")??0};await p("POST /v1/admin/announcements",{},a),s.clear()}),n=[ve(e("What to tell everyone"),"text",""),te(e("Show it for"),"seconds",{value:7*O,units:[O,j],min:Y,max:365*O})];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${e("New announcement")}</h2>
        <p class="faint">
          ${e("It shows at the top of the pages until each player dismisses it. Children see it too.")}
        </p>
        ${A(n,e("Announce"),o)}
      </section>
      <section class="stack">
        <h2>${e("Showing now")}</h2>
        ${k(t,Dr,e("Nothing is being announced."))}
      </section>
    </div>
  `}var Dr=({id:t,text:o,ends_at:n})=>i`
  <div class="row">
    ${H(i`<span class="written">${o}</span>`,e("Until {time}",{time:I(n)}))}
    ${K(e("Take down"),()=>p("DELETE /v1/admin/announcements/{announcement_id}",{announcement_id:t}),{kind:"small"})}
  </div>
`;var Os={read_report:e("Read a report"),uphold_report:e("Acted on a report"),dismiss_report:e("Dismissed a report"),warn:e("Warned a player"),mute:e("Muted a player"),unmute:e("Ended a mute"),rename:e("Took a username away"),suspend:e("Suspended an account"),reinstate:e("Lifted a suspension"),delete_account:e("Set an account to be deleted"),remove_message:e("Removed a message"),clear_wording:e("Removed what an organiser wrote"),read_chat:e("Read a game's chat"),find_by_email:e("Found an account by its email address"),promote:e("Made an admin"),demote:e("Took away an admin's role"),name_moderator:e("Made a moderator"),drop_moderator:e("Took away a moderator's role"),reset_password:e("Reset a password"),clear_second_factor:e("Switched off a second factor"),end_game:e("Ended a game"),annul_game:e("Annulled a game"),change_ladder:e("Changed a ladder"),hand_over_ladder:e("Handed over a ladder"),delete_ladder:e("Deleted a ladder"),change_tournament:e("Changed a tournament"),hand_over_tournament:e("Handed over a tournament"),cancel_tournament:e("Cancelled a tournament"),change_site:e("Changed the site's settings"),change_document:e("Changed the terms or the privacy notice"),announce:e("Made an announcement"),end_announcement:e("Took an announcement down"),back_up:e("Asked for a backup"),send_test_mail:e("Sent a test mail"),set_kid_mode:e("Set kid mode"),lift_kid_mode:e("Lifted kid mode"),change_words:e("Changed the list of words"),retry_job:e("Tried a parked job again")},Wr=["read_chat","remove_message","end_game","annul_game"],Yr=["action","by","about"],Ss=t=>Object.fromEntries(Yr.map(o=>[o,t(o)]).filter(([,o])=>o));async function As({query:t}){let o=Ss(m=>t.get(m)),n=await R("GET /v1/admin/audit-log",o).catch(m=>{if(!(m instanceof ce&&m.status===404))throw m}),s=[P("",e("Anything")),...Object.entries(Os)],a=i`<div class="pair">
    ${W(e("What was done"),"action",s,{value:o.action??""})}
    ${T(e("By (username)"),"by",{value:o.by,optional:!0})}
    ${T(e("About (username)"),"about",{value:o.about,optional:!0})}
  </div>`,r=m=>D(`/admin/audit-log?${new URLSearchParams(Ss(m.text))}`);return()=>i`
    <details class="card" ?open=${Object.keys(o).length>0}>
      <summary>${e("Filter")}</summary>
      ${A(a,e("Show"),r,{button:""})}
    </details>
    ${n?[k(n.items,Ur,e("Nothing like that has been done.")),G(n)]:i`<p class="empty">${e("Nobody has that username. Check its spelling.")}</p>`}
  `}function Ur({action:t,admin_username:o,subject:n,subject_name:s,subject_username:a,reason:r,at:m}){let c=Wr.includes(t)&&n.split("/")[0],d=s??a??(c?"":n),u=Os[t]??t.replaceAll("_"," ");return i`<div class="row">
    <span class="lines">
      <b>${d?e("{deed}: {about}",{deed:u,about:d}):u}</b>
      ${r?i`<span class="said" dir="auto" .textContent=${r}></span>`:l}
      <small><bdi>${o??e("The host")}</bdi> · ${I(m)}</small>
    </span>
    ${c?i`<a href="/admin/games/${c}">${e("Game")}</a>`:l}
  </div>`}async function Es(t){let o=await R("GET /v1/admin/competitions",{search:De(t)});return()=>i`
    ${We(!1)} ${k(o.items,jr,e("Nothing has that name."))} ${G(o)}
  `}function jr({id:t,kind:o,name:n,organiser_username:s,member_count:a,over:r,private:m}){let c=`/${o}s/${t}`,d=[o==="ladder"?e("Ladder"):e("Tournament"),v("{count} member","{count} members",a),s&&e("run by {name}",{name:s}),m&&e("private"),r&&e("over")],u=i`<bdi>${n}</bdi>`,h=m&&!_()?.admin?u:i`<a href=${c}>${u}</a>`,f=i`<a
    class="button small"
    href="${c}/organise"
    aria-label=${e("Manage {name}",{name:n})}
    >${e("Manage")}</a
  >`;return i`<div class="row">
    ${H(h,d.filter(Boolean).join(" · "))} ${_()?.admin?f:l}
  </div>`}var Is={open:e("Waiting for players"),running:e("Being played"),finished:e("Finished"),cancelled:e("Cancelled")};async function Ps(t){let o=Object.fromEntries((await Q()).map(({key:c,name:d})=>[c,d]));if(t.params.item)return qr(t.params.item,o);let n=De(t),s=/\/games\/([^/?#\s]+)/.exec(n)?.[1],r=await R("GET /v1/admin/games",s?{game_id:s}:{username:n||void 0}).catch(c=>{if(c instanceof ce&&[404,422].includes(c.status))return null;throw c}),m=c=>i`
    <a class="row" href="/admin/games/${c.id}">
      ${H(V(c.usernames),[o[c.title],c.competition_name,Is[c.status],Me(c.updated_at)].filter(Boolean).join(" · "))}
      ${z("chevron-right")}
    </a>
  `;return()=>i`
    <p class="faint">${e("Type a player's whole name, or paste the address of a game.")}</p>
    ${We(!r&&e("No player has exactly that name."))}
    ${r?[k(r.items,m,e("No games.")),G(r)]:l}
  `}async function qr(t,o){let[n]=(await p("GET /v1/admin/games",{game_id:t})).items;if(!n)throw new ce({status:404});let s=null,a=async()=>s=await q("GET /v1/admin/games/{game_id}/messages",{game_id:t}),r=({id:c,username:d,text:u,at:h})=>{let f={title:e("Remove this message?"),text:u,yes:e("Remove")},g=xn(f,b=>p("POST /v1/admin/games/{game_id}/messages/{message_id}/remove",{game_id:t,message_id:Number(c)},b).then(a));return i`<div class="row">
      ${H(i`<span class="written">${u}</span>`,`${d} · ${I(h)}`)}
      ${w(e("Remove"),g,{kind:"small"})}
    </div>`},m=[[e("Game"),o[n.title]],[e("Status"),Is[n.status]],[e("Part of"),n.competition_name??e("No ladder or tournament")],[e("Created"),I(n.created_at)]];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${V(n.usernames)}</h2>
        ${Se(m)}
        <div class="actions">
          ${n.visibility==="public"?i`<a class="button" href="/games/${n.id}">${e("Watch")}</a>`:l}
          ${_()?.admin?Hr(n):l}
        </div>
      </section>
      <section class="card" ?hidden=${!_()?.admin}>
        <h2>${e("Chat")}</h2>
        <p class="faint">${e("Reading it goes in the audit log.")}</p>
        ${s?k(s,r,e("Nothing was said.")):i`<div class="actions">${w(e("Read the chat"),a)}</div>`}
      </section>
    </div>
  `}function Hr({id:t,status:o,competition_name:n}){let s=xn({title:e("End this game?"),text:e("The scores stand as they are, and the result counts."),yes:e("End the game")},y(m=>p("POST /v1/admin/games/{game_id}/end",{game_id:t},m))),a=xn({title:e("Annul this game?"),text:e("It will count for nothing. A ladder or tournament shows your reason to its members."),yes:e("Annul the game")},y(m=>p("POST /v1/admin/games/{game_id}/annul",{game_id:t},m))),r=["open","running"].includes(o)||o==="finished"&&n;return[o==="running"?w(e("End it now"),s):l,r?w(e("Annul"),a):l]}var xn=(t,o)=>()=>x({...t,fields:T(e("Why"),"reason")},n=>o({reason:n.text("reason")}));var zr=2e3,Rs={workers:e("Workers"),backups:e("Backups"),disk:e("Disk"),mail:e("Mail"),push:e("Push messages"),address:e("Address")},Kr={well:e("Well"),warning:e("Have a look"),failing:e("Failing")};async function Ns({signal:t}){let[{findings:o,backups:n},s,{mail:a}]=await Promise.all([p("GET /v1/admin/health",{}),p("GET /v1/admin/parked-jobs",{limit:20}),Ut()]);xe(t);let r=({part:c,code:d})=>c==="workers"&&s.items.length?Vr(s.items):c==="backups"&&d!=="off"?Qr(n):c==="mail"&&a==="sent"?io(N):l,m=o.filter(({status:c})=>c==="failing").length;return()=>i`
    <p role="status">
      ${m?v("{count} part of the server is failing.","{count} parts of the server are failing.",m):e("Nothing is failing.")}
    </p>
    <div class="columns">${o.map(c=>Jr(c,r(c)))}</div>
  `}var Jr=({part:t,status:o,summary:n,advice:s},a)=>i`
  <section class="card finding ${o}" aria-label=${Rs[t]??t}>
    <header class="heading">
      <h2>${Rs[t]??t}</h2>
      <span class="pill">${Kr[o]}</span>
    </header>
    <p>${n}</p>
    ${s?i`<p class="faint">${s}</p>`:l} ${a}
  </section>
`,Vr=t=>i`
  ${k(t,({key:o,last_error:n})=>i`<div class="row written">${H(o,n??e("Its worker died."))}</div>`,"")}
  <div class="actions">
    ${K(e("Try them again"),()=>p("POST /v1/admin/parked-jobs/retry",{},{}))}
  </div>
`;function Qr(t){let o=async()=>{await p("POST /v1/admin/backups",{}),B(e("The backup will be listed here once it has been checked.")),await Yt(zr)},n=s=>Math.max(.1,s/1e6).toLocaleString(xt,{style:"unit",unit:"megabyte",maximumFractionDigits:1});return i`
    ${Se(t.slice(0,10).map(({made_at:s,bytes:a})=>[I(s),n(a)]))}
    <div class="actions">${K(e("Back up now"),o)}</div>
  `}async function Cs({query:t,signal:o}){let n=t.get("status")==="closed"?"closed":"open",[s,a]=await Promise.all([R("GET /v1/admin/reports",{status:n,limit:20}),p("GET /v1/me/second-factor",{})]);Be.whenAnyComes(N,o);let r=n==="open",m=i`<p class="note">
    <span>${e("Protect this account with a second factor.")}</span>
    <a href="/settings/safety">${e("Set it up")}</a>
  </p>`;return()=>i`
    ${a.on_since?l:m}
    <div class="heading">
      <h2>${r?e("Open reports"):e("Closed reports")}</h2>
      <a href="/admin/reports${r?"?status=closed":""}"
        >${r?e("Show closed"):e("Show open")}</a
      >
    </div>
    ${s.items.length?po(s.items):i`<p class="empty">${r?e("No report is waiting."):e("None has been closed lately.")}</p>`}
    ${G(s)}
  `}function Ms(t,{name:o,contact:n}){let s={name:o,contact:n||e("[whom to write to]")},a=[e("{name} is a place to play board games. Be kind to the people whom you meet here.",s),e("Do not insult, threaten or pester anyone. Do not use a name or write a message that is hateful or sexual, and never ask a child for personal details."),e("Play your own turns. A program may play only from an account that is marked as a bot."),e("If someone breaks these rules, use Report on their message or their profile. Moderators may warn, mute, rename, suspend or delete an account, and will say why."),e("Questions and appeals go to {contact}.",s)],r=[e("{name} is run by [your name or organisation]. Write to {contact} about your data.",s),e("The server keeps your username, a hash of your password, your email address if you give one, your games and messages, and the names of the devices on which you are signed in. It uses them only to run the games. There are no advertisements and no tracking."),e("Your internet address is used to limit how often a request can be made. One cookie keeps you signed in."),e("Other players see your username and your public games. Chat is read by those at the table. Moderators see what is reported. Admins can read any chat, and so can the organisers of a ladder or tournament in which it was written."),e("If you switch on mail or push messages, they pass through the companies that deliver them."),e("In Settings you can download all of your data, or delete your account. Your opponents then keep their games, without your name. Backups hold deleted data for about a week more, and a report keeps a copy of what was reported for 90 days.")];return(t==="terms"?a:r).join(`

`)}async function Bs(){let t=await Te(),o=await Promise.all(t.documents.map(r=>p("GET /v1/server/documents/{document}",{document:r}))),n=Object.fromEntries(o.map(({name:r,text:m})=>[r,m])),s=y(async r=>{await At(t,{...so(r),...ro(r)}),B(e("Saved."))}),a=Object.keys(ze).map(r=>Zr(r,n[r]??"",t));return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${e("Name, and who may join")}</h2>
        ${A([no(t),ao(t)],e("Save"),s)}
      </section>
      <div class="stack">${a.map(r=>r())}</div>
    </div>
  `}function Zr(t,o,n){let s=o,a=y(async m=>{await p("PUT /v1/admin/documents/{document}",{document:t},{text:m.text("text")}),B(e("Saved."))}),r=w(e("Start from a draft"),()=>s=Ms(t,n));return()=>i`
    <section class="card long-text">
      <h2>${ze[t]}</h2>
      <p class="faint">
        ${e("Plain text, linked from the foot of every page. Leave it empty to have none.")}
      </p>
      ${A(ve(ze[t],"text",s),e("Publish"),a,{button:"",beside:s?l:r})}
    </section>
  `}async function Fs(){let{words:t}=await p("GET /v1/admin/words",{}),o="",n=y(async m=>{let c=m.text("words").split(/[\n,]/).filter(u=>u.trim()),d=await p("PUT /v1/admin/words",{},{words:c});B(v("Saved {count} word.","Saved {count} words.",d.words.length))}),s=async m=>{let{word:c}=await p("POST /v1/admin/words/try",{},{text:m.text("text")});o=c?e("Refused, because of “{word}”.",{word:c}):e("Allowed.")},a=()=>i`
    <p>
      ${e("New usernames, chat, and what organisers write are refused if they hold one of these. Capitals, accents, look-alike letters and spaces between the letters make no difference.")}
    </p>
    <p class="faint">
      ${e("Only whole words count, so “rat” allows “pirate”. A star stands for any letters: “rat*” also refuses “rats”, and “*rat*” refuses “pirate” too.")}
    </p>
    ${A(ve(e("One word or phrase to a line"),"words",t.join(`
`)),e("Save"),n)}
  `,r=()=>i`
    ${A(T(e("A name or a message"),"text"),e("Try it"),s,{kind:"inline",button:""})}
    <p role="status">${o}</p>
  `;return()=>[se(e("Words that are not allowed"),a(),"word-list"),se(e("Try the saved list"),r())]}var Ls=[["reports",e("Reports"),"moderator",Cs],["accounts",e("Accounts"),"moderator",Ts],["games",e("Games"),"moderator",Ps],["competitions",e("Competitions"),"moderator",Es],["announcements",e("Announcements"),"admin",xs],["words",e("Words"),"admin",Fs],["site",e("Site"),"admin",Bs],["health",e("Health"),"admin",Ns],["audit-log",e("Audit log"),"admin",As]];async function Xr(t){if(!_())return Ie(401);let o=await ct(),n=Ls.filter(([,,u])=>o.admin||o[u]),{section:s=n[0]?.[0]}=t.params,[,a,,r]=n.find(([u])=>u===s)??[];if(s&&!Ls.some(([u])=>u===s))return Ie(404);if(!a||!r)return Le(e("Not for this account"),e("This page is for those who run the server."));let m=await r(t),c=n.map(([u,h])=>i`<a href="/admin/${u}" aria-current=${u===s?"page":l}
        >${h}</a
      >`),d=o.admin?e("Admin"):e("Moderation");return{title:a,view:()=>i`
      <div class="stack admin">
        <h1>${d}</h1>
        <nav class="tabs" aria-label=${d}>${c}</nav>
        ${m()}
      </div>
    `}}var Sn=e("Unkind or rude words"),Gs=e("It makes me feel unsafe"),Ds=e("Spam or advertising"),Ws=e("A bad name"),On=e("Something else");function ei({message_id:t,competition_id:o}){return t?[Sn,Gs,Ds,On]:o?[Ws,Sn,Ds,On]:[Sn,Gs,Ws,e("Cheating, or spoiling the game"),On]}function ti(t){let{username:o,quote:n,competition_id:s}=t,a=c=>i`
    <label class="tick"><input type="radio" name="reason" value=${c} />${c}</label>
  `,r=[n?i`<blockquote class="said" dir="auto" .textContent=${n}></blockquote>`:l,Ht(e("What is wrong?"),ei(t).map(a)),_()?.kid?l:ve(e("More about it (optional)"),"more",""),E(e("Block {name} too",{name:o}),"block",{hint:e("You then get no chat or invitations from them.")})],m={title:s?e("Report this page"):e("Report {name}",{name:o}),text:e("A moderator will look. {name} is never told who reported them.",{name:o}),yes:e("Send report"),fields:r,kind:"primary"};x(m,async c=>{let d=[c.text("reason"),c.text("more")].filter(Boolean).join(": "),u=await p("POST /v1/reports",{},{...t,reason:d});c.isOn("block")&&await oi(o),u.reaches_staff?B(e("Thank you. Your inbox will say when it is dealt with.")):ni(u.contact)})}async function oi(t){await p("PUT /v1/me/blocks/{username}",{username:t}).catch(o=>{if(!(o instanceof ce&&o.status===404))throw o}),N()}var ni=t=>zt(e("Your report is kept"),o=>i`
      <p>
        ${e("This server has no moderator who can deal with it, so only its host can read it.")}
        ${t?e("You can write to {contact}",{contact:t}):""}
      </p>
      <p>${e("If you feel unsafe, tell someone whom you trust.")}</p>
      <div class="actions">${w(e("Done"),o,{kind:"primary"})}</div>
    `);var Je=null,An=t=>({password:t.exact("password"),code:t.text("code")});function Ys(t,{on_since:o,recovery_codes_left:n=0}){let{setup:s,codes:a}=Je?.of===t.id?Je:{},r=()=>s?ai(t,s):si(t),m=c=>a?ii(a):mi(t,c,n);return i`<section class="card">
    <h2>${e("Second factor")}</h2>
    ${o?m(o):r()}
  </section>`}function si({id:t,admin:o,moderator:n}){let s=async()=>{Je={of:t,setup:await p("POST /v1/me/second-factor/setup",{})}};return i`
    <p>
      ${e("Signing in can ask for a code from an app on your phone, as well as your password.")}
    </p>
    ${o||n?i`<p class="note">${e("Your account can act on other people's, so please switch this on.")}</p>`:l}
    <div class="actions">${w(e("Set it up"),s,{kind:"primary"})}</div>
  `}function ai({id:t},{secret:o,uri:n,qr_code:s}){let a=y(async c=>{let{recovery_codes:d}=await p("PUT /v1/me/second-factor",{},An(c));Je={of:t,codes:d}}),r=[wn(e("It has six digits.")),St("current",e("Your password"))],m=w(e("Cancel"),()=>Je=null);return i`
    <p>${e("Scan this with an authenticator app, or give the app the key below.")}</p>
    ${ri(s)} ${lt(e("Key"),o)}
    <a href=${n}>${e("Open in an app on this device")}</a>
    ${A(r,e("Switch on"),a,{beside:m})}
  `}function ri(t){let o=t.flatMap((n,s)=>[...n].flatMap((a,r)=>a==="1"?`M${r} ${s}h1v1h-1z`:[]));return i`<svg
    class="setup-code"
    viewBox="0 0 ${t.length} ${t.length}"
    role="img"
    aria-label=${e("QR code for your authenticator app")}
  >
    <path d=${o.join("")} />
  </svg>`}function ii(t){let o=()=>Promise.resolve(new Response(`${t.join(`
`)}
`));return i`
    <p role="status">
      ${e("It is on. If you lose your phone, each of these recovery codes signs you in once. Keep them somewhere safe, as they are not shown again.")}
    </p>
    <ul class="recovery-codes">
      ${t.map(n=>i`<li><code>${n}</code></li>`)}
    </ul>
    <div class="actions">
      ${w(e("Download"),()=>Fe(o(),"recovery-codes.txt"),{icon:"download"})}
      ${w(e("I have kept them"),()=>Je=null,{kind:"primary"})}
    </div>
  `}function mi({id:t},o,n){let s=[wn(),St("current",e("Your password"))],a={title:e("Make new recovery codes?"),text:e("The old ones stop working."),yes:e("Make new codes"),fields:s,kind:"primary"},r=y(async d=>{let u=await p("POST /v1/me/second-factor/recovery-codes",{},An(d));Je={of:t,codes:u.recovery_codes}}),m={title:e("Switch the second factor off?"),text:e("Your password alone will then sign you in."),yes:e("Switch off"),fields:s},c=y(d=>p("POST /v1/me/second-factor/remove",{},An(d)));return i`
    <p>
      ${e("On since {date}.",{date:M(o)})}
      ${v("You have {count} recovery code left.","You have {count} recovery codes left.",n)}
    </p>
    <div class="actions">
      ${w(e("New recovery codes"),()=>x(a,r))}
      ${w(e("Switch off"),()=>x(m,c))}
    </div>
  `}async function ci(){let[t,o,{sanctions:n,contact:s}]=await Promise.all([ct(),p("GET /v1/me/second-factor",{}),p("GET /v1/me/conduct",{})]),a=!t.kid&&n.some(({kind:m,in_force:c})=>m==="rename"&&c),r=()=>i`
    <section class="card">
      <h2>${e("From the moderators")}</h2>
      ${k(n,m=>ho(m),"")}
      <p>${ns(s)}</p>
    </section>
  `;return()=>i`
    ${a?li(t):l} ${n.length?r():l}
    ${t.guest||t.kid&&!o.on_since?l:Ys(t,o)}
    <section class="card">
      <h2>${e("If someone is unkind")}</h2>
      <p>
        ${e("Press the flag beside a message, or Report on a player's page. A moderator will look, and the player is never told who reported them.")}
      </p>
    </section>
  `}function li({username:t}){let o=y(async n=>{let s=await p("PUT /v1/me/username",{},{username:n.text("username")});B(e("You are now {name}.",{name:s.username}))});return i`<section class="card">
    <h2>${e("Choose a new name")}</h2>
    <p>${e("For now you are {name}. You can choose another name, once.",{name:t})}</p>
    ${A(T(e("New username"),"username"),e("Take this name"),o)}
  </section>`}var le=t=>V(t.map(({username:o})=>`⁨${o}⁩`));function go(t){let{players:o}=t,n=le(o);return t.type==="announced"?e("{names} wrote to everyone:",{names:n}):{clocks_paused:e("An organiser paused the clocks of {names}.",{names:n}),clocks_resumed:e("An organiser resumed the clocks of {names}.",{names:n}),time_added:e("An organiser gave {time} more to {names}.",{names:n,time:Ne(t.data.seconds??0)}),game_ended:e("An organiser ended the game of {names} on its scores.",{names:n}),player_forfeited:e("An organiser ruled that {names} forfeits a game.",{names:n}),player_substituted:e("{newcomer} took the place of {leaver}.",{leaver:le(o.slice(0,1)),newcomer:le(o.slice(1))}),table_reseated:e("An organiser had a table dealt again for {names}.",{names:n}),result_corrected:e("An organiser corrected the result of {names}.",{names:n})}[t.data.ruling]??e("An organiser made a ruling on {names}.",{names:n})}var It=1e3,[di,ui]=[2,50],wo={id:"",through:0,notices:[]};async function Ue(t){if(!t.organiser_id)return[];let{at:o,where:n}=ee(t),{id:s,through:a,notices:r}=wo.id===t.id?wo:{id:t.id,through:await pi(t),notices:[]},m=await q(`GET ${o}/feed`,{...n,after:String(a)},It),c=m.filter(d=>d.type==="announced"||d.type==="ruling_made");return wo={id:s,through:m.at(-1)?.seq??a,notices:[...c.reverse(),...r]},wo.notices}async function pi(t){if("last_feed_seq"in t)return Math.max(0,t.last_feed_seq-It);let o=async a=>{let r={ladder_id:t.id,after:String(a),limit:1};return(await p("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[n,s]=[0,It];for(;await o(s);)[n,s]=[s,2*s];for(;s-n>It/2;){let a=(n+s)/2;await o(a)?n=a:s=a}return Math.max(0,s-It)}function ft(t){let o=t.find(({type:a})=>a==="announced"),n=t.filter((a,r)=>r<di||a===o),s=t.filter(a=>!n.includes(a)).slice(0,ui);return i`
    ${n.length?k(n,En,""):l}
    ${s.length?i`<details>
            <summary>${e("Earlier messages and rulings")}</summary>
            ${k(s,En,"")}
          </details>`:l}
  `}function Us(t){let o=t.find(({type:n})=>n==="announced");return o?k([o],En,""):l}var En=t=>i`
  <div class="row">
    <span class="lines">
      <small>${Me(t.at)} · ${go(t)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${t.type==="announced"?t.data.text:t.data.reason}
      ></span>
    </span>
  </div>
`;function vo(t){let{at:o,where:n}=ee(t),s=y(async r=>{let m=r.text("text").replaceAll(`\r
`,`
`);await p(`POST ${o}/announcements`,n,{text:m}),r.clear(),B(e("Your message is sent."))}),a=ve(e("It goes to every member's inbox, and anyone can read it"),"text","");return A(a,e("Send to all"),s,{button:""})}var js=t=>[E(e("Private"),"private",{on:t?.private,hint:e("Only those who are invited can see it or join it. Children can play only in a private one. Once it has members or games, it cannot be made public again.")}),E(e("Allow chat"),"chat",{on:t?.chat??!0})],qs=t=>({private:t.isOn("private"),chat:t.isOn("chat")});async function gt(t){t.private&&!ue(t)&&await D(ne(t)?"/ladders":"/tournaments",{replace:!0})}var yo=e("When a leader of your group invites you to one, it shows here."),$o=()=>Le(e("Not in kid mode"),e("Ask a leader of your group to start one, and to invite you."));var In=t=>t.holds.map(o=>i`<p class="note"><span>${hi(o,t)}</span></p>`);function hi({reason:t,until:o},{season:n,table_size:s,member_count:a,you:r}){let m={when:o?I(o):"",number:n?.number??0};switch(t){case"ladder_paused":return e("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return e("Season {number} is nearly over, so no new game starts until it closes on {when}.",m);case"season_closing":return e("Season {number} is closing. Its last games are being scored.",m);case"too_few_members":return v("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return e("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return Ee("You are on <link>vacation</link>, so you get no new game until {when}.",{...m,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return e("You resigned too many games before your opponent had moved, so you get no new one until {when}.",m);case"enough_games":return v("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return e("No new game starts for now.")}}var Hs=(t,o)=>i`
  <section class="card" aria-label=${e("Your membership")}>
    ${t.you&&pt(t.you)?wi(t,t.you,o):[fi(t),In(t)]}
  </section>
`;function fi(t){let{id:o,you:n,access:s}=t,a=n?.status==="invited",r=s==="open"&&n?.status!=="removed";if(!a&&!r&&!ue(t))return gi(t);let m={ladder_id:o},c=()=>p("POST /v1/ladders/{ladder_id}/join",m,{}),d=()=>p("POST /v1/ladders/{ladder_id}/leave",{...m,if_status:"invited"}).then(()=>gt(t));return _()?.guest??!0?i`
      <p>${e("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${we("/sign-up")}>${e("Sign up to join")}</a>
        <a class="button" href=${we("/sign-in")}>${e("Sign in")}</a>
      </div>
    `:i`
    <p>${a?e("You are invited to this ladder."):e("You are not in this ladder.")}</p>
    <div class="actions">
      ${K(e("Join the ladder"),c,{kind:"primary"})}
      ${a?K(e("Decline"),d):l}
    </div>
  `}function gi({organiser_username:t,you:o}){let n=_(),s=t?i`<a href=${ge(t)}><bdi>${t}</bdi></a>`:e("the organiser");if(n&&!n.guest){let a=i`<b><bdi>${n.username}</bdi></b>`;return i`<p>
      ${o?.status==="removed"?e("The organiser has removed you from this ladder."):l}
      ${Ee("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${Ee("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${we("/sign-up")}>${e("Sign up")}</a>
      <a class="button" href=${we("/sign-in")}>${e("Sign in")}</a>
    </div>
  `}function wi(t,o,n){let{id:s,format:a,holds:r}=t,m={ladder_id:s,if_status:o.status},c=g=>p("POST /v1/ladders/{ladder_id}/join",m,g),d=o.status==="paused",u=T(e("Games at once"),"max_games",{type:"number",value:o.max_games,min:1,max:Ot}),h=y(g=>c({max_games:g.number("max_games")})),f=i`<b>${o.rating}</b>`;return i`
    <p>
      ${o.provisional?Ee("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):Ee("Your rating is {rating}.",{rating:f})}
      ${r.length?l:vi(a,n)}
    </p>
    ${In(t)}
    ${a==="rated"&&!d?A(u,e("Set"),h,{kind:"inline",button:""}):l}
    <div class="actions">
      ${d?K(e("Come back"),()=>c({}),{kind:"primary"}):yi(t)}
      ${$i(t)}
    </div>
  `}function vi(t,o){return t==="rated"?e("You get a game as soon as there is a new opponent, which can take until another game ends."):o?e("You are in first place, so the challenges come to you."):e("Challenge a member above you to climb.")}function yi({id:t,format:o}){let n=y(()=>p("POST /v1/ladders/{ladder_id}/pause",{ladder_id:t})),s={title:e("Pause, and give up a place?"),text:e("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:e("Pause")};return w(e("Pause"),o==="rated"?n:()=>x(s,n))}function $i(t){let o=y(()=>p("POST /v1/ladders/{ladder_id}/leave",{ladder_id:t.id}).then(()=>gt(t))),n=[e("Your running games go on, and your rating is kept."),t.format!=="rated"&&e("If you return, you start last."),t.access!=="open"&&!ue(t)&&e("You will need a new invitation to return.")],s={title:e("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:e("Leave")};return w(e("Leave"),()=>x(s,o),{kind:"quiet"})}var bi=2e3,Pn=({holds:t})=>t.some(({reason:o})=>o==="season_closing");function bo(t,o){Pn(t)&&setTimeout(()=>o.aborted||N(),bi)}var Rn=({number:t})=>e("Season {number}",{number:t}),_i=({min_games:t})=>t?v("A final place takes {count} game in the season.","A final place takes {count} games in the season.",t):e("Every member gets a final place.");function Nn(t,o){let{number:n,status:s,started_at:a,closes_at:r}=o,m=s==="closed"?e("It ran from {start} to {end}.",{start:M(a),end:M(r)}):Pn(t)?e("Season {number} is closing.",{number:n}):e("Season {number} closes on {when}.",{number:n,when:I(r)});return i`<p class="faint">${m} ${_i(o)}</p>`}function Cn(t,{number:o}){let n={ladder_id:t.id,season:o},s=()=>Fe(mt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${o}.csv`),a=e("Final table of season {number} (CSV)",{number:o});return ue(t)?w(e("CSV"),s,{kind:"small",icon:"download",label:a}):l}function zs({id:t},o,n){let s=a=>i`<a
      href="/ladders/${t}${a?`?season=${a.number}`:""}"
      aria-current=${a===n?"page":l}
      >${a?Rn(a):e("Now")}</a
    >`;return o.length?i`<nav class="tabs" aria-label=${e("Seasons")}>${[void 0,...o].map(s)}</nav>`:l}function Ks(t,o){let{season:n}=t,s=o.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${t.id}?season=${r.number}">
        ${H(e("Season {number}: final table",{number:r.number}),e("Closed on {date}",{date:M(r.closes_at)}))}
      </a>
      ${Cn(t,r)}
    </div>
  `;return!n&&!s.length?l:i`
    <section class="card" aria-label=${e("Seasons")}>
      <h2>${e("Seasons")}</h2>
      ${n?Nn(t,n):i`<p class="faint">${e("No season is running.")}</p>`}
      ${n&&!Pn(t)?i`<div class="actions">${ki(t,n)}</div>`:l}
      ${s.length?k(s,a,""):l}
    </section>
  `}function ki({id:t,seasons:o},{number:n}){let s={title:e("Close season {number} now?",{number:n}),text:[e("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),o?e("The next season begins at once, with the same ratings and places."):e("No other season follows.")].join(" "),yes:e("Close the season")},a=()=>p("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:t,season:n});return w(e("Close the season"),()=>x(s,y(a)))}var _o=(t,o)=>k(t,n=>i`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,a)=>s.rank-a.rank).map(s=>xi(s,n))}
          <small>${[Me(n.finished_at),Ti(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?l:o?.(n)}
      </div>
    `,e("No game has finished yet."));function Ti({annulled:t,annulled_reason:o,correction_reason:n,reason:s}){return t?e("Annulled: {reason}",{reason:o??""}):n?e("Corrected: {reason}",{reason:n}):s==="cancelled"?e("Cancelled, so only leaving counts"):""}function xi({rank:t,username:o,status:n,rating_before:s,rating_after:a},{annulled:r,reason:m}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||m==="cancelled"?"":X(t)}
    <b><bdi>${o}</bdi></b> ${ls({status:n})}
    ${c===null?l:Mn(c)}
  </span>`}var Mn=t=>i`<span class=${t<0?"lost":"gained"}
    >${t<0?"−":"+"}${Math.abs(t)}</span
  >`;var Si={already_playing:e("playing you"),rematch_too_soon:e("played you lately"),too_many_incoming:e("busy defending"),too_many_outgoing:e("finish a challenge first")};function ko(t,o,n=s=>Ai(t,s)){if(!o.length)return i`<p class="empty">${e("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===_()?.id?"mine":l}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${os(t.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${Oi(a)}</small>
          </span>
          ${n(a)}
        </span>
      </th>
      <td class="number"><b>${ut(a)}</b></td>
      <td class="number">${a.season_wins??a.wins}/${a.season_games??a.games}</td>
    </tr>
  `;return i`
    <table class="card standings" aria-label=${e("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${e("Place")}</span></th>
          <th>${e("Player")}</th>
          <th class="number">${e("Rating")}</th>
          <th class="number">${o[0].season_games===null?e("Won"):e("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${st(o,a=>a.account_id,s)}
      </tbody>
    </table>
    ${o.some(a=>a.provisional)?i`<small>${e("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:l}
  `}function Oi(t){return"status"in t?[t.account_id===_()?.id&&e("you"),t.bot_account&&e("a program"),t.status==="paused"&&e("paused"),t.away_until&&e("away until {date}",{date:M(t.away_until)}),Si[t.why_not?.code??""]].filter(Boolean).join(", "):t.position===null?e("too few games"):""}function Ai({id:t,clock:o,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return l;let{username:a}=s,r=async()=>{let u=await p("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:t},{username:a});await D(`/games/${u.id}`)},c=s.away_until&&n&&o.bank_seconds>=O?e("They are on vacation, so their clock stands still until they are back."):"",d={title:e("Challenge {username}?",{username:a}),text:[e("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:it(o)}),c].join(" "),yes:e("Challenge"),kind:"primary"};return w(e("Challenge"),()=>x(d,r),{kind:"small primary",label:e("Challenge {username}",{username:a})})}async function Ei({params:t,query:o,signal:n}){let s={ladder_id:t.id},a=Number(o.get("season")),r=await p("GET /v1/ladders/{ladder_id}",s),m=pt(r.you)&&!o.has("top")?r.you?.username:void 0,[c,d,u,h,f,g,b]=await Promise.all([Q(),a?R("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):R("GET /v1/ladders/{ladder_id}/standings",{...s,around:m}),R("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),R("GET /v1/games",{...s,status:"running",limit:6}),r.you?q("GET /v1/games",{...s,status:"running",mine:!0}):[],q("GET /v1/ladders/{ladder_id}/seasons",s),Ue(r)]);Be.whenAnyComes(N,n),xe(n),bo(r,n);let $=`/ladders/${r.id}`,L=g.filter(({status:fe})=>fe==="closed"),F=L.find(({number:fe})=>fe===a),oe=F??r.season,S=()=>h.items.filter(({you:fe})=>fe===null),C=!a&&d.items.some(({position:fe,account_id:kt})=>fe===1&&kt===_()?.id),me=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${Xt(r,c)}</p>
        </div>
        ${dt(r)?i`<a class="button" href="${$}/organise"
                >${z("settings")}${e("Organise")}</a
              >`:l}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:l}
      <div class="columns">
        <div class="stack">
          ${F?l:Ii(r,C,f,c)}
          ${b.length&&!F?i`<section class="stack" aria-label=${e("From the organisers")}>
                  <h2>${e("From the organisers")}</h2>
                  ${ft(b)}
                </section>`:l}
          ${zs(r,L,F)}
          <div class="heading">
            <h2>
              ${a?e("Season {number}: final table",{number:a}):e("Standings")}
            </h2>
            ${F?Cn(r,F):l}
          </div>
          ${oe?Nn(r,oe):l}
          ${me&&!a?i`<a href="${$}?top">${e("Show from the top")}</a>`:l}
          ${ko(r,d.items)} ${G(d)}
        </div>
        <div class="stack">
          ${S().length?i`<h2>${e("In play")}</h2>
                  ${vn(S(),c,"")}${G(h)}`:l}
          <h2>${e("Results")}</h2>
          ${_o(u.items)} ${G(u)}
          <details class="card">
            <summary>${e("How this ladder works")}</summary>
            ${Pi(r,c)}
          </details>
          ${Zt(r)}
        </div>
      </div>
    `}}var Ii=(t,o,n,s)=>i`
  ${t.archived_at?i`<p class="note">${e("This ladder was archived on {date}. No more games start.",{date:M(t.archived_at)})}</p>`:Hs(t,o)}
  ${n.length?i`<h2>${e("My games")}</h2>
          ${vn(n,s,"")}`:l}
`;function Pi(t,o){let{season:n,organiser_username:s}=t,a=o.find(({key:r})=>r===t.title);return i`
    <p>
      ${t.format==="rated"?e("The server pairs members of about the same rating, and waits for a new opponent if one may come."):v("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",t.reach)}
      ${e("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Se([...s?[[e("Organiser"),i`<a href=${ge(s)}><bdi>${s}</bdi></a>`]]:[],...t.co_organisers.length?[[e("Co-organisers"),V(t.co_organisers.map(({username:r})=>r))]]:[],...n?[[Rn(n),e("Closes on {date}",{date:M(n.closes_at)})]]:[],[e("Clock"),it(t.clock)],[e("Vacation stops clocks"),t.allow_vacation?e("Yes"):e("No")],[e("Take-backs"),t.allow_take_backs?e("If the others agree"):e("No")],...a?jt(a,t.options):[]])}
  `}var Js=100,Ri=250,To="",Vs=0;async function Ni({query:t,isReload:o}){let n=(t.get("search")??"").slice(0,Js);o||(To=n);let s={order:"active",search:n||void 0},[a,r,m]=await Promise.all([Q(),R("GET /v1/ladders",s),_()?q("GET /v1/ladders",{...s,mine:!0}):[]]),c=h=>i`
    <a class="row" href="/ladders/${h.id}">
      ${qt(h.title,"thumbnail")}
      ${H(i`<bdi>${h.name}</bdi>`,`${Xt(h,a)} · ${Mi(h)}`)}
      ${Bi(h)}
    </a>
  `,d=()=>r.items.filter(({id:h})=>!m.some(f=>f.id===h)),u=!!n&&!m.length&&!r.items.length;return{title:e("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${e("Ladders")}</h1>
        ${ke()?l:i`<a class="button primary" href="/ladders/new">${z("plus")}${e("New ladder")}</a>`}
      </header>
      <p class="faint">${e("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${e("Search by name")}
          placeholder=${e("Search by name")}
          maxlength=${Js}
          .value=${Dt(To)}
          @input=${Ci}
        />
        <div role="status">
          ${u?i`<p class="empty">${e("No ladder has “{search}” in its name.",{search:n})}</p>`:l}
        </div>
      </div>
      ${m.length?i`<h2>${e("Mine")}</h2>
              ${k(m,c,"")}`:l}
      ${m.length&&d().length?i`<h2>${e("Others")}</h2>`:l}
      ${d().length?k(d(),c,""):l} ${G(r)}
      ${ke()&&!n&&!m.length?i`<p class="empty">${yo}</p>`:l}
    `}}function Ci({target:t}){To=t.value,clearTimeout(Vs),Vs=setTimeout(()=>{if(!t.isConnected)return;let o=To.trim();history.replaceState(history.state,"",o?`?${new URLSearchParams({search:o})}`:location.pathname),N()},Ri)}function Mi({last_game_on:t}){if(!t)return e("no games yet");let o=Math.floor(-rt(t)/O);return o<2?e("new games lately"):v("no new game for {count} day","no new game for {count} days",o)}function Bi(t){let{you:o}=t;return o?.status==="invited"?i`<span class="pill bright">${e("Invited")}</span>`:o&&pt(o)?i`<b>${ut(o)}</b>`:ue(t)?i`<span class="pill">${e("Organiser")}</span>`:l}var Fi=1e3,ae={width:420,height:220,left:40,right:12,top:12,bottom:26},Li=60,Gi=50;async function Di({params:{id:t,username:o}}){let[n,s]=await Promise.all([p("GET /v1/ladders/{ladder_id}",{ladder_id:t}),q("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:t,username:o},1e3)]),a=[Fi,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),m=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${H(e("{place} place",{place:X(c.rank)}),M(c.at))}
      ${Mn(c.change)}<b>${ut(c)}</b>
    </a>
  `;return{title:e("{username} in {ladder}",{username:o,ladder:n.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${o}</bdi></h1>
            <p class="faint">
              ${Ee("in {ladder}",{ladder:i`<a href="/ladders/${t}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${ge(o)}>${e("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${Wi(a)}</div>`:l}
        ${k(r.slice(-Gi).toReversed(),m,e("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Wi(t){let o=t.length-1,[n,s]=[Math.min(...t),Math.max(...t)],a=[10,25,50,100,250].find($=>s-n<=4*$)??500,[r,m]=[Math.floor(n/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[ae.height-ae.bottom,ae.width-ae.right],u=$=>ae.left+$/o*(d-ae.left),h=$=>c-($-r)/(m-r)*(c-ae.top),f=Array.from({length:(m-r)/a+1},($,L)=>r+L*a),g=t.map(($,L)=>`${u(L)},${h($)}`).join(" "),b=v("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",o,{first:String(t[0]),last:String(t[o]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${ae.width} ${ae.height}"
      role="img"
      aria-label=${b}
    >
      ${f.map($=>fn`
          <path class="level" d="M${ae.left} ${h($)}H${d}" />
          <text x=${ae.left-6} y=${h($)+4} text-anchor="end">${$}</text>
        `)}
      <polygon points="${ae.left},${c} ${g} ${d},${c}" />
      <polyline points=${g} />
      ${o>Li?null:t.map(($,L)=>fn`<circle cx=${u(L)} cy=${h($)} r="3.5" />`)}
      <text x=${ae.left} y=${ae.height-6}>${e("Joined")}</text>
      <text x=${d} y=${ae.height-6} text-anchor="end">
        ${v("After {count} game","After {count} games",o)}
      </text>
    </svg>
  `}function xo(t){let{at:o,where:n}=ee(t),s=y(async m=>{let c=m.text("username");await p(`PUT ${o}/co-organisers/{username}`,{...n,username:c}),m.clear()}),a=m=>i`
    <div class="row">
      ${H(i`<bdi>${m.username}</bdi>`,e("Co-organiser"))} ${Yi(t,m)}
    </div>
  `,r=T(e("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${e("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:t.organiser_username??""})}
    </p>
    ${t.co_organisers.length?k(t.co_organisers,a,""):l}
    ${He(t)?A(r,e("Appoint"),s,{kind:"inline",button:""}):l}
  `}function Yi(t,{account_id:o,username:n}){let{at:s,where:a}=ee(t),r=()=>p(`DELETE ${s}/co-organisers/{username}`,{...a,username:n});if(o===_()?.id){let c={title:e("Step down as a co-organiser?"),text:e("Your webhooks for it are deleted. Only the organiser can name you again."),yes:e("Step down")},d=()=>r().then(()=>D($e(t)));return w(e("Step down"),()=>x(c,d),{kind:"small"})}if(!He(t))return l;let m={title:e("Drop {username} as a co-organiser?",{username:n}),text:e("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:e("Drop")};return w(e("Drop"),()=>x(m,y(r)),{kind:"small quiet",label:e("Drop {username}",{username:n})})}function So(t){let{at:o,where:n}=ee(t),s={title:ne(t)?e("Hand the ladder over?"):e("Hand the tournament over?"),text:e("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:e("Hand over"),fields:T(e("To this member"),"username")},a=async r=>{await p(`POST ${o}/organiser`,n,{username:r.text("username")}),await D($e(t))};return w(e("Hand over"),()=>x(s,a))}var Ui=1e3,Pt=null,ji=({starts_at:t})=>t!==null&&rt(t)<=0;function Qs(t,o){t?.starts_at&&setTimeout(()=>o.aborted||N(),Ui)}function Oo(t,o,n=!1,s){let{at:a,where:r}=ee(t),{revision:m,byes:c}=o,d=[...o.tables.map(({usernames:S})=>S),c],u=Pt?.revision===m?Pt:null,h=({table:S})=>S===o.tables.length,f=!ne(t),g=S=>{let C=structuredClone(d);return S(C),Pt=null,p(`PUT ${a}/next-round`,r,{revision:m,tables:C.slice(0,-1)})},b=y((S,C)=>g(me=>{me[S.table][S.seat]=d[C.table][C.seat],me[C.table][C.seat]=d[S.table][S.seat]})),$=({table:S,seat:C})=>g(me=>me[S].unshift(...me[S].splice(C,1)));function L(S){let C=u?.table===S.table&&u.seat===S.seat,me=()=>u&&!C?b(u,S):Pt=C?null:{...S,revision:m},fe=f&&S.seat===0&&!h(S),kt=i`<bdi>${d[S.table][S.seat]}</bdi>
      ${fe?i`<small>${e("moves first")}</small>`:l}`,es=n&&(h(S)||(u??S).table!==S.table);return w(kt,me,{kind:"chip",pressed:C,disabled:es})}function F(S,C){if(!S.length)return l;let me=h({table:C,seat:0})?e("No opponent"):e("Table {number}",{number:C+1}),fe=o.tables[C]&&s?.(o.tables[C]),kt=u?.table===C;return i`
      <div class="proposed" role="group" aria-label=${me}>
        <h3>${me} ${fe?i`<small>${fe}</small>`:l}</h3>
        <div class="chips">${S.map((es,mr)=>L({table:C,seat:mr}))}</div>
        ${kt?oe(u):l}
      </div>
    `}function oe(S){let C=d[S.table][S.seat],me=f&&S.seat>0&&!h(S);return i`<div class="note compact choosing">
      <span role="status">${e("Tap a player to swap with {username}.",{username:C})}</span>
      ${me?K(e("Move first"),()=>$(S),{kind:"small"}):l}
      ${rs("x",e("Never mind"),()=>Pt=null)}
    </div>`}return ji(o)?i`<p role="status">${e("The games are being dealt…")}</p>`:i`
    <p>${qi(o)}</p>
    <div class="actions">${de(m,Hi(t,o))}</div>
    <p class="faint">
      ${n?e("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):e("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(F)}
  `}var qi=({starts_at:t})=>t?e("They start by themselves on {when} ({left}).",{when:I(t),left:Ce(t)}):e("They wait for an organiser to start them.");function Hi(t,{revision:o,tables:n}){let{at:s,where:a}=ee(t),r={title:e("Start these games?"),text:v("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",n.length),yes:e("Start"),kind:"primary"},m=y(()=>p(`POST ${s}/next-round/start`,a,{revision:o}));return w(e("Start now"),()=>x(r,m),{kind:"primary",icon:"play"})}var Zs={kind:"inline",button:""};function Ao(t,o,n){let{at:s,where:a}=ee(t),r=y(async $=>{await p(`POST ${s}/invitations`,a,{username:$.text("username")}),$.clear()}),m=y($=>p(`POST ${s}/bots`,a,{level:$.text("level")})),c=$=>p(`DELETE ${s}/members/{username}`,{...a,username:$,if_status:"invited"}),d=({username:$})=>i`
    <div class="row">
      ${H(i`<bdi>${$}</bdi>`,e("Invited"))}
      ${K(e("Withdraw"),()=>c($),{kind:"small",label:e("Withdraw the invitation of {username}",{username:$})})}
    </div>
  `,[u,h,f]=ne(t)?[e("The ladder's link"),e("The link shows the ladder, but lets nobody in. Invite each player by username."),e("A house bot, for when nobody else waits")]:[e("The tournament's link"),e("The link shows the tournament, but lets nobody in. Invite each player by username."),e("A house bot, to fill a table")],g=o.bot_levels.map($=>P($,cs($))),b=ne(t)||t.takes_entries;return i`
    ${lt(u,location.origin+$e(t))}
    ${t.access==="open"?l:i`<small>${t.private?e("It is private, so the link works only for those whom you have invited."):h}</small>`}
    ${A(T(e("Invite a player"),"username"),e("Invite"),r,Zs)}
    ${n.length?k(n,d,""):l}
    ${b?A(W(f,"level",g,{value:"normal"}),e("Add bot"),m,Zs):l}
  `}var zi=30*O;function Oe(t,o){let n=[t.fields,T(e("Reason, which everyone sees"),"reason")],s=async a=>{await o(a.text("reason"),a),B(e("The ruling is made, and its players are told."))};x({...t,fields:n},y(s))}var Ve=(t,o,n,s=e("Choose…"))=>W(t,o,[P("",s),...n.map(a=>P(a,a))]);function wt(t,o){if(t.text(o))return t.text(o);throw new ce({status:422,faults:{[o]:{code:"nobody_chosen"}}})}function Rt({competition:t,game_id:o}){let{at:n,where:s}=ee(t);return{at:n,where:{...s,game_id:o}}}function Bn(t,o){let{at:n,where:s}=Rt(t),a=o?{title:e("{game}: pause the clocks?",{game:t.name}),text:ne(t.competition)?e("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):e("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:e("Pause clocks")}:{title:e("{game}: resume the clocks?",{game:t.name}),text:e("Each clock runs on from where it stopped."),yes:e("Resume clocks")},r=m=>p(`POST ${n}/games/{game_id}/clocks`,s,{paused:o,reason:m});return w(a.yes,()=>Oe({...a,kind:"primary"},r))}function Xs(t){let{at:o,where:n}=Rt(t),a={value:t.competition.clock.bank_seconds>=O?O:5*Y,min:1,max:zi},r={title:e("{game}: add time?",{game:t.name}),text:e("It is added to what is left on the clock, and cannot be taken away again."),yes:e("Add time"),kind:"primary",fields:[Ve(e("For whom"),"username",t.people,e("Every player")),te(e("Time to add"),"seconds",{...a,units:[Y,j,O]})]};return w(r.yes,()=>Oe(r,(m,c)=>p(`POST ${o}/games/{game_id}/time`,n,{reason:m,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function ea(t){let{at:o,where:n}=Rt(t),s=[e("The game ends now, and its players are placed by their scores as they stand."),ne(t.competition)&&e("If nobody has moved, it is dropped instead."),e("It cannot be played on, but you can correct the places.")],a={title:e("{game}: end it on its scores?",{game:t.name}),text:s.filter(Boolean).join(" "),yes:e("End the game")},r=m=>p(`POST ${o}/games/{game_id}/end`,n,{reason:m});return w(e("End on scores"),()=>Oe(a,r))}function ta(t){let{at:o,where:n}=Rt(t),s=[e("They rank below everyone who stays. If others play on, a bot takes their seat."),ne(t.competition)?e("They are paused in the ladder until they come back."):e("If they have made no move, they are also withdrawn from the tournament.")],a={title:e("{game}: have a player forfeit?",{game:t.name}),text:s.join(" "),yes:e("Forfeit"),fields:Ve(e("Who forfeits"),"username",t.people)};return w(a.yes,()=>Oe(a,(r,m)=>p(`POST ${o}/games/{game_id}/forfeit`,n,{reason:r,username:wt(m,"username")})))}function Eo(t,o=[],n=!1){let{at:s,where:a}=Rt(t),r=[e("Those ticked start a new game, and this one counts for nothing."),!ne(t.competition)&&e("The others are withdrawn, unless you reseat them in this round."),n&&e("It gets deals of its own.")],m=d=>E(d,"usernames",{value:d,on:t.seated.includes(d)}),c={title:e("{game}: deal it again?",{game:t.name}),text:r.filter(Boolean).join(" "),yes:e("Deal again"),fields:i`<fieldset>
      <legend>${e("Who plays")}</legend>
      ${[...t.seated,...o].map(m)}
    </fieldset>`};return w(e("Reseat"),()=>Oe(c,(d,u)=>{let h=u.all("usernames");if(h.length<2)throw new ce({status:422,detail:e("Tick at least two players.")});return p(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:h})}))}function Nt(t,o,n,s="small"){let{at:a,where:r}=ee(t),m=n.map((h,f)=>P(String(f+1),X(f+1))),c=({username:h,rank:f})=>W(h,`ranks.${h}`,m,{value:String(f)}),d={title:e("Correct this result?"),text:ne(t)?e("Ratings and places are worked out again. Players can share a place."):e("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:e("Correct"),kind:"primary",fields:i`<div class="pair places">${n.map(c)}</div>`},u=(h,f)=>{let g=Object.fromEntries(n.map(({username:b})=>[b,f.number(`ranks.${b}`)]));return p(`POST ${a}/results/{game_id}/correct`,{...r,game_id:o},{reason:h,ranks:g})};return w(e("Correct"),()=>Oe(d,u),{kind:s})}var Qe=(t,o,n="")=>w(e("Read the chat"),()=>Ki(t,o),{kind:n});async function Ki(t,o){let{at:n,where:s}=ee(t),a=`GET ${n}/games/{game_id}/messages`,m=(await q(a,{...s,game_id:o},1e3)).map(c=>ds(c,{id:o,you:null}));zt(e("Chat"),c=>i`
      ${m.length?i`<div>${m}</div>`:i`<p class="empty">${e("There is nothing to read.")}</p>`}
      <div class="actions">${w(e("Close"),c)}</div>
    `)}var Ji=e("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Pe=t=>[T(e("Name"),"name",{value:t?.name}),ve(e("Description (optional)"),"description",t?.description??""),js(t)],Ae=t=>({name:t.text("name"),description:t.text("description").replaceAll(`\r
`,`
`),...qs(t)}),Po=t=>i`
  ${Vt(t?.clock,Ji)} ${Vi(t)}
  ${E(e("By invitation only"),"invitation",{on:t?.access==="invitation"})}
  ${E(e("Vacation stops the clocks"),"allow_vacation",{on:t?.allow_vacation??!0,hint:e("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${E(e("Allow take-backs"),"allow_take_backs",{on:t?.allow_take_backs,hint:e("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${E(e("Players' own programs may join"),"allow_bots",{on:t?.allow_bots,hint:t?.allow_bots?e("Unticking this removes those that have joined."):""})}
`,Ro=t=>({clock:Qt(t),access:t.isOn("invitation")?"invitation":"open",allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs"),allow_bots:t.isOn("allow_bots")});function Vi(t){let{season:o,seasons:n}=t??{},s=o?e("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:o.number,date:M(o.closes_at)}):e("Leave it empty for no seasons. No game starts in a season's last sixth.");return[te(e("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[O,j],min:Y,max:1100*O,optional:!0,hint:s}),Io(e("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function No(t){let o=t.seconds("seasons.length_seconds");return o?{length_seconds:o,min_games:t.number("seasons.min_games")}:null}function oa(t){return t.format==="rated"?[te(e("Wait for a better pairing"),"pairing_wait_seconds",{value:t.pairing_wait_seconds,units:[Y,1,j,O],min:0,max:30*O,hint:e("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),E(e("Review pairings"),"review_pairings",{on:t.review_pairings,hint:e("New games wait on this page until an organiser starts them.")})]:[Io(e("Members above that can be challenged"),"reach",t.reach,1,100),Io(e("Games at once as the challenger"),"max_outgoing",t.max_outgoing,1,Ot),Io(e("Games at once as the defender"),"max_incoming",t.max_incoming,1,Ot),te(e("Wait before a pair can play again"),"rematch_wait_seconds",{value:t.rematch_wait_seconds,units:[O,j],min:0,max:90*O})]}var na=(t,{format:o})=>o==="rated"?{pairing_wait_seconds:t.seconds("pairing_wait_seconds")??0,review_pairings:t.isOn("review_pairings")}:{reach:t.number("reach"),max_outgoing:t.number("max_outgoing"),max_incoming:t.number("max_incoming"),rematch_wait_seconds:t.seconds("rematch_wait_seconds")??0},Io=(t,o,n,s,a)=>T(t,o,{type:"number",value:n,min:s,max:a});var Qi=["options","clock","allow_vacation","allow_take_backs"];function Mo(t,o){if(t.archived_at){let s=a=>sa(t,Co(Ae(a),t));return A(Pe(t),e("Save settings"),s)}let n=i`
    ${Pe(t)} ${Jt(o,t.options)} ${Po(t)}
    ${oa(t)}
    ${E(e("Paused"),"paused",{on:t.paused,hint:e("No new games. Running ones go on.")})}
  `;return A(n,e("Save settings"),async s=>{let a=Co(Ge(o,s),t.options),r={...Ae(s),...Ro(s),...na(s,t),paused:s.isOn("paused")};await sa(t,{...Co(r,t),...!Fn(a)&&{options:a},...await Zi(No(s),t)})})}var Co=(t,o)=>Object.fromEntries(Object.entries(t).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(o[n]))),Fn=t=>Object.keys(t).length===0;async function Zi(t,{id:o,seasons:n}){if(!t)return n?{seasons:null}:{};let s=Co(t,n??{});if(Fn(s))return{};let a=await p("GET /v1/ladders/{ladder_id}",{ladder_id:o}),r={...t,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function sa(t,o){if(Fn(o))B(e("You changed nothing, so nothing was saved."));else{let n=await p("PATCH /v1/ladders/{ladder_id}",{ladder_id:t.id},o),s=[e("Saved."),Qi.some(a=>a in o)&&e("Running games keep their rules."),"seasons"in o&&Xi(t,n)];B(s.filter(Boolean).join(" "))}await N()}function Xi(t,{season:o,seasons:n}){if(!o)return"";let{number:s}=o;return t.season?n?e("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):e("Season {number} runs to its close, and no other follows it.",{number:s}):e("Season {number} has begun.",{number:s})}var aa=(t,o)=>({title:e("Organising {name}",{name:t.name}),view:()=>i`
    <div class="narrow stack">
      ${Ke(t)} ${co()}
      <section class="card">
        <h2>${e("Settings")}</h2>
        ${Mo(t,o)}
      </section>
      ${t.organiser_id?i`<div class="actions">${Ln(t)}</div>`:l}
    </div>
  `});function Ln(t){let{id:o,archived_at:n}=t,s={ladder_id:o},a={title:e("Delete this ladder?"),text:e("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:e("Delete")},r=async()=>{await p("DELETE /v1/ladders/{ladder_id}",s),await D("/ladders")};return[So(t),n?l:w(e("Delete the ladder"),()=>x(a,r))]}var Bo=({seats:t})=>t.flatMap(({username:o,status:n,bot_level:s})=>o&&n==="playing"&&!s?o:[]);function Fo({seats:t,waiting_on:o}){let n=o.map(r=>t[r]);if(!n.length)return e("Being scored");let s=V(n.map(({username:r})=>r??"")),{deadline:a}=n[0];return[e("Waiting for {names}",{names:s}),a&&Ce(a)].filter(Boolean).join(" · ")}var Lo=(t,o)=>[o===!0?l:Bn(t,!0),o===!1?l:Bn(t,!1),Xs(t),ea(t),t.people.length?ta(t):l],Go=t=>i`<a class="button" href="/games/${t}">${e("Watch")}</a>`,Do=({title:t,notes:o,arePaused:n},s)=>i`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${t}
          ${n?i`<span class="pill bright">${e("Clocks paused")}</span>`:l}</b
        >
        ${o.filter(Boolean).map(a=>i`<small>${a}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var ra=(t,o)=>o.items.length?i`<section class="stack" aria-label=${e("In play")}>
        <div>
          <h2>${e("In play")}</h2>
          <p class="faint">${e("Tap a game to make a ruling.")}</p>
        </div>
        ${k(o.items,n=>em(t,n),"")} ${G(o)}
      </section>`:l;function em(t,o){let n=o.seats.map(({username:m})=>m??""),[s,a]=[V(n),o.clocks_paused],r={competition:t,game_id:o.id,name:s,seated:n,people:Bo(o)};return Do({title:s,notes:[Fo(o)],arePaused:a},[Lo(r,a),tm(r),t.archived_at?l:Eo(r),Qe(t,o.id),Go(o.id)])}function tm({competition:t,game_id:o,people:n}){let s={title:e("Substitute a player?"),text:e("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:e("Substitute"),fields:[Ve(e("Who goes"),"username",n),T(e("The member who takes their seat"),"substitute")]};return w(s.yes,()=>Oe(s,(a,r)=>p("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:t.id,game_id:o},{reason:a,username:wt(r,"username"),substitute:r.text("substitute")})))}async function om({params:t,signal:o}){let n={ladder_id:t.id},s=await p("GET /v1/ladders/{ladder_id}",n);if(!_())return Ie(401);if(!dt(s))return Ie(403,e("Only its organiser can do that."));let a=(await Q()).find(({key:b})=>b===s.title);if(xe(o),!ue(s))return aa(s,a);let[r,m,c,d,u,h,f,g]=await Promise.all([R("GET /v1/ladders/{ladder_id}/standings",n),q("GET /v1/ladders/{ladder_id}/invitations",n),R("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),to(s.id),q("GET /v1/ladders/{ladder_id}/seasons",n),R("GET /v1/games",{...n,status:"running",limit:6}),eo(s),Ue(s)]);return Be.whenAnyComes(N,o),bo(s,o),Qs(f,o),{title:e("Organising {name}",{name:s.name}),view:()=>i`
      ${Ke(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?nm(s,f):l}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${e("Bring players in")}</h2>
            ${Ao(s,a,m)}
          </section>
          ${ra(s,h)}
          ${se(e("Message all"),[vo(s),ft(g)])}
          ${Ks(s,u)}
          <h2>${e("Members")}</h2>
          ${ko(s,r.items,b=>am(n,b))}
          ${G(r)}
          <h2>${e("Results")}</h2>
          ${_o(c.items,b=>sm(s,b))}
          ${G(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${e("Set a game")}</h2>
            ${im(n,s)}
          </section>
          <section class="card">
            <h2>${e("Post to a chat")}</h2>
            <p class="faint">
              ${e("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${oo(d,n)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${e("Settings")}</h2>
            ${Mo(s,a)}
          </section>
          ${se(e("Co-organisers"),xo(s))}
          <section class="card">
            <h2>${e("Records and handover")}</h2>
            ${mm(n,s)}
          </section>
        </div>
      </div>
    `}}var nm=(t,o)=>se(e("Next pairings"),o?Oo(t,o):i`<p>
          ${e("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),sm=(t,o)=>i`
  <span class="lines end">
    ${o.reason==="cancelled"?l:Nt(t,o.game_id,o.players,"small quiet")}
    ${rm({ladder_id:t.id},o)}
    ${Qe(t,o.game_id,"small quiet")}
  </span>
`;function am(t,{username:o}){let n=e("Their running games go on. Only an invitation lets them back."),s=()=>x({title:e("Remove {username}?",{username:o}),text:n,yes:e("Remove")},y(()=>p("DELETE /v1/ladders/{ladder_id}/members/{username}",{...t,username:o})));return w(e("Remove"),s,{kind:"small quiet",label:e("Remove {username}",{username:o})})}function rm(t,{game_id:o}){let n={title:e("Annul this result?"),text:e("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:e("Annul"),fields:T(e("Reason, which everyone sees"),"reason")},s=a=>p("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...t,game_id:o},{reason:a.text("reason")});return w(e("Annul"),()=>x(n,y(s)),{kind:"small quiet"})}function im(t,{table_size:o}){let n=Array.from({length:o},(r,m)=>`usernames.${m}`),s=async r=>{let m=await p("POST /v1/ladders/{ladder_id}/games",t,{usernames:n.map(r.text)});await D(`/games/${m.id}`)},a=n.map((r,m)=>T(e("Player {number}",{number:m+1}),r));return A(i`<div class="pair">${a}</div>`,e("Start the game"),s,{button:""})}function mm(t,o){let n=(s,a)=>w(s,()=>Fe(mt(`GET /v1/ladders/{ladder_id}/${a}.csv`,t),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${n(e("Standings (CSV)"),"standings")} ${n(e("Results (CSV)"),"results")}
      ${He(o)||_()?.admin?Ln(o):l}
    </div>
  `}var cm=[P("rated",e("Rated: the server pairs the members")),P("challenge",e("Challenge: members pick whom to play"))];async function lm(){if(ke())return $o();let t=new Kt(await Q(),null),o="rated",n=m=>{o=m,at()},s=()=>Array.from({length:t.title.max_players-1},(m,c)=>P(c+2,v("{count} player","{count} players",c+2))),a=()=>i`
    ${Pe()} ${t.titleField()}
    ${W(e("Format"),"format",cm,{value:o,onChange:n})}
    ${o==="rated"?W(e("Table size"),"table_size",s()):l}
    ${t.optionFields("ladder_presets")} ${Po()}
  `,r=async m=>{let c={...Ae(m),...Ro(m),options:Ge(t.title,m),seasons:No(m),title:t.title.key,format:o,table_size:m.number("table_size")||2},{id:d}=await p("POST /v1/ladders",{},c);await D(`/ladders/${d}`)};return{title:e("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("New ladder")}</h1>
        ${_()?.guest??!0?i`<p class="note">
                <span>${e("An organiser needs an account.")}</span>
                <a class="button small" href=${we("/sign-up")}>${e("Sign up")}</a>
              </p>`:A(a(),e("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var ia=2e3,ca=({id:t})=>p("GET /v1/tournaments/{tournament_id}",{tournament_id:t});function la(t,o){xe(o);let n=async()=>{if(o.aborted)return;let s=document.hidden?t:await ca(t).catch(()=>t);if(o.aborted)return;t.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(t)?N():setTimeout(n,ia)};t.finished_at||setTimeout(n,ia)}var Gn=()=>new ce({status:409,detail:e("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),ma=({status:t,check_in_open:o,progress:n})=>[t,o,n?.stage,n?.round].join();async function Ct(t){if(ma(await ca(t))!==ma(t))throw Gn()}var Wo={swiss:e("Swiss"),round_robin:e("Round robin"),knockout:e("Knockout")},be=t=>t.toLocaleString(xt,{maximumFractionDigits:2}),Dn=t=>t.toLocaleString(xt,{signDisplay:"exceptZero"}),Yo=({points:t})=>e("Points by place: {points}.",{points:t.map(be).join(" –⁠ ")}),U=(...t)=>t.filter(Boolean).join(" "),Z=({account_id:t})=>t===_()?.id,Ze=({username:t})=>i`<a href=${ge(t)}><bdi>${t}</bdi></a>`,je=({organiser_id:t,co_organisers:o})=>t===_()?.id||o.some(Z),Uo=t=>je(t)||_()?.admin,_e=({finished_at:t})=>t!==null,Xe=({league:t,stages:o},n)=>o[t?0:n-1],et=(t,o)=>o===t.length-1&&t[o].format==="knockout"&&(t[o-1]?.advance??1/0)<=t[o].table_size;function tt({league:t,stages:o},n){return t?e("Season {number}",{number:n}):et(o,n-1)?e("Final"):e("Stage {number}",{number:n})}function da(t,o){let{league:n,stages:s}=t;if(n||et(s,o-1))return tt(t,o);let a=Wo[s[o-1].format];return s.length===1?a:e("Stage {number}: {format}",{number:o,format:a})}function re({league:t,stages:o},n,s){return t?e("Season {stage}, round {round}",{stage:n,round:s}):o.length===1?e("Round {round}",{round:s}):et(o,n-1)?e("Final"):e("Stage {stage}, round {round}",{stage:n,round:s})}var vt=({league:t},o)=>t?e("Division {number}",{number:o}):e("Group {number}",{number:o});function yt(t,o){let n=o.some(({group:s})=>s>1);return({group:s})=>n?vt(t,s):""}var jo=(t,o)=>[ms(o,t.title),t.league?e("League"):V([...new Set(t.stages.map(({format:n})=>Wo[n]))]),v("{count} player","{count} players",t.member_count).replace(" "," "),...t.private?[e("private")]:[]].join(" · ");var Wn=20;function ua(t,o,n,s){let[a,r]=dm(t,o,n,s);return se(a,r,"pressing")}function dm(t,o,n,s){let{status:a,league:r,stages:m,winners:c,progress:d}=t,u=b=>i`<p>${b}</p>`;if(a==="registering")return[t.check_in_open?e("Check-in is open"):e("Sign-up is open"),um(t,o)];if(a==="cancelled")return[e("Cancelled"),u(e("No more games start."))];if(a==="finished"){let b=V(c.map(({username:L})=>L)),$=v("{names} won","{names} won",c.length,{names:b});return[c.length?$:e("Finished"),u(e("The tournament is over."))]}if(s)return[re(t,s.stage,s.round),hm(t,s)];if(!n&&d?.stage===1&&!d.round)return[e("About to begin"),u(e("The first round is being paired."))];if(!n)return[e("Between rounds"),u(e("The next pairings will show here."))];let[h,f]=[n.stage??1,n.round??1],g=m[r?0:h-1].format==="round_robin";return[e("{round}: pairings",{round:re(t,h,f)}),Oo(t,n,g,yt(t,n.tables))]}var pa=t=>t.filter(({status:o})=>["active","waiting"].includes(o)),ha=({check_in_open:t},o)=>pa(o).filter(({checked_in:n,bot_level:s})=>t&&!n&&!s).map(({username:n})=>n),fa=t=>V(t.length>Wn?[...t.slice(0,Wn),v("{count} other","{count} others",t.length-Wn)]:t);function um(t,o){let{member_count:n,waiting_count:s,check_in_open:a,starts_at:r}=t,m=ha(t,o),c=pa(o).length-m.length,d=[v("{count} player has a place.","{count} players have a place.",n),s&&v("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&v("{count} has checked in.","{count} have checked in.",c),r?e("It starts by itself on {when}.",{when:I(r)}):e("It starts when you say."),c<2&&e("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${m.length?i`<p class="note">${e("Not checked in: {names}.",{names:fa(m)})}</p>`:l}
    <div class="actions">${pm(t,c,m)}</div>
  `}function pm(t,o,n){let s={tournament_id:t.id},a=Math.min(o,t.max_players),r=[v("It starts with {count} player.","It starts with {count} players.",a),n.length&&v("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",n.length,{names:fa(n)}),t.review_pairings?e("You see the first round's pairings before its games begin."):e("The first round's games begin at once.")],m={title:e("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:e("Start"),kind:n.length?"danger":"primary"},c=y(async()=>{await Ct(t);let u=await q("GET /v1/tournaments/{tournament_id}/members",s);if(ha(t,u).some(h=>!n.includes(h)))throw Gn();await p("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:o<2};return w(e("Start the tournament"),()=>x(m,c),d)}function hm(t,{tables:o,deadline:n}){let s=o.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${v("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:o.length})}</b
      >
      ${n?e("Games end on their scores on {when} ({left}).",{when:I(n),left:Ce(n)}):e("The round has no deadline.")}
    </p>
    <div class="actions">${fm(t,n)}</div>
  `}function fm(t,o){let n=y(async m=>{await Ct(t),await p("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:t.id},{deadline:m?new Date(ss()+1e3*m).toISOString():null})}),s=t.clock.bank_seconds<O?[Y,j,O]:[O,j,Y],a={title:e("When should this round end?"),text:e("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:e("Set the deadline"),kind:"primary",fields:te(e("From now"),"deadline",{units:s,min:Y,max:365*O})},r={title:e("Lift this round's deadline?"),text:e("The round then lasts until its last game ends. Every player is told."),yes:e("Lift the deadline"),kind:"primary"};return[w(o?e("Move the deadline"):e("Set a deadline"),()=>x(a,m=>n(m.seconds("deadline")))),o?w(e("Lift the deadline"),()=>x(r,()=>n(null))):l]}var gm={no_show:e("Withdrawn as absent"),not_checked_in:e("Did not check in"),removed:e("Removed"),replaced:e("Replaced by a substitute")};function ga(t,o){let n=o.filter(({status:r})=>r==="waiting"),s=o.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${H(i`<bdi>${r.username}</bdi>`,wm(t,r))}
      ${Yn(r)&&!t.finished_at?vm(t,r):l}
    </div>
  `;return i`
    <section class="stack" aria-label=${e("Players")}>
      <h2>${e("Players")}</h2>
      ${t.status==="running"?ym(t,o):l}
      ${k(s,a,e("Nobody has signed up yet."))}
      ${n.length?i`<h3>${e("Waiting list")}</h3>
              ${k(n,a,"")}`:l}
    </section>
  `}var Yn=({status:t})=>t==="active"||t==="waiting";function wm({check_in_open:t,status:o},n){if(!Yn(n))return gm[n.left_reason??""]??e("Withdrawn");let s=n.checked_in?i`<span class="gained">${e("Checked in")}</span>`:i`<span class="lost">${e("Not checked in")}</span>`;return[n.bot_level?e("A house bot"):t&&s,o==="running"&&n.status==="active"&&!n.has_a_place&&e("Not seated yet"),n.seed&&e("Seed {number}",{number:n.seed})].filter(Boolean).map((r,m)=>[m?" · ":"",r])}function vm(t,{username:o,status:n,has_a_place:s}){let a=[s?e("Any game that they are playing is resigned, and they stand last in their stage."):e("They are taken off the list, and told."),e("Only an invitation lets them back.")],r={title:e("Remove {username}?",{username:o}),text:a.join(" "),yes:e("Remove")},m=y(async()=>{await Ct(t),await p("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:t.id,username:o,if_status:n})});return w(e("Remove"),()=>x(r,m),{kind:"small quiet",label:e("Remove {username}",{username:o})})}function ym({id:t,takes_entries:o,access:n},s){let a=u=>s.filter(u).map(({username:h})=>h),r=a(u=>u.has_a_place&&u.left_reason!=="replaced"),m=a(u=>Yn(u)&&!u.has_a_place&&!u.bot_level);if(!m.length)return i`<p class="faint">
      ${o&&n==="open"?e("To substitute a player, first have someone new join. You can then give them the place here."):e("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let c={title:e("Substitute a player?"),text:e("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:e("Substitute"),fields:[Ve(e("Who goes"),"username",r),Ve(e("Who takes their place"),"substitute",m)]},d=()=>Oe(c,(u,h)=>p("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:t},{reason:u,username:wt(h,"username"),substitute:wt(h,"substitute")}));return i`<div class="actions">${w(e("Substitute a player"),d)}</div>`}var Mt=null,Un=()=>Mt=null;function wa({id:t,seeding_ladder_id:o},n){let s=n.map(({username:d})=>d),a=n.filter(({seed:d})=>d).toSorted((d,u)=>(d.seed??0)-(u.seed??0)).map(({username:d})=>d),r=Mt?.filter(d=>s.includes(d))??a,m=d=>{let u=r.indexOf(d)+1,h=()=>Mt=u?r.filter(g=>g!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${u?i`<small>${e("Seed {number}",{number:u})}</small>`:l}`;return w(f,h,{kind:"chip",pressed:u>0})},c=async()=>{await p("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:t},{usernames:r}),Un(),B(e("Saved."))};return i`
    <p class="faint">
      ${e("Tap the top seeds in order, the strongest first.")}
      ${o?e("The rest follow by their places in the ladder, and then by lot."):e("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(m)}</div>
    <div class="actions">
      ${K(e("Save seeds"),c,{kind:"primary",disabled:!Mt})}
      ${w(e("Clear"),()=>Mt=[],{disabled:!r.length})}
    </div>
  `}var $m=50;async function va({id:t,progress:o},n){let s={tournament_id:t},a=async h=>{if(!h)return[];let f=await R("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;f.next;)await f.extend();return f.items},r=o?o.stage-(o.round?0:1):0,[m,c]=await Promise.all([a(r),o?.round_running?p("GET /v1/games",{...s,status:"running",limit:$m}):{items:[]}]),d=n>0&&n<r?n:r,u=d===r?m:await a(d);return{running:m.find(({finished_at:h})=>!h),games:c.items,finished:u.filter(({finished_at:h})=>h).toReversed(),stage:d,lastStage:r}}var ya=({number:t})=>e("Table {number}",{number:t});function $a(t,{running:o,games:n},s){if(!o||t.finished_at)return l;let a=o.tables.toSorted((c,d)=>+c.finished-+d.finished),r=yt(t,a),m=c=>{let d=n.find(({id:u})=>u===c.game_id);return bm(t,c,r(c),d,s)};return i`
    <section class="stack" aria-label=${e("Tables")}>
      <div>
        <h2>${e("Tables")}</h2>
        <p class="faint">
          ${e("Tap a table to make a ruling.")}
          ${a.some(({sealed:c})=>c)?e("The tables share their deals, so you cannot open a game until the round ends."):l}
        </p>
      </div>
      ${k(a,m,"")}
      ${o.byes.length?i`<small>${e("No opponent: {names}.",{names:V(o.byes.map(({username:c})=>c))})}</small>`:l}
    </section>
  `}function bm(t,o,n,s,a){let{game_id:r,usernames:m,finished:c,sealed:d}=o,u=s?Bo(s):m,h={competition:t,game_id:r,name:ya(o),seated:m,people:u},f=o.unseated.map(({username:F})=>F),g=!c&&(s?.clocks_paused??_m(r,a)),b=c?e("Finished"):s?Fo(s):e("In play"),$=[ba(o),b,f.length?e("Dealt without {names}",{names:V(f)}):"",_a(o)],L=[h.name,n].filter(Boolean).join(" · ");return Do({title:L,notes:$,arePaused:g},[c?l:Lo(h,g),jn(o)?Nt(t,r,o.players,""):l,Eo(h,f,d),d?l:[Qe(t,r),Go(r)]])}function _m(t,o){let s=o.flatMap(a=>a.type==="ruling_made"&&a.game_id===t?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var jn=({players:t})=>t.every(({rank:o})=>o!==null),ba=t=>jn(t)?t.players.toSorted((o,n)=>(o.rank??0)-(n.rank??0)).map(({rank:o,username:n})=>`${X(o??0)} ${n}`).join(", "):V(t.usernames),_a=({correction_reason:t})=>t?e("Corrected: {reason}",{reason:t}):"";function ka(t,{finished:o,stage:n,lastStage:s}){if(!o.length&&s<2)return l;let a=d=>i`<a
      href="${$e(t)}/organise?stage=${d}"
      aria-current=${d===n?"page":l}
      >${tt(t,d)}</a
    >`,r=d=>i`
    <div class="row wrapping">
      <a class="lines" href="/games/${d.game_id}">
        <b>${ya(d)}</b><small>${ba(d)}</small
        ><small>${_a(d)}</small>
      </a>
      ${jn(d)?Nt(t,d.game_id,d.players):l}
      ${Qe(t,d.game_id,"small")}
    </div>
  `,m=Array.from({length:s},(d,u)=>u+1),c=d=>{let u=re(t,d.stage,d.round);return de(u,Ye(u,k(d.tables,r,e("No game was played."))))};return i`
    <section class="stack" aria-label=${e("Results")}>
      <h2>${e("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${e("Stages")}>${m.map(a)}</nav>`:l}
      ${o.length?o.map(c):i`<p class="empty">${e("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function km({params:t,query:o,signal:n,isReload:s}){let a={tournament_id:t.id},r=await p("GET /v1/tournaments/{tournament_id}",a);if(!_())return Ie(401);if(!dt(r))return Ie(403,e("Only its organiser can do that."));let m=e("Organising {name}",{name:r.name});if(la(r,n),!ue(r))return{title:m,view:()=>Tm(r)};s||Un();let[c,d,u,h,f,g,b]=await Promise.all([Q(),q("GET /v1/tournaments/{tournament_id}/members",a),q("GET /v1/tournaments/{tournament_id}/invitations",a),eo(r),va(r,Number(o.get("stage"))),Ue(r),to(r.id)]),$=c.find(({key:C})=>C===r.title),L=r.finished_at!==null,F=r.status==="registering",oe=()=>Ao(r,$,u),S=()=>i`
    <p class="faint">${e("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${oo(b,a)}
  `;return{title:m,view:()=>i`
      ${Ke(r,Ta(r))}
      <div class="columns">
        <div class="stack">
          ${ua(r,d,h,f.running)}
          ${F?se(e("Bring players in"),oe()):l}
          ${$a(r,f,g)}
          ${se(e("Message all"),[vo(r),ft(g)])}
          ${ka(r,f)}
        </div>
        <div class="stack">
          ${ga(r,d)}
          ${F&&d.length?Ye(e("Seeds"),wa(r,d)):l}
          ${F||L?l:Ye(e("Bring players in"),oe())}
          ${Ye(e("Co-organisers"),xo(r))}
          ${Ye(e("Post to a chat"),S())}
          ${He(r)?Ye(L?e("Handover"):e("Hand over or cancel"),xa(r)):l}
        </div>
      </div>
    `}}var Ta=t=>i`<a class="button" href="${$e(t)}/settings"
    >${z("settings")}${e("Settings")}</a
  >`,Tm=t=>i`
  <div class="narrow stack">
    ${Ke(t,Ta(t))} ${co()} ${xa(t)}
  </div>
`;function xa(t){let o={title:e("Cancel this tournament?"),text:e("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:e("Cancel the tournament")},n=y(()=>p("DELETE /v1/tournaments/{tournament_id}",{tournament_id:t.id}));return i`<div class="actions">
    ${So(t)}
    ${t.finished_at?l:w(o.yes,()=>x(o,n))}
  </div>`}async function xm(t){let o=De(t),n={search:o||void 0},[s,a,r]=await Promise.all([Q(),R("GET /v1/tournaments",n),_()?q("GET /v1/tournaments",{...n,mine:!0}):[]]);xe(t.signal),r.sort((u,h)=>Number(_e(u))-Number(_e(h)));let m=()=>a.items.filter(({id:u})=>!r.some(h=>h.id===u)),c=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${qt(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${jo(u,s)}</small>
        <small class="told">${Sm(u)}</small>
      </span>
      ${yn(u)?i`<span class="pill bright">${yn(u)}</span>`:l}
    </a>
  `,d=o?e("No tournament has “{search}” in its name.",{search:o}):ke()?yo:e("There is no tournament yet. Anyone with an account can start one.");return{title:e("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${e("Tournaments")}</h1>
        ${ke()?l:i`<a class="button primary" href="/tournaments/new">${z("plus")}${e("New tournament")}</a>`}
      </header>
      <p class="faint">${e("Cups and leagues, played in an evening or over months.")}</p>
      ${We(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${e("Mine")}</h2>
              ${k(r,c,"")}`:l}
      ${r.length&&m().length?i`<h2>${e("Others")}</h2>`:l}
      ${m().length?k(m(),c,""):l} ${G(a)}
    `}}function Sm(t){let{status:o,progress:n,starts_at:s,winners:a,access:r}=t;return o==="cancelled"?e("Called off"):o==="finished"?e("Won by {names}",{names:le(a)}):n?re(t,n.stage,n.round||1):s?e("Starts on {time}",{time:I(s)}):r==="open"?e("Open for sign-up"):e("By invitation only")}var ie=2e3,Bt=e("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function qo({stages:t,league:o},n){let[s,a]=[t[n],n===t.length-1];return et(t,n)?e("The final is one game, and its winner takes the title."):U(o?Em(s,o):Om(s,a),!a&&Am(s),s.format!=="knockout"&&Yo(s),s.duplicate&&Bt)}function Om({format:t,table_size:o,rounds:n,group_size:s,advance_per_table:a},r){return t==="swiss"?n?v("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",n,{size:o}):e("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:o}):t==="round_robin"?s?e("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:o}):e("Everyone meets everyone else, at tables of {size}.",{size:o}):r?v("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:o}):v("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:o})}function Am({format:t,advance:o}){return t==="knockout"?o&&v("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",o):o?v("The best player goes on.","The best {count} go on.",o):e("Everyone goes on.")}var Em=({group_size:t,table_size:o},{promoted:n,seasons:s,break_seconds:a})=>U(e("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:t??0,size:o}),n&&v("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",n),e("Newcomers start at the bottom."),a&&e("The break between seasons is {time}.",{time:Ne(a)}),s&&v("It ends after {count} season.","It ends after {count} seasons.",s)),Ho=({clock:t,round_seconds:o,break_seconds:n,review_pairings:s})=>U(e("Each player has {clock}.",{clock:it(t)}),o&&e("A game that is still going after {time} is decided as it stands.",{time:Ne(o)}),s?e("An organiser starts each round."):n?e("Each round starts by itself, after a break of {time}.",{time:Ne(n)}):e("Each round starts by itself, as soon as the last is over."));var Im=32,Pm=3,Oa=(t,o,n)=>t.map((s,a)=>{if(n)return Bm(s,o);let r=o;if(s.format==="knockout"){let m=a===t.length-1,c=Nm(s,r,m);o=c.pop()??r;let d=c.map(u=>qn(u,s));return U(...d,!m&&Rm(c))||Sa(r)}return o=Math.min(r,s.advance??r),r<2?Sa(r):s.format==="swiss"?Cm(s,r):Mm(s,r)}),Sa=t=>v("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",t),Rm=t=>t.length>1&&v("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",t.length,{places:t[1]});function Aa(t,o){let n=Math.min(Math.ceil(t/o),Math.floor(t/2)),s=Math.min(t,n*o);return Array.from({length:n},(a,r)=>Math.ceil((s-r)/n))}var qn=(t,{table_size:o})=>U(v("{players} play at {count} table.","{players} play at {count} tables.",Aa(t,o).length,{players:t}),o===2&&t%2&&e("One of them has a bye."));function Nm({table_size:t,advance:o,advance_per_table:n},s,a){let r=[s];for(;s>(o??1);){let m=Aa(s,t),c=a&&s<=t;for(let d of m)s-=d-Math.min(n,d-1);if(r.push(s=Math.max(s,o??1)),c||!a&&!o)break}return r}function Cm(t,o){let n=Math.ceil(Math.log(o)/Math.log(t.table_size)-1e-9)+1;if(t.rounds)return qn(o,t);let s=Math.max(Pm,n);return U(qn(o,t),v("There is {count} round.","There are {count} rounds.",s))}function Mm({group_size:t},o){let n=Math.min(Math.ceil(o/(t??Im)),Math.floor(o/2));return v("{players} play in {count} group.","{players} play in {count} groups.",n,{players:o})}function Bm({group_size:t},o){let n=t??o,s=Math.floor(o/n)+ +(o%n>=Math.max(2,n/2));return v("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:o})}var Hn=t=>Array.from({length:t},(o,n)=>t-1-n),pe=(t,o,n={})=>({format:t,table_size:o,points:Hn(o),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...n}),Ft={league:null,clock:{bank_seconds:O,increment_seconds:12*j,max_seconds:O},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:ie,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},zo=[{name:e("Club evening"),hint:e("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...Ft,stages:[pe("swiss",4,{rounds:3,advance:4}),pe("knockout",4)],clock:{bank_seconds:5*Y,increment_seconds:30,max_seconds:5*Y},round_seconds:45*Y,break_seconds:2*Y}},{name:e("Knockout"),hint:e("One against one, over days. Lose, and you are out."),players:16,settings:{...Ft,stages:[pe("knockout",2)]}},{name:e("Groups, then a knockout"),hint:e("Everyone gets a few games, and the best eight play on."),players:16,settings:{...Ft,stages:[pe("round_robin",2,{group_size:4,advance:8}),pe("knockout",2)]}},{name:e("Heats, semi-finals and a final"),hint:e("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...Ft,stages:[pe("knockout",4,{advance:16}),pe("knockout",4,{advance:4}),pe("knockout",4)]}},{name:e("League"),hint:e("Divisions with promotion and relegation, season after season."),players:18,settings:{...Ft,stages:[pe("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:O,seasons:null}}}];var Ko=366*O,Ea=(t,o)=>Array.from({length:o-t+1},(n,s)=>t+s);function Ia(t,{index:o,isLast:n,isLeague:s,mostSeats:a,arriving:r}){let{format:m,table_size:c}=t,d=(g,b,$)=>T(g,`stages.${o}.${b}`,{type:"number",value:t[b],optional:!0,...$}),u=Ea(2,Math.max(a,c)).map(g=>P(g,v("{count} player","{count} players",g))),h=Ea(1,c-1).map(g=>P(g,v("The winner","The best {count}",g))),f=m==="knockout"?e("Empty for one round, with no runners-up."):e("Empty for all.");return i`
    <div class="pair">
      ${s?l:W(e("Format"),`stages.${o}.format`,Object.entries(Wo),{value:m})}
      ${W(e("Table size"),`stages.${o}.table_size`,u,{value:c})}
      ${m==="swiss"?d(e("Rounds"),"rounds",{min:1,max:30,hint:e("Empty to suit the turnout.")}):l}
      ${s?d(e("Division size"),"group_size",{min:2,max:20,optional:!1}):l}
      ${m==="round_robin"&&!s?d(e("Group size"),"group_size",{min:2,max:32,hint:e("Empty for up to 32.")}):l}
      ${m==="knockout"&&c>2?W(e("From each table"),`stages.${o}.advance_per_table`,h,{value:t.advance_per_table}):l}
      ${n?l:d(e("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function Pa({points:t,duplicate:o},n){let s=(r,m)=>T(e("Points for {place}",{place:X(m+1)}),`stages.${n}.points.${m}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=U(Bt,e("It is worth it from about four tables."));return i`
    <details>
      <summary>${e("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${de(t.length,t.map(s))}</div>
        ${E(e("Duplicate play"),`stages.${n}.duplicate`,{on:o,hint:a})}
      </div>
    </details>
  `}function Ra(t,o,{format:n,table_size:s,points:a}){let r=m=>t.number(`stages.${o}.${m}`);return pe(n,s,{points:n==="knockout"?a:a.map((m,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(ie,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:t.isOn(`stages.${o}.duplicate`)})}function Na(t,o,n){let s=n.text(`stages.${o}.format`),a=n.number(`stages.${o}.table_size`);s&&(t.format=s),a&&a!==t.table_size&&Object.assign(t,{table_size:a,points:Hn(a)})}function Jo(t){let o=t.flatMap(({points:n},s)=>{let a=(m,c)=>m>n[c-1]||c===n.length-1&&m===n[0],r=n.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(o.length)throw new ce({status:422,faults:Object.fromEntries(o)})}var Ca=(t,o)=>i`
  <div class="pair">
    ${T(e("Up and down"),"league.promoted",{type:"number",value:t.promoted,min:0,max:Math.floor(o/2),hint:e("From each division.")})}
    ${T(e("Seasons"),"league.seasons",{type:"number",value:t.seasons,min:1,max:1e4,optional:!0,hint:e("Empty for no end.")})}
  </div>
  ${te(e("Break between seasons"),"league.break_seconds",{value:t.break_seconds,units:[O,j,Y],min:0,max:Ko})}
`,Ma=t=>({promoted:t.number("league.promoted"),break_seconds:t.seconds("league.break_seconds")??0,seasons:t.number("league.seasons")||null});var ot={opponents_points:{name:e("Opponents' points"),meaning:e("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:t=>be(t.opponents_points)},head_to_head:{name:e("Head to head"),meaning:e("How often you came above the players who are still level with you, less how often below."),valueOf:t=>t.head_to_head===null?"":Dn(t.head_to_head)},margin:{name:e("Margin"),meaning:e("Your score less that of your best rival, added up over your games."),valueOf:t=>Dn(t.margin)}};function Ba(t){let{decided_by:o,games:n,seed:s}=t;if(!o||!n)return"";if(o==="seed")return e("tie-break: seed {seed}",{seed:s});let a=ot[o].valueOf(t);return{opponents_points:e("tie-break: opponents' points {value}",{value:a}),head_to_head:e("tie-break: head to head {value}",{value:a}),margin:e("tie-break: margin {value}",{value:a})}[o]}function Fa({tie_breaks:t,league:o},n,s){if(n.format==="knockout")return i`<p>
      ${e("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...t.map(r=>ot[r]),{name:e("Seed"),meaning:e("The order in which the players began the stage.")}];return i`
    <p>
      ${Yo(n)}
      ${n.table_size>2?e("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${e("Players who tie share their points, and a bye earns a winner's.")}
      ${n.duplicate?Bt:""}
    </p>
    <p>${e("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:m})=>i`<li><b>${r}</b><br />${m}</li>`)}
    </ol>
    ${s&&!o?i`<p>${e("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:l}
  `}var Fm=e("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),he=(t,o)=>i`<details class="folded">
    <summary>${t}</summary>
    <div class="stack">${o}</div>
  </details>`;function La(t){if(!t)return"";let o=new Date(t);return new Date(o.getTime()-o.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var Vo=({starts_at:t,check_in_seconds:o})=>[T(e("Start time"),"starts_at",{type:"datetime-local",value:La(t),optional:!0,hint:e("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),te(e("Check-in before the start"),"check_in_seconds",{value:o||null,units:[Y,j,O],min:0,max:7*O,optional:!0,hint:e("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function Qo(t,{starts_at:o}){let n=t.text("starts_at");return{starts_at:n===La(o)?o:n?new Date(n).toISOString():null,check_in_seconds:t.seconds("check_in_seconds")??0}}var Lt=({max_players:t,access:o,late_entry:n,allow_bots:s,league:a})=>[T(e("Most players"),"max_players",{type:"number",value:t<ie?t:null,min:2,max:ie,optional:!0,hint:e("Those who come later go on a waiting list. Leave it empty for as many as come.")}),E(e("By invitation only"),"invitation",{on:o==="invitation"}),a?l:E(e("Allow late entries"),"late_entry",{on:n,hint:e("Only into a first stage that is Swiss, before its last round.")}),E(e("Players' own programs may join"),"allow_bots",{on:s,hint:s?e("Unticking this removes those that have joined."):""})],Zo=(t,{league:o,late_entry:n})=>({max_players:t.number("max_players")||ie,access:t.isOn("invitation")?"invitation":"open",late_entry:o?n:t.isOn("late_entry"),allow_bots:t.isOn("allow_bots")}),Xo=t=>[Vt(t.clock,Fm),te(e("Deadline for each round"),"round_seconds",{value:t.round_seconds,units:[Y,j,O],min:Y,max:Ko,optional:!0,hint:e("Games that are still going then are decided as they stand. Leave it empty for none.")}),te(e("Break between rounds"),"break_seconds",{value:t.break_seconds||null,units:[Y,j,O],min:0,max:Ko,optional:!0}),E(e("Let me look at each round's pairings first"),"review_pairings",{on:t.review_pairings,hint:e("No round starts until an organiser starts it.")}),E(e("Vacation stops the clocks"),"allow_vacation",{on:t.allow_vacation,hint:e("The whole round then waits for a player who is away.")}),E(e("Allow take-backs"),"allow_take_backs",{on:t.allow_take_backs,hint:e("A player may take back a turn that revealed nothing, if the others agree.")})],$t=t=>({clock:Qt(t),round_seconds:t.seconds("round_seconds"),break_seconds:t.seconds("break_seconds")??0,review_pairings:t.isOn("review_pairings"),allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs")});async function en(){return(await Promise.all([!0,!1].map(o=>p("GET /v1/ladders",{order:"active",mine:o})))).flatMap(({items:o})=>o)}function tn({tie_breaks:t,seeding_ladder_id:o},n){let s=new Map([P("",e("By lot")),...n.map(({id:r,name:m})=>P(r,m))]);o&&!s.has(o)&&s.set(o,e("The ladder that was chosen"));let a=Object.entries(ot).map(([r,{name:m}])=>P(r,m));return[W(e("Seeding"),"seeding_ladder_id",[...s],{value:o??"",hint:e("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,m)=>W(e("{place} tie-break",{place:X(m+1)}),"tie_breaks",[...a,P("",e("None"))],{value:t[m]??""})),i`<ul class="plain">
      ${Object.values(ot).map(({name:r,meaning:m})=>i`<li>
            <small><b>${r}</b><br />${m}</small>
          </li>`)}
    </ul>`]}var on=t=>({seeding_ladder_id:t.text("seeding_ladder_id")||null,tie_breaks:[...new Set(t.all("tie_breaks"))].filter(Boolean)});var Lm=8,nt=class{constructor(o,n){this.settings=o,this.shown=structuredClone(o.stages),this.firstGuess=n,this.typed={...o,players:n}}stagesIn=o=>({stages:this.shown.map((n,s)=>Ra(o,s,n)),league:this.settings.league&&Ma(o)});follow=()=>{let o=document.querySelector("form");this.shown.forEach((a,r)=>Na(a,r,new gn(o))),Tt();let n=new gn(o),s=Math.min(ie,Math.max(2,Math.floor(n.number("players"))));this.typed={...this.settings,...this.stagesIn(n),...$t(n),players:s},at()};#e(o){this.shown=o,Tt(),this.follow()}fields(o){let{shown:n,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let u=d+1,h=s.stages.slice(0,d).map(({advance:$})=>$??ie),f={index:d,isLast:u===n.length,isLeague:!!a,mostSeats:o,arriving:Math.min(ie,...h)},g=()=>this.#e(n.filter($=>$!==c)),b=a?e("Each season"):e("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${b}>
          <div class="heading">
            <h3>${b}</h3>
            ${n.length>1?w(e("Remove"),g,{kind:"quiet small",label:e("Remove stage {number}",{number:u})}):l}
          </div>
          ${Ia(c,f)}
          ${a?Ca(a,s.stages[0].group_size??0):l}
          ${c.format==="knockout"?l:Pa(c,d)}
        </div>
      `},m=()=>this.#e([...n,pe("knockout",n[0].table_size)]);return i`
      ${st(n,c=>c,r)}
      ${a||n.length===Lm?l:w(e("Add a stage"),m,{icon:"plus"})}
    `}preview(){let{stages:o,league:n,players:s}=this.typed,a=(r,m)=>i`<li>${qo(this.typed,m)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${e("What will happen")}>
        <h2>${e("What will happen")}</h2>
        ${T(e("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:ie,optional:!0})}
        <ol class="stage-list">
          ${Oa(o,s,!!n).map(a)}
        </ol>
        <p>${Ho(this.typed)}</p>
      </section>
    `}};async function Gm(){if(ke())return $o();let t=_()?.guest??!0?Dm:await Wm();return{title:e("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${e("New tournament")}</h1>
        ${t()}
      </div>`}}var Dm=()=>i`
  <p class="note">
    <span>${e("An organiser needs an account.")}</span>
    <a class="button small" href=${we("/sign-up")}>${e("Sign up")}</a>
  </p>
`;async function Wm(){let[t,o]=await Promise.all([Q(),en()]),n=new Kt(t,null),s=new nt(zo[0].settings,zo[0].players),a=({name:c,hint:d,settings:u,players:h})=>{let f=()=>{s=new nt(u,h),Tt()};return i`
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
    ${Pe()} ${n.titleField()}
    <fieldset>
      <legend>${e("Begin from")}</legend>
      ${zo.map(a)}
    </fieldset>
    ${de(s,s.preview())}
    <div>
      ${he(s.settings.league?e("Divisions and seasons"):e("Stages"),s.fields(n.title.max_players))}
      ${he(e("Start and sign-up"),[Vo(s.settings),Lt(s.settings)])}
      ${he(e("Clock and rounds"),de(s,Xo(s.settings)))}
      ${he(e("Seeding and tie-breaks"),tn(s.settings,o))}
      ${he(e("Map and rules"),n.optionFields("ladder_presets"))}
    </div>
  `,m=async c=>{let d={...Ae(c),...s.stagesIn(c),...Qo(c,s.settings),...Zo(c,s.settings),...$t(c),...on(c),title:n.title.key,options:Ge(n.title,c)};Jo(d.stages);let{id:u}=await p("POST /v1/tournaments",{},d);await D(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${A(r(),e("Create tournament"),m,{kind:"card"})}
    </div>`}var Ym=12;async function Um({params:t}){let o=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id});if(!Uo(o))return Le(e("For organisers only"),e("Only a tournament's organisers can change its settings."));let[n,s]=await Promise.all([Q(),en()]),a=n.find(({key:m})=>m===o.title),r=_e(o)||!a?jm(o):qm(o,a,s);return{title:e("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${e("Tournament settings")}</h1>
          <a href="/tournaments/${o.id}"><bdi>${o.name}</bdi></a>
        </header>
        ${de(o,r())}
      </div>
    `}}var jm=t=>()=>A(Ga(t),e("Save settings"),o=>Da(t,zn(Ae(o),t)),{kind:"card"}),Ga=({name:t,description:o,chat:n,private:s})=>Pe({name:t,description:o,chat:n,private:s});function qm(t,o,n){let{league:s,member_count:a}=t,r=t.status!=="registering",m=r&&!s?null:new nt(t,a>1?a:Ym),c=s?e("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):e("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:l} ${Ga(t)}
    ${m?.preview()}
    <div>
      ${m&&he(s?e("Divisions and seasons"):e("Stages"),m.fields(o.max_players))}
      ${r?he(e("Late sign-up"),Lt(t)):he(e("Start and sign-up"),[Vo(t),Lt(t)])}
      ${he(e("Clock and rounds"),Xo(t))}
      ${r?l:he(e("Seeding and tie-breaks"),tn(t,n))}
      ${he(e("Map and rules"),Jt(o,t.options))}
    </div>
  `,u=h=>{let f={...Ae(h),...m?.stagesIn(h),...Zo(h,t),...$t(h),...!r&&{...Qo(h,t),...on(h)}};Jo(f.stages??[]);let g=zn(Ge(o,h),t.options);return Da(t,{...zn(f,t),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${m?.follow}>
      ${A(d(),e("Save settings"),u,{kind:"card"})}
    </div>`}function zn(t,o){let n=([s,a])=>JSON.stringify(a)!==JSON.stringify(o[s]);return Object.fromEntries(Object.entries(t).filter(n))}async function Da({id:t},o){if(!Object.keys(o).length)return B(e("You changed nothing, so nothing was saved."));await p("PATCH /v1/tournaments/{tournament_id}",{tournament_id:t},o),B(e("Saved.")),await D(`/tournaments/${t}`)}function Wa(t,o){let{stages:n,league:s,organiser_id:a,organiser_username:r,co_organisers:m,starts_at:c}=t,d=o.find(({key:f})=>f===t.title),h=le([...a&&r?[{account_id:a,username:r}]:[],...m]);return i`
    <details class="card explained" ?open=${!t.progress}>
      <summary>${s?e("How this league works"):e("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${n.map((f,g)=>i`<li>${qo(t,g)}</li>`)}
        </ol>
        <p>${Ho(t)} ${e("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${e("Rules and organisers")}</summary>
      ${Se([...h?[[e("Organised by"),h]]:[],...c?[[e("Start time"),I(c)]]:[],[e("Vacation stops clocks"),t.allow_vacation?e("Yes"):e("No")],[e("Take-backs"),t.allow_take_backs?e("If the others agree"):e("No")],...d?jt(d,t.options):[]])}
    </details>
  `}function Ya({id:t,name:o,private:n}){if(n)return l;let s=`${location.origin}/tournaments/${t}`,a=()=>navigator.share({title:o,url:s}).catch(()=>{});return i`
    <h3>${e("Share this tournament")}</h3>
    ${lt(e("Link to this tournament"),s)}
    ${"share"in navigator?w(e("Share"),a):l}
  `}var nn=0,qe=({progress:t})=>Array.from({length:t?.stage??0},(o,n)=>n+1),bt=(t,o)=>o.find(n=>String(n)===t.get("stage"))??o[o.length-1];function _t(t,o,n,s){let a=c=>c===nn?e("Overall"):da(t,c),r=c=>D(`?${new URLSearchParams({view:o,stage:c})}`),m=n.map(c=>P(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${n.length>1?i`<div class="chooser">${de(o,W(t.league?e("Season"):e("Stage"),"stage",m,{value:s,onChange:r}))}</div>`:l}
  `}var[Ua,Kn]=[50,200],J=Ua,ja=()=>J=Ua;function qa(){return J=1/0,N()}function ye(t){let o=()=>(J+=Kn,N());return t?w(e("Show more"),o,{kind:"quiet"}):l}async function Re(t,o,n=()=>!1){let s=[];for(let a;a!==null&&!n(s);){let r=await p(t,{limit:Kn,...o,after:a});s.push(...r.items),a=r.next}return s}var sn=(t,o)=>Re(t,{...o,limit:Math.min(Kn,J+1)},({length:n})=>n>J),an=({id:t},o)=>Re("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:t,stage:o});async function rn({id:t},o,n){let s={tournament_id:t,stage:o,after:`${o}-${n-1}`,limit:1},{items:a,next:r}=await p("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var Gt=t=>[...new Set(t.map(({group:o})=>o))].sort((o,n)=>o-n).map(o=>[o,t.filter(({group:n})=>n===o)]);var mn=({players:t})=>t.some(Z),Jn=t=>!t.sealed||mn(t),ln=({tables:t})=>[...t.filter(mn),...t.filter(o=>!mn(o))],cn=({absent:t,rank:o})=>t?e("absent"):o?X(o):"";function dn(t,{group:o,hasPoints:n,wentOn:s}){let{number:a,players:r,unseated:m,correction_reason:c}=t,d=e("Table {number}",{number:a}),u=r.every(({rank:f,points:g})=>f===null&&g!==null),h=f=>i`
    <li class=${Z(f)?"mine":l}>
      ${cn(f)?i`<small>${cn(f)}</small>`:l}
      <span class="sitter">${Ze(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${z("arrow-right")}<span class="unseen">${e("goes on")}</span></span>`:l}
      ${n&&f.points!==null?i`<b>${Ha(f.points)}</b>`:l}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${o?i`<small>${o}</small>`:l}</h3>
        ${Hm(t)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(h)}
      </ol>
      ${m.length?i`<small>${e("Dealt again without {names}.",{names:le(m)})}</small>`:l}
      ${u?i`<small>${e("This game counts for nothing, so its players are level.")}</small>`:l}
      ${c?i`<small>${e("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:l}
    </section>
  `}var Ha=t=>v("{points} pt","{points} pts",t,{points:be(t)});function Hm(t){if(!Jn(t))return i`<small
      >${t.finished?e("Over, and sealed"):e("In play, and sealed")}</small
    >`;let o=t.finished?e("See the game"):mn(t)?e("Play"):e("Watch");return i`<a href="/games/${t.game_id}">${o}</a>`}function un({byes:t,bye_points:o,format:n}){if(!t.length)return l;let s=n==="knockout"?l:i`<b>${Ha(o)}</b>`;return i`
    <section class="card seating">
      <h3>${v("With a bye","With byes",t.length)}</h3>
      <ol>
        ${t.map(a=>i`<li class=${Z(a)?"mine":l}><span class="sitter">${Ze(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var Vn=t=>qe(t).filter(o=>Xe(t,o).format==="knockout");async function za(t){let o=Vn(t),n=(await Promise.all(o.map(a=>an(t,a)))).flat(),s=(a,r)=>{let m=zm(n[r+1]),c=a.stage===t.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?e("Final"):re(t,a.stage,a.round)}</h2>
        ${ln(a).slice(0,J).map(d=>dn(d,{wentOn:m}))}
        ${un(a)}
      </div>
    `};return{file:o.length>1?"rounds.csv":`rounds.csv?stage=${o[0]}`,view:()=>i`
      <p class="faint">
        ${e("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${e("Bracket")} tabindex="0">
        ${n.map(s)}
      </div>
      ${ye(n.some(({tables:a})=>a.length>J))}
    `}}var zm=t=>new Set([...(t?.byes??[]).map(({account_id:o})=>o),...(t?.tables??[]).flatMap(({players:o,unseated:n})=>[...o.map(({counts_for:s})=>s),...n.map(({account_id:s})=>s)])]);var Km=e("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),Jm=e("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function Ka(t,o){let n=qe(t).filter(f=>Xe(t,f).format!=="knockout"),s=bt(o,n),[a,r]=await Promise.all([Re("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:t.id,stage:s}),an(t,s)]),m=r.map(Vm),c=Xe(t,s).format==="round_robin",d=Gt(a),u=Gt(d.flatMap(([,f])=>f).slice(0,J)),h=([f,g],b)=>{let[,$]=d[b],L=d.length>1?vt(t,f):"",F=c?$.map(oe=>Qm(oe,m)):Xm(m,$);return i`${L?i`<h3>${L}</h3>`:l}
    ${ec(L||e("Cross table"),g,F)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${_t(t,"cross-table",n,s)}
      <p class="faint">${c?Km:Jm}</p>
      ${u.map(h)} ${ye(a.length>J)}
    `}}var Vm=t=>({round:t,sittings:new Map(t.tables.flatMap(o=>o.players.map(n=>[n.counts_for,{table:o,own:n}])))}),Ja=(t,o)=>Jn(t)?i`<a href="/games/${t.game_id}">${o}</a>`:o,Qm=(t,o)=>({heading:i`${t.group_position}<span class="unseen"> ${t.username}</span>`,cell:n=>n===t?i`<span class="faint" aria-hidden="true">×</span>`:o.map(({sittings:s})=>{let[a,r]=[n,t].map(({account_id:m})=>s.get(m));return a&&a.table===r?.table?Ja(a.table,Zm(a.own,r.own)):l})});function Zm(t,o){if(t.points===null)return i`•<span class="unseen">${e("In play")}</span>`;let n=Number(o.absent)-Number(t.absent)||(o.rank??0)-(t.rank??0);return n>0?i`<b>${Wt("won, in one letter","W")}</b>`:n<0?i`<span class="lost">${Wt("lost, in one letter","L")}</span>`:Wt("drew, in one letter","D")}function Xm(t,o){let n=new Map(o.map(s=>[s.account_id,s.group_position]));return t.map(({round:s,sittings:a})=>({heading:e("Round {round}",{round:s.round}),cell({account_id:r}){let m=g=>g.some(b=>b.account_id===r),c=a.get(r);if(m(s.byes))return`${e("Bye")} · ${be(s.bye_points)}`;if(!c)return s.tables.some(({unseated:g})=>m(g))?e("absent"):"–";let{table:d,own:u}=c,h=d.players.filter(g=>g!==u).map(({counts_for:g})=>n.get(g)),f=u.points===null?e("In play"):[cn(u),be(u.points)].filter(Boolean).join(" · ");return i`${Ja(d,f)}<small
          >${e("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function ec(t,o,n){let s=a=>i`
    <tr class=${Z(a)?"mine":l}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${Ze(a)}</span>
      </th>
      <td><b>${be(a.points)}</b></td>
      ${n.map(({cell:r})=>i`<td>${r(a)}</td>`)}
    </tr>
  `;return i`
    <div class="card sideways crossing" role="region" aria-label=${t} tabindex="0">
      <table>
        <thead>
          <tr>
            <th>${e("Player")}</th>
            <th>${e("Points")}</th>
            ${n.map(({heading:a})=>i`<th>${a}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${o.map(s)}
        </tbody>
      </table>
    </div>
  `}var tc={asked:e("You have withdrawn."),no_show:e("You made no move in your game, so you were withdrawn."),not_checked_in:e("You did not check in, so it started without you."),removed:e("The organiser has removed you from this tournament."),replaced:e("Another player has taken your place."),suspended:e("You were withdrawn while your account was suspended.")};function Qa(t,o){let{your_game_id:n}=t,[s,...a]=_e(t)?[oc(t,o)]:us(t)?nc(t,o):ac(t);return n&&a.unshift(i`<a class="button primary" href="/games/${n}">${e("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||l}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:l}
  `}function oc({status:t,winners:o},{line:n}){return t!=="finished"||!n?"":o.some(Z)?e("You won. Well played!"):e("You came {place}.",{place:X(n.position)})}function nc(t,o){let n=()=>p("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:t.id}),s=o.queuePlace&&e("You are {place} on the waiting list.",{place:X(o.queuePlace)});if(ps(t))return[U(s,e("Check in before the start, or it starts without you.")),K(e("Check in"),n,{kind:"primary"}),Va(t)];if(o.line?.fate==="eliminated")return[e("You are out. Thank you for playing.")];let a=t.check_in_open&&e("You have checked in.");return[U(s||sc(t,o),a),Va(t)]}function sc({progress:t,league:o,your_game_id:n},{line:s,hasBye:a,isSeated:r}){return t?n?e("Your game is on."):a?e("You have a bye in this round, which counts as a win."):r?e("Your game is over. The round goes on until every table has finished."):!s&&o?e("You play from the next season, in the bottom division."):t.round_running?e("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?e("You go on to the next stage."):s?.fate==="promoted"?e("You go up a division."):s?.fate==="relegated"?e("You go down a division."):e("You will be told when you have a game."):e("You have a place.")}function ac(t){let{id:o,you:n,access:s,takes_entries:a,league:r,member_count:m,max_players:c}=t,d={tournament_id:o},u=S=>K(S,()=>p("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),h=m>=c;if(n?.status==="invited"){let S=()=>p("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}).then(()=>gt(t)),C=(h||!a)&&e("If you accept, you go on the waiting list.");return[U(e("You are invited."),C),u(e("Accept")),K(e("Decline"),S)]}let f=n?.left_reason,g=f?tc[f]:"",b=n?.has_a_place&&!r;if(f==="replaced"||n?.status==="removed"&&!je(t))return[g];if(!a&&!b)return[U(g,e("Sign-up has closed."))];let L=s==="open"||f&&f!=="asked"||je(t),F=_();if(!F||F.guest)return[L?e("Tournaments are for players with an account."):e("You need an account and an invitation to join."),i`<a class="button primary" href=${we("/sign-up")}>${e("Sign up")}</a>`,i`<a class="button" href=${we("/sign-in")}>${e("Sign in")}</a>`];if(!L)return[U(g,e("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:F.username}))];if(b)return[U(g,e("You can rejoin, and your results stand.")),u(e("Rejoin"))];let oe=r?e("Newcomers play from the next season."):e("You can still join, from the next round.");return[U(g,t.progress&&oe),u(h?e("Join the waiting list"):e("Join"))]}function Va(t){let{id:o,you:n,your_game_id:s,progress:a,access:r,waiting_count:m}=t,c=y(u=>p("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:o,if_status:n?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")}).then(()=>gt(t))),d={title:e("Withdraw from this tournament?"),text:U(s&&e("This resigns your running game, unless you finish it first."),a?e("You get no more games, and your results so far stand."):e("You give up your place."),m&&n?.status==="active"&&t.takes_entries&&e("Someone on the waiting list takes it."),r!=="open"&&!je(t)&&e("You will need a new invitation to return.")),fields:s?E(e("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:e("Withdraw")};return w(e("Withdraw"),()=>x(d,c),{kind:"quiet"})}var pn=500,Qn={id:"",stretches:new Map};async function Za(t){let o=[];for(let r=Math.floor(t.last_feed_seq/pn);r>=0&&o.length<=J;r--)o.push(...await rc(t,r));let n=o.slice(0,J),s=o.length>n.length,a=r=>{let m=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${Xa(t,r)}</span>
          ${m?i`<span class="said quoted" dir="auto" .textContent=${m}></span>`:l}
          <small
            >${I(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${e("See the game")}</a>`:l}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${e("News")}</h2>
      ${k(n.map(r=>({...r,id:r.seq})),a,e("Nothing has happened yet."))}
      ${ye(s)}
    `}}async function rc(t,o){Qn.id!==t.id&&(Qn={id:t.id,stretches:new Map});let{stretches:n}=Qn,s=n.get(o);if(s)return s;let a={tournament_id:t.id,after:String(o*pn),limit:pn},{items:r}=await p("GET /v1/tournaments/{tournament_id}/feed",a),m=r.filter(c=>Xa(t,c)).reverse();return r.length===pn&&n.set(o,m),m}function Xa(t,o){let n=le(o.players);switch(o.type){case"announced":case"ruling_made":return go(o);case"result_annulled":return e("A result was struck out.");case"game_dropped":return e("A game was cancelled, and counts for nothing.");case"member_joined":return e("{names} joined.",{names:n});case"member_left":return ic(o.data.reason,n);case"settings_changed":return mc(o.data.fields);case"check_in_opened":return e("Check-in opened.");case"tournament_started":return e("Play began.");case"round_started":return e("{round} started.",{round:re(t,o.data.stage,o.data.round)});case"round_finished":return e("{round} ended.",{round:re(t,o.data.stage,o.data.round)});case"stage_finished":return o.data.is_a_season&&e("Season {number} was won by {names}.",{number:o.data.stage,names:n});case"tournament_finished":return v("The winner is {names}.","The winners are {names}.",o.players.length,{names:n});case"tournament_cancelled":return e("The tournament was called off.")}}var ic=(t,o)=>({no_show:e("{names} did not turn up, and was withdrawn.",{names:o}),not_checked_in:e("{names} did not check in.",{names:o}),removed:e("{names} was removed.",{names:o}),replaced:e("{names} was replaced.",{names:o})})[t]??e("{names} withdrew.",{names:o});function mc(t){return t.includes("round_deadline")?e("The round's deadline was changed."):t.includes("starts_at")?e("The start time was changed."):t.includes("seeds")?e("The seeds were set."):e("The settings were changed.")}function hn(t,o,n,s,a=""){let r=`/v1/tournaments/${t.id}/${o}`,m=d=>{d.preventDefault();let u=`GET ${r}`;is(d,()=>Fe(mt(u,{}),n))},c=t.private?m:null;return i`<a class=${a} href=${r} download=${n} @click=${c}>${s}</a>`}var Zn={basis:"",part:{}};async function er(t){let{you:o,progress:n,waiting_count:s,last_feed_seq:a,your_game_id:r}=t,m=JSON.stringify([o,n,s,r,n?.round_running||a]);return m!==Zn.basis&&(Zn={basis:m,part:await cc(t)}),Zn.part}async function cc(t){let{id:o,you:n,progress:s,your_game_id:a}=t,r={tournament_id:o},m=u=>u.some(Z);if(n?.status==="waiting")return{queuePlace:(await Re("GET /v1/tournaments/{tournament_id}/members",r,m)).filter(({status:h})=>h==="waiting").findIndex(Z)+1};if(!s||!n?.has_a_place||a)return{};let[c,d]=await Promise.all([Re("GET /v1/tournaments/{tournament_id}/standings",r,m),s.round_running?rn(t,s.stage,s.round):null]);return{line:c.find(Z),hasBye:d?.round?.byes.some(Z),isSeated:d?.round?.tables.some(({players:u})=>m(u))}}function tr(t){let{status:o,progress:n,starts_at:s}=t,[a,r]=lc(t),m=n?n.round_deadline??n.next_round_at:s,c=m&&!_e(t)&&rt(m)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?z("trophy"):l} ${a}</h2>
      ${c?i`<span class="pill">${Ce(m)}</span>`:l}
    </div>
    <p>
      ${r}
      ${c?hn(t,"calendar.ics","tournament.ics",e("Add to calendar")):l}
    </p>
  `}function lc(t){let{status:o,progress:n,winners:s,finished_at:a}=t;if(a){let u={date:M(a)};return o==="cancelled"?[e("Called off"),e("It was called off on {date}.",u)]:[e("Won by {names}",{names:le(s)}),e("It ended on {date}.",u)]}if(!n)return[t.check_in_open?e("Check-in is open"):t.access==="open"?e("Sign-up is open"):e("By invitation only"),dc(t)];let{stage:r,round:m,rounds:c,round_deadline:d}=n;return n.round_running?[c?e("Round {round} of {rounds}",{round:m,rounds:c}):re(t,r,m),d?e("The round ends by {time}. Unfinished games are then decided as they stand.",{time:I(d)}):e("The round ends when its last game does.")]:[uc(t,n),pc(t,n)]}function dc(t){let{starts_at:o,check_in_seconds:n,check_in_open:s,member_count:a,max_players:r,waiting_count:m}=t,c=o&&new Date(Date.parse(o)-1e3*n).toISOString();return U(r<ie&&v("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),m&&v("{count} player waits for a place.","{count} players wait for a place.",m),o&&e("It starts on {time}, in your time zone.",{time:I(o)}),!o&&(je(t)?e("Share the link below. When everyone has joined, start it from Organise."):e("It starts when the organiser says so.")),c&&n&&!s&&e("Players must check in, from {time}.",{time:I(c)}))}function uc(t,{stage:o,round:n,stage_finished:s}){return!n&&!s?e("About to begin"):e("{round} is over",{round:s?tt(t,o):re(t,o,n)})}function pc(t,{next_round_at:o,next_round_paired:n,stage_finished:s}){let a=t.league&&s,r=a&&t.winners.length&&e("It was won by {names}.",{names:le(t.winners)});return o?U(r,a?e("The next season starts on {time}.",{time:I(o)}):e("The next round starts on {time}.",{time:I(o)})):!n||!t.review_pairings?U(r,a?e("The next season is paired once it has enough players."):e("The next round is being paired.")):U(r,je(t)?e("The next round's pairings wait for you, in Organise."):e("The next round waits for the organiser to start it."))}var hc={asked:e("withdrawn"),no_show:e("did not turn up"),not_checked_in:e("did not check in"),removed:e("removed"),replaced:e("replaced"),suspended:e("withdrawn")};async function or({id:t,progress:o,check_in_open:n}){let s=await sn("GET /v1/tournaments/{tournament_id}/members",{tournament_id:t}),a=s.slice(0,J),r=m=>{let c=[Z(m)&&e("you"),m.bot_level&&e("a house bot"),m.seed&&e("seed {seed}",{seed:m.seed}),m.status==="waiting"&&e("on the waiting list"),m.left_reason&&hc[m.left_reason]];return i`
      <a class="row" href=${ge(m.username)}>
        <span class="lines"
          ><b><bdi>${m.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${n&&m.checked_in?i`<span class="pill gained">${e("checked in")}</span>`:l}
      </a>
    `};return{file:o?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${e("Players")}</h2>
      ${k(a,r,e("Nobody has joined yet."))} ${ye(s.length>a.length)}
    `}}var fc=e("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function nr(t,o){let n=qe(t),s=bt(o,n),a=s===t.progress?.stage?t.progress.round:0,r=Number(o.get("round")?.match(/^\d{1,3}$/))||a||1,{round:m,hasNext:c}=await rn(t,s,r),d=!t.league&&et(t.stages,s-1),u=(h,f,g)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${g}
      >${z(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${_t(t,"rounds",n,s)}
      <div class="heading">
        <h2>${d?e("Final"):e("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?u(r-1,"chevron-left",e("Previous round")):l}
          ${c?u(r+1,"chevron-right",e("Next round")):l}
        </div>
      </div>
      ${m?gc(t,m):i`<p class="empty">${e("This round has not been played.")}</p>`}
    `}}function gc(t,o){let{tables:n,format:s}=o,a=yt(t,n),r=m=>dn(m,{group:a(m),hasPoints:s!=="knockout"});return i`
    ${n.some(({sealed:m})=>m)?i`<p class="note">${fc}</p>`:l}
    <div class="seatings">${ln(o).slice(0,J).map(r)} ${un(o)}</div>
    ${ye(n.length>J)}
  `}var sr="GET /v1/tournaments/{tournament_id}/standings",wc={advanced:e("goes on"),eliminated:e("out"),promoted:e("goes up"),relegated:e("goes down")},vc={left:e("withdrawn"),removed:e("removed")};async function rr(t,o){let{id:n,league:s,status:a}=t,r=qe(t),m=!s&&r.length>1?[nn]:[],c=a==="finished"?[...r,...m]:[...m,...r],d=bt(o,c),u=d===nn?null:Xe(t,d),h={tournament_id:n,stage:d||void 0},f=u?.format==="round_robin"&&!s,g=await(f?Re(sr,h):sn(sr,h));f&&g.sort((F,oe)=>F.group-oe.group);let b=!!u&&g.some(({group:F})=>F>1),$=g.slice(0,J),L=([F,oe])=>i`
    <h3>${vt(t,F)}</h3>
    ${ar(t,u,oe,vt(t,F))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${_t(t,"standings",c,d)}
      ${b?Gt($).map(L):ar(t,u,$)}
      ${ye(g.length>$.length)}
      <section class="stack explained faint">
        <h3>${e("How the order is decided")}</h3>
        ${u?Fa(t,u,b):i`<p>${e("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function ar(t,o,n,s){let a=o&&o.format!=="knockout",r=a?t.tie_breaks.map(c=>ot[c]):[],m=c=>i`
    <tr class=${Z(c)?"mine":l}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${Ze(c)} ${yc(c,!!o)}
        <small
          >${[vc[c.status],o&&Ba(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${be(c.points)}</b></td>`:l}
      ${o?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${tt(t,c.stage)}</small></td>`}
      ${r.map(({valueOf:d})=>i`<td class="number roomy">${d(c)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??e("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${e("Place")}</span></th>
          <th>${e("Player")}</th>
          ${a?i`<th class="number">${e("Points")}</th>`:l}
          <th class="number">${o?e("Won"):e("Reached")}</th>
          ${r.map(({name:c})=>i`<th class="number roomy">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${n.map(m)}
      </tbody>
    </table>
  `}function yc({has_won:t,fate:o},n){return t?i`<span class="pill bright">${e("winner")}</span>`:!o||!n?l:i`<span class="pill ${o==="advanced"||o==="promoted"?"gained":"faint"}"
    >${wc[o]}</span
  >`}var[$c,bc]=[3e3,15e3],Xn=200;function ir(t,o){if(o.aborted)return;let n=async()=>{if(document.hidden)return;let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id}).catch(()=>t);!o.aborted&&JSON.stringify(a)!==JSON.stringify(t)&&N()},s=setInterval(n,_c(t)?$c:bc);o.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",n,{signal:o}),Be.whenAnyComes(n,o)}function _c({clock:t,progress:o,finished_at:n,member_count:s,review_pairings:a}){let r=o&&!o.round_running&&!o.next_round_at&&!(a&&o.next_round_paired);return!n&&s<=Xn&&(t.bank_seconds<=j||r)}function kc(t){let{progress:o}=t,n=Vn(t).length;return[["standings",e("Standings"),rr,o],["rounds",e("Rounds"),nr,o],["bracket",e("Bracket"),za,n],["cross-table",e("Cross table"),Ka,o&&o.stage>n],["players",e("Players"),or,!0],["news",e("News"),Za,!0]].filter(([,,,a])=>a).map(([a,r,m])=>({key:a,name:r,read:m}))}async function Tc({params:t,query:o,signal:n,isReload:s}){s||ja();let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id}),r=kc(a),m=r.find(({key:b})=>b===o.get("view"))??r[0],[c,d,u,h]=await Promise.all([Q(),er(a),m.read(a,o),_e(a)||a.member_count>Xn?[]:Ue(a)]);ir(a,n);let f=b=>i`<a href="?view=${b.key}" aria-current=${b===m?"page":l}
      >${b.name}</a
    >`,g=i`<div class="stack aside">
    ${Ya(a)} ${Wa(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${xc(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${e("Now")}>
          ${tr(a)} ${Qa(a,d)} ${Us(h)}
        </section>
        ${a.progress?l:g}
        <div class="stack results">
          <nav class="tabs" aria-label=${e("Views of the tournament")}>${r.map(f)}</nav>
          ${ts(u.view)} ${Sc(a,u)}
        </div>
        ${a.progress?g:l}
      </div>
    `}}function xc(t,o){let{id:n,name:s,description:a}=t;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${jo(t,o)}</p>
      </div>
      ${Uo(t)?i`<div class="actions">
              <a class="button" href="/tournaments/${n}/organise"
                >${z("users")}${e("Organise")}</a
              >
              <a class="button" href="/tournaments/${n}/settings"
                >${z("settings")}${e("Edit")}</a
              >
            </div>`:l}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:l}
  `}var Sc=(t,{file:o})=>i`
  <div class="actions">
    ${o?hn(t,o,o.split("?")[0],[z("download"),e("Download as CSV")],"button small"):l}
    ${w(e("Print"),()=>qa().then(()=>print()),{kind:"small"})}
    ${Zt(t)}
  </div>
`;export{ti as askToReport,cr as openAbout,Xr as openAdmin,Ei as openLadder,Ni as openLadders,Di as openMember,lm as openNewLadder,Gm as openNewTournament,om as openOrganising,fr as openSetup,Tc as openTournament,km as openTournamentOrganising,Um as openTournamentSettings,xm as openTournaments,ci as safetySection};
