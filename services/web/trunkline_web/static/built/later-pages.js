// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as we,$a as I,$b as Xs,A as Xe,Aa as wt,B as e,Ba as Ce,C as H,Cc as Yn,D as $,Da as Be,Dc as Gt,E as ve,Ea as Se,Ec as bt,F as z,Fa as Me,Fc as uo,G as K,Ga as de,Gc as _t,H as E,Hb as T,Hc as ho,I as J,Ib as De,Kb as $e,L as re,La as M,Lb as _,Lc as aa,M as Ue,Ma as L,Mb as R,Mc as fo,N as ft,Na as Oe,Nb as ro,O as je,Oa as f,Ob as io,P as Re,Pb as ze,Pc as go,Q as D,Qa as Us,Qb as mo,Qc as ra,R as P,Ra as N,Rb as co,Rc as ia,S as gt,Sa as y,Sb as G,Sc as Un,T as Fs,Ta as W,Tb as ie,U as Z,Ua as js,Ub as pe,Va as Gn,Vb as me,Wa as x,Wb as et,X as Gs,Xa as b,Xb as be,Y as u,Ya as se,Yb as yt,Z as Ne,Za as ce,Zb as Zs,_ as w,_a as q,aa as Ds,ab as $t,ac as Dn,ba as Ws,bb as Ge,bc as ea,ca as Ys,f as ut,fa as qe,fc as ta,h as i,ha as He,hb as qs,i as Fn,j as l,ja as V,jb as no,ka as U,kc as oa,lb as so,lc as na,m as le,mb as Hs,mc as Wn,n as oo,nb as zs,nc as sa,o as ht,ob as Vs,pa as A,pb as Ks,pc as lo,q as Pe,qa as F,qb as ao,r as Ft,ra as te,rc as po,s as Ms,sa as vt,ub as Js,vb as Qs,w as xe,x as Ls,y as ne}from"./chunk.js";var tt={terms:e("Terms of use"),privacy:e("Privacy notice")};async function gi({params:{document:t}}){if(t)return wi(await u("GET /v1/server/documents/{document}",{document:t}));let{name:o,contact:n,documents:s}=await Ce(),a=e("About {name}",{name:o}),r=s.map(m=>i`<a class="button" href="/about/${m}">${tt[m]}</a>`);return{title:a,view:()=>i`
      <section class="card narrow">
        <h1>${a}</h1>
        <h2>${e("Whom to write to")}</h2>
        <p class="written">${n?vi(n):e("The host has named nobody yet.")}</p>
        ${r.length?i`<div class="actions">${r}</div>`:l}
      </section>
    `}}var vi=t=>t.split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/).map((o,n)=>n%2?i`<a href="mailto:${o}">${o}</a>`:o),wi=({name:t,text:o,changed_at:n})=>({title:tt[t],view:()=>i`
    <section class="card narrow">
      <h1>${tt[t]}</h1>
      <p class="faint">${e("Last changed on {date}",{date:D(n)})}</p>
      <p class="written" dir="auto">${o}</p>
    </section>
  `});async function kt(){let[{name:t=""},{url:o}]=await Promise.all([wt(),u("GET /v1/sign-in",{})]);return{name:t,url:o}}var vo=t=>f(t,()=>print(),{kind:"primary",icon:"printer"}),jn=(t,{name:o,url:n})=>i`
  ${$o(n)}
  <ul class="sign-in-cards to-print">
    ${t.map(({username:s,password:a})=>i`
        <li>
          <b class="site"><bdi>${o}</bdi></b>
          <dl>
            <dt>${e("Username")}</dt>
            <dd><bdi>${s}</bdi></dd>
            <dt>${e("Password")}</dt>
            <dd class="secret">${a}</dd>
          </dl>
          <img src="/v1/sign-in/qr.svg" alt=${e("A QR code of the page for signing in")} />
          <span class="address">${n}</span>
        </li>
      `)}
  </ul>
`,wo=(t,o)=>De(e("Sign-in card"),n=>i`
      <p>${e("Print it or write it down now. The password is not shown again.")}</p>
      ${jn([t],o)}
      <div class="actions">${vo(e("Print"))}${f(e("Done"),n)}</div>
    `),qn=({name:t,code:o,url:n,expires_at:s})=>De(e("Invitation link"),a=>i`
      ${$o(n)}
      <figure class="poster to-print">
        <b><bdi>${t}</bdi></b>
        <img src="/v1/invitations/${o}/qr.svg" alt=${e("A QR code of the link")} />
        <figcaption>
          ${e("Scan it to join, until {date}.",{date:D(s)})}
          <span class="address">${n}</span>
        </figcaption>
      </figure>
      ${Be(e("The link"),n)}
      <div class="actions">${vo(e("Print"))}${f(e("Done"),a)}</div>
    `),$o=t=>["localhost","127.0.0.1","[::1]"].includes(new URL(t).hostname)?i`<p class="note">
        ${e("This address works only on this computer, so cards and links will not work on a phone. Start the server with “--host 0.0.0.0” added to its command, then open the site by this computer's address on your network, and come back here.")}
      </p>`:l;var ma={open:e("Anyone"),invitation:e("People whom a member invites"),closed:e("Only people whom an admin invites")},yo=({name:t,contact:o})=>[b(e("The site's name"),"name",{value:t,hint:e("It heads every page.")}),b(e("Whom players can write to"),"contact",{value:o,optional:!0,hint:e("Such as an email address. Everyone can read it, and it goes with every warning.")})],bo=t=>({name:t.text("name"),contact:t.text("contact")}),_o=t=>[t.registration_is_fixed?i`<p class="note">
        ${e("Who may sign up is fixed by the setting TRUNKLINE_REGISTRATION: {who}.",{who:ma[t.registration]})}
      </p>`:q(e("Who may sign up"),"registration",Object.entries(ma),{value:t.registration,hint:e("If only admins invite, only they can make pupils' accounts. To let each teacher do that, choose “People whom a member invites”.")}),I(e("Private"),"private",{on:t.private,hint:e("Nothing shows to anyone who is not signed in, and there are no guests.")}),I(e("Guests may play"),"guests",{on:t.guests,hint:e("They need no account.")}),I(e("Chat at tables"),"chat",{on:t.chat,hint:e("Children in kid mode have only set phrases in any case.")})],ko=t=>({registration:t.text("registration")||void 0,private:t.isOn("private"),guests:t.isOn("guests"),chat:t.isOn("chat")});async function Dt(t,o){let n=Object.entries(o).filter(([s,a])=>a!==t[s]);return await u("PATCH /v1/admin/site",{},Object.fromEntries(n)),Ce()}var $i=1e3,yi=90,Tt=null;function To(t){let o=async s=>{Tt=await u("POST /v1/admin/test-mails",{},{email:s.text("email")});for(let a=0;Tt.status==="pending"&&a<yi;a++)Pe(),await ut($i),Tt=await u("GET /v1/admin/test-mails/{mail_id}",{mail_id:Tt.id});await t()},n=b(e("Send a test mail to"),"email",{type:"email",value:w()?.email,autocomplete:"email"});return i`
    ${x(n,e("Send a test mail"),o,{button:""})}
    <div role="status">
      ${Tt?i`<p class="note written">${bi(Tt)}</p>`:l}
    </div>
  `}function bi({status:t,address:o,error:n}){return t==="pending"?e("Waiting for the mail server…"):t==="failed"?e("It could not be sent: {error}",{error:n??""}):t==="sent"?e("The mail server has taken it. Look in {address}, and in its spam folder.",{address:o}):e("It was not sent, since no mail server is set up.")}var Hn={name:Ti,doors:xi,mail:Si};async function _i({params:{step:t}}){let o=w()&&await qe(),n=location.hash.slice(1);if(!o?.admin&&!n)return Me(e("This link is incomplete"),e("Open the whole link that the server printed when it started."));if(o?.admin&&t==="done")return Oi();let s=t in Hn?t:"name",[a,r]=o?.admin?await Hn[s](await Ce()):ki(n,o),m=o?.admin?Object.keys(Hn).indexOf(s)+2:1;return{title:a,view:()=>i`
      <div class="narrow stack">
        <p class="faint">${e("Setting up: step {number} of 4",{number:m})}</p>
        <h1>${a}</h1>
        <div class="card">${r()}</div>
      </div>
    `}}function ki(t,o){let n=()=>M("/setup/name",{replace:!0});if(o&&!o.guest){let r=()=>u("POST /v1/setup/promotion",{},{code:t}).then(n),m=i`<p>${e("You are signed in as {name}.",{name:o.username})}</p>`;return[e("Become the admin"),()=>x(m,e("Make this account the admin"),r)]}let s=async r=>{let m=r.text("username"),c=r.text("email")||null;await Ys({code:t,username:m,email:c,password:r.exact("password")}),await n()},a=[i`<p class="faint">
      ${e("This account will run the server, and can play too. If you have one already, sign in and open this link again.")}
    </p>`,b(e("Username"),"username",{autocomplete:"username"}),Ge("new"),b(e("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0})];return[e("Make the admin's account"),()=>x(a,e("Next"),s)]}function Ti(t){let o=n=>Dt(t,bo(n)).then(()=>M("/setup/doors"));return[e("Name your site"),()=>x(yo(t),e("Next"),o)]}function xi(t){let o=s=>Dt(t,ko(s)).then(()=>M("/setup/mail")),n=i`<p class="faint">
    ${e("For a family or a school, choose “Only people whom an admin invites”, and tick Private. You can change all of this later.")}
  </p>`;return[e("Who may join?"),()=>x([n,_o(t)],e("Next"),o)]}async function Si(){let{mail:t}=await vt(),o=i`
    <p>
      ${e("This server sends no mail yet. A family or a class can do without, since a parent or a teacher can reset passwords.")}
    </p>
    <p class="faint">
      ${e("To send mail, set TRUNKLINE_SMTP_URL and TRUNKLINE_MAIL_FROM to your mail provider's details, and start the server again. The Health page can then send a test.")}
    </p>
  `,n=()=>i`
    ${t==="sent"?To(()=>{}):o}
    <div class="actions"><a class="button primary" href="/setup/done">${e("Finish")}</a></div>
  `;return[e("Try the mail"),n]}async function Oi(){let{url:t}=await kt(),o=[["/groups",e("Set up a family or a class"),e("Accounts for children, with sign-in cards.")],["/admin/invitations",e("Invite people"),e("A link or a QR code, or a whole spreadsheet.")],["/admin/site",e("Write your terms and privacy notice"),e("There are drafts to start from.")],["/admin/health",e("See that all is well"),e("Backups, the disk, mail and the rest.")]],n=([s,a,r])=>i`<a class="row" href=${s}>${R(a,r)}${V("chevron-right")}</a>`;return{title:e("Your server is ready"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("Your server is ready")}</h1>
        <p>${e("The Admin button at the top leads to all of its settings.")}</p>
        ${$o(t)} ${_(o,n,"")}
      </div>
    `}}var la=100,Ei=250,xo="",ca=0;function Ve({query:t,isReload:o}){let n=(t.get("search")??"").slice(0,la);return o||(xo=n),n}var Ke=t=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${e("Search by name")}
      placeholder=${e("Search by name")}
      maxlength=${la}
      .value=${oo(xo)}
      @input=${Ii}
    />
    <div role="status">${t?i`<p class="empty">${t}</p>`:l}</div>
  </div>
`;function Ii({target:t}){xo=t.value,clearTimeout(ca),ca=setTimeout(()=>{if(!t.isConnected)return;let o=xo.trim(),n=o?`?${new URLSearchParams({search:o})}`:location.pathname;history.replaceState(history.state,"",n),L()},Ei)}var ot=(t,o=l)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${e("Organise")}</h1>
      <p>
        <a href=${pe(t)}><bdi>${t.name}</bdi></a>
      </p>
    </div>
    ${o}
  </header>
`,C=(t,o,n="")=>i`
  <section class="card ${n}" aria-label=${t}>
    <h2>${t}</h2>
    ${o}
  </section>
`,ue=(t,o)=>i`
  <details class="card seldom">
    <summary>${t}</summary>
    <div class="stack">${o}</div>
  </details>
`,xt=()=>i`<p class="note">
    ${e("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;function da({username:t,kid:o}){let n=o?{title:e("Lift kid mode for {username}?",{username:t}),text:e("Anyone can then find them, invite them and write to them. Their past games stay private."),yes:e("Lift kid mode")}:{title:e("Put {username} in kid mode?",{username:t}),text:e("They will play only with bots and their groups, and chat only in set phrases. They leave public competitions, and resign their games with strangers."),yes:e("Set kid mode")},s=y(()=>u(o?"DELETE /v1/admin/kids/{username}":"PUT /v1/admin/kids/{username}",{username:t}));return f(n.yes,()=>T(n,s))}function pa(...t){let o=[K,E,3*E,7*E,30*E].map(n=>[n,Ue(n)]);return q(e("For how long"),"seconds",[...o,...t],{value:E})}var ua={warning:{verb:e("Warn"),title:t=>e("Warn {name}?",{name:t}),text:e("They get your message, and it goes in their history.")},mute:{verb:e("Mute"),title:t=>e("Mute {name}?",{name:t}),text:e("They can play, but cannot chat or write anything else for others to read."),fields:pa()},rename:{verb:e("Rename"),title:t=>e("Take away the name {name}?",{name:t}),text:e("They get a neutral name, and nobody can take the old one."),fields:I(e("Let them choose a new name"),"may_choose_name",{on:!0})},suspension:{verb:e("Suspend"),title:t=>e("Suspend {name}?",{name:t}),text:e("They can only download their data. They are withdrawn from their tournaments, and the clocks of their games run on."),fields:pa(["",e("Until it is lifted")])},deletion:{verb:e("Delete account"),title:t=>e("Delete the account of {name}?",{name:t}),text:e("It is suspended now, and deleted in 14 days. Until then they can download their data, and you can undo this.")}},So=(t,o)=>t!==w()?.id&&(!o||w()?.admin),zn=()=>[b(e("What they are told"),"message",{hint:e("Do not say who reported them.")}),b(e("Note for staff (optional)"),"reason",{optional:!0})],Vn=t=>({message:t.text("message"),reason:t.text("reason")||void 0});function Oo(t,o,{without:n=[],fields:s}={}){return Object.keys(ua).filter(r=>!n.includes(r)).map(r=>{let{verb:m,title:c,text:d,fields:p}=ua[r],h=[p,zn(),s],g=y(async v=>{let S=v.number("seconds")||void 0,k=r==="rename"?v.isOn("may_choose_name"):void 0;await o({sanction:r,seconds:S,may_choose_name:k,...Vn(v)},v),U(e("Done, and {name} is told.",{name:t}))});return f(m,()=>T({title:c(t),text:d,yes:m,fields:h},g))})}var Ai=80,Kn=({id:t},o)=>u("POST /v1/admin/reports/{report_id}/close",{report_id:t},o);function ha(t){let{account_id:o,current_username:n,is_staff:s}=t,a=So(o,s),r=a?[...n?Pi(t):[],...Ri(t)]:[],m=r.length?i`<fieldset>
        <legend>${e("Also remove")}</legend>
        ${r}
      </fieldset>`:l,c=(d,p)=>Kn(t,{outcome:"upheld",...d,...fa(p)});return i`<div class="actions">
    ${r.length?Ni(t,r):l}
    ${n&&a?Oo(n,c,{fields:m}):l} ${Ci(t)}
  </div>`}var Pi=({messages:t,account_id:o})=>t.filter(n=>n.account_id===o).map(({game_id:n,id:s,text:a,reported:r})=>I([...a].slice(0,Ai).join(""),"remove",{value:`${n}/${s}`,on:r}));function Ri({competition:t}){return t?[["name",e("Its name"),t.name],["description",e("Its description"),t.description],["announcements",e("All their messages to its members"),t.announcements[0]]].flatMap(([n,s,a])=>a?I(s,"clear",{value:n}):[]):[]}var fa=t=>({remove_messages:t.all("remove").map(o=>{let[n,s]=o.split("/");return{game_id:n,id:s}}),clear:t.all("clear")});function Ni(t,o){let n={title:e("Remove what they wrote?"),text:e("It goes for everyone. This report keeps its copy."),yes:e("Remove"),fields:[$t(e("What to remove"),o),zn()]},s=y(async a=>{await Kn(t,{outcome:"upheld",...Vn(a),...fa(a)}),U(e("It is removed, and the report is closed."))});return f(e("Remove text"),()=>T(n,s))}function Ci(t){let o={title:e("Close this report?"),text:e("Nothing is done to the player. The reporter hears that it has been read."),yes:e("Close report"),fields:[I(e("It has been dealt with in another way"),"upheld",{hint:e("The reporter then hears that it was acted on.")}),b(e("Note for staff (optional)"),"reason",{optional:!0})],kind:"primary"},n=y(async s=>{let a=s.isOn("upheld")?"upheld":"dismissed";await Kn(t,{outcome:a,reason:s.text("reason")||void 0}),U(e("The report is closed."))});return f(e("No action"),()=>T(o,n))}var ga=6,Wt=t=>`/admin/accounts/${encodeURIComponent(t)}`,Eo=t=>ht(t,({id:o})=>o,Bi);function Bi(t){let{username:o,current_username:n,reporter_username:s,sealed_messages:a,outcome:r}=t,m=i`<bdi>${o}</bdi>`,c=$("{count} message is from a sealed game, and shows once its round ends.","{count} messages are from a sealed game, and show once its round ends.",a);return i`
    <article class="card report-card" aria-label=${e("Report about {name}",{name:o})}>
      <div class="lines">
        <h3>${n?i`<a href=${Wt(n)}>${m}</a>`:m}</h3>
        <small>${Mi(t)}</small>
      </div>
      <div class="lines">
        <small
          >${e("{name} reported, {time}:",{name:s??"",time:Re(t.created_at)})}</small
        >
        <b class="said" dir="auto" .textContent=${t.reason}></b>
      </div>
      ${t.competition?Fi(t.competition):l} ${Gi(t)}
      ${a?i`<p class="note">${c}</p>`:l}
      ${r?i`<p>${Li(t)}</p>`:ha(t)}
      <small>
        ${r?"":e("Each of these also closes the report.")}
        ${e("This copy is kept until {date}.",{date:D(t.expires_at)})}
      </small>
    </article>
  `}var Mi=({username:t,current_username:o,earlier_sanctions:n,other_reports:s})=>[!o&&e("Has deleted their account"),o&&o!==t&&e("Now called {name}",{name:o}),o&&!n&&e("No sanctions so far"),n&&$("{count} sanction","{count} sanctions",n),s&&$("{count} other report","{count} other reports",s)].filter(Boolean).join(" · ");function Li({outcome:t,closed_by_username:o,closed_at:n}){let s={name:o??e("the host"),date:D(n??"")};return t==="upheld"?e("Acted on by {name}, on {date}.",s):e("Dismissed by {name}, on {date}.",s)}var Fi=({id:t,kind:o,name:n,description:s,announcements:a})=>i`
  <div class="evidence">
    <p>
      <small>${o==="ladder"?e("Their ladder"):e("Their tournament")}</small>
      <a href="/${o}s/${t}"><bdi>${n}</bdi></a>
    </p>
    ${[s,...a].filter(Boolean).map(r=>i`<p class="said" dir="auto" .textContent=${r}></p>`)}
  </div>
`;function Gi({messages:t,account_id:o,competition:n,sealed_messages:s}){let a=d=>i`
    <p
      class="${d.account_id===o?"theirs":""} ${d.reported?"pointed":""}"
    >
      <small>
        <bdi>${d.username}</bdi> · ${P(d.at)}
        ${d.reported?i`<span class="pill bright">${e("Reported")}</span>`:l}
      </small>
      <span class="said" dir="auto" .textContent=${d.text}></span>
    </p>
  `,r=d=>d.length?i`<div class="evidence">${d.map(a)}</div>`:l;if(!t.length)return n||s?l:i`<p class="faint">${e("There is no chat to show.")}</p>`;if(t.length<=ga)return r(t);let m=t.filter(({reported:d})=>d),c=t.filter(d=>d.account_id===o);return i`
    ${r(m.length?m:c.slice(-ga))}
    <details>
      <summary>${$("All {count} message","All {count} messages",t.length)}</summary>
      ${r(t)}
    </details>
  `}function Di({kind:t,until:o}){let n=o?P(o):"";return{warning:e("Warned"),mute:e("Muted until {time}",{time:n}),suspension:n?e("Suspended until {time}",{time:n}):e("Suspended until further notice"),rename:e("Username taken away"),deletion:e("To be deleted on {time}",{time:n}),removal:e("Something written was removed")}[t]??t}function Io(t,o=[]){let{kind:n,message:s,at:a,in_force:r}=t,m=["mute","suspension","deletion"].includes(n),c=i`<span class="pill ${r?"bright":""}"
    >${r?e("In force"):e("Over")}</span
  >`;return i`<div class="row">
    <span class="lines">
      <b>${Di(t)}</b>
      ${s?i`<span class="said" dir="auto" .textContent=${s}></span>`:l}
      ${[D(a),...o].filter(Boolean).map(d=>i`<small>${d}</small>`)}
    </span>
    ${m?c:l}
  </div>`}async function va(t){let o=await u("GET /v1/admin/accounts/{username}",{username:t}),{username:n}=o;n!==t&&history.replaceState(history.state,"",Wt(n));let[s,...a]=await Promise.all([A("GET /v1/admin/accounts/{username}/sanctions",{username:n}),A("GET /v1/admin/reports",{username:n,status:"open",limit:20}),A("GET /v1/admin/reports",{username:n,status:"closed",limit:5})]),r=So(o.id,o.admin||o.moderator);return()=>i`
    <section class="card">
      <div class="actions">
        <h2><bdi>${n}</bdi></h2>
        ${Jn(o)}
      </div>
      ${Wi(o)}
      <div class="actions">
        <a href=${xe(n)}>${e("Profile")}</a>
        ${w()?.admin?i`<a href="/admin/audit-log?${new URLSearchParams({about:n})}">${e("In the audit log")}</a>`:l}
      </div>
    </section>
    ${r?C(e("Actions"),ji(o,s.items)):l}
    ${w()?.admin&&!o.guest?C(e("Roles"),qi(o)):l}
    ${w()?.admin&&!o.guest?Yi():l}
    <h2>${e("Sanctions")}</h2>
    ${_(s.items,Ui,e("None."))} ${W(s)}
    <h2>${e("Reports")}</h2>
    ${a.some(({items:m})=>m.length)?l:i`<p class="empty">${e("None.")}</p>`}
    ${a.map(m=>[Eo(m.items),W(m)])}
  `}function Jn({admin:t,moderator:o,kid:n,bot:s,suspended:a,muted:r,open_reports:m}){let c=(p,h="")=>p.filter(Boolean).map(g=>i`<span class="pill ${h}">${g}</span>`),d=m&&$("{count} open report","{count} open reports",m);return[c([t&&e("Admin"),o&&e("Moderator"),n&&e("Kid mode"),s&&e("Program")]),c([a&&e("Suspended"),r&&e("Muted"),d],"bright")]}var Wi=({created_at:t,email_verified:o,second_factor:n})=>$e([[e("Here since"),D(t)],[e("Confirmed email address"),o?e("Yes"):e("No")],[e("Second factor"),n?e("On"):e("Off")]]),Yi=()=>ue(e("A lost password"),i`
      <p>
        ${e("If a group made this account, open that group, tap the name, and press New password.")}
      </p>
      <p>
        ${e("For any other, run “./run admin reset-password NAME --reason forgotten” on the server's own computer, with the same --data as the server. It prints a new one.")}
      </p>
      <a href="/admin/groups">${e("Find the group")}</a>
    `),Ui=t=>Io(t,[t.by_username?e("By {name}",{name:t.by_username}):"",t.reason?e("Note: {note}",{note:t.reason}):""]);function ji({username:t,admin:o,guest:n,suspended:s,muted:a},r){let m={username:t},d=r.some(({kind:g,in_force:v})=>g==="deletion"&&v)?e("Undo the deletion"):e("Lift the suspension"),p=[...o?["suspension","deletion"]:[],...n?["rename"]:[]],h=g=>u("POST /v1/admin/accounts/{username}/sanctions",m,g);return i`<div class="actions">
    ${s?N(d,()=>u("DELETE /v1/admin/suspensions/{username}",m),{kind:"primary"}):l}
    ${a?N(e("Unmute"),()=>u("DELETE /v1/admin/accounts/{username}/mute",m),{kind:"primary"}):l}
    ${Oo(t,h,{without:p})}
  </div>`}function qi({username:t,admin:o,moderator:n,kid:s,bot:a,suspended:r}){let m={username:t},c=(p,h,g)=>f(p,()=>T({title:t,text:h,yes:p,kind:"primary"},y(g))),d=(...p)=>s||r?l:c(...p);return i`<div class="actions">
    ${n?c(e("Take away the moderator's role"),e("They will no longer deal with reports."),()=>u("DELETE /v1/admin/moderators/{username}",m)):d(e("Make a moderator"),e("A moderator reads reports, and can warn, mute, rename, suspend and delete players."),()=>u("PUT /v1/admin/moderators/{username}",m))}
    ${o?c(e("Take away the admin's role"),e("They will no longer run this server."),()=>u("DELETE /v1/admin/admins/{username}",m)):d(e("Make an admin"),e("An admin can do all that you can, and can take your own role away."),()=>u("PUT /v1/admin/admins/{username}",m))}
    ${o||n||a?l:da({username:t,kid:s})}
  </div>`}var Hi=[G("",e("Everyone")),G("reported",e("With an open report")),G("muted",e("Muted")),G("suspended",e("Suspended")),G("staff",e("Admins and moderators")),G("kids",e("In kid mode")),G("members",e("Signed up")),G("guests",e("Guests"))],Ao="";async function wa(t){if(t.params.item)return va(t.params.item);t.isReload||(Ao="");let[o,n]=[Ve(t),w()?.admin],s=Ao||void 0,a=o.includes("@")&&!n,r=a?null:await A("GET /v1/admin/accounts",{search:o,show:s}),m=d=>{Ao=d,L()},c=a?e("Only an admin can search by email address."):e("Nobody fits.");return()=>i`
    ${Ke(!r?.items.length&&c)}
    ${n?i`<small>${e("You can also type a whole email address. That goes in the audit log.")}</small>`:l}
    ${q(e("Show"),"show",Hi,{value:Ao,onChange:m})}
    ${r?.items.length?[_(r.items,zi,""),W(r)]:l}
  `}var zi=t=>i`
  <a class="row" href=${Wt(t.username)}>
    <span class="lines">
      <b><bdi>${t.username}</bdi></b>
      <small>${e("Since {date}",{date:D(t.created_at)})}</small>
    </span>
    <span class="lines end marks">${Jn(t)}</span>
  </a>
`;async function $a(){let{announcements:t}=await Ce(),o=y(async s=>{let a={text:s.text("text"),seconds:s.seconds("seconds")??0};await u("POST /v1/admin/announcements",{},a),s.clear()}),n=[ce(e("What to tell everyone"),"text",""),se(e("Show it for"),"seconds",{value:7*E,units:[E,K],min:z,max:365*E})];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${e("New announcement")}</h2>
        <p class="faint">
          ${e("It shows at the top of the pages until each player dismisses it. Children see it too.")}
        </p>
        ${x(n,e("Announce"),o)}
      </section>
      <section class="stack">
        <h2>${e("Showing now")}</h2>
        ${_(t,Vi,e("Nothing is being announced."))}
      </section>
    </div>
  `}var Vi=({id:t,text:o,ends_at:n})=>i`
  <div class="row">
    ${R(i`<span class="written">${o}</span>`,e("Until {time}",{time:P(n)}))}
    ${N(e("Take down"),()=>u("DELETE /v1/admin/announcements/{announcement_id}",{announcement_id:t}),{kind:"small"})}
  </div>
`;var _a={read_report:e("Read a report"),uphold_report:e("Acted on a report"),dismiss_report:e("Dismissed a report"),warn:e("Warned a player"),mute:e("Muted a player"),unmute:e("Ended a mute"),rename:e("Took a username away"),suspend:e("Suspended an account"),reinstate:e("Lifted a suspension"),delete_account:e("Set an account to be deleted"),remove_message:e("Removed a message"),clear_wording:e("Removed what an organiser wrote"),read_chat:e("Read a game's chat"),find_by_email:e("Found an account by its email address"),promote:e("Made an admin"),demote:e("Took away an admin's role"),name_moderator:e("Made a moderator"),drop_moderator:e("Took away a moderator's role"),reset_password:e("Reset a password"),clear_second_factor:e("Switched off a second factor"),end_game:e("Ended a game"),annul_game:e("Annulled a game"),change_ladder:e("Changed a ladder"),hand_over_ladder:e("Handed over a ladder"),delete_ladder:e("Deleted a ladder"),change_tournament:e("Changed a tournament"),hand_over_tournament:e("Handed over a tournament"),cancel_tournament:e("Cancelled a tournament"),change_site:e("Changed the site's settings"),change_document:e("Changed a document"),announce:e("Made an announcement"),end_announcement:e("Took an announcement down"),back_up:e("Asked for a backup"),send_test_mail:e("Sent a test mail"),set_kid_mode:e("Set kid mode"),lift_kid_mode:e("Lifted kid mode"),make_invitation:e("Made an invitation link"),revoke_invitation:e("Revoked an invitation link"),import_members:e("Imported members"),read_cards:e("Read sign-in cards"),change_group:e("Changed a group"),change_group_member:e("Changed a group's member"),delete_group:e("Deleted a group"),delete_ward:e("Deleted an account in a group's care"),change_words:e("Changed the list of words"),retry_job:e("Tried a parked job again")},Ki=["read_chat","remove_message","end_game","annul_game"],Ji=["make_invitation","revoke_invitation","import_members","read_cards","change_group"],ya={server:"",terms:e("Terms of use"),privacy:e("Privacy notice")},Qi=["action","by","about"],ba=t=>Object.fromEntries(Qi.map(o=>[o,t(o)]).filter(([,o])=>o));async function ka({query:t}){let o=ba(m=>t.get(m)),n=await A("GET /v1/admin/audit-log",o).catch(m=>{if(!(m instanceof Z&&m.status===404))throw m}),s=[G("",e("Anything")),...Object.entries(_a)],a=i`<div class="pair">
    ${q(e("What was done"),"action",s,{value:o.action??""})}
    ${b(e("By (username)"),"by",{value:o.by,optional:!0})}
    ${b(e("About (username)"),"about",{value:o.about,optional:!0})}
  </div>`,r=m=>M(`/admin/audit-log?${new URLSearchParams(ba(m.text))}`);return()=>i`
    <details class="card" ?open=${Object.keys(o).length>0}>
      <summary>${e("Filter")}</summary>
      ${x(a,e("Show"),r,{button:""})}
    </details>
    ${n?[_(n.items,Zi,e("Nothing like that has been done.")),W(n)]:i`<p class="empty">${e("Nobody has that username. Check its spelling.")}</p>`}
  `}function Zi({action:t,admin_username:o,subject:n,subject_name:s,subject_username:a,reason:r,at:m}){let c=Ki.includes(t)&&n.split("/")[0],d=Ji.includes(t)&&!s&&!a&&!(n in ya),p=s??a??(c||d?"":ya[n]??n),h=_a[t]??t.replaceAll("_"," ");return i`<div class="row">
    <span class="lines">
      <b>${p?e("{deed}: {about}",{deed:h,about:p}):h}</b>
      ${r?i`<span class="said" dir="auto" .textContent=${r}></span>`:l}
      <small><bdi>${o??e("The host")}</bdi> · ${P(m)}</small>
    </span>
    ${c?i`<a href="/admin/games/${c}">${H("one that is played","Game")}</a>`:l}
    ${d?i`<a href="/groups/${n}">${e("Group")}</a>`:l}
  </div>`}async function Ta(t){let o=await A("GET /v1/admin/competitions",{search:Ve(t)});return()=>i`
    ${Ke(!1)} ${_(o.items,Xi,e("Nothing has that name."))} ${W(o)}
  `}function Xi({id:t,kind:o,name:n,organiser_username:s,member_count:a,over:r,private:m}){let c=`/${o}s/${t}`,d=[o==="ladder"?e("Ladder"):e("Tournament"),$("{count} member","{count} members",a),s&&e("run by {name}",{name:s}),m&&e("private"),r&&e("over")],p=i`<a href=${c}><bdi>${n}</bdi></a>`,h=i`<a
    class="button small"
    href="${c}/organise"
    aria-label=${e("Manage {name}",{name:n})}
    >${e("Manage")}</a
  >`;return i`<div class="row">
    ${R(p,d.filter(Boolean).join(" · "))} ${w()?.admin?h:l}
  </div>`}var xa={open:e("Waiting for players"),running:e("Being played"),finished:e("Finished"),cancelled:e("Cancelled")};async function Sa(t){let o=Object.fromEntries((await te()).map(({key:c,name:d})=>[c,d]));if(t.params.item)return em(t.params.item,o);let n=Ve(t),s=/\/games\/([^/?#\s]+)/.exec(n)?.[1],r=await A("GET /v1/admin/games",s?{game_id:s}:{username:n||void 0}).catch(c=>{if(c instanceof Z&&[404,422].includes(c.status))return null;throw c}),m=c=>i`
    <a class="row" href="/admin/games/${c.id}">
      ${R(J(c.usernames),[o[c.title],c.competition_name,xa[c.status],Re(c.updated_at)].filter(Boolean).join(" · "))}
      ${V("chevron-right")}
    </a>
  `;return()=>i`
    <p class="faint">${e("Type a player's whole name, or paste the address of a game.")}</p>
    ${Ke(!r&&e("No player has exactly that name."))}
    ${r?[_(r.items,m,e("No games.")),W(r)]:l}
  `}async function em(t,o){let[n]=(await u("GET /v1/admin/games",{game_id:t})).items;if(!n)throw new Z({status:404});let s=null,a=async()=>s=await F("GET /v1/admin/games/{game_id}/messages",{game_id:t}),r=({id:c,username:d,text:p,at:h})=>{let g={title:e("Remove this message?"),text:p,yes:e("Remove")},v=Qn(g,S=>u("POST /v1/admin/games/{game_id}/messages/{message_id}/remove",{game_id:t,message_id:Number(c)},S).then(a));return i`<div class="row">
      ${R(i`<span class="written">${p}</span>`,`${d} · ${P(h)}`)}
      ${f(e("Remove"),v,{kind:"small"})}
    </div>`},m=[[e("Game"),o[n.title]],[e("Status"),xa[n.status]],[e("Part of"),n.competition_name??e("No ladder or tournament")],[e("Created"),P(n.created_at)]];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${J(n.usernames)}</h2>
        ${$e(m)}
        <div class="actions">
          ${n.visibility==="public"?i`<a class="button" href="/games/${n.id}">${e("Watch")}</a>`:l}
          ${w()?.admin?tm(n):l}
        </div>
      </section>
      <section class="card" ?hidden=${!w()?.admin}>
        <h2>${e("Chat")}</h2>
        <p class="faint">${e("Reading it goes in the audit log.")}</p>
        ${s?_(s,r,e("Nothing was said.")):i`<div class="actions">${f(e("Read the chat"),a)}</div>`}
      </section>
    </div>
  `}function tm({id:t,status:o,competition_name:n}){let s=Qn({title:e("End this game?"),text:e("The scores stand as they are, and the result counts."),yes:e("End the game")},y(m=>u("POST /v1/admin/games/{game_id}/end",{game_id:t},m))),a=Qn({title:e("Annul this game?"),text:e("It will count for nothing. A ladder or tournament shows your reason to its members."),yes:e("Annul the game")},y(m=>u("POST /v1/admin/games/{game_id}/annul",{game_id:t},m))),r=["open","running"].includes(o)||o==="finished"&&n;return[o==="running"?f(e("End it now"),s):l,r?f(e("Annul"),a):l]}var Qn=(t,o)=>()=>T({...t,fields:b(e("Why"),"reason")},n=>o({reason:n.text("reason")}));var om=2e3,Oa={workers:e("Workers"),backups:e("Backups"),disk:e("Disk"),mail:e("Mail"),push:e("Push messages"),address:e("Address")},nm={well:e("Well"),warning:e("Have a look"),failing:e("Failing")};async function Ea({signal:t}){let[{findings:o,backups:n},s,{mail:a}]=await Promise.all([u("GET /v1/admin/health",{}),u("GET /v1/admin/parked-jobs",{limit:20}),vt()]);Oe(t);let r=({part:c,code:d})=>c==="workers"&&s.items.length?am(s.items):c==="backups"&&d!=="off"?rm(n):c==="mail"&&a==="sent"?To(L):l,m=o.filter(({status:c})=>c==="failing").length;return()=>i`
    <p role="status">
      ${m?$("{count} part of the server is failing.","{count} parts of the server are failing.",m):e("Nothing is failing.")}
    </p>
    <div class="columns">${o.map(c=>sm(c,r(c)))}</div>
  `}var sm=({part:t,status:o,summary:n,advice:s},a)=>i`
  <section class="card finding ${o}" aria-label=${Oa[t]??t}>
    <header class="heading">
      <h2>${Oa[t]??t}</h2>
      <span class="pill">${nm[o]}</span>
    </header>
    <p>${n}</p>
    ${s?i`<p class="faint">${s}</p>`:l} ${a}
  </section>
`,am=t=>i`
  ${_(t,({key:o,last_error:n})=>i`<div class="row written">${R(o,n??e("Its worker died."))}</div>`,"")}
  <div class="actions">
    ${N(e("Try them again"),()=>u("POST /v1/admin/parked-jobs/retry",{},{}))}
  </div>
`;function rm(t){let o=async()=>{await u("POST /v1/admin/backups",{}),U(e("The backup will be listed here once it has been checked.")),await ut(om)},n=s=>Math.max(.1,s/1e6).toLocaleString(Xe,{style:"unit",unit:"megabyte",maximumFractionDigits:1});return i`
    ${$e(t.slice(0,10).map(({made_at:s,bytes:a})=>[P(s),n(a)]))}
    <div class="actions">${N(e("Back up now"),o)}</div>
  `}async function Ia({query:t,signal:o}){let n=t.get("status")==="closed"?"closed":"open",[s,a]=await Promise.all([A("GET /v1/admin/reports",{status:n,limit:20}),u("GET /v1/me/second-factor",{})]);He.whenAnyComes(L,o);let r=n==="open",m=i`<p class="note">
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
    ${s.items.length?Eo(s.items):i`<p class="empty">${r?e("No report is waiting."):e("None has been closed lately.")}</p>`}
    ${W(s)}
  `}async function im(){if(!w())return de(401);let t=await A("GET /v1/groups",{});return{title:e("Groups"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("Groups")}</h1>
        ${Zn(t,e("You are in no group."))}
        ${w()?.kid?l:C(e("Start a group"),mm())}
      </div>
    `}}function Zn(t,o){let n=s=>i`
    <a class="row" href="/groups/${s.id}">
      ${R(i`<bdi>${s.name}</bdi>`,Xn(s))}
      ${s.role==="invited"?i`<span class="pill bright">${e("Invited")}</span>`:l}
    </a>
  `;return[_(t.items,n,o),W(t)]}function Xn({member_count:t,leaders:o}){let n=o.length?e("led by {names}",{names:J(o)}):e("no leader");return`${$("{count} member","{count} members",t)} · ${n}`}function mm(){let t=i`<p class="faint">
    ${e("A group is a family, a class or a club. Its leaders can make accounts for children, and reset their passwords.")}
  </p>`;if(w()?.guest)return i`${t}
      <div class="actions">
        <a class="button primary" href=${ne("/sign-up")}>${e("Sign up first")}</a>
      </div>`;async function o(n){let{id:s}=await u("POST /v1/groups",{},{name:n.text("name")});await M(`/groups/${s}`)}return[t,x(b(e("Its name"),"name"),e("Create"),o,{kind:"inline"})]}var cm={closed:e("No longer takes anyone"),expired:e("Expired"),maker_gone:e("Its maker can no longer invite"),used_up:e("Used up")};function Po(t){async function o(r){let m={expires_in_seconds:r.seconds("expires_in_seconds")??void 0,max_uses:r.number("max_uses"),for_children:r.isOn("for_children")};qn(await u("POST /v1/invitation-links",{},{...t,...m}))}let n={value:14*E,units:[E,K],min:z,max:365*E},s=I(e("For children's own accounts"),"for_children",{hint:e("An account that follows it goes into kid mode, which this group's leaders can lift.")}),a=i`
    <div class="pair link-limits">
      ${se(e("It works for"),"expires_in_seconds",n)}
      ${b(e("People"),"max_uses",{type:"number",value:50,min:1,max:1e4})}
    </div>
    ${t.to==="group"?s:l}
  `;return x(a,e("Make a link"),y(o),{button:""})}var Ro=(t,{named:o=!1}={})=>[t.items.length?_(t.items,n=>lm(n,o),""):l,W(t)];function lm(t,o){let n=cm[t.status]??e("Until {date}",{date:D(t.expires_at)}),s=t.status==="active",a=[o&&n,e("{uses} of {most} used",{uses:t.uses,most:t.max_uses}),e("made by {name}",{name:t.made_by}),t.for_children&&e("for children"),s&&!t.admits_newcomers&&e("only for those who have an account")],r={title:e("Revoke this link?"),text:e("It and its QR code stop working. Those who have come by it stay."),yes:e("Revoke")},m=()=>u("DELETE /v1/invitation-links/{link_id}",{link_id:t.id});return i`
    <div class="row wrapping">
      ${R(o?i`<bdi>${t.name}</bdi>`:n,a.filter(Boolean).join(" · "))}
      <div class="actions">
        ${s?f(e("Show"),()=>qn(t),{kind:"small",icon:"qr-code"}):l}
        ${f(e("Revoke"),()=>T(r,y(m)),{kind:"small quiet"})}
      </div>
    </div>
  `}var dm=2*1024*1024,pm={running:e("Being imported"),done:e("Imported")};function No(t){async function o(a){let r=a.data.get("file");if(r.size>dm)throw Aa(e("That file is too large. Remove the columns that are not needed."));let m=r.name?{file:await um(r)}:{text:a.exact("text")},c={...t,...m,kid_mode:a.isOn("kid_mode")},{id:d}=await u("POST /v1/imports",{},c).catch(p=>{throw p instanceof Z&&p.errors.list?Aa(p.errors.list[0]):p});await M(`/imports/${d}`)}let n=I(e("They are children"),"kid_mode",{on:!0,hint:e("Their accounts start in kid mode, and each gets a sign-in card and no mail.")}),s=i`
    <p class="faint">
      ${e("One person to a row, with a name and perhaps an email address. You see what would happen before anything changes.")}
    </p>
    ${b(e("A CSV file"),"file",{type:"file",optional:!0,hint:e("In Excel, choose Save As, and then CSV.")})}
    ${ce(e("Or paste the rows"),"text","")} ${t.to==="group"?n:l}
  `;return x(s,e("Preview the import"),o,{button:""})}function Co(t){let o=({id:n,status:s,counts:a,created_at:r})=>i`
    <a class="row" href="/imports/${n}">
      ${R($("A list of {count} person","A list of {count} people",a.rows),`${pm[s]??e("Not imported yet")} · ${Re(r)}`)}
    </a>
  `;return t.length?_(t,o,""):l}var Aa=t=>new Z({status:422,detail:t});async function um(t){let o=new Uint8Array(await t.arrayBuffer());return btoa(Array.from(o,n=>String.fromCharCode(n)).join(""))}var Bo={to:"server"},St=t=>({to:ie(t)?"ladder":"tournament",to_id:t.id}),Yt=({to:t,to_id:o})=>o?`/${t}s/${o}`:"/";function es(t){return t.to_id?t.to==="group"?Yt(t):`${Yt(t)}/organise`:"/admin/invitations"}async function Pa(){let[t,o]=await Promise.all([A("GET /v1/admin/invitation-links",{}),u("GET /v1/imports",Bo)]),n=e("Whoever opens it can sign up, even while the server is closed to others."),s=e("For children, import into a group, whose leaders can reset their passwords.");return()=>i`
    <div class="columns">
      <div class="stack">
        ${C(e("A link to the server"),[i`<p class="faint">${n}</p>`,Po(Bo)])}
        ${t.items.length?C(e("Everyone's links"),Ro(t,{named:!0})):l}
      </div>
      ${C(e("Import a list"),[Co(o.items),i`<p>${s}</p>`,No(Bo)])}
    </div>
  `}async function Ra(){let t=await A("GET /v1/admin/groups",{});return()=>i`
    ${Zn(t,e("Nobody has started a group yet."))}
    <div class="actions"><a class="button" href="/groups">${e("Start a group")}</a></div>
  `}function Na(t,{name:o,contact:n}){let s={name:o,contact:n||e("[whom to write to]")},a=[e("{name} is a place to play board games. Be kind to the people whom you meet here.",s),e("Do not insult, threaten or pester anyone. Do not use a name or write a message that is hateful or sexual, and never ask a child for personal details."),e("Play your own turns. A program may play only from an account that is marked as a bot."),e("If someone breaks these rules, use Report on their message or their profile. Moderators may warn, mute, rename, suspend or delete an account, and will say why."),e("Questions and appeals go to {contact}.",s)],r=[e("{name} is run by [your name or organisation]. Write to {contact} about your data.",s),e("The server keeps your username, a hash of your password, your email address if you give one, your games and messages, and the names of the devices on which you are signed in. It uses them only to run the games. There are no advertisements and no tracking."),e("Your internet address is used to limit how often a request can be made. One cookie keeps you signed in."),e("Other players see your username and your public games. Chat is read by those at the table. Moderators see what is reported. Admins can read any chat, and so can the organisers of a ladder or tournament in which it was written."),e("If you switch on mail or push messages, they pass through the companies that deliver them."),e("In Settings you can download all of your data, or delete your account. Your opponents then keep their games, without your name. Backups hold deleted data for about a week more, and a report keeps a copy of what was reported for 90 days.")];return(t==="terms"?a:r).join(`

`)}async function Ca(){let t=await Ce(),o=await Promise.all(t.documents.map(r=>u("GET /v1/server/documents/{document}",{document:r}))),n=Object.fromEntries(o.map(({name:r,text:m})=>[r,m])),s=y(async r=>{await Dt(t,{...bo(r),...ko(r)}),U(e("Saved."))}),a=Object.keys(tt).map(r=>hm(r,n[r]??"",t));return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${e("Name, and who may join")}</h2>
        ${x([yo(t),_o(t)],e("Save"),s)}
      </section>
      <div class="stack">${a.map(r=>r())}</div>
    </div>
  `}function hm(t,o,n){let s=o,a=y(async m=>{await u("PUT /v1/admin/documents/{document}",{document:t},{text:m.text("text")}),U(e("Saved."))}),r=f(e("Start from a draft"),()=>s=Na(t,n));return()=>i`
    <section class="card long-text">
      <h2>${tt[t]}</h2>
      <p class="faint">
        ${e("Plain text, linked from the foot of every page. Leave it empty to have none.")}
      </p>
      ${x(ce(tt[t],"text",s),e("Publish"),a,{button:"",beside:s?l:r})}
    </section>
  `}async function Ba(){let{words:t}=await u("GET /v1/admin/words",{}),o="",n=y(async m=>{let c=m.text("words").split(/[\n,]/).filter(p=>p.trim()),d=await u("PUT /v1/admin/words",{},{words:c});U($("Saved {count} word.","Saved {count} words.",d.words.length))}),s=async m=>{let{word:c}=await u("POST /v1/admin/words/try",{},{text:m.text("text")});o=c?e("Refused, because of “{word}”.",{word:c}):e("Allowed.")},a=()=>i`
    <p>
      ${e("New usernames, chat, and what organisers write are refused if they hold one of these. Capitals, accents, look-alike letters and spaces between the letters make no difference.")}
    </p>
    <p class="faint">
      ${e("Only whole words count, so “rat” allows “pirate”. A star stands for any letters: “rat*” also refuses “rats”, and “*rat*” refuses “pirate” too.")}
    </p>
    ${x(ce(e("One word or phrase to a line"),"words",t.join(`
`)),e("Save"),n)}
  `,r=()=>i`
    ${x(b(e("A name or a message"),"text"),e("Try it"),s,{kind:"inline",button:""})}
    <p role="status">${o}</p>
  `;return()=>[C(e("Words that are not allowed"),a(),"word-list"),C(e("Try the saved list"),r())]}var Ma=[["reports",e("Reports"),"moderator",Ia],["accounts",e("Accounts"),"moderator",wa],["groups",e("Groups"),"admin",Ra],["invitations",e("Invitations"),"admin",Pa],["games",e("Games"),"moderator",Sa],["competitions",e("Competitions"),"moderator",Ta],["announcements",e("Announcements"),"admin",$a],["words",e("Words"),"admin",Ba],["site",e("Site"),"admin",Ca],["health",e("Health"),"admin",Ea],["audit-log",e("Audit log"),"admin",ka]];async function fm(t){if(!w())return de(401);let o=await qe(),n=Ma.filter(([,,v])=>o.admin||o[v]),{section:s=n[0]?.[0]}=t.params,[,a,,r]=n.find(([v])=>v===s)??[];if(s&&!Ma.some(([v])=>v===s))return de(404);if(!a||!r)return Me(e("Not for this account"),e("This page is for those who run the server."));let m=await r(t),c=n.map(([v,S])=>i`<a href="/admin/${v}" aria-current=${v===s?"page":l}
        >${S}</a
      >`),d=o.admin?e("Admin"):e("Moderation"),p=!1,h=()=>{p=!p,Pe()},g=()=>i`
    <button class="button unfolder" aria-expanded=${p} @click=${h}>
      ${a}${V("chevron-right")}
    </button>
  `;return{title:a,view:()=>i`
      <div class="stack admin">
        <header class="heading">
          <h1>${d}</h1>
          ${o.admin?g():l}
        </header>
        <nav class="tabs" aria-label=${d}>${c}</nav>
        ${m()}
      </div>
    `}}var gm=700,vm=[[["public","notify","read","play","organise"],e("See your username.")],[["public"],e("See what is public, as anyone can.")],[["notify"],e("Receive your notifications, and see your games without their secret cards or chat.")],[["read","play"],e("See your games with their secret cards, your chat, your inbox, whom you block, and any warnings from moderators.")],[["play"],e("Play as you: start games, take turns, resign, chat and join competitions.")],[["play"],e("Receive your notifications, start your vacation, and block or report players.")],[["organise"],e("Create, run and delete your ladders and tournaments.")]],Ot=(t,o)=>({title:t,view:()=>i`
    <div class="narrow slim stack">
      <h1>${t}</h1>
      <div class="card consent">${o()}</div>
    </div>
  `});async function Mo(){await so();let t=()=>i`
    <div class="actions">
      <a class="button primary" href=${ne("/sign-in")}>${e("Sign in")}</a>
      <a class="button" href=${ne("/sign-up")}>${e("Sign up")}</a>
      ${N(e("Go on as a guest"),zs,{kind:"quiet"})}
    </div>
  `;return Ot(e("Connect an app"),()=>i`
      <p>
        ${e("An app asks to use your account. Sign in here first. It never sees your password.")}
      </p>
      ${Hs()?Ks():t()}
    `)}function Lo({app:t,scopes:o},n,s,a){let r=wm(a),m=vm.filter(([p])=>o.some(h=>p.includes(h))),c=i`<b><bdi>${t.name}</bdi></b>`,d=p=>i`<a href=${ne("/sign-in")}>${p}</a>`;return()=>i`
    <p>
      ${ve("{name} asks to use your account, {username}. It will be able to:",{name:c,username:i`<b><bdi>${w()?.username}</bdi></b>`})}
    </p>
    <ul>
      ${m.map(([,p])=>i`<li>${p}</li>`)}
    </ul>
    <p>${e("It cannot see or change your password or your email address.")}</p>
    <p class="note">
      ${n}
      ${t.owner?e("The app was registered by {name}.",{name:t.owner}):l}
      ${e("Anyone can register an app under any name, and this server has not checked it.")}
      ${we()?e("Ask a parent or a teacher first."):l}
    </p>
    <div class="actions">
      ${f(e("Allow"),()=>s(!0),{kind:"primary",disabled:!r()})}
      ${f(e("Decline"),()=>s(!1))}
    </div>
    <p class="faint">
      ${e("You can disconnect it in Settings.")}
      ${ve("Not your account? <link>Sign in</link>",{link:d})}
    </p>
  `}function wm(t){let[o,n]=[!1,0],s=r=>{o=r,Pe()},a=()=>{clearTimeout(n),s(!1),n=setTimeout(s,gm,!0)};return a(),addEventListener("focus",a,{signal:t}),document.addEventListener("visibilitychange",a,{signal:t}),()=>o}async function $m({signal:t}){if(!w())return Mo();let o=location.search.slice(1),{consent:n,unsound:s}=await u("POST /v1/oauth/authorization-checks",{},{query:o});if(!n)return Ot(e("This app's request is faulty"),()=>ym(s));let a=!1,r=async p=>{let{redirect_to:h}=await u("POST /v1/oauth/authorizations",{},{query:o,allow:p});a=!0,location.replace(h)},m=n.site?e("This lets in the website {site}.",{site:n.site}):e("This lets in a program on this device. Go on only if you have just opened it yourself."),c=Lo(n,m,r,t),d=i`<p role="status">${e("You can go back to the app now.")}</p>`;return Ot(e("Connect an app"),()=>a?d:c())}var ym=t=>i`
  <p>${e("Nothing has been shared. If the app's author asks, this is what went wrong:")}</p>
  <p class="note" lang="en"><code>${t?.error}</code> ${t?.error_description}</p>
  ${t?.redirect_to?i`<div class="actions">
          <a class="button" href=${t.redirect_to}>${e("Back to the app")}</a>
        </div>`:l}
`;async function bm({query:t,signal:o}){if(!w())return Mo();let n=async r=>{let m=r.text("user_code"),c=await u("POST /v1/oauth/device-checks",{},{user_code:m}),d=async h=>{await u("POST /v1/oauth/device-approvals",{},{user_code:m,allow:h});let g=h?e("You can go back to the app now."):e("The app was not let in.");a=()=>i`<p role="status">${g}</p>`},p=e("This lets in whoever has the code {code}. Go on only if you have just asked the app for it yourself.",{code:m.toUpperCase()});a=Lo(c,p,d,o)},s=b(e("The code that the app shows"),"user_code",{value:t.get("user_code")}),a=()=>x(s,e("Go on"),n);return Ot(e("Connect an app"),()=>a())}async function _m(){let[t,o]=await Promise.all([F("GET /v1/me/connected-apps",{}),F("GET /v1/me/apps",{})]),n=s=>i`<a href="/device">${s}</a>`;return()=>i`
    <section class="card" aria-label=${e("Connected apps")}>
      <h2>${e("Connected apps")}</h2>
      ${_(t,km,e("No app can use your account."))}
      <p class="faint">${ve("Does an app show you a code? <link>Enter it</link>",{link:n})}</p>
    </section>
    ${we()?l:Tm(o)}
  `}function km(t){let{client_id:o,name:n,owner:s}=t.app,a=[s&&e("Registered by {name}",{name:s}),Zs(t.scopes),Xs(t)],r=()=>u("DELETE /v1/me/connected-apps/{client_id}",{client_id:o}),m={title:e("Disconnect {name}?",{name:n}),text:e("It is signed out on every device, and gets no more of your notifications."),yes:e("Disconnect")},c={kind:"small",label:e("Disconnect {name}",{name:n})};return i`<div class="row">
    ${R(n,a.filter(Boolean).join(" · "))}
    ${f(e("Disconnect"),()=>T(m,y(r)),c)}
  </div>`}function Tm(t){let o=y(async n=>{await Fa(n,s=>u("POST /v1/me/apps",{},{name:n.text("name"),redirect_uris:s})),n.clear()});return i`
    <section class="card" aria-label=${e("Apps that you write")}>
      <h2>${e("Apps that you write")}</h2>
      <p class="faint">
        ${e("Register one to get its client ID. It then signs people in by OAuth. One for a terminal or a television needs no redirect address.")}
      </p>
      ${t.length?_(t,xm,""):l}
      ${x([b(e("Name"),"name"),La([])],e("Register app"),o)}
    </section>
  `}function xm({client_id:t,name:o,redirect_uris:n}){let s=c=>Fa(c,d=>u("PATCH /v1/me/apps/{client_id}",{client_id:t},{redirect_uris:d})),a={title:o,text:e("A browser is sent back only to one of these."),fields:La(n),yes:e("Save"),kind:"primary"},r=()=>u("DELETE /v1/me/apps/{client_id}",{client_id:t}),m={title:e("Delete {name}?",{name:o}),text:e("Everyone who uses it is signed out of it. This cannot be undone."),yes:e("Delete")};return i`<div class="row own-app">
    ${R(o,n.join(" · "))}
    ${Be(e("Client ID of {name}",{name:o}),t)}
    <div class="actions">
      ${f(e("Change"),()=>T(a,y(s)),{kind:"small",label:e("Change {name}",{name:o})})}
      ${f(e("Delete"),()=>T(m,y(r)),{kind:"small",label:e("Delete {name}",{name:o})})}
    </div>
  </div>`}var La=t=>ce(e("Redirect addresses, one on each line"),"redirect_uris",t.join(`
`));async function Fa(t,o){try{await o(t.text("redirect_uris").match(/\S+/g)??[])}catch(n){let s=n instanceof Z?n.faults:{};for(let[a,r]of Object.entries(s))delete s[a],s[a.split(".")[0]]=r;throw n}}async function Et(t){if(w()?.kid)return()=>l;let[o,n,s]=await Promise.all([A("GET /v1/invitation-links",{...t,limit:10}),u("GET /v1/imports",t),wt()]),a=ts(s)?Sm(t,s):"",r=e("Whoever opens a link or scans its QR code can join, with no account beforehand."),m=t.to==="group"||n.items.length?C:ue;return()=>[C(e("Invitation links"),[a||i`<p class="faint">${r}</p>`,Ro(o),Po(t)]),m(e("Import a list"),[a,Co(n.items),No(t)])]}var ts=t=>t.registration==="closed"&&!w()?.admin;function Sm({to:t},{contact:o}){let n=t==="group"?e("For newcomers, ask an admin to open this page, and make a link or import your list."):e("For newcomers, ask an admin for a link to the server.");return i`<p class="note">
    ${e("This server is closed, so you can bring in only those who have an account.")} ${n}
    ${o&&e("To ask, write to {contact}",{contact:o})}
  </p>`}async function Ga(t){let[o,n]=await Promise.all([F("GET /v1/ladders",{mine:!0}),F("GET /v1/tournaments",{mine:!0})]),s=[...o.filter(({archived_at:a})=>!a),...n.filter(({takes_entries:a})=>a)].filter(be);return a=>{let r=a.filter(({role:p})=>p!=="leader"),m=r.length>0&&r.every(({care:p})=>p?.kid),c=s.filter(p=>p.private||!m),d=e("Start a private ladder or tournament, then enter the whole group here.");return C(e("Compete"),[c.length?Om(t,c):i`<p class="faint">${d}</p>`,i`<div class="actions">
        <a class="button small" href="/ladders/new?group=${t}">${e("New ladder")}</a>
        <a class="button small" href="/tournaments/new?group=${t}">${e("New tournament")}</a>
      </div>`])}}function Om(t,o){async function n(c){let d=o.find(({id:p})=>p===c.text("to_id"))??o[0];Em(d,await u("POST /v1/groups/{group_id}/entries",{group_id:t},St(d)))}let s=o.map(({id:c,name:d})=>G(c,d)),a=e("The accounts in the group's care are entered, and the others are invited. Children can enter only a private one."),r=new URLSearchParams(location.search).get("enter")??void 0,m=q(e("Ladder or tournament"),"to_id",s,{hint:a,value:r});return x(m,e("Enter the group"),n)}function Em(t,{entered:o,invited:n,left_out:s}){let a=[...new Set(s.map(({detail:m})=>m))],r=m=>{let c=s.filter(({detail:d})=>d===m).map(({username:d})=>d);return i`<div class="row">${R(m,J(c))}</div>`};De(t.name,m=>i`
      ${$e([[e("Entered"),o],[H("heading of a list of people","Invited"),n],[e("Left out"),s.length]])}
      ${s.length?_(a,r,""):l}
      <div class="actions">
        <a class="button primary" href=${pe(t)}>${H("to open a page","Open")}</a>
        ${f(e("Done"),m)}
      </div>
    `)}var nt={kind:"small"},Im={in_care:e("In the group's care"),invited:e("Invited"),leader:e("Leader"),member:e("Member")};function Da(t,o,n){let{account_id:s,username:a,role:r,care:m}=o,c=m&&(m.kid?e("kid mode is on"):e("kid mode is off")),d=R(i`<bdi>${a}</bdi>`,[Im[r],c].filter(Boolean).join(" · "));if(!n||s===w()?.id)return i`<div class="row">${d}</div>`;let p={group_id:t.id,account_id:s};return i`
    <details class="group-member">
      <summary class="row">${d}${V("chevron-right")}</summary>
      <div class="actions">
        ${m?.full?Nm(p,a,n,t.role==="leader"):l}
        ${m?Rm(p,a,m):Am(p,r)} ${Pm(p,o)}
      </div>
    </details>
  `}var Ut=(t,o)=>u("PATCH /v1/groups/{group_id}/members/{account_id}",t,o),jt=t=>u("DELETE /v1/groups/{group_id}/members/{account_id}",t),qt=(t,o,n)=>f(t,()=>T({...o,yes:t},y(n)),nt);function Am(t,o){if(o==="invited")return l;if(o==="leader")return N(e("No longer a leader"),()=>Ut(t,{leader:!1}),nt);let n={title:e("Make them a leader?"),text:e("They can then do all that you can, with every account in the group's care too."),kind:"primary"};return qt(e("Make a leader"),n,()=>Ut(t,{leader:!0}))}function Pm(t,{username:o,role:n,care:s}){if(n==="invited")return N(H("an invitation","Withdraw"),()=>jt(t),nt);if(s?.kid)return l;let a={title:e("Remove {username}?",{username:o}),text:s?e("The account stays, and the group no longer looks after it."):e("No link lets them back. Only an invitation by name does.")};return qt(e("Remove"),a,()=>jt(t))}function Rm(t,o,{kid:n,other_groups:s}){let a={title:e("Switch kid mode off for {username}?",{username:o}),text:e("They can then chat, and play with anyone on this server.")};return[n?qt(e("Switch kid mode off"),a,()=>Ut(t,{kid:!1})):N(e("Switch kid mode on"),()=>Ut(t,{kid:!0}),nt),s.map(({id:r,name:m})=>N(e("Take out of {name}",{name:m}),()=>jt({...t,group_id:r}),nt))]}function Nm(t,o,n,s){let a={title:e("Give {username} a new password?",{username:o}),text:e("The old one stops working, and their devices are signed out. You get a new card."),kind:"primary",yes:e("New password")},r=async()=>wo(await u("POST /v1/groups/{group_id}/wards/{account_id}/password",t),n),m={title:e("Rename {username}",{username:o}),text:e("They sign in with the new name, and the same password."),kind:"primary",fields:b(e("Username"),"username",{value:o})},c={title:e("Delete the account of {username}?",{username:o}),text:e("It resigns its games and leaves its competitions. This cannot be undone.")},d=()=>Se(Ne("GET /v1/groups/{group_id}/wards/{account_id}/export",t),"account.json");return[s?f(a.yes,()=>T(a,r),nt):l,qt(e("Rename"),m,p=>Ut(t,{username:p.text("username")})),s?f(e("Export"),d,nt):l,qt(e("Delete"),c,()=>u("DELETE /v1/groups/{group_id}/wards/{account_id}",t))]}var Wa={kind:"inline",button:""},Cm=new Intl.Collator(Xe,{numeric:!0});async function Bm({params:{id:t},signal:o}){if(!w())return de(401);let n=await u("GET /v1/groups/{group_id}",{group_id:t}),s=await(n.role==="invited"?()=>Lm(n):Mm(n));Oe(o);let a=n.role!=="invited"&&os(n);return{title:n.name,view:()=>i`
      <div class="stack ${a?"":"narrow"}">
        <header class="lines">
          <h1><bdi>${n.name}</bdi></h1>
          <p class="faint"><a href="/groups">${e("Groups")}</a> · ${Xn(n)}</p>
        </header>
        ${s()}
      </div>
    `}}var os=({role:t})=>t==="leader"||!!w()?.admin;async function Mm(t){let[o,n,s,a,r]=await Promise.all([F("GET /v1/groups/{group_id}/members",{group_id:t.id}),os(t)?kt():null,os(t)?Et({to:"group",to_id:t.id}):null,t.role==="leader"?Ga(t.id):null,wt()]),m=({role:d})=>+(d==="leader");o.sort((d,p)=>m(p)-m(d)||Cm.compare(d.username,p.username));let c=()=>_(o,d=>Da(t,d,n),e("Nobody."));return n?()=>i`
    ${t.role==="leader"?l:xt()}
    <div class="columns">
      <div class="stack">${o.length>1?a?.(o):l} ${c()}</div>
      <div class="stack">
        ${ts(r)||t.role!=="leader"?l:C(e("Add a child"),Fm(t,n))}
        ${s?.()} ${ue(e("Invite by username"),Gm(t))}
        ${ue(e("Rename, leave or delete"),Dm(t))}
      </div>
    </div>
  `:()=>[c(),i`<div class="actions">${Ua(t)}</div>`]}var Ya=({id:t})=>jt({group_id:t,account_id:w()?.id??""}).then(()=>M("/groups"));function Lm(t){let o=()=>u("POST /v1/groups/{group_id}/join",{group_id:t.id});return i`
    <div class="card">
      <p>${e("You are invited to this group. Its members will see your name.")}</p>
      <div class="actions">
        ${N(e("Join"),o,{kind:"primary"})}
        ${f(e("Decline"),()=>Ya(t))}
      </div>
    </div>
  `}function Ua(t){if(!t.role||t.role==="in_care"||w()?.kid)return l;let o={title:e("Leave this group?"),text:e("To come back, you need an invitation."),yes:e("Leave")};return f(e("Leave the group"),()=>T(o,()=>Ya(t)))}function Fm({id:t},o){async function n(a){let r={username:a.text("username"),kid:a.isOn("kid")},m=await u("POST /v1/groups/{group_id}/wards",{group_id:t},r);a.clear(),m.password?wo(m,o):U(e("The account was made, but its card was lost. Give it a new password."))}let s=[b(e("Their username"),"username",{hint:e("A first name or a nickname is best. They get a sign-in card, and need no email.")}),I(e("Kid mode"),"kid",{on:!0})];return x(s,e("Make the account"),y(n))}function Gm({id:t}){async function o(a){let r={username:a.text("username")};await u("POST /v1/groups/{group_id}/invitations",{group_id:t},r),a.clear()}let n=e("Once they have joined, you can make them a leader too."),s=b(e("Invite a player"),"username",{hint:n});return x(s,e("Invite"),y(o),Wa)}function Dm(t){let o={group_id:t.id},n=r=>u("PATCH /v1/groups/{group_id}",o,{name:r.text("name")}),s={title:e("Delete this group?"),text:e("Its links stop working. Its members keep their accounts."),yes:e("Delete the group")},a=()=>u("DELETE /v1/groups/{group_id}",o).then(()=>M("/groups"));return i`
    ${x(b(e("Its name"),"name",{value:t.name}),e("Rename"),y(n),Wa)}
    <div class="actions">
      ${Ua(t)} ${f(s.yes,()=>T(s,a))}
    </div>
  `}var ja=(t,o,n)=>i`
  <div class="row wrapping">
    <span class="lines">
      <b><span class="row-number">${o.number}</span> <bdi>${o.name||e("No name")}</bdi></b>
      <small class=${o.plan==="problem"?"fault":l}>${Wm(o)}</small>
    </span>
    ${n?i`<div class="actions">${Ym(t,o)}</div>`:l}
  </div>
`;function Wm({plan:t,name:o,username:n,email:s,by_mail:a,detail:r}){let m=a?e("A mail goes to {email}.",{email:s??""}):e("Gets a card."),c={username:n??""};return{create:`${n===o?e("A new account."):e("A new account, as {username}.",c)} ${m}`,rename:`${e("That name is taken, so the new account is {username}.",c)} ${m}`,invite:e("Has an account, and is only invited."),member:e("Is in already. If this is someone else, change the name."),skip:e("Left out."),problem:r??""}[t??""]??""}function Ym({id:t,to:o},{number:n,name:s,email:a,plan:r}){let m=g=>u("PATCH /v1/imports/{import_id}/rows/{row}",{import_id:t,row:n},g),c=g=>({kind:"small quiet",label:e("Row {number}: {text}",{number:n,text:g})}),d=(g,v)=>N(g,()=>m({wish:v}),c(g));if(r==="skip")return d(e("Put back"),"create");let p={title:e("Row {number}",{number:n}),text:e("The name becomes their username, which other players see."),yes:e("Save"),kind:"primary",fields:[b(e("Name"),"name",{value:s}),a?b(e("Email"),"email",{value:a,optional:!0}):l]},h=y(g=>m({name:g.text("name"),email:g.text("email")}));return[r==="rename"&&o!=="server"?d(e("It is theirs: invite"),"invite"):l,r==="invite"?d(e("Not theirs: new account"),"create"):l,f(e("Change"),()=>T(p,h),c(e("Change"))),d(e("Leave out"),"skip")]}var Um=1e3,jm=50;async function qm({params:t,signal:o}){if(!w())return de(401);let n={import_id:t.id},s=await u("GET /v1/imports/{import_id}",n),{status:a,counts:r}=s;(a==="checking"||a==="running")&&ut(Um).then(()=>o.aborted||L());let m=(O,B)=>O?A("GET /v1/imports/{import_id}/rows",{...n,plan:B}):null,c=a!=="running"&&r.rows===Hm(r),d=r.rows>jm,[p,h,g,v,S]=await Promise.all([m(c&&r.problem>0&&(d||a==="done"),"problem"),m(c&&r.rename>0&&d,"rename"),m(c&&a!=="done",void 0),a==="done"?F("GET /v1/imports/{import_id}/cards",n):[],kt()]),k=a==="done"&&s.to==="group"&&r.create>r.by_mail&&(await u("GET /v1/groups/{group_id}",{group_id:s.to_id??""})).role!=="leader",j=s.maker_id===w()?.id&&a!=="done",Y=(O,B)=>B&&i`<h2>${O}</h2>
      ${_(B.items,oe=>ja(s,oe,j),"")} ${W(B)}`,ee={running:()=>Vm(s),done:()=>k?Jm(s):Km(s,v.length)};return{title:e("Import"),view:()=>i`
      <div class="narrow stack import">
        <header class="lines">
          <h1>${e("Import")}</h1>
          <p>
            <a href=${es(s)}><bdi>${s.name}</bdi></a>
          </p>
        </header>
        ${ee[a]?.()??zm(s,c,j)}
        ${Y(a==="done"?e("Not imported"):e("Rows that cannot be imported"),p)}
        ${Y(e("Names that are taken"),h)} ${Y(e("Every row"),g)}
        ${v.length?[i`<h2>${e("Sign-in cards")}</h2>`,jn(v,S)]:l}
      </div>
    `}}var Hm=({create:t,invite:o,member:n,skip:s,problem:a})=>t+o+n+s+a;function ss({counts:t,kid_mode:o}){let n=[[o?e("New accounts, in kid mode"):e("New accounts"),t.create],[e("Of those, under another name"),t.rename],[e("Of those, told by mail"),t.by_mail],[e("Existing accounts, invited"),t.invite],[e("In already"),t.member],[e("Left out"),t.skip],[e("Rows with a problem, left out"),t.problem]];return $e(n.filter(([,s])=>s))}function zm(t,o,n){let s=t.counts.create+t.counts.invite,a=t.status==="ready",r=N($("Import {count} person","Import {count} people",s),()=>u("POST /v1/imports/{import_id}/start",{import_id:t.id}),{kind:"primary",disabled:!a||!s}),m=e("Only the person who gave this list can import it. To do it for them, go back and give the file or the rows yourself."),c=e("Row {number} was read as the headings.",{number:t.heading_row??0});return C(e("Preview"),i`
      <p class="faint" role="status">
        ${a?e("Nothing has changed yet."):e("Checking the list…")}
        ${t.heading_row?c:""}
      </p>
      ${ss(t)} ${n?l:i`<p class="note">${m}</p>`}
      <div class="actions">
        ${n&&o?r:l} ${f(e("Discard"),()=>ns(t))}
      </div>
    `)}function Vm(t){let[o,n]=[t.counts.done,t.counts.create+t.counts.invite],s={title:e("Stop this import?"),text:e("The accounts made so far stay, and the other rows are left out."),yes:e("Stop")},a=()=>u("POST /v1/imports/{import_id}/stop",{import_id:t.id});return C(e("Importing"),i`
      <progress aria-label=${e("Importing")} max=${n} value=${o}></progress>
      <p>${e("{done} of {all} are done. It goes on if you leave this page.",{done:o,all:n})}</p>
      <div class="actions">${f(e("Stop"),()=>T(s,y(a)))}</div>
    `)}function Km(t,o){let n={title:e("Forget the passwords?"),text:e("The cards go on working, but cannot be shown or printed again."),yes:e("Forget them")},s=i`
    <p>
      ${e("Print the cards and cut them out. They can be shown here until {time}.",{time:P(t.expires_at)})}
    </p>
    <div class="actions">
      ${vo($("Print {count} card","Print {count} cards",o))}
      ${f(e("I have printed them"),()=>T(n,()=>ns(t)))}
    </div>
  `,a=i`<div class="actions">${f(e("Done"),()=>ns(t))}</div>`;return C(e("Imported"),[ss(t),o?s:a])}function Jm(t){let o=e("The group's leaders can print the sign-in cards from its page until {time}. Tell them so.",{time:P(t.expires_at)});return C(e("Imported"),[ss(t),i`<p class="note">${o}</p>`])}async function ns(t){await u("DELETE /v1/imports/{import_id}",{import_id:t.id}),await M(es(t),{replace:!0})}var Qm={group:t=>e("{by} invites you to this group.",t),ladder:t=>e("{by} invites you to this ladder.",t),server:t=>e("{by} invites you to play here.",t),tournament:t=>e("{by} invites you to this tournament.",t)};async function Zm({params:{code:t}}){let[o,{mail:n}]=await Promise.all([u("GET /v1/invitations/{invitation}",{invitation:t}).catch(Xm),vt(),so()]);if(o instanceof Z)return Me(e("This link cannot be used"),o.message);let s={...o,code:t},a=!s.admits_newcomers;function r(){let m=a?e("I am new here"):e("I have an account"),c=f(m,()=>a=!a,{kind:"quiet"}),d=s.admits_newcomers?c:l;return le(a,a?oc(s,d):tc(s,n,d))}return{title:e("An invitation"),tellsOfSigningOut:!0,view:()=>i`
      <div class="narrow slim stack">
        <h1><bdi>${s.name}</bdi></h1>
        <p>${Qm[s.to]?.({by:s.invited_by})}</p>
        ${s.wards.length?C(e("Your children"),sc(s)):l}
        <div class="card">
          ${s.for_children&&!s.joined?ec():l}
          ${w()?.guest===!1?nc(s):r()}
        </div>
      </div>
    `}}function Xm(t){if(t instanceof Z&&[403,404,409].includes(t.status))return t;throw t}var ec=()=>i`<p class="note">
    ${e("This link is for a child's account. It switches kid mode on, and only this group's leaders or the host can switch it off. Go on only if you know them.")}
  </p>`;function tc(t,o,n){async function s(r){await Ws({...oa(r),invitation:t.code}),await qa(t)}let a=i`
    ${w()?i`<p class="faint">${e("Your games come with you.")}</p>`:l}
    ${Wn()} ${Ge("new")} ${t.for_children?l:na(o)}
    ${ta()}
  `;return x(a,e("Sign up and join"),s,{beside:n,isCheckedByServer:!0})}function oc(t,o){let n=ea(async(m,c)=>{await Ds(m.text("username"),m.exact("password"),{bringsGames:!0,code:c});try{let d=await u("GET /v1/invitations/{invitation}",{invitation:t.code});await(d.wards.length||d.for_children?L():as(t))}catch(d){throw await L(),d}}),s=i`
    <p>${e("This link is for people who have an account. Only an admin can invite newcomers.")}</p>
    ${Vs()}
  `,a=[t.admits_newcomers?l:s,Wn(),Ge("current")],r=t.for_children?e("Sign in"):e("Sign in and join");return x(a,r,n,{beside:o})}function nc(t){let o=w()?.username??"";if(t.joined)return i`
      <p>${e("You are in already, as {name}.",{name:o})}</p>
      <div class="actions">
        <a class="button primary" href=${Yt(t)}>${e("Go on")}</a>
      </div>
    `;let n=i`<p>${e("You are signed in as {name}.",{name:o})}</p>`;if(!t.for_children){let a=t.wards.length?e("Join myself"):e("Join");return x(n,a,()=>as(t))}let s=a=>as(t,a.exact("password"));return x([n,Ge("current")],e("Put this account in kid mode"),s)}function sc({code:t,wards:o}){async function n(a){let r={account_ids:a.all("account_ids")};await u("POST /v1/invitations/{invitation}/enrol",{invitation:t},r),U(e("They are enrolled.")),a.clear()}let s=o.map(a=>I(a.username,"account_ids",{value:a.account_id}));return x($t(e("Who should join?"),s),e("Enrol them"),y(n))}async function as(t,o){let n={invitation:t.code};await u("POST /v1/invitations/{invitation}/accept",n,{password:o}),t.for_children&&await qe(),await qa(t)}var qa=t=>M(Yt(t),{replace:!0});var rs=e("Unkind or rude words"),Ha=e("It makes me feel unsafe"),za=e("Spam or advertising"),Va=e("A bad name"),is=e("Something else");function ac({message_id:t,competition_id:o}){return t?[rs,Ha,za,is]:o?[Va,rs,za,is]:[rs,Ha,Va,e("Cheating, or spoiling the game"),is]}function rc(t){let{username:o,quote:n,competition_id:s}=t,a=c=>i`
    <label class="tick"><input type="radio" name="reason" value=${c} />${c}</label>
  `,r=[n?i`<blockquote class="said" dir="auto" .textContent=${n}></blockquote>`:l,$t(e("What is wrong?"),ac(t).map(a)),w()?.kid?l:ce(e("More about it (optional)"),"more",""),I(e("Block {name} too",{name:o}),"block",{hint:e("You then get no chat or invitations from them.")})],m={title:s?e("Report this page"):e("Report {name}",{name:o}),text:e("A moderator will look. {name} is never told who reported them.",{name:o}),yes:e("Send report"),fields:r,kind:"primary"};T(m,async c=>{let d=[c.text("reason"),c.text("more")].filter(Boolean).join(": "),p=await u("POST /v1/reports",{},{...t,reason:d});c.isOn("block")&&await ic(o),p.reaches_staff?U(e("Thank you. Your inbox will say when it is dealt with.")):mc(p.contact)})}async function ic(t){await u("PUT /v1/me/blocks/{username}",{username:t}).catch(o=>{if(!(o instanceof Z&&o.status===404))throw o}),L()}var mc=t=>De(e("Your report is kept"),o=>i`
      <p>
        ${e("This server has no moderator who can deal with it, so only its host can read it.")}
        ${t?e("You can write to {contact}",{contact:t}):""}
      </p>
      <p>${e("If you feel unsafe, tell someone whom you trust.")}</p>
      <div class="actions">${f(e("Done"),o,{kind:"primary"})}</div>
    `);var st=null,ms=t=>({password:t.exact("password"),code:t.text("code")});function Ka(t,{on_since:o,recovery_codes_left:n=0}){let{setup:s,codes:a}=st?.of===t.id?st:{},r=()=>s?lc(t,s):cc(t),m=c=>a?pc(a):uc(t,c,n);return i`<section class="card">
    <h2>${e("Second factor")}</h2>
    ${o?m(o):r()}
  </section>`}function cc({id:t,admin:o,moderator:n}){let s=async()=>{st={of:t,setup:await u("POST /v1/me/second-factor/setup",{})}};return i`
    <p>
      ${e("Signing in can ask for a code from an app on your phone, as well as your password.")}
    </p>
    ${o||n?i`<p class="note">${e("Your account can act on other people's, so please switch this on.")}</p>`:l}
    <div class="actions">${f(e("Set it up"),s,{kind:"primary"})}</div>
  `}function lc({id:t},{secret:o,uri:n,qr_code:s}){let a=y(async c=>{let{recovery_codes:d}=await u("PUT /v1/me/second-factor",{},ms(c));st={of:t,codes:d}}),r=[Dn(e("It has six digits.")),Ge("current",e("Your password"))],m=f(e("Cancel"),()=>st=null);return i`
    <p>${e("Scan this with an authenticator app, or give the app the key below.")}</p>
    ${dc(s)} ${Be(e("Key"),o)}
    <a href=${n}>${e("Open in an app on this device")}</a>
    ${x(r,e("Switch on"),a,{beside:m})}
  `}function dc(t){let o=t.flatMap((n,s)=>[...n].flatMap((a,r)=>a==="1"?`M${r} ${s}h1v1h-1z`:[]));return i`<svg
    class="setup-code"
    viewBox="0 0 ${t.length} ${t.length}"
    role="img"
    aria-label=${e("QR code for your authenticator app")}
  >
    <path d=${o.join("")} />
  </svg>`}function pc(t){let o=()=>Promise.resolve(new Response(`${t.join(`
`)}
`));return i`
    <p role="status">
      ${e("It is on. If you lose your phone, each of these recovery codes signs you in once. Keep them somewhere safe, as they are not shown again.")}
    </p>
    <ul class="recovery-codes">
      ${t.map(n=>i`<li><code>${n}</code></li>`)}
    </ul>
    <div class="actions">
      ${f(e("Download"),()=>Se(o(),"recovery-codes.txt"),{icon:"download"})}
      ${f(e("I have kept them"),()=>st=null,{kind:"primary"})}
    </div>
  `}function uc({id:t},o,n){let s=[Dn(),Ge("current",e("Your password"))],a={title:e("Make new recovery codes?"),text:e("The old ones stop working."),yes:e("Make new codes"),fields:s,kind:"primary"},r=y(async d=>{let p=await u("POST /v1/me/second-factor/recovery-codes",{},ms(d));st={of:t,codes:p.recovery_codes}}),m={title:e("Switch the second factor off?"),text:e("Your password alone will then sign you in."),yes:e("Switch off"),fields:s},c=y(d=>u("POST /v1/me/second-factor/remove",{},ms(d)));return i`
    <p>
      ${e("On since {date}.",{date:D(o)})}
      ${$("You have {count} recovery code left.","You have {count} recovery codes left.",n)}
    </p>
    <div class="actions">
      ${f(e("New recovery codes"),()=>T(a,r))}
      ${f(e("Switch off"),()=>T(m,c))}
    </div>
  `}async function hc(){let[t,o,{sanctions:n,contact:s}]=await Promise.all([qe(),u("GET /v1/me/second-factor",{}),u("GET /v1/me/conduct",{})]),a=!t.kid&&n.some(({kind:m,in_force:c})=>m==="rename"&&c),r=()=>i`
    <section class="card">
      <h2>${e("From the moderators")}</h2>
      ${_(n,m=>Io(m),"")}
      <p>${Fs(s)}</p>
    </section>
  `;return()=>i`
    ${a?fc(t):l} ${n.length?r():l}
    ${t.guest||t.kid&&!o.on_since?l:Ka(t,o)}
    <section class="card">
      <h2>${e("If someone is unkind")}</h2>
      <p>
        ${e("Press the flag beside a message, or Report on a player's page. A moderator will look, and the player is never told who reported them.")}
      </p>
    </section>
  `}function fc({username:t}){return i`<section class="card">
    <h2>${e("Choose a new name")}</h2>
    <p>${e("For now you are {name}. You can choose another name, once.",{name:t})}</p>
    ${sa()}
  </section>`}var ye=t=>J(t.map(({username:o})=>`⁨${o}⁩`));function Fo(t){let{players:o}=t,n=ye(o);return t.type==="announced"?e("{names} wrote to everyone:",{names:n}):{clocks_paused:e("An organiser paused the clocks of {names}.",{names:n}),clocks_resumed:e("An organiser resumed the clocks of {names}.",{names:n}),time_added:e("An organiser gave {time} more to {names}.",{names:n,time:Ue(t.data.seconds??0)}),game_ended:e("An organiser ended the game of {names} on its scores.",{names:n}),player_forfeited:e("An organiser ruled that {names} forfeits a game.",{names:n}),player_substituted:e("{newcomer} took the place of {leaver}.",{leaver:ye(o.slice(0,1)),newcomer:ye(o.slice(1))}),table_reseated:e("An organiser had a table dealt again for {names}.",{names:n}),result_corrected:e("An organiser corrected the result of {names}.",{names:n})}[t.data.ruling]??e("An organiser made a ruling on {names}.",{names:n})}var Ht=1e3,[gc,vc]=[2,50],Go={id:"",through:0,notices:[]};async function Je(t){if(!t.organiser_id)return[];let{at:o,where:n}=me(t),{id:s,through:a,notices:r}=Go.id===t.id?Go:{id:t.id,through:await wc(t),notices:[]},m=await F(`GET ${o}/feed`,{...n,after:String(a)},Ht),c=m.filter(d=>d.type==="announced"||d.type==="ruling_made");return Go={id:s,through:m.at(-1)?.seq??a,notices:[...c.reverse(),...r]},Go.notices}async function wc(t){if("last_feed_seq"in t)return Math.max(0,t.last_feed_seq-Ht);let o=async a=>{let r={ladder_id:t.id,after:String(a),limit:1};return(await u("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[n,s]=[0,Ht];for(;await o(s);)[n,s]=[s,2*s];for(;s-n>Ht/2;){let a=(n+s)/2;await o(a)?n=a:s=a}return Math.max(0,s-Ht)}function It(t){let o=t.find(({type:a})=>a==="announced"),n=t.filter((a,r)=>r<gc||a===o),s=t.filter(a=>!n.includes(a)).slice(0,vc);return i`
    ${n.length?_(n,cs,""):l}
    ${s.length?i`<details>
            <summary>${e("Earlier messages and rulings")}</summary>
            ${_(s,cs,"")}
          </details>`:l}
  `}function Ja(t){let o=t.find(({type:n})=>n==="announced");return o?_([o],cs,""):l}var cs=t=>i`
  <div class="row">
    <span class="lines">
      <small>${Re(t.at)} · ${Fo(t)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${t.type==="announced"?t.data.text:t.data.reason}
      ></span>
    </span>
  </div>
`;function Do(t){let{at:o,where:n}=me(t),s=y(async r=>{let m=r.text("text").replaceAll(`\r
`,`
`);await u(`POST ${o}/announcements`,n,{text:m}),r.clear(),U(e("Your message is sent."))}),a=ce(e("It goes to every member's inbox, and anyone can read it"),"text","");return x(a,e("Send to all"),s,{button:""})}var ls=()=>new URLSearchParams(location.search).get("group");function Wo(t){let o=ls();return M(o?`/groups/${encodeURIComponent(o)}?enter=${t.id}`:pe(t))}var Qa=t=>[I(e("Private"),"private",{on:t?.private??!!ls(),hint:e("Only those who are invited can see it or join it. Children can play only in a private one. Once it has members or games, it cannot be made public again.")}),I(e("Allow chat"),"chat",{on:t?.chat??!0})],Za=t=>({private:t.isOn("private"),chat:t.isOn("chat")});async function At(t){t.private&&!be(t)&&await M(ie(t)?"/ladders":"/tournaments",{replace:!0})}var Yo=e("When a leader of your group invites you to one, it shows here."),Uo=()=>Me(e("Not in kid mode"),e("Ask a leader of your group to start one, and to invite you."));var ds=t=>t.holds.map(o=>i`<p class="note"><span>${$c(o,t)}</span></p>`);function $c({reason:t,until:o},{season:n,table_size:s,member_count:a,you:r}){let m={when:o?P(o):"",number:n?.number??0};switch(t){case"ladder_paused":return e("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return e("Season {number} is nearly over, so no new game starts until it closes on {when}.",m);case"season_closing":return e("Season {number} is closing. Its last games are being scored.",m);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return e("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return ve("You are on <link>vacation</link>, so you get no new game until {when}.",{...m,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return e("You resigned too many games before your opponent had moved, so you get no new one until {when}.",m);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return e("No new game starts for now.")}}var Xa=(t,o)=>i`
  <section class="card" aria-label=${e("Your membership")}>
    ${t.you&&_t(t.you)?_c(t,t.you,o):[yc(t),ds(t)]}
  </section>
`;function yc(t){let{id:o,you:n,access:s}=t,a=n?.status==="invited",r=s==="open"&&n?.status!=="removed";if(!a&&!r&&!be(t))return bc(t);let m={ladder_id:o},c=()=>u("POST /v1/ladders/{ladder_id}/join",m,{}),d=()=>u("POST /v1/ladders/{ladder_id}/leave",{...m,if_status:"invited"}).then(()=>At(t));return w()?.guest??!0?i`
      <p>${e("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${ne("/sign-up")}>${e("Sign up to join")}</a>
        <a class="button" href=${ne("/sign-in")}>${e("Sign in")}</a>
      </div>
    `:i`
    <p>${a?e("You are invited to this ladder."):e("You are not in this ladder.")}</p>
    <div class="actions">
      ${N(e("Join the ladder"),c,{kind:"primary"})}
      ${a?N(e("Decline"),d):l}
    </div>
  `}function bc({organiser_username:t,you:o}){let n=w(),s=t?i`<a href=${xe(t)}><bdi>${t}</bdi></a>`:e("the organiser");if(n&&!n.guest){let a=i`<b><bdi>${n.username}</bdi></b>`;return i`<p>
      ${o?.status==="removed"?e("The organiser has removed you from this ladder."):l}
      ${ve("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${ve("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${ne("/sign-up")}>${e("Sign up")}</a>
      <a class="button" href=${ne("/sign-in")}>${e("Sign in")}</a>
    </div>
  `}function _c(t,o,n){let{id:s,format:a,holds:r}=t,m={ladder_id:s,if_status:o.status},c=v=>u("POST /v1/ladders/{ladder_id}/join",m,v),d=o.status==="paused",p=b(e("Games at once"),"max_games",{type:"number",value:o.max_games,min:1,max:Gt}),h=y(v=>c({max_games:v.number("max_games")})),g=i`<b>${o.rating}</b>`;return i`
    <p>
      ${o.provisional?ve("Your rating is {rating}, a guess until you have played ten games.",{rating:g}):ve("Your rating is {rating}.",{rating:g})}
      ${r.length?l:kc(a,n)}
    </p>
    ${ds(t)}
    ${a==="rated"&&!d?x(p,e("Set"),h,{kind:"inline",button:""}):l}
    <div class="actions">
      ${d?N(e("Come back"),()=>c({}),{kind:"primary"}):Tc(t)}
      ${xc(t)}
    </div>
  `}function kc(t,o){return t==="rated"?e("You get a game as soon as there is a new opponent, which can take until another game ends."):o?e("You are in first place, so the challenges come to you."):e("Challenge a member above you to climb.")}function Tc({id:t,format:o}){let n=y(()=>u("POST /v1/ladders/{ladder_id}/pause",{ladder_id:t})),s={title:e("Pause, and give up a place?"),text:e("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:e("Pause")};return f(e("Pause"),o==="rated"?n:()=>T(s,n))}function xc(t){let o=y(()=>u("POST /v1/ladders/{ladder_id}/leave",{ladder_id:t.id}).then(()=>At(t))),n=[e("Your running games go on, and your rating is kept."),t.format!=="rated"&&e("If you return, you start last."),t.access!=="open"&&!be(t)&&e("You will need a new invitation to return.")],s={title:e("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:e("Leave")};return f(e("Leave"),()=>T(s,o),{kind:"quiet"})}var Sc=2e3,ps=({holds:t})=>t.some(({reason:o})=>o==="season_closing");function jo(t,o){ps(t)&&setTimeout(()=>o.aborted||L(),Sc)}var us=({number:t})=>e("Season {number}",{number:t}),Oc=({min_games:t})=>t?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",t):e("Every member gets a final place.");function hs(t,o){let{number:n,status:s,started_at:a,closes_at:r}=o,m=s==="closed"?e("It ran from {start} to {end}.",{start:D(a),end:D(r)}):ps(t)?e("Season {number} is closing.",{number:n}):e("Season {number} closes on {when}.",{number:n,when:P(r)});return i`<p class="faint">${m} ${Oc(o)}</p>`}function fs(t,{number:o}){let n={ladder_id:t.id,season:o},s=()=>Se(Ne("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${o}.csv`),a=e("Final table of season {number} (CSV)",{number:o});return f(e("CSV"),s,{kind:"small",icon:"download",label:a})}function er({id:t},o,n){let s=a=>i`<a
      href="/ladders/${t}${a?`?season=${a.number}`:""}"
      aria-current=${a===n?"page":l}
      >${a?us(a):H("the current season","Now")}</a
    >`;return o.length?i`<nav class="tabs" aria-label=${e("Seasons")}>${[void 0,...o].map(s)}</nav>`:l}function tr(t,o){let{season:n}=t,s=o.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${t.id}?season=${r.number}">
        ${R(e("Season {number}: final table",{number:r.number}),e("Closed on {date}",{date:D(r.closes_at)}))}
      </a>
      ${fs(t,r)}
    </div>
  `;return!n&&!s.length?l:i`
    <section class="card" aria-label=${e("Seasons")}>
      <h2>${e("Seasons")}</h2>
      ${n?hs(t,n):i`<p class="faint">${e("No season is running.")}</p>`}
      ${n&&!ps(t)?i`<div class="actions">${Ec(t,n)}</div>`:l}
      ${s.length?_(s,a,""):l}
    </section>
  `}function Ec({id:t,seasons:o},{number:n}){let s={title:e("Close season {number} now?",{number:n}),text:[e("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),o?e("The next season begins at once, with the same ratings and places."):e("No other season follows.")].join(" "),yes:e("Close the season")},a=()=>u("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:t,season:n});return f(e("Close the season"),()=>T(s,y(a)))}var qo=(t,o)=>_(t,n=>i`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,a)=>s.rank-a.rank).map(s=>Ac(s,n))}
          <small>${[Re(n.finished_at),Ic(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?l:o?.(n)}
      </div>
    `,e("No game has finished yet."));function Ic({annulled:t,annulled_reason:o,correction_reason:n,reason:s}){return t?e("Annulled: {reason}",{reason:o??""}):n?e("Corrected: {reason}",{reason:n}):s==="cancelled"?e("Cancelled, so only leaving counts"):""}function Ac({rank:t,username:o,status:n,rating_before:s,rating_after:a},{annulled:r,reason:m}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||m==="cancelled"?"":re(t)}
    <b><bdi>${o}</bdi></b> ${Qs({status:n})}
    ${c===null?l:gs(c)}
  </span>`}var gs=t=>i`<span class=${t<0?"lost":"gained"}
    >${t<0?"−":"+"}${Math.abs(t)}</span
  >`;var Pc={already_playing:e("playing you"),rematch_too_soon:e("played you lately"),too_many_incoming:e("busy defending"),too_many_outgoing:e("finish a challenge first")};function Ho(t,o,n=s=>Nc(t,s)){if(!o.length)return i`<p class="empty">${e("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===w()?.id?"mine":l}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Ls(t.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${Rc(a)}</small>
          </span>
          ${n(a)}
        </span>
      </th>
      <td class="number"><b>${bt(a)}</b></td>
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
        ${ht(o,a=>a.account_id,s)}
      </tbody>
    </table>
    ${o.some(a=>a.provisional)?i`<small>${e("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:l}
  `}function Rc(t){return"status"in t?[t.account_id===w()?.id&&e("you"),t.bot_account&&e("a program"),t.status==="paused"&&e("paused"),t.away_until&&e("away until {date}",{date:D(t.away_until)}),Pc[t.why_not?.code??""]].filter(Boolean).join(", "):t.position===null?e("too few games"):""}function Nc({id:t,clock:o,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return l;let{username:a}=s,r=async()=>{let p=await u("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:t},{username:a});await M(`/games/${p.id}`)},c=s.away_until&&n&&o.bank_seconds>=E?e("They are on vacation, so their clock stands still until they are back."):"",d={title:e("Challenge {username}?",{username:a}),text:[e("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:gt(o)}),c].join(" "),yes:e("Challenge"),kind:"primary"};return f(e("Challenge"),()=>T(d,r),{kind:"small primary",label:e("Challenge {username}",{username:a})})}async function Cc({params:t,query:o,signal:n}){let s={ladder_id:t.id},a=Number(o.get("season")),r=await u("GET /v1/ladders/{ladder_id}",s),m=_t(r.you)&&!o.has("top")?r.you?.username:void 0,[c,d,p,h,g,v,S]=await Promise.all([te(),a?A("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):A("GET /v1/ladders/{ladder_id}/standings",{...s,around:m}),A("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),A("GET /v1/games",{...s,status:"running",limit:6}),r.you?F("GET /v1/games",{...s,status:"running",mine:!0}):[],F("GET /v1/ladders/{ladder_id}/seasons",s),Je(r)]);He.whenAnyComes(L,n),Oe(n),jo(r,n);let k=`/ladders/${r.id}`,j=v.filter(({status:Te})=>Te==="closed"),Y=j.find(({number:Te})=>Te===a),ee=Y??r.season,O=()=>h.items.filter(({you:Te})=>Te===null),B=!a&&d.items.some(({position:Te,account_id:Lt})=>Te===1&&Lt===w()?.id),oe=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${uo(r,c)}</p>
        </div>
        ${yt(r)?i`<a class="button" href="${k}/organise"
                >${V("settings")}${e("Organise")}</a
              >`:l}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:l}
      <div class="columns">
        <div class="stack">
          ${Y?l:Mc(r,B,g,c)}
          ${S.length&&!Y?i`<section class="stack" aria-label=${e("From the organisers")}>
                  <h2>${e("From the organisers")}</h2>
                  ${It(S)}
                </section>`:l}
          ${er(r,j,Y)}
          <div class="heading">
            <h2>
              ${a?e("Season {number}: final table",{number:a}):e("Standings")}
            </h2>
            ${Y?fs(r,Y):l}
          </div>
          ${ee?hs(r,ee):l}
          ${oe&&!a?i`<a href="${k}?top">${e("Show from the top")}</a>`:l}
          ${Ho(r,d.items)} ${W(d)}
          ${Y?l:Bc(r)}
        </div>
        <div class="stack">
          ${O().length?i`<h2>${e("In play")}</h2>
                  ${Yn(O(),c,"")}${W(h)}`:l}
          <h2>${e("Results")}</h2>
          ${qo(p.items)} ${W(p)}
          <details class="card">
            <summary>${e("How this ladder works")}</summary>
            ${Lc(r,c)}
          </details>
          ${po(r)}
        </div>
      </div>
    `}}function Bc({id:t,name:o,private:n}){let s=()=>Se(Ne("GET /v1/ladders/{ladder_id}/standings.csv",{ladder_id:t}),"standings.csv");return i`<div class="actions">
    ${f(e("Download as CSV"),s,{kind:"small",icon:"download"})}
    ${n?l:lo(`/ladders/${t}`,o,"small")}
  </div>`}var Mc=(t,o,n,s)=>i`
  ${t.archived_at?i`<p class="note">${e("This ladder was archived on {date}. No more games start.",{date:D(t.archived_at)})}</p>`:Xa(t,o)}
  ${n.length?i`<h2>${e("My games")}</h2>
          ${Yn(n,s,"")}`:l}
`;function Lc(t,o){let{season:n,organiser_username:s}=t,a=o.find(({key:r})=>r===t.title);return i`
    <p>
      ${t.format==="rated"?e("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",t.reach)}
      ${e("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${$e([...s?[[e("Organiser"),i`<a href=${xe(s)}><bdi>${s}</bdi></a>`]]:[],...t.co_organisers.length?[[e("Co-organisers"),J(t.co_organisers.map(({username:r})=>r))]]:[],...n?[[us(n),e("Closes on {date}",{date:D(n.closes_at)})]]:[],[e("Clock"),gt(t.clock)],[e("Vacation stops clocks"),t.allow_vacation?e("Yes"):e("No")],[e("Take-backs"),t.allow_take_backs?e("If the others agree"):e("No")],...a?no(a,t.options):[]])}
  `}var or=100,Fc=250,zo="",nr=0;async function Gc({query:t,isReload:o}){let n=(t.get("search")??"").slice(0,or);o||(zo=n);let s={order:"active",search:n||void 0},[a,r,m]=await Promise.all([te(),A("GET /v1/ladders",s),w()?F("GET /v1/ladders",{...s,mine:!0}):[]]),c=h=>i`
    <a class="row" href="/ladders/${h.id}">
      ${ao(h.title,"thumbnail")}
      ${R(i`<bdi>${h.name}</bdi>`,`${uo(h,a)} · ${Wc(h)}`)}
      ${Yc(h)}
    </a>
  `,d=()=>r.items.filter(({id:h})=>!m.some(g=>g.id===h)),p=!!n&&!m.length&&!r.items.length;return{title:e("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${e("Ladders")}</h1>
        ${we()?l:i`<a class="button primary" href="/ladders/new">${V("plus")}${e("New ladder")}</a>`}
      </header>
      <p class="faint">${e("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${e("Search by name")}
          placeholder=${e("Search by name")}
          maxlength=${or}
          .value=${oo(zo)}
          @input=${Dc}
        />
        <div role="status">
          ${p?i`<p class="empty">${e("No ladder has “{search}” in its name.",{search:n})}</p>`:l}
        </div>
      </div>
      ${m.length?i`<h2>${e("Mine")}</h2>
              ${_(m,c,"")}`:l}
      ${m.length&&d().length?i`<h2>${e("Others")}</h2>`:l}
      ${d().length?_(d(),c,""):l} ${W(r)}
      ${we()&&!n&&!m.length?i`<p class="empty">${Yo}</p>`:l}
    `}}function Dc({target:t}){zo=t.value,clearTimeout(nr),nr=setTimeout(()=>{if(!t.isConnected)return;let o=zo.trim();history.replaceState(history.state,"",o?`?${new URLSearchParams({search:o})}`:location.pathname),L()},Fc)}function Wc({last_game_on:t}){if(!t)return e("no games yet");let o=Math.floor(-ft(t)/E);return o<2?e("new games lately"):$("no new game for {count} day","no new game for {count} days",o)}function Yc(t){let{you:o}=t;return o?.status==="invited"?i`<span class="pill bright">${e("Invited")}</span>`:o&&_t(o)?i`<b>${bt(o)}</b>`:be(t)?i`<span class="pill">${e("Organiser")}</span>`:l}var Uc=1e3,he={width:420,height:220,left:40,right:12,top:12,bottom:26},jc=60,qc=50;async function Hc({params:{id:t,username:o}}){let[n,s]=await Promise.all([u("GET /v1/ladders/{ladder_id}",{ladder_id:t}),F("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:t,username:o},1e3)]),a=[Uc,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),m=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${R(e("{place} place",{place:re(c.rank)}),D(c.at))}
      ${gs(c.change)}<b>${bt(c)}</b>
    </a>
  `;return{title:e("{username} in {ladder}",{username:o,ladder:n.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${o}</bdi></h1>
            <p class="faint">
              ${ve("in {ladder}",{ladder:i`<a href="/ladders/${t}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${xe(o)}>${e("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${zc(a)}</div>`:l}
        ${_(r.slice(-qc).toReversed(),m,e("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function zc(t){let o=t.length-1,[n,s]=[Math.min(...t),Math.max(...t)],a=[10,25,50,100,250].find(k=>s-n<=4*k)??500,[r,m]=[Math.floor(n/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[he.height-he.bottom,he.width-he.right],p=k=>he.left+k/o*(d-he.left),h=k=>c-(k-r)/(m-r)*(c-he.top),g=Array.from({length:(m-r)/a+1},(k,j)=>r+j*a),v=t.map((k,j)=>`${p(j)},${h(k)}`).join(" "),S=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",o,{first:String(t[0]),last:String(t[o]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${he.width} ${he.height}"
      role="img"
      aria-label=${S}
    >
      ${g.map(k=>Fn`
          <path class="level" d="M${he.left} ${h(k)}H${d}" />
          <text x=${he.left-6} y=${h(k)+4} text-anchor="end">${k}</text>
        `)}
      <polygon points="${he.left},${c} ${v} ${d},${c}" />
      <polyline points=${v} />
      ${o>jc?null:t.map((k,j)=>Fn`<circle cx=${p(j)} cy=${h(k)} r="3.5" />`)}
      <text x=${he.left} y=${he.height-6}>${e("Joined")}</text>
      <text x=${d} y=${he.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",o)}
      </text>
    </svg>
  `}function Vo(t){let{at:o,where:n}=me(t),s=y(async m=>{let c=m.text("username");await u(`PUT ${o}/co-organisers/{username}`,{...n,username:c}),m.clear()}),a=m=>i`
    <div class="row">
      ${R(i`<bdi>${m.username}</bdi>`,e("Co-organiser"))} ${Vc(t,m)}
    </div>
  `,r=b(e("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${e("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:t.organiser_username??""})}
    </p>
    ${t.co_organisers.length?_(t.co_organisers,a,""):l}
    ${et(t)?x(r,e("Appoint"),s,{kind:"inline",button:""}):l}
  `}function Vc(t,{account_id:o,username:n}){let{at:s,where:a}=me(t),r=()=>u(`DELETE ${s}/co-organisers/{username}`,{...a,username:n});if(o===w()?.id){let c={title:e("Step down as a co-organiser?"),text:e("Your webhooks for it are deleted. Only the organiser can name you again."),yes:e("Step down")},d=()=>r().then(()=>M(pe(t)));return f(e("Step down"),()=>T(c,d),{kind:"small"})}if(!et(t))return l;let m={title:e("Drop {username} as a co-organiser?",{username:n}),text:e("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:e("Drop")};return f(e("Drop"),()=>T(m,y(r)),{kind:"small quiet",label:e("Drop {username}",{username:n})})}function Ko(t){let{at:o,where:n}=me(t),s={title:ie(t)?e("Hand the ladder over?"):e("Hand the tournament over?"),text:e("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:e("Hand over"),fields:b(e("To this member"),"username")},a=async r=>{await u(`POST ${o}/organiser`,n,{username:r.text("username")}),await M(pe(t))};return f(e("Hand over"),()=>T(s,a))}var Kc=1e3,zt=null,Jc=({starts_at:t})=>t!==null&&ft(t)<=0;function sr(t,o){t?.starts_at&&setTimeout(()=>o.aborted||L(),Kc)}function Jo(t,o,n=!1,s){let{at:a,where:r}=me(t),{revision:m,byes:c}=o,d=[...o.tables.map(({usernames:O})=>O),c],p=zt?.revision===m?zt:null,h=({table:O})=>O===o.tables.length,g=!ie(t),v=O=>{let B=structuredClone(d);return O(B),zt=null,u(`PUT ${a}/next-round`,r,{revision:m,tables:B.slice(0,-1)})},S=y((O,B)=>v(oe=>{oe[O.table][O.seat]=d[B.table][B.seat],oe[B.table][B.seat]=d[O.table][O.seat]})),k=({table:O,seat:B})=>v(oe=>oe[O].unshift(...oe[O].splice(B,1)));function j(O){let B=p?.table===O.table&&p.seat===O.seat,oe=()=>p&&!B?S(p,O):zt=B?null:{...O,revision:m},Te=g&&O.seat===0&&!h(O),Lt=i`<bdi>${d[O.table][O.seat]}</bdi>
      ${Te?i`<small>${e("moves first")}</small>`:l}`,Bs=n&&(h(O)||(p??O).table!==O.table);return f(Lt,oe,{kind:"chip",pressed:B,disabled:Bs})}function Y(O,B){if(!O.length)return l;let oe=h({table:B,seat:0})?e("No opponent"):e("Table {number}",{number:B+1}),Te=o.tables[B]&&s?.(o.tables[B]),Lt=p?.table===B;return i`
      <div class="proposed" role="group" aria-label=${oe}>
        <h3>${oe} ${Te?i`<small>${Te}</small>`:l}</h3>
        <div class="chips">${O.map((Bs,fi)=>j({table:B,seat:fi}))}</div>
        ${Lt?ee(p):l}
      </div>
    `}function ee(O){let B=d[O.table][O.seat],oe=g&&O.seat>0&&!h(O);return i`<div class="note compact choosing">
      <span role="status">${e("Tap a player to swap with {username}.",{username:B})}</span>
      ${oe?N(e("Move first"),()=>k(O),{kind:"small"}):l}
      ${Us("x",e("Never mind"),()=>zt=null)}
    </div>`}return Jc(o)?i`<p role="status">${e("The games are being dealt…")}</p>`:i`
    <p>${Qc(o)}</p>
    <div class="actions">${le(m,Zc(t,o))}</div>
    <p class="faint">
      ${n?e("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):e("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(Y)}
  `}var Qc=({starts_at:t})=>t?e("They start by themselves on {when} ({left}).",{when:P(t),left:je(t)}):e("They wait for an organiser to start them.");function Zc(t,{revision:o,tables:n}){let{at:s,where:a}=me(t),r={title:e("Start these games?"),text:$("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",n.length),yes:e("Start"),kind:"primary"},m=y(()=>u(`POST ${s}/next-round/start`,a,{revision:o}));return f(e("Start now"),()=>T(r,m),{kind:"primary",icon:"play"})}var ar={kind:"inline",button:""};function Qo(t,o,n){let{at:s,where:a}=me(t),r=y(async k=>{await u(`POST ${s}/invitations`,a,{username:k.text("username")}),k.clear()}),m=y(k=>u(`POST ${s}/bots`,a,{level:k.text("level")})),c=k=>u(`DELETE ${s}/members/{username}`,{...a,username:k,if_status:"invited"}),d=({username:k})=>i`
    <div class="row">
      ${R(i`<bdi>${k}</bdi>`,e("Invited"))}
      ${N(H("an invitation","Withdraw"),()=>c(k),{kind:"small",label:e("Withdraw the invitation of {username}",{username:k})})}
    </div>
  `,[p,h,g]=ie(t)?[e("The ladder's link"),e("The link shows the ladder, but lets nobody in. Invite by username, or make an invitation link."),e("A house bot, for when nobody else waits")]:[e("The tournament's link"),e("The link shows the tournament, but lets nobody in. Invite by username, or make an invitation link."),e("A house bot, to fill a table")],v=o.bot_levels.map(k=>G(k,Js(k))),S=ie(t)||t.takes_entries;return i`
    ${Be(p,location.origin+pe(t))}
    ${t.access==="open"?l:i`<small>${t.private?e("It is private, so the link works only for those whom you have invited."):h}</small>`}
    ${x(b(e("Invite a player"),"username"),e("Invite"),r,ar)}
    ${n.length?_(n,d,""):l}
    ${S?x(q(g,"level",v,{value:"normal"}),e("Add bot"),m,ar):l}
  `}var Xc=30*E;function Le(t,o){let n=[t.fields,b(e("Reason, which everyone sees"),"reason")],s=async a=>{await o(a.text("reason"),a),U(e("The ruling is made, and its players are told."))};T({...t,fields:n},y(s))}var at=(t,o,n,s=e("Choose…"))=>q(t,o,[G("",s),...n.map(a=>G(a,a))]);function Pt(t,o){if(t.text(o))return t.text(o);throw new Z({status:422,faults:{[o]:{code:"nobody_chosen"}}})}function Vt({competition:t,game_id:o}){let{at:n,where:s}=me(t);return{at:n,where:{...s,game_id:o}}}function vs(t,o){let{at:n,where:s}=Vt(t),a=o?{title:e("{game}: pause the clocks?",{game:t.name}),text:ie(t.competition)?e("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):e("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:e("Pause clocks")}:{title:e("{game}: resume the clocks?",{game:t.name}),text:e("Each clock runs on from where it stopped."),yes:e("Resume clocks")},r=m=>u(`POST ${n}/games/{game_id}/clocks`,s,{paused:o,reason:m});return f(a.yes,()=>Le({...a,kind:"primary"},r))}function rr(t){let{at:o,where:n}=Vt(t),a={value:t.competition.clock.bank_seconds>=E?E:5*z,min:1,max:Xc},r={title:e("{game}: add time?",{game:t.name}),text:e("It is added to what is left on the clock, and cannot be taken away again."),yes:e("Add time"),kind:"primary",fields:[at(e("For whom"),"username",t.people,e("Every player")),se(e("Time to add"),"seconds",{...a,units:[z,K,E]})]};return f(r.yes,()=>Le(r,(m,c)=>u(`POST ${o}/games/{game_id}/time`,n,{reason:m,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function ir(t){let{at:o,where:n}=Vt(t),s=[e("The game ends now, and its players are placed by their scores as they stand."),ie(t.competition)&&e("If nobody has moved, it is dropped instead."),e("It cannot be played on, but you can correct the places.")],a={title:e("{game}: end it on its scores?",{game:t.name}),text:s.filter(Boolean).join(" "),yes:e("End the game")},r=m=>u(`POST ${o}/games/{game_id}/end`,n,{reason:m});return f(e("End on scores"),()=>Le(a,r))}function mr(t){let{at:o,where:n}=Vt(t),s=[e("They rank below everyone who stays. If others play on, a bot takes their seat."),ie(t.competition)?e("They are paused in the ladder until they come back."):e("If they have made no move, they are also withdrawn from the tournament.")],a={title:e("{game}: have a player forfeit?",{game:t.name}),text:s.join(" "),yes:e("Forfeit"),fields:at(e("Who forfeits"),"username",t.people)};return f(a.yes,()=>Le(a,(r,m)=>u(`POST ${o}/games/{game_id}/forfeit`,n,{reason:r,username:Pt(m,"username")})))}function Zo(t,o=[],n=!1){let{at:s,where:a}=Vt(t),r=[e("Those ticked start a new game, and this one counts for nothing."),!ie(t.competition)&&e("The others are withdrawn, unless you reseat them in this round."),n&&e("It gets deals of its own.")],m=d=>I(d,"usernames",{value:d,on:t.seated.includes(d)}),c={title:e("{game}: deal it again?",{game:t.name}),text:r.filter(Boolean).join(" "),yes:e("Deal again"),fields:i`<fieldset>
      <legend>${e("Who plays")}</legend>
      ${[...t.seated,...o].map(m)}
    </fieldset>`};return f(e("Reseat"),()=>Le(c,(d,p)=>{let h=p.all("usernames");if(h.length<2)throw new Z({status:422,detail:e("Tick at least two players.")});return u(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:h})}))}function Kt(t,o,n,s="small"){let{at:a,where:r}=me(t),m=n.map((h,g)=>G(String(g+1),re(g+1))),c=({username:h,rank:g})=>q(h,`ranks.${h}`,m,{value:String(g)}),d={title:e("Correct this result?"),text:ie(t)?e("Ratings and places are worked out again. Players can share a place."):e("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:e("Correct"),kind:"primary",fields:i`<div class="pair places">${n.map(c)}</div>`},p=(h,g)=>{let v=Object.fromEntries(n.map(({username:S})=>[S,g.number(`ranks.${S}`)]));return u(`POST ${a}/results/{game_id}/correct`,{...r,game_id:o},{reason:h,ranks:v})};return f(e("Correct"),()=>Le(d,p),{kind:s})}var rt=(t,o,n="")=>f(e("Read the chat"),()=>el(t,o),{kind:n});async function el(t,o){let{at:n,where:s}=me(t),a=`GET ${n}/games/{game_id}/messages`,m=(await F(a,{...s,game_id:o},1e3)).map(c=>aa(c,{id:o,you:null}));De(e("Chat"),c=>i`
      ${m.length?i`<div>${m}</div>`:i`<p class="empty">${e("There is nothing to read.")}</p>`}
      <div class="actions">${f(e("Close"),c)}</div>
    `)}var tl=e("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),We=t=>[b(e("Name"),"name",{value:t?.name}),ce(e("Description (optional)"),"description",t?.description??""),Qa(t)],Fe=t=>({name:t.text("name"),description:t.text("description").replaceAll(`\r
`,`
`),...Za(t)}),en=t=>i`
  ${mo(t?.clock,tl)} ${ol(t)}
  ${I(e("By invitation only"),"invitation",{on:t?.access==="invitation"})}
  ${I(e("Vacation stops the clocks"),"allow_vacation",{on:t?.allow_vacation??!0,hint:e("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${I(e("Allow take-backs"),"allow_take_backs",{on:t?.allow_take_backs,hint:e("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${I(e("Players' own programs may join"),"allow_bots",{on:t?.allow_bots,hint:t?.allow_bots?e("Unticking this removes those that have joined."):""})}
`,tn=t=>({clock:co(t),access:t.isOn("invitation")?"invitation":"open",allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs"),allow_bots:t.isOn("allow_bots")});function ol(t){let{season:o,seasons:n}=t??{},s=o?e("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:o.number,date:D(o.closes_at)}):e("Leave it empty for no seasons. No game starts in a season's last sixth.");return[se(e("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[E,K],min:z,max:1100*E,optional:!0,hint:s}),Xo(e("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function on(t){let o=t.seconds("seasons.length_seconds");return o?{length_seconds:o,min_games:t.number("seasons.min_games")}:null}function cr(t){return t.format==="rated"?[se(e("Wait for a better pairing"),"pairing_wait_seconds",{value:t.pairing_wait_seconds,units:[z,1,K,E],min:0,max:30*E,hint:e("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),I(e("Review pairings"),"review_pairings",{on:t.review_pairings,hint:e("New games wait on this page until an organiser starts them.")})]:[Xo(e("Members above that can be challenged"),"reach",t.reach,1,100),Xo(e("Games at once as the challenger"),"max_outgoing",t.max_outgoing,1,Gt),Xo(e("Games at once as the defender"),"max_incoming",t.max_incoming,1,Gt),se(e("Wait before a pair can play again"),"rematch_wait_seconds",{value:t.rematch_wait_seconds,units:[E,K],min:0,max:90*E})]}var lr=(t,{format:o})=>o==="rated"?{pairing_wait_seconds:t.seconds("pairing_wait_seconds")??0,review_pairings:t.isOn("review_pairings")}:{reach:t.number("reach"),max_outgoing:t.number("max_outgoing"),max_incoming:t.number("max_incoming"),rematch_wait_seconds:t.seconds("rematch_wait_seconds")??0},Xo=(t,o,n,s,a)=>b(t,o,{type:"number",value:n,min:s,max:a});var nl=["options","clock","allow_vacation","allow_take_backs"];function sn(t,o){if(t.archived_at){let s=a=>dr(t,nn(Fe(a),t));return x(We(t),e("Save settings"),s)}let n=i`
    ${We(t)} ${io(o,t.options)} ${en(t)}
    ${cr(t)}
    ${I(e("Paused"),"paused",{on:t.paused,hint:e("No new games. Running ones go on.")})}
  `;return x(n,e("Save settings"),async s=>{let a=nn(ze(o,s),t.options),r={...Fe(s),...tn(s),...lr(s,t),paused:s.isOn("paused")};await dr(t,{...nn(r,t),...!ws(a)&&{options:a},...await sl(on(s),t)})})}var nn=(t,o)=>Object.fromEntries(Object.entries(t).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(o[n]))),ws=t=>Object.keys(t).length===0;async function sl(t,{id:o,seasons:n}){if(!t)return n?{seasons:null}:{};let s=nn(t,n??{});if(ws(s))return{};let a=await u("GET /v1/ladders/{ladder_id}",{ladder_id:o}),r={...t,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function dr(t,o){if(ws(o))U(e("You changed nothing, so nothing was saved."));else{let n=await u("PATCH /v1/ladders/{ladder_id}",{ladder_id:t.id},o),s=[e("Saved."),nl.some(a=>a in o)&&e("Running games keep their rules."),"seasons"in o&&al(t,n)];U(s.filter(Boolean).join(" "))}await L()}function al(t,{season:o,seasons:n}){if(!o)return"";let{number:s}=o;return t.season?n?e("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):e("Season {number} runs to its close, and no other follows it.",{number:s}):e("Season {number} has begun.",{number:s})}var pr=(t,o)=>({title:e("Organising {name}",{name:t.name}),view:()=>i`
    <div class="narrow stack">
      ${ot(t)} ${xt()}
      <section class="card">
        <h2>${e("Settings")}</h2>
        ${sn(t,o)}
      </section>
      ${t.organiser_id?i`<div class="actions">${$s(t)}</div>`:l}
    </div>
  `});function $s(t){let{id:o,archived_at:n}=t,s={ladder_id:o},a={title:e("Delete this ladder?"),text:e("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:e("Delete")},r=async()=>{await u("DELETE /v1/ladders/{ladder_id}",s),await M("/ladders")};return[Ko(t),n?l:f(e("Delete the ladder"),()=>T(a,r))]}var an=({seats:t})=>t.flatMap(({username:o,status:n,bot_level:s})=>o&&n==="playing"&&!s?o:[]);function rn({seats:t,waiting_on:o}){let n=o.map(r=>t[r]);if(!n.length)return e("Being scored");let s=J(n.map(({username:r})=>r??"")),{deadline:a}=n[0];return[e("Waiting for {names}",{names:s}),a&&je(a)].filter(Boolean).join(" · ")}var mn=(t,o)=>[o===!0?l:vs(t,!0),o===!1?l:vs(t,!1),rr(t),ir(t),t.people.length?mr(t):l],cn=t=>i`<a class="button" href="/games/${t}">${e("Watch")}</a>`,ln=({title:t,notes:o,arePaused:n},s)=>i`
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
`;var ur=(t,o)=>o.items.length?i`<section class="stack" aria-label=${e("In play")}>
        <div>
          <h2>${e("In play")}</h2>
          <p class="faint">${e("Tap a game to make a ruling.")}</p>
        </div>
        ${_(o.items,n=>rl(t,n),"")} ${W(o)}
      </section>`:l;function rl(t,o){let n=o.seats.map(({username:m})=>m??""),[s,a]=[J(n),o.clocks_paused],r={competition:t,game_id:o.id,name:s,seated:n,people:an(o)};return ln({title:s,notes:[rn(o)],arePaused:a},[mn(r,a),il(r),t.archived_at?l:Zo(r),rt(t,o.id),cn(o.id)])}function il({competition:t,game_id:o,people:n}){let s={title:e("Substitute a player?"),text:e("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:H("to bring one in","Substitute"),fields:[at(e("Who goes"),"username",n),b(e("The member who takes their seat"),"substitute")]};return f(s.yes,()=>Le(s,(a,r)=>u("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:t.id,game_id:o},{reason:a,username:Pt(r,"username"),substitute:r.text("substitute")})))}async function ml({params:t,signal:o}){let n={ladder_id:t.id},s=await u("GET /v1/ladders/{ladder_id}",n);if(!w())return de(401);if(!yt(s))return de(403,e("Only its organiser can do that."));let a=(await te()).find(({key:k})=>k===s.title);if(Oe(o),!be(s))return pr(s,a);let[r,m,c,d,p,h,g,v,S]=await Promise.all([A("GET /v1/ladders/{ladder_id}/standings",n),F("GET /v1/ladders/{ladder_id}/invitations",n),A("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),fo(s.id),F("GET /v1/ladders/{ladder_id}/seasons",n),A("GET /v1/games",{...n,status:"running",limit:6}),ho(s),Je(s),s.archived_at?null:Et(St(s))]);return He.whenAnyComes(L,o),jo(s,o),sr(g,o),{title:e("Organising {name}",{name:s.name}),view:()=>i`
      ${ot(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?cl(s,g):l}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${e("Bring players in")}</h2>
            ${Qo(s,a,m)}
          </section>
          ${S?.()} ${ur(s,h)}
          ${C(e("Message all"),[Do(s),It(v)])}
          ${tr(s,p)}
          <h2>${e("Members")}</h2>
          ${Ho(s,r.items,k=>dl(n,k))}
          ${W(r)}
          <h2>${e("Results")}</h2>
          ${qo(c.items,k=>ll(s,k))}
          ${W(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${e("Set a game")}</h2>
            ${ul(n,s)}
          </section>
          <section class="card">
            <h2>${e("Post to a chat")}</h2>
            <p class="faint">
              ${e("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${go(d,n)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${e("Settings")}</h2>
            ${sn(s,a)}
          </section>
          ${C(e("Co-organisers"),Vo(s))}
          <section class="card">
            <h2>${e("Records and handover")}</h2>
            ${hl(n,s)}
          </section>
        </div>
      </div>
    `}}var cl=(t,o)=>C(e("Next pairings"),o?Jo(t,o):i`<p>
          ${e("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),ll=(t,o)=>i`
  <span class="lines end">
    ${o.reason==="cancelled"?l:Kt(t,o.game_id,o.players,"small quiet")}
    ${pl({ladder_id:t.id},o)}
    ${rt(t,o.game_id,"small quiet")}
  </span>
`;function dl(t,{username:o}){let n=e("Their running games go on. Only an invitation lets them back."),s=()=>T({title:e("Remove {username}?",{username:o}),text:n,yes:e("Remove")},y(()=>u("DELETE /v1/ladders/{ladder_id}/members/{username}",{...t,username:o})));return f(e("Remove"),s,{kind:"small quiet",label:e("Remove {username}",{username:o})})}function pl(t,{game_id:o}){let n={title:e("Annul this result?"),text:e("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:e("Annul"),fields:b(e("Reason, which everyone sees"),"reason")},s=a=>u("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...t,game_id:o},{reason:a.text("reason")});return f(e("Annul"),()=>T(n,y(s)),{kind:"small quiet"})}function ul(t,{table_size:o}){let n=Array.from({length:o},(r,m)=>`usernames.${m}`),s=async r=>{let m=await u("POST /v1/ladders/{ladder_id}/games",t,{usernames:n.map(r.text)});await M(`/games/${m.id}`)},a=n.map((r,m)=>b(e("Player {number}",{number:m+1}),r));return x(i`<div class="pair">${a}</div>`,e("Start the game"),s,{button:""})}function hl(t,o){let n=(s,a)=>f(s,()=>Se(Ne(`GET /v1/ladders/{ladder_id}/${a}.csv`,t),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${n(e("Standings (CSV)"),"standings")} ${n(e("Results (CSV)"),"results")}
      ${et(o)||w()?.admin?$s(o):l}
    </div>
  `}var fl=[G("rated",e("Rated: the server pairs the members")),G("challenge",e("Challenge: members pick whom to play"))];async function gl(){if(we())return Uo();let t=new ro(await te(),null),o="rated",n=m=>{o=m,Pe()},s=()=>Array.from({length:t.title.max_players-1},(m,c)=>G(c+2,$("{count} player","{count} players",c+2))),a=()=>i`
    ${We()} ${t.titleField()}
    ${q(e("Format"),"format",fl,{value:o,onChange:n})}
    ${o==="rated"?q(e("Table size"),"table_size",s()):l}
    ${t.optionFields("ladder_presets")} ${en()}
  `,r=async m=>{let c={...Fe(m),...tn(m),options:ze(t.title,m),seasons:on(m),title:t.title.key,format:o,table_size:m.number("table_size")||2},d=await u("POST /v1/ladders",{},c);await Wo(d)};return{title:e("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("New ladder")}</h1>
        ${w()?.guest??!0?i`<p class="note">
                <span>${e("An organiser needs an account.")}</span>
                <a class="button small" href=${ne("/sign-up")}>${e("Sign up")}</a>
              </p>`:x(a(),e("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var hr=2e3,gr=({id:t})=>u("GET /v1/tournaments/{tournament_id}",{tournament_id:t});function vr(t,o){Oe(o);let n=async()=>{if(o.aborted)return;let s=document.hidden?t:await gr(t).catch(()=>t);if(o.aborted)return;t.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(t)?L():setTimeout(n,hr)};t.finished_at||setTimeout(n,hr)}var ys=()=>new Z({status:409,detail:e("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),fr=({status:t,check_in_open:o,progress:n})=>[t,o,n?.stage,n?.round].join();async function Jt(t){if(fr(await gr(t))!==fr(t))throw ys()}var dn={swiss:e("Swiss"),round_robin:e("Round robin"),knockout:e("Knockout")},Ie=t=>t.toLocaleString(Xe,{maximumFractionDigits:2}),bs=t=>t.toLocaleString(Xe,{signDisplay:"exceptZero"}),pn=({points:t})=>e("Points by place: {points}.",{points:t.map(Ie).join(" –⁠ ")}),Q=(...t)=>t.filter(Boolean).join(" "),ae=({account_id:t})=>t===w()?.id,it=({username:t})=>i`<a href=${xe(t)}><bdi>${t}</bdi></a>`,Qe=({organiser_id:t,co_organisers:o})=>t===w()?.id||o.some(ae),un=t=>Qe(t)||w()?.admin,Ae=({finished_at:t})=>t!==null,mt=({league:t,stages:o},n)=>o[t?0:n-1],ct=(t,o)=>o===t.length-1&&t[o].format==="knockout"&&(t[o-1]?.advance??1/0)<=t[o].table_size;function lt({league:t,stages:o},n){return t?e("Season {number}",{number:n}):ct(o,n-1)?e("Final"):e("Stage {number}",{number:n})}function wr(t,o){let{league:n,stages:s}=t;if(n||ct(s,o-1))return lt(t,o);let a=dn[s[o-1].format];return s.length===1?a:e("Stage {number}: {format}",{number:o,format:a})}function fe({league:t,stages:o},n,s){return t?e("Season {stage}, round {round}",{stage:n,round:s}):o.length===1?e("Round {round}",{round:s}):ct(o,n-1)?e("Final"):e("Stage {stage}, round {round}",{stage:n,round:s})}var Rt=({league:t},o)=>t?e("Division {number}",{number:o}):e("Group {number}",{number:o});function Nt(t,o){let n=o.some(({group:s})=>s>1);return({group:s})=>n?Rt(t,s):""}var hn=(t,o)=>[qs(o,t.title),t.league?e("League"):J([...new Set(t.stages.map(({format:n})=>dn[n]))]),$("{count} player","{count} players",t.member_count).replace(" "," "),...t.private?[e("private")]:[]].join(" · ");var _s=20;function $r(t,o,n,s){let[a,r]=vl(t,o,n,s);return C(a,r,"pressing")}function vl(t,o,n,s){let{status:a,league:r,stages:m,winners:c,progress:d}=t,p=S=>i`<p>${S}</p>`;if(a==="registering")return[t.check_in_open?e("Check-in is open"):e("Sign-up is open"),wl(t,o)];if(a==="cancelled")return[H("a tournament","Cancelled"),p(e("No more games start."))];if(a==="finished"){let S=J(c.map(({username:j})=>j)),k=$("{names} won","{names} won",c.length,{names:S});return[c.length?k:H("a tournament","Finished"),p(e("The tournament is over."))]}if(s)return[fe(t,s.stage,s.round),yl(t,s)];if(!n&&d?.stage===1&&!d.round)return[e("About to begin"),p(e("The first round is being paired."))];if(!n)return[e("Between rounds"),p(e("The next pairings will show here."))];let[h,g]=[n.stage??1,n.round??1],v=m[r?0:h-1].format==="round_robin";return[e("{round}: pairings",{round:fe(t,h,g)}),Jo(t,n,v,Nt(t,n.tables))]}var yr=t=>t.filter(({status:o})=>["active","waiting"].includes(o)),br=({check_in_open:t},o)=>yr(o).filter(({checked_in:n,bot_level:s})=>t&&!n&&!s).map(({username:n})=>n),_r=t=>J(t.length>_s?[...t.slice(0,_s),$("{count} other","{count} others",t.length-_s)]:t);function wl(t,o){let{member_count:n,waiting_count:s,check_in_open:a,starts_at:r}=t,m=br(t,o),c=yr(o).length-m.length,d=[$("{count} player has a place.","{count} players have a place.",n),s&&$("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&$("{count} has checked in.","{count} have checked in.",c),r?e("It starts by itself on {when}.",{when:P(r)}):e("It starts when you say."),c<2&&e("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${m.length?i`<p class="note">${e("Not checked in: {names}.",{names:_r(m)})}</p>`:l}
    <div class="actions">${$l(t,c,m)}</div>
  `}function $l(t,o,n){let s={tournament_id:t.id},a=Math.min(o,t.max_players),r=[$("It starts with {count} player.","It starts with {count} players.",a),n.length&&$("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",n.length,{names:_r(n)}),t.review_pairings?e("You see the first round's pairings before its games begin."):e("The first round's games begin at once.")],m={title:e("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:e("Start"),kind:n.length?"danger":"primary"},c=y(async()=>{await Jt(t);let p=await F("GET /v1/tournaments/{tournament_id}/members",s);if(br(t,p).some(h=>!n.includes(h)))throw ys();await u("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:o<2};return f(e("Start the tournament"),()=>T(m,c),d)}function yl(t,{tables:o,deadline:n}){let s=o.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${$("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:o.length})}</b
      >
      ${n?e("Games end on their scores on {when} ({left}).",{when:P(n),left:je(n)}):e("The round has no deadline.")}
    </p>
    <div class="actions">${bl(t,n)}</div>
  `}function bl(t,o){let n=y(async m=>{await Jt(t),await u("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:t.id},{deadline:m?new Date(Gs()+1e3*m).toISOString():null})}),s=t.clock.bank_seconds<E?[z,K,E]:[E,K,z],a={title:e("When should this round end?"),text:e("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:e("Set the deadline"),kind:"primary",fields:se(e("From now"),"deadline",{units:s,min:z,max:365*E})},r={title:e("Lift this round's deadline?"),text:e("The round then lasts until its last game ends. Every player is told."),yes:e("Lift the deadline"),kind:"primary"};return[f(o?e("Move the deadline"):e("Set a deadline"),()=>T(a,m=>n(m.seconds("deadline")))),o?f(e("Lift the deadline"),()=>T(r,()=>n(null))):l]}var _l={no_show:e("Withdrawn as absent"),not_checked_in:e("Did not check in"),removed:e("Removed"),replaced:e("Replaced by a substitute")};function kr(t,o){let n=o.filter(({status:r})=>r==="waiting"),s=o.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${R(i`<bdi>${r.username}</bdi>`,kl(t,r))}
      ${ks(r)&&!t.finished_at?Tl(t,r):l}
    </div>
  `;return i`
    <section class="stack" aria-label=${e("Players")}>
      <h2>${e("Players")}</h2>
      ${t.status==="running"?xl(t,o):l}
      ${_(s,a,e("Nobody has signed up yet."))}
      ${n.length?i`<h3>${e("Waiting list")}</h3>
              ${_(n,a,"")}`:l}
    </section>
  `}var ks=({status:t})=>t==="active"||t==="waiting";function kl({check_in_open:t,status:o},n){if(!ks(n))return _l[n.left_reason??""]??e("Withdrawn");let s=n.checked_in?i`<span class="gained">${e("Checked in")}</span>`:i`<span class="lost">${e("Not checked in")}</span>`;return[n.bot_level?e("A house bot"):t&&s,o==="running"&&n.status==="active"&&!n.has_a_place&&e("Not seated yet"),n.seed&&e("Seed {number}",{number:n.seed})].filter(Boolean).map((r,m)=>[m?" · ":"",r])}function Tl(t,{username:o,status:n,has_a_place:s}){let a=[s?e("Any game that they are playing is resigned, and they stand last in their stage."):e("They are taken off the list, and told."),e("Only an invitation lets them back.")],r={title:e("Remove {username}?",{username:o}),text:a.join(" "),yes:e("Remove")},m=y(async()=>{await Jt(t),await u("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:t.id,username:o,if_status:n})});return f(e("Remove"),()=>T(r,m),{kind:"small quiet",label:e("Remove {username}",{username:o})})}function xl({id:t,takes_entries:o,access:n},s){let a=p=>s.filter(p).map(({username:h})=>h),r=a(p=>p.has_a_place&&p.left_reason!=="replaced"),m=a(p=>ks(p)&&!p.has_a_place&&!p.bot_level);if(!m.length)return i`<p class="faint">
      ${o&&n==="open"?e("To substitute a player, first have someone new join. You can then give them the place here."):e("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let c={title:e("Substitute a player?"),text:e("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:H("to bring one in","Substitute"),fields:[at(e("Who goes"),"username",r),at(e("Who takes their place"),"substitute",m)]},d=()=>Le(c,(p,h)=>u("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:t},{reason:p,username:Pt(h,"username"),substitute:Pt(h,"substitute")}));return i`<div class="actions">${f(e("Substitute a player"),d)}</div>`}var Qt=null,Ts=()=>Qt=null;function Tr({id:t,seeding_ladder_id:o},n){let s=n.map(({username:d})=>d),a=n.filter(({seed:d})=>d).toSorted((d,p)=>(d.seed??0)-(p.seed??0)).map(({username:d})=>d),r=Qt?.filter(d=>s.includes(d))??a,m=d=>{let p=r.indexOf(d)+1,h=()=>Qt=p?r.filter(v=>v!==d):[...r,d],g=i`<bdi>${d}</bdi>
      ${p?i`<small>${e("Seed {number}",{number:p})}</small>`:l}`;return f(g,h,{kind:"chip",pressed:p>0})},c=async()=>{await u("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:t},{usernames:r}),Ts(),U(e("Saved."))};return i`
    <p class="faint">
      ${e("Tap the top seeds in order, the strongest first.")}
      ${o?e("The rest follow by their places in the ladder, and then by lot."):e("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(m)}</div>
    <div class="actions">
      ${N(e("Save seeds"),c,{kind:"primary",disabled:!Qt})}
      ${f(e("Clear"),()=>Qt=[],{disabled:!r.length})}
    </div>
  `}var Sl=50;async function xr({id:t,progress:o},n){let s={tournament_id:t},a=async h=>{if(!h)return[];let g=await A("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;g.next;)await g.extend();return g.items},r=o?o.stage-(o.round?0:1):0,[m,c]=await Promise.all([a(r),o?.round_running?u("GET /v1/games",{...s,status:"running",limit:Sl}):{items:[]}]),d=n>0&&n<r?n:r,p=d===r?m:await a(d);return{running:m.find(({finished_at:h})=>!h),games:c.items,finished:p.filter(({finished_at:h})=>h).toReversed(),stage:d,lastStage:r}}var Sr=({number:t})=>e("Table {number}",{number:t});function Or(t,{running:o,games:n},s){if(!o||t.finished_at)return l;let a=o.tables.toSorted((c,d)=>+c.finished-+d.finished),r=Nt(t,a),m=c=>{let d=n.find(({id:p})=>p===c.game_id);return Ol(t,c,r(c),d,s)};return i`
    <section class="stack" aria-label=${e("Tables")}>
      <div>
        <h2>${e("Tables")}</h2>
        <p class="faint">
          ${e("Tap a table to make a ruling.")}
          ${a.some(({sealed:c})=>c)?e("The tables share their deals, so you cannot open a game until the round ends."):l}
        </p>
      </div>
      ${_(a,m,"")}
      ${o.byes.length?i`<small>${e("No opponent: {names}.",{names:J(o.byes.map(({username:c})=>c))})}</small>`:l}
    </section>
  `}function Ol(t,o,n,s,a){let{game_id:r,usernames:m,finished:c,sealed:d}=o,p=s?an(s):m,h={competition:t,game_id:r,name:Sr(o),seated:m,people:p},g=o.unseated.map(({username:Y})=>Y),v=!c&&(s?.clocks_paused??El(r,a)),S=c?e("Finished"):s?rn(s):e("In play"),k=[Er(o),S,g.length?e("Dealt without {names}",{names:J(g)}):"",Ir(o)],j=[h.name,n].filter(Boolean).join(" · ");return ln({title:j,notes:k,arePaused:v},[c?l:mn(h,v),xs(o)?Kt(t,r,o.players,""):l,Zo(h,g,d),d?l:[rt(t,r),cn(r)]])}function El(t,o){let s=o.flatMap(a=>a.type==="ruling_made"&&a.game_id===t?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var xs=({players:t})=>t.every(({rank:o})=>o!==null),Er=t=>xs(t)?t.players.toSorted((o,n)=>(o.rank??0)-(n.rank??0)).map(({rank:o,username:n})=>`${re(o??0)} ${n}`).join(", "):J(t.usernames),Ir=({correction_reason:t})=>t?e("Corrected: {reason}",{reason:t}):"";function Ar(t,{finished:o,stage:n,lastStage:s}){if(!o.length&&s<2)return l;let a=d=>i`<a
      href="${pe(t)}/organise?stage=${d}"
      aria-current=${d===n?"page":l}
      >${lt(t,d)}</a
    >`,r=d=>i`
    <div class="row wrapping">
      <a class="lines" href="/games/${d.game_id}">
        <b>${Sr(d)}</b><small>${Er(d)}</small
        ><small>${Ir(d)}</small>
      </a>
      ${xs(d)?Kt(t,d.game_id,d.players):l}
      ${rt(t,d.game_id,"small")}
    </div>
  `,m=Array.from({length:s},(d,p)=>p+1),c=d=>{let p=fe(t,d.stage,d.round);return le(p,ue(p,_(d.tables,r,e("No game was played."))))};return i`
    <section class="stack" aria-label=${e("Results")}>
      <h2>${e("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${e("Stages")}>${m.map(a)}</nav>`:l}
      ${o.length?o.map(c):i`<p class="empty">${e("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function Il({params:t,query:o,signal:n,isReload:s}){let a={tournament_id:t.id},r=await u("GET /v1/tournaments/{tournament_id}",a);if(!w())return de(401);if(!yt(r))return de(403,e("Only its organiser can do that."));let m=e("Organising {name}",{name:r.name});if(vr(r,n),!be(r))return{title:m,view:()=>Al(r)};s||Ts();let[c,d,p,h,g,v,S,k]=await Promise.all([te(),F("GET /v1/tournaments/{tournament_id}/members",a),F("GET /v1/tournaments/{tournament_id}/invitations",a),ho(r),xr(r,Number(o.get("stage"))),Je(r),fo(r.id),r.takes_entries?Et(St(r)):null]),j=c.find(({key:oe})=>oe===r.title),Y=r.finished_at!==null,ee=r.status==="registering",O=()=>Qo(r,j,p),B=()=>i`
    <p class="faint">${e("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${go(S,a)}
  `;return{title:m,view:()=>i`
      ${ot(r,Pr(r))}
      <div class="columns">
        <div class="stack">
          ${$r(r,d,h,g.running)}
          ${ee?C(e("Bring players in"),O()):l}
          ${ee?k?.():l} ${Or(r,g,v)}
          ${C(e("Message all"),[Do(r),It(v)])}
          ${Ar(r,g)}
        </div>
        <div class="stack">
          ${kr(r,d)}
          ${ee&&d.length?ue(e("Seeds"),Tr(r,d)):l}
          ${ee||Y?l:ue(e("Bring players in"),O())}
          ${ee?l:k?.()}
          ${ue(e("Co-organisers"),Vo(r))}
          ${ue(e("Post to a chat"),B())}
          ${et(r)?ue(Y?e("Handover"):e("Hand over or cancel"),Rr(r)):l}
        </div>
      </div>
    `}}var Pr=t=>i`<a class="button" href="${pe(t)}/settings"
    >${V("settings")}${e("Settings")}</a
  >`,Al=t=>i`
  <div class="narrow stack">
    ${ot(t,Pr(t))} ${xt()} ${Rr(t)}
  </div>
`;function Rr(t){let o={title:e("Cancel this tournament?"),text:e("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:e("Cancel the tournament")},n=y(()=>u("DELETE /v1/tournaments/{tournament_id}",{tournament_id:t.id}));return i`<div class="actions">
    ${Ko(t)}
    ${t.finished_at?l:f(o.yes,()=>T(o,n))}
  </div>`}async function Pl(t){let o=Ve(t),n={search:o||void 0},[s,a,r]=await Promise.all([te(),A("GET /v1/tournaments",n),w()?F("GET /v1/tournaments",{...n,mine:!0}):[]]);Oe(t.signal),r.sort((p,h)=>Number(Ae(p))-Number(Ae(h)));let m=()=>a.items.filter(({id:p})=>!r.some(h=>h.id===p)),c=p=>i`
    <a class="row" href="/tournaments/${p.id}">
      ${ao(p.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${p.name}</bdi></b>
        <small>${hn(p,s)}</small>
        <small class="told">${Rl(p)}</small>
      </span>
      ${Un(p)?i`<span class="pill bright">${Un(p)}</span>`:l}
    </a>
  `,d=o?e("No tournament has “{search}” in its name.",{search:o}):we()?Yo:e("There is no tournament yet. Anyone with an account can start one.");return{title:e("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${e("Tournaments")}</h1>
        ${we()?l:i`<a class="button primary" href="/tournaments/new">${V("plus")}${e("New tournament")}</a>`}
      </header>
      <p class="faint">${e("Cups and leagues, played in an evening or over months.")}</p>
      ${Ke(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${e("Mine")}</h2>
              ${_(r,c,"")}`:l}
      ${r.length&&m().length?i`<h2>${e("Others")}</h2>`:l}
      ${m().length?_(m(),c,""):l} ${W(a)}
    `}}function Rl(t){let{status:o,progress:n,starts_at:s,winners:a,access:r}=t;return o==="cancelled"?e("Called off"):o==="finished"?e("Won by {names}",{names:ye(a)}):n?fe(t,n.stage,n.round||1):s?e("Starts on {time}",{time:P(s)}):r==="open"?e("Open for sign-up"):e("By invitation only")}var ge=2e3,Zt=e("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function fn({stages:t,league:o},n){let[s,a]=[t[n],n===t.length-1];return ct(t,n)?e("The final is one game, and its winner takes the title."):Q(o?Bl(s,o):Nl(s,a),!a&&Cl(s),s.format!=="knockout"&&pn(s),s.duplicate&&Zt)}function Nl({format:t,table_size:o,rounds:n,group_size:s,advance_per_table:a},r){return t==="swiss"?n?$("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",n,{size:o}):e("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:o}):t==="round_robin"?s?e("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:o}):e("Everyone meets everyone else, at tables of {size}.",{size:o}):r?$("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:o}):$("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:o})}function Cl({format:t,advance:o}){return t==="knockout"?o&&$("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",o):o?$("The best player goes on.","The best {count} go on.",o):e("Everyone goes on.")}var Bl=({group_size:t,table_size:o},{promoted:n,seasons:s,break_seconds:a})=>Q(e("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:t??0,size:o}),n&&$("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",n),e("Newcomers start at the bottom."),a&&e("The break between seasons is {time}.",{time:Ue(a)}),s&&$("It ends after {count} season.","It ends after {count} seasons.",s)),gn=({clock:t,round_seconds:o,break_seconds:n,review_pairings:s})=>Q(e("Each player has {clock}.",{clock:gt(t)}),o&&e("A game that is still going after {time} is decided as it stands.",{time:Ue(o)}),s?e("An organiser starts each round."):n?e("Each round starts by itself, after a break of {time}.",{time:Ue(n)}):e("Each round starts by itself, as soon as the last is over."));var Ml=32,Ll=3,Cr=(t,o,n)=>t.map((s,a)=>{if(n)return Yl(s,o);let r=o;if(s.format==="knockout"){let m=a===t.length-1,c=Gl(s,r,m);o=c.pop()??r;let d=c.map(p=>Ss(p,s));return Q(...d,!m&&Fl(c))||Nr(r)}return o=Math.min(r,s.advance??r),r<2?Nr(r):s.format==="swiss"?Dl(s,r):Wl(s,r)}),Nr=t=>$("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",t),Fl=t=>t.length>1&&$("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",t.length,{places:t[1]});function Br(t,o){let n=Math.min(Math.ceil(t/o),Math.floor(t/2)),s=Math.min(t,n*o);return Array.from({length:n},(a,r)=>Math.ceil((s-r)/n))}var Ss=(t,{table_size:o})=>Q($("{players} play at {count} table.","{players} play at {count} tables.",Br(t,o).length,{players:t}),o===2&&t%2&&e("One of them has a bye."));function Gl({table_size:t,advance:o,advance_per_table:n},s,a){let r=[s];for(;s>(o??1);){let m=Br(s,t),c=a&&s<=t;for(let d of m)s-=d-Math.min(n,d-1);if(r.push(s=Math.max(s,o??1)),c||!a&&!o)break}return r}function Dl(t,o){let n=Math.ceil(Math.log(o)/Math.log(t.table_size)-1e-9)+1;if(t.rounds)return Ss(o,t);let s=Math.max(Ll,n);return Q(Ss(o,t),$("There is {count} round.","There are {count} rounds.",s))}function Wl({group_size:t},o){let n=Math.min(Math.ceil(o/(t??Ml)),Math.floor(o/2));return $("{players} play in {count} group.","{players} play in {count} groups.",n,{players:o})}function Yl({group_size:t},o){let n=t??o,s=Math.floor(o/n)+ +(o%n>=Math.max(2,n/2));return $("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:o})}var Os=t=>Array.from({length:t},(o,n)=>t-1-n),_e=(t,o,n={})=>({format:t,table_size:o,points:Os(o),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...n}),Xt={league:null,clock:{bank_seconds:E,increment_seconds:12*K,max_seconds:E},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:ge,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},vn=[{name:e("Club evening"),hint:e("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...Xt,stages:[_e("swiss",4,{rounds:3,advance:4}),_e("knockout",4)],clock:{bank_seconds:5*z,increment_seconds:30,max_seconds:5*z},round_seconds:45*z,break_seconds:2*z}},{name:e("Knockout"),hint:e("One against one, over days. Lose, and you are out."),players:16,settings:{...Xt,stages:[_e("knockout",2)]}},{name:e("Groups, then a knockout"),hint:e("Everyone gets a few games, and the best eight play on."),players:16,settings:{...Xt,stages:[_e("round_robin",2,{group_size:4,advance:8}),_e("knockout",2)]}},{name:e("Heats, semi-finals and a final"),hint:e("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...Xt,stages:[_e("knockout",4,{advance:16}),_e("knockout",4,{advance:4}),_e("knockout",4)]}},{name:e("League"),hint:e("Divisions with promotion and relegation, season after season."),players:18,settings:{...Xt,stages:[_e("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:E,seasons:null}}}];var wn=366*E,Mr=(t,o)=>Array.from({length:o-t+1},(n,s)=>t+s);function Lr(t,{index:o,isLast:n,isLeague:s,mostSeats:a,arriving:r}){let{format:m,table_size:c}=t,d=(v,S,k)=>b(v,`stages.${o}.${S}`,{type:"number",value:t[S],optional:!0,...k}),p=Mr(2,Math.max(a,c)).map(v=>G(v,$("{count} player","{count} players",v))),h=Mr(1,c-1).map(v=>G(v,$("The winner","The best {count}",v))),g=m==="knockout"?e("Empty for one round, with no runners-up."):e("Empty for all.");return i`
    <div class="pair">
      ${s?l:q(e("Format"),`stages.${o}.format`,Object.entries(dn),{value:m})}
      ${q(e("Table size"),`stages.${o}.table_size`,p,{value:c})}
      ${m==="swiss"?d(e("Rounds"),"rounds",{min:1,max:30,hint:e("Empty to suit the turnout.")}):l}
      ${s?d(e("Division size"),"group_size",{min:2,max:20,optional:!1}):l}
      ${m==="round_robin"&&!s?d(e("Group size"),"group_size",{min:2,max:32,hint:e("Empty for up to 32.")}):l}
      ${m==="knockout"&&c>2?q(e("From each table"),`stages.${o}.advance_per_table`,h,{value:t.advance_per_table}):l}
      ${n?l:d(e("How many go on"),"advance",{min:1,max:r,hint:g})}
    </div>
  `}function Fr({points:t,duplicate:o},n){let s=(r,m)=>b(e("Points for {place}",{place:re(m+1)}),`stages.${n}.points.${m}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=Q(Zt,e("It is worth it from about four tables."));return i`
    <details>
      <summary>${e("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${le(t.length,t.map(s))}</div>
        ${I(e("Duplicate play"),`stages.${n}.duplicate`,{on:o,hint:a})}
      </div>
    </details>
  `}function Gr(t,o,{format:n,table_size:s,points:a}){let r=m=>t.number(`stages.${o}.${m}`);return _e(n,s,{points:n==="knockout"?a:a.map((m,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(ge,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:t.isOn(`stages.${o}.duplicate`)})}function Dr(t,o,n){let s=n.text(`stages.${o}.format`),a=n.number(`stages.${o}.table_size`);s&&(t.format=s),a&&a!==t.table_size&&Object.assign(t,{table_size:a,points:Os(a)})}function $n(t){let o=t.flatMap(({points:n},s)=>{let a=(m,c)=>m>n[c-1]||c===n.length-1&&m===n[0],r=n.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(o.length)throw new Z({status:422,faults:Object.fromEntries(o)})}var Wr=(t,o)=>i`
  <div class="pair">
    ${b(e("Up and down"),"league.promoted",{type:"number",value:t.promoted,min:0,max:Math.floor(o/2),hint:e("From each division.")})}
    ${b(e("Seasons"),"league.seasons",{type:"number",value:t.seasons,min:1,max:1e4,optional:!0,hint:e("Empty for no end.")})}
  </div>
  ${se(e("Break between seasons"),"league.break_seconds",{value:t.break_seconds,units:[E,K,z],min:0,max:wn})}
`,Yr=t=>({promoted:t.number("league.promoted"),break_seconds:t.seconds("league.break_seconds")??0,seasons:t.number("league.seasons")||null});var dt={opponents_points:{name:e("Opponents' points"),meaning:e("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:t=>Ie(t.opponents_points)},head_to_head:{name:e("Head to head"),meaning:e("How often you came above the players who are still level with you, less how often below."),valueOf:t=>t.head_to_head===null?"":bs(t.head_to_head)},margin:{name:e("Margin"),meaning:e("Your score less that of your best rival, added up over your games."),valueOf:t=>bs(t.margin)}};function Ur(t){let{decided_by:o,games:n,seed:s}=t;if(!o||!n)return"";if(o==="seed")return e("tie-break: seed {seed}",{seed:s});let a=dt[o].valueOf(t);return{opponents_points:e("tie-break: opponents' points {value}",{value:a}),head_to_head:e("tie-break: head to head {value}",{value:a}),margin:e("tie-break: margin {value}",{value:a})}[o]}function jr({tie_breaks:t,league:o},n,s){if(n.format==="knockout")return i`<p>
      ${e("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...t.map(r=>dt[r]),{name:e("Seed"),meaning:e("The order in which the players began the stage.")}];return i`
    <p>
      ${pn(n)}
      ${n.table_size>2?e("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${e("Players who tie share their points, and a bye earns a winner's.")}
      ${n.duplicate?Zt:""}
    </p>
    <p>${e("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:m})=>i`<li><b>${r}</b><br />${m}</li>`)}
    </ol>
    ${s&&!o?i`<p>${e("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:l}
  `}var Ul=e("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),ke=(t,o)=>i`<details class="folded">
    <summary>${t}</summary>
    <div class="stack">${o}</div>
  </details>`;function qr(t){if(!t)return"";let o=new Date(t);return new Date(o.getTime()-o.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var yn=({starts_at:t,check_in_seconds:o})=>[b(e("Start time"),"starts_at",{type:"datetime-local",value:qr(t),optional:!0,hint:e("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),se(e("Check-in before the start"),"check_in_seconds",{value:o||null,units:[z,K,E],min:0,max:7*E,optional:!0,hint:e("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function bn(t,{starts_at:o}){let n=t.text("starts_at");return{starts_at:n===qr(o)?o:n?new Date(n).toISOString():null,check_in_seconds:t.seconds("check_in_seconds")??0}}var eo=({max_players:t,access:o,late_entry:n,allow_bots:s,league:a})=>[b(e("Most players"),"max_players",{type:"number",value:t<ge?t:null,min:2,max:ge,optional:!0,hint:e("Those who come later go on a waiting list. Leave it empty for as many as come.")}),I(e("By invitation only"),"invitation",{on:o==="invitation"}),a?l:I(e("Allow late entries"),"late_entry",{on:n,hint:e("Only into a first stage that is Swiss, before its last round.")}),I(e("Players' own programs may join"),"allow_bots",{on:s,hint:s?e("Unticking this removes those that have joined."):""})],_n=(t,{league:o,late_entry:n})=>({max_players:t.number("max_players")||ge,access:t.isOn("invitation")?"invitation":"open",late_entry:o?n:t.isOn("late_entry"),allow_bots:t.isOn("allow_bots")}),kn=t=>[mo(t.clock,Ul),se(e("Deadline for each round"),"round_seconds",{value:t.round_seconds,units:[z,K,E],min:z,max:wn,optional:!0,hint:e("Games that are still going then are decided as they stand. Leave it empty for none.")}),se(e("Break between rounds"),"break_seconds",{value:t.break_seconds||null,units:[z,K,E],min:0,max:wn,optional:!0}),I(e("Let me look at each round's pairings first"),"review_pairings",{on:t.review_pairings,hint:e("No round starts until an organiser starts it.")}),I(e("Vacation stops the clocks"),"allow_vacation",{on:t.allow_vacation,hint:e("The whole round then waits for a player who is away.")}),I(e("Allow take-backs"),"allow_take_backs",{on:t.allow_take_backs,hint:e("A player may take back a turn that revealed nothing, if the others agree.")})],Ct=t=>({clock:co(t),round_seconds:t.seconds("round_seconds"),break_seconds:t.seconds("break_seconds")??0,review_pairings:t.isOn("review_pairings"),allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs")});async function Tn(){return(await Promise.all([!0,!1].map(o=>u("GET /v1/ladders",{order:"active",mine:o})))).flatMap(({items:o})=>o)}function xn({tie_breaks:t,seeding_ladder_id:o},n){let s=new Map([G("",e("By lot")),...n.map(({id:r,name:m})=>G(r,m))]);o&&!s.has(o)&&s.set(o,e("The ladder that was chosen"));let a=Object.entries(dt).map(([r,{name:m}])=>G(r,m));return[q(e("Seeding"),"seeding_ladder_id",[...s],{value:o??"",hint:e("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,m)=>q(e("{place} tie-break",{place:re(m+1)}),"tie_breaks",[...a,G("",e("None"))],{value:t[m]??""})),i`<ul class="plain">
      ${Object.values(dt).map(({name:r,meaning:m})=>i`<li>
            <small><b>${r}</b><br />${m}</small>
          </li>`)}
    </ul>`]}var Sn=t=>({seeding_ladder_id:t.text("seeding_ladder_id")||null,tie_breaks:[...new Set(t.all("tie_breaks"))].filter(Boolean)});var jl=8,pt=class{constructor(o,n){this.settings=o,this.shown=structuredClone(o.stages),this.firstGuess=n,this.typed={...o,players:n}}stagesIn=o=>({stages:this.shown.map((n,s)=>Gr(o,s,n)),league:this.settings.league&&Yr(o)});follow=()=>{let o=document.querySelector("form");this.shown.forEach((a,r)=>Dr(a,r,new Gn(o))),Ft();let n=new Gn(o),s=Math.min(ge,Math.max(2,Math.floor(n.number("players"))));this.typed={...this.settings,...this.stagesIn(n),...Ct(n),players:s},Pe()};#e(o){this.shown=o,Ft(),this.follow()}fields(o){let{shown:n,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let p=d+1,h=s.stages.slice(0,d).map(({advance:k})=>k??ge),g={index:d,isLast:p===n.length,isLeague:!!a,mostSeats:o,arriving:Math.min(ge,...h)},v=()=>this.#e(n.filter(k=>k!==c)),S=a?e("Each season"):e("Stage {number}",{number:p});return i`
        <div class="stage" role="group" aria-label=${S}>
          <div class="heading">
            <h3>${S}</h3>
            ${n.length>1?f(e("Remove"),v,{kind:"quiet small",label:e("Remove stage {number}",{number:p})}):l}
          </div>
          ${Lr(c,g)}
          ${a?Wr(a,s.stages[0].group_size??0):l}
          ${c.format==="knockout"?l:Fr(c,d)}
        </div>
      `},m=()=>this.#e([...n,_e("knockout",n[0].table_size)]);return i`
      ${ht(n,c=>c,r)}
      ${a||n.length===jl?l:f(e("Add a stage"),m,{icon:"plus"})}
    `}preview(){let{stages:o,league:n,players:s}=this.typed,a=(r,m)=>i`<li>${fn(this.typed,m)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${e("What will happen")}>
        <h2>${e("What will happen")}</h2>
        ${b(e("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:ge,optional:!0})}
        <ol class="stage-list">
          ${Cr(o,s,!!n).map(a)}
        </ol>
        <p>${gn(this.typed)}</p>
      </section>
    `}};async function ql(){if(we())return Uo();let t=w()?.guest??!0?Hl:await zl();return{title:e("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${e("New tournament")}</h1>
        ${t()}
      </div>`}}var Hl=()=>i`
  <p class="note">
    <span>${e("An organiser needs an account.")}</span>
    <a class="button small" href=${ne("/sign-up")}>${e("Sign up")}</a>
  </p>
`;async function zl(){let[t,o]=await Promise.all([te(),Tn()]),n=new ro(t,null),s=new pt(vn[0].settings,vn[0].players),a=({name:c,hint:d,settings:p,players:h})=>{let g=()=>{s=new pt(p,h),Ft()};return i`
      <label class="tick">
        <input
          type="radio"
          name="template"
          ?checked=${p===s.settings}
          @input=${g}
        />
        <span><span class="label">${c}</span><small>${d}</small></span>
      </label>
    `},r=()=>i`
    ${We()} ${n.titleField()}
    <fieldset>
      <legend>${e("Begin from")}</legend>
      ${vn.map(a)}
    </fieldset>
    ${le(s,s.preview())}
    <div>
      ${ke(s.settings.league?e("Divisions and seasons"):e("Stages"),s.fields(n.title.max_players))}
      ${ke(e("Start and sign-up"),[yn(s.settings),eo(s.settings)])}
      ${ke(e("Clock and rounds"),le(s,kn(s.settings)))}
      ${ke(e("Seeding and tie-breaks"),xn(s.settings,o))}
      ${ke(e("Map and rules"),n.optionFields("ladder_presets"))}
    </div>
  `,m=async c=>{let d={...Fe(c),...s.stagesIn(c),...bn(c,s.settings),..._n(c,s.settings),...Ct(c),...Sn(c),title:n.title.key,options:ze(n.title,c)};$n(d.stages);let p=await u("POST /v1/tournaments",{},d);await Wo(p)};return()=>i`<div @input=${()=>s.follow()}>
      ${x(r(),e("Create tournament"),m,{kind:"card"})}
    </div>`}var Vl=12;async function Kl({params:t}){let o=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id});if(!un(o))return Me(e("For organisers only"),e("Only a tournament's organisers can change its settings."));let[n,s]=await Promise.all([te(),Tn()]),a=n.find(({key:m})=>m===o.title),r=Ae(o)||!a?Jl(o):Ql(o,a,s);return{title:e("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${e("Tournament settings")}</h1>
          <a href="/tournaments/${o.id}"><bdi>${o.name}</bdi></a>
        </header>
        ${le(o,r())}
      </div>
    `}}var Jl=t=>()=>x(Hr(t),e("Save settings"),o=>zr(t,Es(Fe(o),t)),{kind:"card"}),Hr=({name:t,description:o,chat:n,private:s})=>We({name:t,description:o,chat:n,private:s});function Ql(t,o,n){let{league:s,member_count:a}=t,r=t.status!=="registering",m=r&&!s?null:new pt(t,a>1?a:Vl),c=s?e("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):e("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:l} ${Hr(t)}
    ${m?.preview()}
    <div>
      ${m&&ke(s?e("Divisions and seasons"):e("Stages"),m.fields(o.max_players))}
      ${r?ke(e("Late sign-up"),eo(t)):ke(e("Start and sign-up"),[yn(t),eo(t)])}
      ${ke(e("Clock and rounds"),kn(t))}
      ${r?l:ke(e("Seeding and tie-breaks"),xn(t,n))}
      ${ke(e("Map and rules"),io(o,t.options))}
    </div>
  `,p=h=>{let g={...Fe(h),...m?.stagesIn(h),..._n(h,t),...Ct(h),...!r&&{...bn(h,t),...Sn(h)}};$n(g.stages??[]);let v=Es(ze(o,h),t.options);return zr(t,{...Es(g,t),...Object.keys(v).length&&{options:v}})};return()=>i`<div @input=${m?.follow}>
      ${x(d(),e("Save settings"),p,{kind:"card"})}
    </div>`}function Es(t,o){let n=([s,a])=>JSON.stringify(a)!==JSON.stringify(o[s]);return Object.fromEntries(Object.entries(t).filter(n))}async function zr({id:t},o){if(!Object.keys(o).length)return U(e("You changed nothing, so nothing was saved."));await u("PATCH /v1/tournaments/{tournament_id}",{tournament_id:t},o),U(e("Saved.")),await M(`/tournaments/${t}`)}function Vr(t,o){let{stages:n,league:s,organiser_id:a,organiser_username:r,co_organisers:m,starts_at:c}=t,d=o.find(({key:g})=>g===t.title),h=ye([...a&&r?[{account_id:a,username:r}]:[],...m]);return i`
    <details class="card explained" ?open=${!t.progress}>
      <summary>${s?e("How this league works"):e("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${n.map((g,v)=>i`<li>${fn(t,v)}</li>`)}
        </ol>
        <p>${gn(t)} ${e("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${e("Rules and organisers")}</summary>
      ${$e([...h?[[e("Organised by"),h]]:[],...c?[[e("Start time"),P(c)]]:[],[e("Vacation stops clocks"),t.allow_vacation?e("Yes"):e("No")],[e("Take-backs"),t.allow_take_backs?e("If the others agree"):e("No")],...d?no(d,t.options):[]])}
    </details>
  `}function Kr({id:t,name:o,private:n}){if(n)return l;let s=`${location.origin}/tournaments/${t}`,a=()=>navigator.share({title:o,url:s}).catch(()=>{});return i`
    <h3>${e("Share this tournament")}</h3>
    ${Be(e("Link to this tournament"),s)}
    ${"share"in navigator?f(e("Share"),a):l}
  `}var On=0,Ze=({progress:t})=>Array.from({length:t?.stage??0},(o,n)=>n+1),Bt=(t,o)=>o.find(n=>String(n)===t.get("stage"))??o[o.length-1];function Mt(t,o,n,s){let a=c=>c===On?e("Overall"):wr(t,c),r=c=>M(`?${new URLSearchParams({view:o,stage:c})}`),m=n.map(c=>G(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${n.length>1?i`<div class="chooser">${le(o,q(t.league?e("Season"):e("Stage"),"stage",m,{value:s,onChange:r}))}</div>`:l}
  `}var[Jr,Is]=[50,200],X=Jr,Qr=()=>X=Jr;function Zr(){return X=1/0,L()}function Ee(t){let o=()=>(X+=Is,L());return t?f(e("Show more"),o,{kind:"quiet"}):l}async function Ye(t,o,n=()=>!1){let s=[];for(let a;a!==null&&!n(s);){let r=await u(t,{limit:Is,...o,after:a});s.push(...r.items),a=r.next}return s}var En=(t,o)=>Ye(t,{...o,limit:Math.min(Is,X+1)},({length:n})=>n>X),In=({id:t},o)=>Ye("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:t,stage:o});async function An({id:t},o,n){let s={tournament_id:t,stage:o,after:`${o}-${n-1}`,limit:1},{items:a,next:r}=await u("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var to=t=>[...new Set(t.map(({group:o})=>o))].sort((o,n)=>o-n).map(o=>[o,t.filter(({group:n})=>n===o)]);var Pn=({players:t})=>t.some(ae),As=t=>!t.sealed||Pn(t),Nn=({tables:t})=>[...t.filter(Pn),...t.filter(o=>!Pn(o))],Rn=({absent:t,rank:o})=>t?e("absent"):o?re(o):"";function Cn(t,{group:o,hasPoints:n,wentOn:s}){let{number:a,players:r,unseated:m,correction_reason:c}=t,d=e("Table {number}",{number:a}),p=r.every(({rank:g,points:v})=>g===null&&v!==null),h=g=>i`
    <li class=${ae(g)?"mine":l}>
      ${Rn(g)?i`<small>${Rn(g)}</small>`:l}
      <span class="sitter">${it(g)}</span>
      ${s?.has(g.counts_for)?i`<span class="gained">${V("arrow-right")}<span class="unseen">${e("goes on")}</span></span>`:l}
      ${n&&g.points!==null?i`<b>${Xr(g.points)}</b>`:l}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${o?i`<small>${o}</small>`:l}</h3>
        ${Zl(t)}
      </div>
      <ol>
        ${[...r].sort((g,v)=>(g.rank??0)-(v.rank??0)).map(h)}
      </ol>
      ${m.length?i`<small>${e("Dealt again without {names}.",{names:ye(m)})}</small>`:l}
      ${p?i`<small>${e("This game counts for nothing, so its players are level.")}</small>`:l}
      ${c?i`<small>${e("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:l}
    </section>
  `}var Xr=t=>$("{points} pt","{points} pts",t,{points:Ie(t)});function Zl(t){if(!As(t))return i`<small
      >${t.finished?e("Over, and sealed"):e("In play, and sealed")}</small
    >`;let o=t.finished?e("See the game"):Pn(t)?e("Play"):e("Watch");return i`<a href="/games/${t.game_id}">${o}</a>`}function Bn({byes:t,bye_points:o,format:n}){if(!t.length)return l;let s=n==="knockout"?l:i`<b>${Xr(o)}</b>`;return i`
    <section class="card seating">
      <h3>${$("With a bye","With byes",t.length)}</h3>
      <ol>
        ${t.map(a=>i`<li class=${ae(a)?"mine":l}><span class="sitter">${it(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var Ps=t=>Ze(t).filter(o=>mt(t,o).format==="knockout");async function ei(t){let o=Ps(t),n=(await Promise.all(o.map(a=>In(t,a)))).flat(),s=(a,r)=>{let m=Xl(n[r+1]),c=a.stage===t.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?e("Final"):fe(t,a.stage,a.round)}</h2>
        ${Nn(a).slice(0,X).map(d=>Cn(d,{wentOn:m}))}
        ${Bn(a)}
      </div>
    `};return{file:o.length>1?"rounds.csv":`rounds.csv?stage=${o[0]}`,view:()=>i`
      <p class="faint">
        ${e("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${e("Bracket")} tabindex="0">
        ${n.map(s)}
      </div>
      ${Ee(n.some(({tables:a})=>a.length>X))}
    `}}var Xl=t=>new Set([...(t?.byes??[]).map(({account_id:o})=>o),...(t?.tables??[]).flatMap(({players:o,unseated:n})=>[...o.map(({counts_for:s})=>s),...n.map(({account_id:s})=>s)])]);var ed=e("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),td=e("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function ti(t,o){let n=Ze(t).filter(g=>mt(t,g).format!=="knockout"),s=Bt(o,n),[a,r]=await Promise.all([Ye("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:t.id,stage:s}),In(t,s)]),m=r.map(od),c=mt(t,s).format==="round_robin",d=to(a),p=to(d.flatMap(([,g])=>g).slice(0,X)),h=([g,v],S)=>{let[,k]=d[S],j=d.length>1?Rt(t,g):"",Y=c?k.map(ee=>nd(ee,m)):ad(m,k);return i`${j?i`<h3>${j}</h3>`:l}
    ${rd(j||e("Cross table"),v,Y)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${Mt(t,"cross-table",n,s)}
      <p class="faint">${c?ed:td}</p>
      ${p.map(h)} ${Ee(a.length>X)}
    `}}var od=t=>({round:t,sittings:new Map(t.tables.flatMap(o=>o.players.map(n=>[n.counts_for,{table:o,own:n}])))}),oi=(t,o)=>As(t)?i`<a href="/games/${t.game_id}">${o}</a>`:o,nd=(t,o)=>({heading:i`${t.group_position}<span class="unseen"> ${t.username}</span>`,cell:n=>n===t?i`<span class="faint" aria-hidden="true">×</span>`:o.map(({sittings:s})=>{let[a,r]=[n,t].map(({account_id:m})=>s.get(m));return a&&a.table===r?.table?oi(a.table,sd(a.own,r.own)):l})});function sd(t,o){if(t.points===null)return i`•<span class="unseen">${e("In play")}</span>`;let n=Number(o.absent)-Number(t.absent)||(o.rank??0)-(t.rank??0);return n>0?i`<b>${H("won, in one letter","W")}</b>`:n<0?i`<span class="lost">${H("lost, in one letter","L")}</span>`:H("drew, in one letter","D")}function ad(t,o){let n=new Map(o.map(s=>[s.account_id,s.group_position]));return t.map(({round:s,sittings:a})=>({heading:e("Round {round}",{round:s.round}),cell({account_id:r}){let m=v=>v.some(S=>S.account_id===r),c=a.get(r);if(m(s.byes))return`${e("Bye")} · ${Ie(s.bye_points)}`;if(!c)return s.tables.some(({unseated:v})=>m(v))?e("absent"):"–";let{table:d,own:p}=c,h=d.players.filter(v=>v!==p).map(({counts_for:v})=>n.get(v)),g=p.points===null?e("In play"):[Rn(p),Ie(p.points)].filter(Boolean).join(" · ");return i`${oi(d,g)}<small
          >${e("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function rd(t,o,n){let s=a=>i`
    <tr class=${ae(a)?"mine":l}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${it(a)}</span>
      </th>
      <td><b>${Ie(a.points)}</b></td>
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
  `}var id={asked:e("You have withdrawn."),no_show:e("You made no move in your game, so you were withdrawn."),not_checked_in:e("You did not check in, so it started without you."),removed:e("The organiser has removed you from this tournament."),replaced:e("Another player has taken your place."),suspended:e("You were withdrawn while your account was suspended.")};function si(t,o){let{your_game_id:n}=t,[s,...a]=Ae(t)?[md(t,o)]:ra(t)?cd(t,o):dd(t);return n&&a.unshift(i`<a class="button primary" href="/games/${n}">${e("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||l}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:l}
  `}function md({status:t,winners:o},{line:n}){return t!=="finished"||!n?"":o.some(ae)?e("You won. Well played!"):e("You came {place}.",{place:re(n.position)})}function cd(t,o){let n=()=>u("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:t.id}),s=o.queuePlace&&e("You are {place} on the waiting list.",{place:re(o.queuePlace)});if(ia(t))return[Q(s,e("Check in before the start, or it starts without you.")),N(e("Check in"),n,{kind:"primary"}),ni(t)];if(o.line?.fate==="eliminated")return[e("You are out. Thank you for playing.")];let a=t.check_in_open&&e("You have checked in.");return[Q(s||ld(t,o),a),ni(t)]}function ld({progress:t,league:o,your_game_id:n},{line:s,hasBye:a,isSeated:r}){return t?n?e("Your game is on."):a?e("You have a bye in this round, which counts as a win."):r?e("Your game is over. The round goes on until every table has finished."):!s&&o?e("You play from the next season, in the bottom division."):t.round_running?e("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?e("You go on to the next stage."):s?.fate==="promoted"?e("You go up a division."):s?.fate==="relegated"?e("You go down a division."):e("You will be told when you have a game."):e("You have a place.")}function dd(t){let{id:o,you:n,access:s,takes_entries:a,league:r,member_count:m,max_players:c}=t,d={tournament_id:o},p=O=>N(O,()=>u("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),h=m>=c;if(n?.status==="invited"){let O=()=>u("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}).then(()=>At(t)),B=(h||!a)&&e("If you accept, you go on the waiting list.");return[Q(e("You are invited."),B),p(e("Accept")),N(e("Decline"),O)]}let g=n?.left_reason,v=g?id[g]:"",S=n?.has_a_place&&!r;if(g==="replaced"||n?.status==="removed"&&!Qe(t))return[v];if(!a&&!S)return[Q(v,e("Sign-up has closed."))];let j=s==="open"||g&&g!=="asked"||Qe(t),Y=w();if(!Y||Y.guest)return[j?e("Tournaments are for players with an account."):e("You need an account and an invitation to join."),i`<a class="button primary" href=${ne("/sign-up")}>${e("Sign up")}</a>`,i`<a class="button" href=${ne("/sign-in")}>${e("Sign in")}</a>`];if(!j)return[Q(v,e("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:Y.username}))];if(S)return[Q(v,e("You can rejoin, and your results stand.")),p(e("Rejoin"))];let ee=r?e("Newcomers play from the next season."):e("You can still join, from the next round.");return[Q(v,t.progress&&ee),p(h?e("Join the waiting list"):H("a tournament","Join"))]}function ni(t){let{id:o,you:n,your_game_id:s,progress:a,access:r,waiting_count:m}=t,c=y(p=>u("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:o,if_status:n?.status==="waiting"?"waiting":"active",after_this_game:!s||p.isOn("after_this_game")}).then(()=>At(t))),d={title:e("Withdraw from this tournament?"),text:Q(s&&e("This resigns your running game, unless you finish it first."),a?e("You get no more games, and your results so far stand."):e("You give up your place."),m&&n?.status==="active"&&t.takes_entries&&e("Someone on the waiting list takes it."),r!=="open"&&!Qe(t)&&e("You will need a new invitation to return.")),fields:s?I(e("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:H("from a tournament","Withdraw")};return f(H("from a tournament","Withdraw"),()=>T(d,c),{kind:"quiet"})}var Mn=500,Rs={id:"",stretches:new Map};async function ai(t){let o=[];for(let r=Math.floor(t.last_feed_seq/Mn);r>=0&&o.length<=X;r--)o.push(...await pd(t,r));let n=o.slice(0,X),s=o.length>n.length,a=r=>{let m=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${ri(t,r)}</span>
          ${m?i`<span class="said quoted" dir="auto" .textContent=${m}></span>`:l}
          <small
            >${P(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${e("See the game")}</a>`:l}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${e("News")}</h2>
      ${_(n.map(r=>({...r,id:r.seq})),a,e("Nothing has happened yet."))}
      ${Ee(s)}
    `}}async function pd(t,o){Rs.id!==t.id&&(Rs={id:t.id,stretches:new Map});let{stretches:n}=Rs,s=n.get(o);if(s)return s;let a={tournament_id:t.id,after:String(o*Mn),limit:Mn},{items:r}=await u("GET /v1/tournaments/{tournament_id}/feed",a),m=r.filter(c=>ri(t,c)).reverse();return r.length===Mn&&n.set(o,m),m}function ri(t,o){let n=ye(o.players);switch(o.type){case"announced":case"ruling_made":return Fo(o);case"result_annulled":return e("A result was struck out.");case"game_dropped":return e("A game was cancelled, and counts for nothing.");case"member_joined":return e("{names} joined.",{names:n});case"member_left":return ud(o.data.reason,n);case"settings_changed":return hd(o.data.fields);case"check_in_opened":return e("Check-in opened.");case"tournament_started":return e("Play began.");case"round_started":return e("{round} started.",{round:fe(t,o.data.stage,o.data.round)});case"round_finished":return e("{round} ended.",{round:fe(t,o.data.stage,o.data.round)});case"stage_finished":return o.data.is_a_season&&e("Season {number} was won by {names}.",{number:o.data.stage,names:n});case"tournament_finished":return $("The winner is {names}.","The winners are {names}.",o.players.length,{names:n});case"tournament_cancelled":return e("The tournament was called off.")}}var ud=(t,o)=>({no_show:e("{names} did not turn up, and was withdrawn.",{names:o}),not_checked_in:e("{names} did not check in.",{names:o}),removed:e("{names} was removed.",{names:o}),replaced:e("{names} was replaced.",{names:o})})[t]??e("{names} withdrew.",{names:o});function hd(t){return t.includes("round_deadline")?e("The round's deadline was changed."):t.includes("starts_at")?e("The start time was changed."):t.includes("seeds")?e("The seeds were set."):e("The settings were changed.")}function Ln(t,o,n,s,a=""){let r=`/v1/tournaments/${t.id}/${o}`,m=d=>{d.preventDefault();let p=`GET ${r}`;js(d,()=>Se(Ne(p,{}),n))},c=t.private?m:null;return i`<a class=${a} href=${r} download=${n} @click=${c}>${s}</a>`}var Ns={basis:"",part:{}};async function ii(t){let{you:o,progress:n,waiting_count:s,last_feed_seq:a,your_game_id:r}=t,m=JSON.stringify([o,n,s,r,n?.round_running||a]);return m!==Ns.basis&&(Ns={basis:m,part:await fd(t)}),Ns.part}async function fd(t){let{id:o,you:n,progress:s,your_game_id:a}=t,r={tournament_id:o},m=p=>p.some(ae);if(n?.status==="waiting")return{queuePlace:(await Ye("GET /v1/tournaments/{tournament_id}/members",r,m)).filter(({status:h})=>h==="waiting").findIndex(ae)+1};if(!s||!n?.has_a_place||a)return{};let[c,d]=await Promise.all([Ye("GET /v1/tournaments/{tournament_id}/standings",r,m),s.round_running?An(t,s.stage,s.round):null]);return{line:c.find(ae),hasBye:d?.round?.byes.some(ae),isSeated:d?.round?.tables.some(({players:p})=>m(p))}}function mi(t){let{status:o,progress:n,starts_at:s}=t,[a,r]=gd(t),m=n?n.round_deadline??n.next_round_at:s,c=m&&!Ae(t)&&ft(m)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?V("trophy"):l} ${a}</h2>
      ${c?i`<span class="pill">${je(m)}</span>`:l}
    </div>
    <p>
      ${r}
      ${c?Ln(t,"calendar.ics","tournament.ics",e("Add to calendar")):l}
    </p>
  `}function gd(t){let{status:o,progress:n,winners:s,finished_at:a}=t;if(a){let p={date:D(a)};return o==="cancelled"?[e("Called off"),e("It was called off on {date}.",p)]:[e("Won by {names}",{names:ye(s)}),e("It ended on {date}.",p)]}if(!n)return[t.check_in_open?e("Check-in is open"):t.access==="open"?e("Sign-up is open"):e("By invitation only"),vd(t)];let{stage:r,round:m,rounds:c,round_deadline:d}=n;return n.round_running?[c?e("Round {round} of {rounds}",{round:m,rounds:c}):fe(t,r,m),d?e("The round ends by {time}. Unfinished games are then decided as they stand.",{time:P(d)}):e("The round ends when its last game does.")]:[wd(t,n),$d(t,n)]}function vd(t){let{starts_at:o,check_in_seconds:n,check_in_open:s,member_count:a,max_players:r,waiting_count:m}=t,c=o&&new Date(Date.parse(o)-1e3*n).toISOString();return Q(r<ge&&$("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),m&&$("{count} player waits for a place.","{count} players wait for a place.",m),o&&e("It starts on {time}, in your time zone.",{time:P(o)}),!o&&(Qe(t)?e("Share the link below. When everyone has joined, start it from Organise."):e("It starts when the organiser says so.")),c&&n&&!s&&e("Players must check in, from {time}.",{time:P(c)}))}function wd(t,{stage:o,round:n,stage_finished:s}){return!n&&!s?e("About to begin"):e("{round} is over",{round:s?lt(t,o):fe(t,o,n)})}function $d(t,{next_round_at:o,next_round_paired:n,stage_finished:s}){let a=t.league&&s,r=a&&t.winners.length&&e("It was won by {names}.",{names:ye(t.winners)});return o?Q(r,a?e("The next season starts on {time}.",{time:P(o)}):e("The next round starts on {time}.",{time:P(o)})):!n||!t.review_pairings?Q(r,a?e("The next season is paired once it has enough players."):e("The next round is being paired.")):Q(r,Qe(t)?e("The next round's pairings wait for you, in Organise."):e("The next round waits for the organiser to start it."))}var yd={asked:e("withdrawn"),no_show:e("did not turn up"),not_checked_in:e("did not check in"),removed:e("removed"),replaced:e("replaced"),suspended:e("withdrawn")};async function ci({id:t,progress:o,check_in_open:n}){let s=await En("GET /v1/tournaments/{tournament_id}/members",{tournament_id:t}),a=s.slice(0,X),r=m=>{let c=[ae(m)&&e("you"),m.bot_level&&e("a house bot"),m.seed&&e("seed {seed}",{seed:m.seed}),m.status==="waiting"&&e("on the waiting list"),m.left_reason&&yd[m.left_reason]];return i`
      <a class="row" href=${xe(m.username)}>
        <span class="lines"
          ><b><bdi>${m.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${n&&m.checked_in?i`<span class="pill gained">${e("checked in")}</span>`:l}
      </a>
    `};return{file:o?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${e("Players")}</h2>
      ${_(a,r,e("Nobody has joined yet."))} ${Ee(s.length>a.length)}
    `}}var bd=e("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function li(t,o){let n=Ze(t),s=Bt(o,n),a=s===t.progress?.stage?t.progress.round:0,r=Number(o.get("round")?.match(/^\d{1,3}$/))||a||1,{round:m,hasNext:c}=await An(t,s,r),d=!t.league&&ct(t.stages,s-1),p=(h,g,v)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${v}
      >${V(g)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${Mt(t,"rounds",n,s)}
      <div class="heading">
        <h2>${d?e("Final"):e("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?p(r-1,"chevron-left",e("Previous round")):l}
          ${c?p(r+1,"chevron-right",e("Next round")):l}
        </div>
      </div>
      ${m?_d(t,m):i`<p class="empty">${e("This round has not been played.")}</p>`}
    `}}function _d(t,o){let{tables:n,format:s}=o,a=Nt(t,n),r=m=>Cn(m,{group:a(m),hasPoints:s!=="knockout"});return i`
    ${n.some(({sealed:m})=>m)?i`<p class="note">${bd}</p>`:l}
    <div class="seatings">${Nn(o).slice(0,X).map(r)} ${Bn(o)}</div>
    ${Ee(n.length>X)}
  `}var di="GET /v1/tournaments/{tournament_id}/standings",kd={advanced:e("goes on"),eliminated:e("out"),promoted:e("goes up"),relegated:e("goes down")},Td={left:e("withdrawn"),removed:e("removed")};async function ui(t,o){let{id:n,league:s,status:a}=t,r=Ze(t),m=!s&&r.length>1?[On]:[],c=a==="finished"?[...r,...m]:[...m,...r],d=Bt(o,c),p=d===On?null:mt(t,d),h={tournament_id:n,stage:d||void 0},g=p?.format==="round_robin"&&!s,v=await(g?Ye(di,h):En(di,h));g&&v.sort((Y,ee)=>Y.group-ee.group);let S=!!p&&v.some(({group:Y})=>Y>1),k=v.slice(0,X),j=([Y,ee])=>i`
    <h3>${Rt(t,Y)}</h3>
    ${pi(t,p,ee,Rt(t,Y))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${Mt(t,"standings",c,d)}
      ${S?to(k).map(j):pi(t,p,k)}
      ${Ee(v.length>k.length)}
      <section class="stack explained faint">
        <h3>${e("How the order is decided")}</h3>
        ${p?jr(t,p,S):i`<p>${e("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function pi(t,o,n,s){let a=o&&o.format!=="knockout",r=a?t.tie_breaks.map(c=>dt[c]):[],m=c=>i`
    <tr class=${ae(c)?"mine":l}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${it(c)} ${xd(c,!!o)}
        <small
          >${[Td[c.status],o&&Ur(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${Ie(c.points)}</b></td>`:l}
      ${o?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${lt(t,c.stage)}</small></td>`}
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
  `}function xd({has_won:t,fate:o},n){return t?i`<span class="pill bright">${e("winner")}</span>`:!o||!n?l:i`<span class="pill ${o==="advanced"||o==="promoted"?"gained":"faint"}"
    >${kd[o]}</span
  >`}var[Sd,Od]=[3e3,15e3],Cs=200;function hi(t,o){if(o.aborted)return;let n=async()=>{if(document.hidden)return;let a=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id}).catch(()=>t);!o.aborted&&JSON.stringify(a)!==JSON.stringify(t)&&L()},s=setInterval(n,Ed(t)?Sd:Od);o.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",n,{signal:o}),He.whenAnyComes(n,o)}function Ed({clock:t,progress:o,finished_at:n,member_count:s,review_pairings:a}){let r=o&&!o.round_running&&!o.next_round_at&&!(a&&o.next_round_paired);return!n&&s<=Cs&&(t.bank_seconds<=K||r)}function Id(t){let{progress:o}=t,n=Ps(t).length;return[["standings",e("Standings"),ui,o],["rounds",e("Rounds"),li,o],["bracket",e("Bracket"),ei,n],["cross-table",e("Cross table"),ti,o&&o.stage>n],["players",e("Players"),ci,!0],["news",e("News"),ai,!0]].filter(([,,,a])=>a).map(([a,r,m])=>({key:a,name:r,read:m}))}async function Ad({params:t,query:o,signal:n,isReload:s}){s||Qr();let a=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id}),r=Id(a),m=r.find(({key:S})=>S===o.get("view"))??r[0],[c,d,p,h]=await Promise.all([te(),ii(a),m.read(a,o),Ae(a)||a.member_count>Cs?[]:Je(a)]);hi(a,n);let g=S=>i`<a href="?view=${S.key}" aria-current=${S===m?"page":l}
      >${S.name}</a
    >`,v=i`<div class="stack aside">
    ${Kr(a)} ${Vr(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${Pd(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${e("Now")}>
          ${mi(a)} ${si(a,d)} ${Ja(h)}
        </section>
        ${a.progress?l:v}
        <div class="stack results">
          <nav class="tabs" aria-label=${e("Views of the tournament")}>${r.map(g)}</nav>
          ${Ms(p.view)} ${Rd(a,p)}
        </div>
        ${a.progress?v:l}
      </div>
    `}}function Pd(t,o){let{id:n,name:s,description:a}=t;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${hn(t,o)}</p>
      </div>
      ${un(t)?i`<div class="actions">
              <a class="button" href="/tournaments/${n}/organise"
                >${V("users")}${e("Organise")}</a
              >
              <a class="button" href="/tournaments/${n}/settings"
                >${V("settings")}${e("Edit")}</a
              >
            </div>`:l}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:l}
  `}var Rd=(t,{file:o})=>i`
  <div class="actions">
    ${o?Ln(t,o,o.split("?")[0],[V("download"),e("Download as CSV")],"button small"):l}
    ${o?.startsWith("standings")&&!t.private?lo(`/tournaments/${t.id}`,t.name,"small"):l}
    ${f(e("Print"),()=>Zr().then(()=>print()),{kind:"small"})}
    ${po(t)}
  </div>
`;export{_m as appsSection,rc as askToReport,gi as openAbout,fm as openAdmin,$m as openAuthorization,bm as openDeviceApproval,Bm as openGroup,im as openGroups,qm as openImport,Zm as openInvitationLink,Cc as openLadder,Gc as openLadders,Hc as openMember,gl as openNewLadder,ql as openNewTournament,ml as openOrganising,_i as openSetup,Ad as openTournament,Il as openTournamentOrganising,Kl as openTournamentSettings,Pl as openTournaments,hc as safetySection};
