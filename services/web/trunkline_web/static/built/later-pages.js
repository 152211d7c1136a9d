// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$b as ca,A as we,Aa as de,B as K,C as J,D as E,E as Q,Ec as Kn,Fa as G,Fc as Dt,G as qn,Ga as D,Gb as T,Gc as bt,H as ie,Ha as Ee,Hb as De,Hc as go,I as je,Ia as g,Ic as _t,J as ft,Ja as Qs,Jc as vo,K as qe,Ka as L,L as Re,La as b,Lb as ma,M as F,Ma as U,Mb as $e,N as R,Na as Zs,Nb as k,Nc as ga,O as gt,Oa as zn,Ob as B,Oc as wo,P as zs,Pa as x,Pb as co,Q as Z,Qa as _,Qb as lo,Ra as se,Rb as Ve,Rc as yo,S as Hs,Sa as le,Sb as po,Sc as va,T as u,Ta as H,Tb as uo,Tc as wa,U as Ne,Ua as I,Ub as Y,Uc as Jn,V as w,Va as yt,Vb as me,W as ye,Wa as Ge,Wb as pe,X as Vs,Xb as ce,Xc as ya,Y as Ks,Yb as tt,Yc as $o,Z as Js,Zb as _e,_b as $t,aa as ze,bc as la,c as Us,ca as He,cc as Hn,d as Ue,dc as da,ea as z,f as i,fa as q,g as jn,gb as Xs,h as l,hb as so,hc as pa,i as re,ib as ea,j as no,k as ht,ka as P,kb as ao,la as W,lb as ro,m as xe,ma as oe,mb as ta,mc as ua,n as Gt,na as vt,nb as oa,nc as ha,o as js,ob as na,oc as Vn,pb as sa,pc as fa,qb as io,rb as mo,rc as ho,s as Se,t as qs,tc as fo,u as ne,ua as wt,ub as aa,va as Ce,vb as ra,w as et,x as e,xa as Be,y as V,ya as Oe,z as $,za as Le,zb as ia}from"./chunk.js";var ot={terms:e("Terms of use"),privacy:e("Privacy notice")};async function Ei({params:{document:t}}){if(t)return Ai(await u("GET /v1/server/documents/{document}",{document:t}));let{name:o,contact:n,documents:s}=await Ce(),a=e("About {name}",{name:o}),r=s.map(m=>i`<a class="button" href="/about/${m}">${ot[m]}</a>`);return{title:a,view:()=>i`
      <section class="card narrow">
        <h1>${a}</h1>
        <h2>${e("Whom to write to")}</h2>
        <p class="written">${n?Ii(n):e("The host has named nobody yet.")}</p>
        ${r.length?i`<div class="actions">${r}</div>`:l}
      </section>
    `}}var Ii=t=>t.split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/).map((o,n)=>n%2?i`<a href="mailto:${o}">${o}</a>`:o),Ai=({name:t,text:o,changed_at:n})=>({title:ot[t],view:()=>i`
    <section class="card narrow">
      <h1>${ot[t]}</h1>
      <p class="faint">${e("Last changed on {date}",{date:F(n)})}</p>
      <p class="written" dir="auto">${o}</p>
    </section>
  `});async function kt(){let[{name:t=""},{url:o}]=await Promise.all([wt(),u("GET /v1/sign-in",{})]);return{name:t,url:o}}var bo=t=>g(t,()=>print(),{kind:"primary",icon:"printer"}),Qn=(t,{name:o,url:n})=>i`
  ${ko(n)}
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
`,_o=(t,o)=>De(e("Sign-in card"),n=>i`
      <p>${e("Print it or write it down now. The password is not shown again.")}</p>
      ${Qn([t],o)}
      <div class="actions">${bo(e("Print"))}${g(e("Done"),n)}</div>
    `),Zn=({name:t,code:o,url:n,expires_at:s})=>De(e("Invitation link"),a=>i`
      ${ko(n)}
      <figure class="poster to-print">
        <b><bdi>${t}</bdi></b>
        <img src="/v1/invitations/${o}/qr.svg" alt=${e("A QR code of the link")} />
        <figcaption>
          ${e("Scan it to join, until {date}.",{date:F(s)})}
          <span class="address">${n}</span>
        </figcaption>
      </figure>
      ${Be(e("The link"),n)}
      <div class="actions">${bo(e("Print"))}${g(e("Done"),a)}</div>
    `),ko=t=>["localhost","127.0.0.1","[::1]"].includes(new URL(t).hostname)?i`<p class="note">
        ${e("This address works only on this computer, so cards and links will not work on a phone. Start the server with “--host 0.0.0.0” added to its command, then open the site by this computer's address on your network, and come back here.")}
      </p>`:l;var $a={open:e("Anyone"),invitation:e("People whom a member invites"),closed:e("Only people whom an admin invites")},To=({name:t,contact:o})=>[_(e("The site's name"),"name",{value:t,hint:e("It heads every page.")}),_(e("Whom players can write to"),"contact",{value:o,optional:!0,hint:e("Such as an email address. Everyone can read it, and it goes with every warning.")})],xo=t=>({name:t.text("name"),contact:t.text("contact")}),So=t=>[t.registration_is_fixed?i`<p class="note">
        ${e("Who may sign up is fixed by the setting TRUNKLINE_REGISTRATION: {who}.",{who:$a[t.registration]})}
      </p>`:H(e("Who may sign up"),"registration",Object.entries($a),{value:t.registration,hint:e("If only admins invite, only they can make pupils' accounts. To let each teacher do that, choose “People whom a member invites”.")}),I(e("Private"),"private",{on:t.private,hint:e("Nothing shows to anyone who is not signed in, and there are no guests.")}),I(e("Guests may play"),"guests",{on:t.guests,hint:e("They need no account.")}),I(e("Chat at tables"),"chat",{on:t.chat,hint:e("Children in kid mode have only set phrases in any case.")})],Oo=t=>({registration:t.text("registration")||void 0,private:t.isOn("private"),guests:t.isOn("guests"),chat:t.isOn("chat")});async function Wt(t,o){let n=Object.entries(o).filter(([s,a])=>a!==t[s]);return await u("PATCH /v1/admin/site",{},Object.fromEntries(n)),Ce()}var Pi=1e3,Ri=90,Tt=null;function Eo(t){let o=async s=>{Tt=await u("POST /v1/admin/test-mails",{},{email:s.text("email")});for(let a=0;Tt.status==="pending"&&a<Ri;a++)xe(),await Ue(Pi),Tt=await u("GET /v1/admin/test-mails/{mail_id}",{mail_id:Tt.id});await t()},n=_(e("Send a test mail to"),"email",{type:"email",value:w()?.email,autocomplete:"email"});return i`
    ${x(n,e("Send a test mail"),o,{button:""})}
    <div role="status">
      ${Tt?i`<p class="note written">${Ni(Tt)}</p>`:l}
    </div>
  `}function Ni({status:t,address:o,error:n}){return t==="pending"?e("Waiting for the mail server…"):t==="failed"?e("It could not be sent: {error}",{error:n??""}):t==="sent"?e("The mail server has taken it. Look in {address}, and in its spam folder.",{address:o}):e("It was not sent, since no mail server is set up.")}var Xn={name:Li,doors:Mi,mail:Fi};async function Ci({params:{step:t}}){let o=w()&&await ze(),n=location.hash.slice(1);if(!o?.admin&&!n)return Le(e("This link is incomplete"),e("Open the whole link that the server printed when it started."));if(o?.admin&&t==="done")return Gi();let s=t in Xn?t:"name",[a,r]=o?.admin?await Xn[s](await Ce()):Bi(n,o),m=o?.admin?Object.keys(Xn).indexOf(s)+2:1;return{title:a,view:()=>i`
      <div class="narrow stack">
        <p class="faint">${e("Setting up: step {number} of 4",{number:m})}</p>
        <h1>${a}</h1>
        <div class="card">${r()}</div>
      </div>
    `}}function Bi(t,o){let n=()=>G("/setup/name",{replace:!0});if(o&&!o.guest){let r=()=>u("POST /v1/setup/promotion",{},{code:t}).then(n),m=i`<p>${e("You are signed in as {name}.",{name:o.username})}</p>`;return[e("Become the admin"),()=>x(m,e("Make this account the admin"),r)]}let s=async r=>{let m=r.text("username"),c=r.text("email")||null;await Js({code:t,username:m,email:c,password:r.exact("password")}),await n()},a=[i`<p class="faint">
      ${e("This account will run the server, and can play too. If you have one already, sign in and open this link again.")}
    </p>`,_(e("Username"),"username",{autocomplete:"username"}),Ge("new"),_(e("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0})];return[e("Make the admin's account"),()=>x(a,e("Next"),s)]}function Li(t){let o=n=>Wt(t,xo(n)).then(()=>G("/setup/doors"));return[e("Name your site"),()=>x(To(t),e("Next"),o)]}function Mi(t){let o=s=>Wt(t,Oo(s)).then(()=>G("/setup/mail")),n=i`<p class="faint">
    ${e("For a family or a school, choose “Only people whom an admin invites”, and tick Private. You can change all of this later.")}
  </p>`;return[e("Who may join?"),()=>x([n,So(t)],e("Next"),o)]}async function Fi(){let{mail:t}=await vt(),o=i`
    <p>
      ${e("This server sends no mail yet. A family or a class can do without, since a parent or a teacher can reset passwords.")}
    </p>
    <p class="faint">
      ${e("To send mail, set TRUNKLINE_SMTP_URL and TRUNKLINE_MAIL_FROM to your mail provider's details, and start the server again. The Health page can then send a test.")}
    </p>
  `,n=()=>i`
    ${t==="sent"?Eo(()=>{}):o}
    <div class="actions"><a class="button primary" href="/setup/done">${e("Finish")}</a></div>
  `;return[e("Try the mail"),n]}async function Gi(){let{url:t}=await kt(),o=[["/groups",e("Set up a family or a class"),e("Accounts for children, with sign-in cards.")],["/admin/invitations",e("Invite people"),e("A link or a QR code, or a whole spreadsheet.")],["/admin/site",e("Write your terms and privacy notice"),e("There are drafts to start from.")],["/admin/health",e("See that all is well"),e("Backups, the disk, mail and the rest.")]],n=([s,a,r])=>i`<a class="row" href=${s}>${B(a,r)}${z("chevron-right")}</a>`;return{title:e("Your server is ready"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("Your server is ready")}</h1>
        <p>${e("The Admin button at the top leads to all of its settings.")}</p>
        ${ko(t)} ${k(o,n,"")}
      </div>
    `}}var _a=100,Di=250,Io="",ba=0;function Ke({query:t,isReload:o}){let n=(t.get("search")??"").slice(0,_a);return o||(Io=n),n}var Je=t=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${e("Search by name")}
      placeholder=${e("Search by name")}
      maxlength=${_a}
      .value=${no(Io)}
      @input=${Wi}
    />
    <div role="status">${t?i`<p class="empty">${t}</p>`:l}</div>
  </div>
`;function Wi({target:t}){Io=t.value,clearTimeout(ba),ba=setTimeout(()=>{if(!t.isConnected)return;let o=Io.trim(),n=o?`?${new URLSearchParams({search:o})}`:location.pathname;history.replaceState(history.state,"",n),D()},Di)}var nt=(t,o=l)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${e("Organise")}</h1>
      <p>
        <a href=${pe(t)}><bdi>${t.name}</bdi></a>
      </p>
    </div>
    ${o}
  </header>
`,M=(t,o,n="")=>i`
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
  </p>`;function ka({username:t,kid:o}){let n=o?{title:e("Lift kid mode for {username}?",{username:t}),text:e("Anyone can then find them, invite them and write to them. Their past games stay private."),yes:e("Lift kid mode")}:{title:e("Put {username} in kid mode?",{username:t}),text:e("They will play only with bots and their groups, and chat only in set phrases. They leave public competitions, and resign their games with strangers."),yes:e("Set kid mode")},s=b(()=>u(o?"DELETE /v1/admin/kids/{username}":"PUT /v1/admin/kids/{username}",{username:t}));return g(n.yes,()=>T(n,s))}function Ta(...t){let o=[J,E,3*E,7*E,30*E].map(n=>[n,je(n)]);return H(e("For how long"),"seconds",[...o,...t],{value:E})}var xa={warning:{verb:e("Warn"),title:t=>e("Warn {name}?",{name:t}),text:e("They get your message, and it goes in their history.")},mute:{verb:e("Mute"),title:t=>e("Mute {name}?",{name:t}),text:e("They can play, but cannot chat or write anything else for others to read."),fields:Ta()},rename:{verb:e("Rename"),title:t=>e("Take away the name {name}?",{name:t}),text:e("They get a neutral name, and nobody can take the old one."),fields:I(e("Let them choose a new name"),"may_choose_name",{on:!0})},suspension:{verb:e("Suspend"),title:t=>e("Suspend {name}?",{name:t}),text:e("They can only download their data. They are withdrawn from their tournaments, and the clocks of their games run on."),fields:Ta(["",e("Until it is lifted")])},deletion:{verb:e("Delete account"),title:t=>e("Delete the account of {name}?",{name:t}),text:e("It is suspended now, and deleted in 14 days. Until then they can download their data, and you can undo this.")}},Ao=(t,o)=>t!==w()?.id&&(!o||w()?.admin),es=()=>[_(e("What they are told"),"message",{hint:e("Do not say who reported them.")}),_(e("Note for staff (optional)"),"reason",{optional:!0})],ts=t=>({message:t.text("message"),reason:t.text("reason")||void 0});function Po(t,o,{without:n=[],fields:s}={}){return Object.keys(xa).filter(r=>!n.includes(r)).map(r=>{let{verb:m,title:c,text:d,fields:p}=xa[r],h=[p,es(),s],f=b(async v=>{let S=v.number("seconds")||void 0,y=r==="rename"?v.isOn("may_choose_name"):void 0;await o({sanction:r,seconds:S,may_choose_name:y,...ts(v)},v),q(e("Done, and {name} is told.",{name:t}))});return g(m,()=>T({title:c(t),text:d,yes:m,fields:h},f))})}var Yi=80,os=({id:t},o)=>u("POST /v1/admin/reports/{report_id}/close",{report_id:t},o);function Sa(t){let{account_id:o,current_username:n,is_staff:s}=t,a=Ao(o,s),r=a?[...n?Ui(t):[],...ji(t)]:[],m=r.length?i`<fieldset>
        <legend>${e("Also remove")}</legend>
        ${r}
      </fieldset>`:l,c=(d,p)=>os(t,{outcome:"upheld",...d,...Oa(p)});return i`<div class="actions">
    ${r.length?qi(t,r):l}
    ${n&&a?Po(n,c,{fields:m}):l} ${zi(t)}
  </div>`}var Ui=({messages:t,account_id:o})=>t.filter(n=>n.account_id===o).map(({game_id:n,id:s,text:a,reported:r})=>I([...a].slice(0,Yi).join(""),"remove",{value:`${n}/${s}`,on:r}));function ji({competition:t}){return t?[["name",e("Its name"),t.name],["description",e("Its description"),t.description],["announcements",e("All their messages to its members"),t.announcements[0]]].flatMap(([n,s,a])=>a?I(s,"clear",{value:n}):[]):[]}var Oa=t=>({remove_messages:t.all("remove").map(o=>{let[n,s]=o.split("/");return{game_id:n,id:s}}),clear:t.all("clear")});function qi(t,o){let n={title:e("Remove what they wrote?"),text:e("It goes for everyone. This report keeps its copy."),yes:e("Remove"),fields:[yt(e("What to remove"),o),es()]},s=b(async a=>{await os(t,{outcome:"upheld",...ts(a),...Oa(a)}),q(e("It is removed, and the report is closed."))});return g(e("Remove text"),()=>T(n,s))}function zi(t){let o={title:e("Close this report?"),text:e("Nothing is done to the player. The reporter hears that it has been read."),yes:e("Close report"),fields:[I(e("It has been dealt with in another way"),"upheld",{hint:e("The reporter then hears that it was acted on.")}),_(e("Note for staff (optional)"),"reason",{optional:!0})],kind:"primary"},n=b(async s=>{let a=s.isOn("upheld")?"upheld":"dismissed";await os(t,{outcome:a,reason:s.text("reason")||void 0}),q(e("The report is closed."))});return g(e("No action"),()=>T(o,n))}var Ea=6,Yt=t=>`/admin/accounts/${encodeURIComponent(t)}`,Ro=t=>ht(t,({id:o})=>o,Hi);function Hi(t){let{username:o,current_username:n,reporter_username:s,sealed_messages:a,outcome:r}=t,m=i`<bdi>${o}</bdi>`,c=$("{count} message is from a sealed game, and shows once its round ends.","{count} messages are from a sealed game, and show once its round ends.",a);return i`
    <article class="card report-card" aria-label=${e("Report about {name}",{name:o})}>
      <div class="lines">
        <h3>${n?i`<a href=${Yt(n)}>${m}</a>`:m}</h3>
        <small>${Vi(t)}</small>
      </div>
      <div class="lines">
        <small
          >${e("{name} reported, {time}:",{name:s??"",time:Re(t.created_at)})}</small
        >
        <b class="said" dir="auto" .textContent=${t.reason}></b>
      </div>
      ${t.competition?Ji(t.competition):l} ${Qi(t)}
      ${a?i`<p class="note">${c}</p>`:l}
      ${r?i`<p>${Ki(t)}</p>`:Sa(t)}
      <small>
        ${r?"":e("Each of these also closes the report.")}
        ${e("This copy is kept until {date}.",{date:F(t.expires_at)})}
      </small>
    </article>
  `}var Vi=({username:t,current_username:o,earlier_sanctions:n,other_reports:s})=>[!o&&e("Has deleted their account"),o&&o!==t&&e("Now called {name}",{name:o}),o&&!n&&e("No sanctions so far"),n&&$("{count} sanction","{count} sanctions",n),s&&$("{count} other report","{count} other reports",s)].filter(Boolean).join(" · ");function Ki({outcome:t,closed_by_username:o,closed_at:n}){let s={name:o??e("the host"),date:F(n??"")};return t==="upheld"?e("Acted on by {name}, on {date}.",s):e("Dismissed by {name}, on {date}.",s)}var Ji=({id:t,kind:o,name:n,description:s,announcements:a})=>i`
  <div class="evidence">
    <p>
      <small>${o==="ladder"?e("Their ladder"):e("Their tournament")}</small>
      <a href="/${o}s/${t}"><bdi>${n}</bdi></a>
    </p>
    ${[s,...a].filter(Boolean).map(r=>i`<p class="said" dir="auto" .textContent=${r}></p>`)}
  </div>
`;function Qi({messages:t,account_id:o,competition:n,sealed_messages:s}){let a=d=>i`
    <p
      class="${d.account_id===o?"theirs":""} ${d.reported?"pointed":""}"
    >
      <small>
        <bdi>${d.username}</bdi> · ${R(d.at)}
        ${d.reported?i`<span class="pill bright">${e("Reported")}</span>`:l}
      </small>
      <span class="said" dir="auto" .textContent=${d.text}></span>
    </p>
  `,r=d=>d.length?i`<div class="evidence">${d.map(a)}</div>`:l;if(!t.length)return n||s?l:i`<p class="faint">${e("There is no chat to show.")}</p>`;if(t.length<=Ea)return r(t);let m=t.filter(({reported:d})=>d),c=t.filter(d=>d.account_id===o);return i`
    ${r(m.length?m:c.slice(-Ea))}
    <details>
      <summary>${$("All {count} message","All {count} messages",t.length)}</summary>
      ${r(t)}
    </details>
  `}function Zi({kind:t,until:o}){let n=o?R(o):"";return{warning:e("Warned"),mute:e("Muted until {time}",{time:n}),suspension:n?e("Suspended until {time}",{time:n}):e("Suspended until further notice"),rename:e("Username taken away"),deletion:e("To be deleted on {time}",{time:n}),removal:e("Something written was removed")}[t]??t}function No(t,o=[]){let{kind:n,message:s,at:a,in_force:r}=t,m=["mute","suspension","deletion"].includes(n),c=i`<span class="pill ${r?"bright":""}"
    >${r?e("In force"):e("Over")}</span
  >`;return i`<div class="row">
    <span class="lines">
      <b>${Zi(t)}</b>
      ${s?i`<span class="said" dir="auto" .textContent=${s}></span>`:l}
      ${[F(a),...o].filter(Boolean).map(d=>i`<small>${d}</small>`)}
    </span>
    ${m?c:l}
  </div>`}async function Ia(t){let o=await u("GET /v1/admin/accounts/{username}",{username:t}),{username:n}=o;n!==t&&history.replaceState(history.state,"",Yt(n));let[s,...a]=await Promise.all([P("GET /v1/admin/accounts/{username}/sanctions",{username:n}),P("GET /v1/admin/reports",{username:n,status:"open",limit:20}),P("GET /v1/admin/reports",{username:n,status:"closed",limit:5})]),r=Ao(o.id,o.admin||o.moderator);return()=>i`
    <section class="card">
      <div class="actions">
        <h2><bdi>${n}</bdi></h2>
        ${ns(o)}
      </div>
      ${Xi(o)}
      <div class="actions">
        <a href=${Se(n)}>${e("Profile")}</a>
        ${w()?.admin?i`<a href="/admin/audit-log?${new URLSearchParams({about:n})}">${e("In the audit log")}</a>`:l}
      </div>
    </section>
    ${r?M(e("Actions"),om(o,s.items)):l}
    ${w()?.admin&&!o.guest?M(e("Roles"),nm(o)):l}
    ${w()?.admin&&!o.guest?em():l}
    <h2>${e("Sanctions")}</h2>
    ${k(s.items,tm,e("None."))} ${U(s)}
    <h2>${e("Reports")}</h2>
    ${a.some(({items:m})=>m.length)?l:i`<p class="empty">${e("None.")}</p>`}
    ${a.map(m=>[Ro(m.items),U(m)])}
  `}function ns({admin:t,moderator:o,kid:n,bot:s,suspended:a,muted:r,open_reports:m}){let c=(p,h="")=>p.filter(Boolean).map(f=>i`<span class="pill ${h}">${f}</span>`),d=m&&$("{count} open report","{count} open reports",m);return[c([t&&e("Admin"),o&&e("Moderator"),n&&e("Kid mode"),s&&e("Program")]),c([a&&e("Suspended"),r&&e("Muted"),d],"bright")]}var Xi=({created_at:t,email_verified:o,second_factor:n})=>$e([[e("Here since"),F(t)],[e("Confirmed email address"),o?e("Yes"):e("No")],[e("Second factor"),n?e("On"):e("Off")]]),em=()=>ue(e("A lost password"),i`
      <p>
        ${e("If a group made this account, open that group, tap the name, and press New password.")}
      </p>
      <p>
        ${e("For any other, run “./run admin reset-password NAME --reason forgotten” on the server's own computer, with the same --data as the server. It prints a new one.")}
      </p>
      <a href="/admin/groups">${e("Find the group")}</a>
    `),tm=t=>No(t,[t.by_username?e("By {name}",{name:t.by_username}):"",t.reason?e("Note: {note}",{note:t.reason}):""]);function om({username:t,admin:o,guest:n,suspended:s,muted:a},r){let m={username:t},d=r.some(({kind:f,in_force:v})=>f==="deletion"&&v)?e("Undo the deletion"):e("Lift the suspension"),p=[...o?["suspension","deletion"]:[],...n?["rename"]:[]],h=f=>u("POST /v1/admin/accounts/{username}/sanctions",m,f);return i`<div class="actions">
    ${s?L(d,()=>u("DELETE /v1/admin/suspensions/{username}",m),{kind:"primary"}):l}
    ${a?L(e("Unmute"),()=>u("DELETE /v1/admin/accounts/{username}/mute",m),{kind:"primary"}):l}
    ${Po(t,h,{without:p})}
  </div>`}function nm({username:t,admin:o,moderator:n,kid:s,bot:a,suspended:r}){let m={username:t},c=(p,h,f)=>g(p,()=>T({title:t,text:h,yes:p,kind:"primary"},b(f))),d=(...p)=>s||r?l:c(...p);return i`<div class="actions">
    ${n?c(e("Take away the moderator's role"),e("They will no longer deal with reports."),()=>u("DELETE /v1/admin/moderators/{username}",m)):d(e("Make a moderator"),e("A moderator reads reports, and can warn, mute, rename, suspend and delete players."),()=>u("PUT /v1/admin/moderators/{username}",m))}
    ${o?c(e("Take away the admin's role"),e("They will no longer run this server."),()=>u("DELETE /v1/admin/admins/{username}",m)):d(e("Make an admin"),e("An admin can do all that you can, and can take your own role away."),()=>u("PUT /v1/admin/admins/{username}",m))}
    ${o||n||a?l:ka({username:t,kid:s})}
  </div>`}var sm=[Y("",e("Everyone")),Y("reported",e("With an open report")),Y("muted",e("Muted")),Y("suspended",e("Suspended")),Y("staff",e("Admins and moderators")),Y("kids",e("In kid mode")),Y("members",e("Signed up")),Y("guests",e("Guests"))],Co="";async function Aa(t){if(t.params.item)return Ia(t.params.item);t.isReload||(Co="");let[o,n]=[Ke(t),w()?.admin],s=Co||void 0,a=o.includes("@")&&!n,r=a?null:await P("GET /v1/admin/accounts",{search:o,show:s}),m=d=>{Co=d,D()},c=a?e("Only an admin can search by email address."):e("Nobody fits.");return()=>i`
    ${Je(!r?.items.length&&c)}
    ${n?i`<small>${e("You can also type a whole email address. That goes in the audit log.")}</small>`:l}
    ${H(e("Show"),"show",sm,{value:Co,onChange:m})}
    ${r?.items.length?[k(r.items,am,""),U(r)]:l}
  `}var am=t=>i`
  <a class="row" href=${Yt(t.username)}>
    <span class="lines">
      <b><bdi>${t.username}</bdi></b>
      <small>${e("Since {date}",{date:F(t.created_at)})}</small>
    </span>
    <span class="lines end marks">${ns(t)}</span>
  </a>
`;async function Pa(){let{announcements:t}=await Ce(),o=b(async s=>{let a={text:s.text("text"),seconds:s.seconds("seconds")??0};await u("POST /v1/admin/announcements",{},a),s.clear()}),n=[le(e("What to tell everyone"),"text",""),se(e("Show it for"),"seconds",{value:7*E,units:[E,J],min:K,max:365*E})];return()=>i`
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
        ${k(t,rm,e("Nothing is being announced."))}
      </section>
    </div>
  `}var rm=({id:t,text:o,ends_at:n})=>i`
  <div class="row">
    ${B(i`<span class="written">${o}</span>`,e("Until {time}",{time:R(n)}))}
    ${L(e("Take down"),()=>u("DELETE /v1/admin/announcements/{announcement_id}",{announcement_id:t}),{kind:"small"})}
  </div>
`;var Ca={read_report:e("Read a report"),uphold_report:e("Acted on a report"),dismiss_report:e("Dismissed a report"),warn:e("Warned a player"),mute:e("Muted a player"),unmute:e("Ended a mute"),rename:e("Took a username away"),suspend:e("Suspended an account"),reinstate:e("Lifted a suspension"),delete_account:e("Set an account to be deleted"),remove_message:e("Removed a message"),clear_wording:e("Removed what an organiser wrote"),read_chat:e("Read a game's chat"),find_by_email:e("Found an account by its email address"),promote:e("Made an admin"),demote:e("Took away an admin's role"),name_moderator:e("Made a moderator"),drop_moderator:e("Took away a moderator's role"),reset_password:e("Reset a password"),clear_second_factor:e("Switched off a second factor"),end_game:e("Ended a game"),annul_game:e("Annulled a game"),change_ladder:e("Changed a ladder"),hand_over_ladder:e("Handed over a ladder"),delete_ladder:e("Deleted a ladder"),change_tournament:e("Changed a tournament"),hand_over_tournament:e("Handed over a tournament"),cancel_tournament:e("Cancelled a tournament"),change_site:e("Changed the site's settings"),change_document:e("Changed a document"),announce:e("Made an announcement"),end_announcement:e("Took an announcement down"),back_up:e("Asked for a backup"),send_test_mail:e("Sent a test mail"),set_kid_mode:e("Set kid mode"),lift_kid_mode:e("Lifted kid mode"),make_invitation:e("Made an invitation link"),revoke_invitation:e("Revoked an invitation link"),import_members:e("Imported members"),read_cards:e("Read sign-in cards"),change_group:e("Changed a group"),change_group_member:e("Changed a group's member"),delete_group:e("Deleted a group"),delete_ward:e("Deleted an account in a group's care"),change_words:e("Changed the list of words"),retry_job:e("Tried a parked job again")},im=["read_chat","remove_message","end_game","annul_game"],mm=["make_invitation","revoke_invitation","import_members","read_cards","change_group"],Ra={server:"",terms:e("Terms of use"),privacy:e("Privacy notice")},cm=["action","by","about"],Na=t=>Object.fromEntries(cm.map(o=>[o,t(o)]).filter(([,o])=>o));async function Ba({query:t}){let o=Na(m=>t.get(m)),n=await P("GET /v1/admin/audit-log",o).catch(m=>{if(!(m instanceof Z&&m.status===404))throw m}),s=[Y("",e("Anything")),...Object.entries(Ca)],a=i`<div class="pair">
    ${H(e("What was done"),"action",s,{value:o.action??""})}
    ${_(e("By (username)"),"by",{value:o.by,optional:!0})}
    ${_(e("About (username)"),"about",{value:o.about,optional:!0})}
  </div>`,r=m=>G(`/admin/audit-log?${new URLSearchParams(Na(m.text))}`);return()=>i`
    <details class="card" ?open=${Object.keys(o).length>0}>
      <summary>${e("Filter")}</summary>
      ${x(a,e("Show"),r,{button:""})}
    </details>
    ${n?[k(n.items,lm,e("Nothing like that has been done.")),U(n)]:i`<p class="empty">${e("Nobody has that username. Check its spelling.")}</p>`}
  `}function lm({action:t,admin_username:o,subject:n,subject_name:s,subject_username:a,reason:r,at:m}){let c=im.includes(t)&&n.split("/")[0],d=mm.includes(t)&&!s&&!a&&!(n in Ra),p=s??a??(c||d?"":Ra[n]??n),h=Ca[t]??t.replaceAll("_"," ");return i`<div class="row">
    <span class="lines">
      <b>${p?e("{deed}: {about}",{deed:h,about:p}):h}</b>
      ${r?i`<span class="said" dir="auto" .textContent=${r}></span>`:l}
      <small><bdi>${o??e("The host")}</bdi> · ${R(m)}</small>
    </span>
    ${c?i`<a href="/admin/games/${c}">${V("one that is played","Game")}</a>`:l}
    ${d?i`<a href="/groups/${n}">${e("Group")}</a>`:l}
  </div>`}async function La(t){let o=await P("GET /v1/admin/competitions",{search:Ke(t)});return()=>i`
    ${Je(!1)} ${k(o.items,dm,e("Nothing has that name."))} ${U(o)}
  `}function dm({id:t,kind:o,name:n,organiser_username:s,member_count:a,over:r,private:m}){let c=`/${o}s/${t}`,d=[o==="ladder"?e("Ladder"):e("Tournament"),$("{count} member","{count} members",a),s&&e("run by {name}",{name:s}),m&&e("private"),r&&e("over")],p=i`<a href=${c}><bdi>${n}</bdi></a>`,h=i`<a
    class="button small"
    href="${c}/organise"
    aria-label=${e("Manage {name}",{name:n})}
    >${e("Manage")}</a
  >`;return i`<div class="row">
    ${B(p,d.filter(Boolean).join(" · "))} ${w()?.admin?h:l}
  </div>`}var Ma={open:e("Waiting for players"),running:e("Being played"),finished:e("Finished"),cancelled:e("Cancelled")};async function Fa(t){let o=Object.fromEntries((await oe()).map(({key:c,name:d})=>[c,d]));if(t.params.item)return pm(t.params.item,o);let n=Ke(t),s=/\/games\/([^/?#\s]+)/.exec(n)?.[1],r=await P("GET /v1/admin/games",s?{game_id:s}:{username:n||void 0}).catch(c=>{if(c instanceof Z&&[404,422].includes(c.status))return null;throw c}),m=c=>i`
    <a class="row" href="/admin/games/${c.id}">
      ${B(Q(c.usernames),[o[c.title],c.competition_name,Ma[c.status],Re(c.updated_at)].filter(Boolean).join(" · "))}
      ${z("chevron-right")}
    </a>
  `;return()=>i`
    <p class="faint">${e("Type a player's whole name, or paste the address of a game.")}</p>
    ${Je(!r&&e("No player has exactly that name."))}
    ${r?[k(r.items,m,e("No games.")),U(r)]:l}
  `}async function pm(t,o){let[n]=(await u("GET /v1/admin/games",{game_id:t})).items;if(!n)throw new Z({status:404});let s=null,a=async()=>s=await W("GET /v1/admin/games/{game_id}/messages",{game_id:t}),r=({id:c,username:d,text:p,at:h})=>{let f={title:e("Remove this message?"),text:p,yes:e("Remove")},v=ss(f,S=>u("POST /v1/admin/games/{game_id}/messages/{message_id}/remove",{game_id:t,message_id:Number(c)},S).then(a));return i`<div class="row">
      ${B(i`<span class="written">${p}</span>`,`${d} · ${R(h)}`)}
      ${g(e("Remove"),v,{kind:"small"})}
    </div>`},m=[[e("Game"),o[n.title]],[e("Status"),Ma[n.status]],[e("Part of"),n.competition_name??e("No ladder or tournament")],[e("Created"),R(n.created_at)]];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${Q(n.usernames)}</h2>
        ${$e(m)}
        <div class="actions">
          ${n.visibility==="public"?i`<a class="button" href="/games/${n.id}">${e("Watch")}</a>`:l}
          ${w()?.admin?um(n):l}
        </div>
      </section>
      <section class="card" ?hidden=${!w()?.admin}>
        <h2>${e("Chat")}</h2>
        <p class="faint">${e("Reading it goes in the audit log.")}</p>
        ${s?k(s,r,e("Nothing was said.")):i`<div class="actions">${g(e("Read the chat"),a)}</div>`}
      </section>
    </div>
  `}function um({id:t,status:o,competition_name:n}){let s=ss({title:e("End this game?"),text:e("The scores stand as they are, and the result counts."),yes:e("End the game")},b(m=>u("POST /v1/admin/games/{game_id}/end",{game_id:t},m))),a=ss({title:e("Annul this game?"),text:e("It will count for nothing. A ladder or tournament shows your reason to its members."),yes:e("Annul the game")},b(m=>u("POST /v1/admin/games/{game_id}/annul",{game_id:t},m))),r=["open","running"].includes(o)||o==="finished"&&n;return[o==="running"?g(e("End it now"),s):l,r?g(e("Annul"),a):l]}var ss=(t,o)=>()=>T({...t,fields:_(e("Why"),"reason")},n=>o({reason:n.text("reason")}));var hm=2e3,Ga={workers:e("Workers"),backups:e("Backups"),disk:e("Disk"),mail:e("Mail"),push:e("Push messages"),address:e("Address")},fm={well:e("Well"),warning:e("Have a look"),failing:e("Failing")};async function Da({signal:t}){let[{findings:o,backups:n},s,{mail:a}]=await Promise.all([u("GET /v1/admin/health",{}),u("GET /v1/admin/parked-jobs",{limit:20}),vt()]);Ee(t);let r=({part:c,code:d})=>c==="workers"&&s.items.length?vm(s.items):c==="backups"&&d!=="off"?wm(n):c==="mail"&&a==="sent"?Eo(D):l,m=o.filter(({status:c})=>c==="failing").length;return()=>i`
    <p role="status">
      ${m?$("{count} part of the server is failing.","{count} parts of the server are failing.",m):e("Nothing is failing.")}
    </p>
    <div class="columns">${o.map(c=>gm(c,r(c)))}</div>
  `}var gm=({part:t,status:o,summary:n,advice:s},a)=>i`
  <section class="card finding ${o}" aria-label=${Ga[t]??t}>
    <header class="heading">
      <h2>${Ga[t]??t}</h2>
      <span class="pill">${fm[o]}</span>
    </header>
    <p>${n}</p>
    ${s?i`<p class="faint">${s}</p>`:l} ${a}
  </section>
`,vm=t=>i`
  ${k(t,({key:o,last_error:n})=>i`<div class="row written">${B(o,n??e("Its worker died."))}</div>`,"")}
  <div class="actions">
    ${L(e("Try them again"),()=>u("POST /v1/admin/parked-jobs/retry",{},{}))}
  </div>
`;function wm(t){let o=async()=>{await u("POST /v1/admin/backups",{}),q(e("The backup will be listed here once it has been checked.")),await Ue(hm)},n=s=>Math.max(.1,s/1e6).toLocaleString(et,{style:"unit",unit:"megabyte",maximumFractionDigits:1});return i`
    ${$e(t.slice(0,10).map(({made_at:s,bytes:a})=>[R(s),n(a)]))}
    <div class="actions">${L(e("Back up now"),o)}</div>
  `}async function Wa({query:t,signal:o}){let n=t.get("status")==="closed"?"closed":"open",[s,a]=await Promise.all([P("GET /v1/admin/reports",{status:n,limit:20}),u("GET /v1/me/second-factor",{})]);He.whenAnyComes(D,o);let r=n==="open",m=i`<p class="note">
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
    ${s.items.length?Ro(s.items):i`<p class="empty">${r?e("No report is waiting."):e("None has been closed lately.")}</p>`}
    ${U(s)}
  `}async function ym(){if(!w())return de(401);let t=await P("GET /v1/groups",{});return{title:e("Groups"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("Groups")}</h1>
        ${as(t,e("You are in no group."))}
        ${w()?.kid?l:M(e("Start a group"),$m())}
      </div>
    `}}function as(t,o){let n=s=>i`
    <a class="row" href="/groups/${s.id}">
      ${B(i`<bdi>${s.name}</bdi>`,rs(s))}
      ${s.role==="invited"?i`<span class="pill bright">${e("Invited")}</span>`:l}
    </a>
  `;return[k(t.items,n,o),U(t)]}function rs({member_count:t,leaders:o}){let n=o.length?e("led by {names}",{names:Q(o)}):e("no leader");return`${$("{count} member","{count} members",t)} · ${n}`}function $m(){let t=i`<p class="faint">
    ${e("A group is a family, a class or a club. Its leaders can make accounts for children, and reset their passwords.")}
  </p>`;if(w()?.guest)return i`${t}
      <div class="actions">
        <a class="button primary" href=${ne("/sign-up")}>${e("Sign up first")}</a>
      </div>`;async function o(n){let{id:s}=await u("POST /v1/groups",{},{name:n.text("name")});await G(`/groups/${s}`)}return[t,x(_(e("Its name"),"name"),e("Create"),o,{kind:"inline"})]}var bm={closed:e("No longer takes anyone"),expired:e("Expired"),maker_gone:e("Its maker can no longer invite"),used_up:e("Used up")};function Bo(t){async function o(r){let m={expires_in_seconds:r.seconds("expires_in_seconds")??void 0,max_uses:r.number("max_uses"),for_children:r.isOn("for_children")};Zn(await u("POST /v1/invitation-links",{},{...t,...m}))}let n={value:14*E,units:[E,J],min:K,max:365*E},s=I(e("For children's own accounts"),"for_children",{hint:e("An account that follows it goes into kid mode, which this group's leaders can lift.")}),a=i`
    <div class="pair link-limits">
      ${se(e("It works for"),"expires_in_seconds",n)}
      ${_(e("People"),"max_uses",{type:"number",value:50,min:1,max:1e4})}
    </div>
    ${t.to==="group"?s:l}
  `;return x(a,e("Make a link"),b(o),{button:""})}var Lo=(t,{named:o=!1}={})=>[t.items.length?k(t.items,n=>_m(n,o),""):l,U(t)];function _m(t,o){let n=bm[t.status]??e("Until {date}",{date:F(t.expires_at)}),s=t.status==="active",a=[o&&n,e("{uses} of {most} used",{uses:t.uses,most:t.max_uses}),e("made by {name}",{name:t.made_by}),t.for_children&&e("for children"),s&&!t.admits_newcomers&&e("only for those who have an account")],r={title:e("Revoke this link?"),text:e("It and its QR code stop working. Those who have come by it stay."),yes:e("Revoke")},m=()=>u("DELETE /v1/invitation-links/{link_id}",{link_id:t.id});return i`
    <div class="row wrapping">
      ${B(o?i`<bdi>${t.name}</bdi>`:n,a.filter(Boolean).join(" · "))}
      <div class="actions">
        ${s?g(e("Show"),()=>Zn(t),{kind:"small",icon:"qr-code"}):l}
        ${g(e("Revoke"),()=>T(r,b(m)),{kind:"small quiet"})}
      </div>
    </div>
  `}var km=2*1024*1024,Tm={running:e("Being imported"),done:e("Imported")};function Mo(t){async function o(a){let r=a.data.get("file");if(r.size>km)throw Ya(e("That file is too large. Remove the columns that are not needed."));let m=r.name?{file:await xm(r)}:{text:a.exact("text")},c={...t,...m,kid_mode:a.isOn("kid_mode")},{id:d}=await u("POST /v1/imports",{},c).catch(p=>{throw p instanceof Z&&p.errors.list?Ya(p.errors.list[0]):p});await G(`/imports/${d}`)}let n=I(e("They are children"),"kid_mode",{on:!0,hint:e("Their accounts start in kid mode, and each gets a sign-in card and no mail.")}),s=i`
    <p class="faint">
      ${e("One person to a row, with a name and perhaps an email address. You see what would happen before anything changes.")}
    </p>
    ${_(e("A CSV file"),"file",{type:"file",optional:!0,hint:e("In Excel, choose Save As, and then CSV.")})}
    ${le(e("Or paste the rows"),"text","")} ${t.to==="group"?n:l}
  `;return x(s,e("Preview the import"),o,{button:""})}function Fo(t){let o=({id:n,status:s,counts:a,created_at:r})=>i`
    <a class="row" href="/imports/${n}">
      ${B($("A list of {count} person","A list of {count} people",a.rows),`${Tm[s]??e("Not imported yet")} · ${Re(r)}`)}
    </a>
  `;return t.length?k(t,o,""):l}var Ya=t=>new Z({status:422,detail:t});async function xm(t){let o=new Uint8Array(await t.arrayBuffer());return btoa(Array.from(o,n=>String.fromCharCode(n)).join(""))}var Go={to:"server"},St=t=>({to:me(t)?"ladder":"tournament",to_id:t.id}),Ut=({to:t,to_id:o})=>o?`/${t}s/${o}`:"/";function is(t){return t.to_id?t.to==="group"?Ut(t):`${Ut(t)}/organise`:"/admin/invitations"}async function Ua(){let[t,o]=await Promise.all([P("GET /v1/admin/invitation-links",{}),u("GET /v1/imports",Go)]),n=e("Whoever opens it can sign up, even while the server is closed to others."),s=e("For children, import into a group, whose leaders can reset their passwords.");return()=>i`
    <div class="columns">
      <div class="stack">
        ${M(e("A link to the server"),[i`<p class="faint">${n}</p>`,Bo(Go)])}
        ${t.items.length?M(e("Everyone's links"),Lo(t,{named:!0})):l}
      </div>
      ${M(e("Import a list"),[Fo(o.items),i`<p>${s}</p>`,Mo(Go)])}
    </div>
  `}async function ja(){let t=await P("GET /v1/admin/groups",{});return()=>i`
    ${as(t,e("Nobody has started a group yet."))}
    <div class="actions"><a class="button" href="/groups">${e("Start a group")}</a></div>
  `}function qa(t,{name:o,contact:n}){let s={name:o,contact:n||e("[whom to write to]")},a=[e("{name} is a place to play board games. Be kind to the people whom you meet here.",s),e("Do not insult, threaten or pester anyone. Do not use a name or write a message that is hateful or sexual, and never ask a child for personal details."),e("Play your own turns. A program may play only from an account that is marked as a bot."),e("If someone breaks these rules, use Report on their message or their profile. Moderators may warn, mute, rename, suspend or delete an account, and will say why."),e("Questions and appeals go to {contact}.",s)],r=[e("{name} is run by [your name or organisation]. Write to {contact} about your data.",s),e("The server keeps your username, a hash of your password, your email address if you give one, your games and messages, and the names of the devices on which you are signed in. It uses them only to run the games. There are no advertisements and no tracking."),e("Your internet address is used to limit how often a request can be made. One cookie keeps you signed in."),e("Other players see your username and your public games. Chat is read by those at the table. Moderators see what is reported. Admins can read any chat, and so can the organisers of a ladder or tournament in which it was written."),e("If you switch on mail or push messages, they pass through the companies that deliver them."),e("In Settings you can download all of your data, or delete your account. Your opponents then keep their games, without your name. Backups hold deleted data for about a week more, and a report keeps a copy of what was reported for 90 days.")];return(t==="terms"?a:r).join(`

`)}async function za(){let t=await Ce(),o=await Promise.all(t.documents.map(r=>u("GET /v1/server/documents/{document}",{document:r}))),n=Object.fromEntries(o.map(({name:r,text:m})=>[r,m])),s=b(async r=>{await Wt(t,{...xo(r),...Oo(r)}),q(e("Saved."))}),a=Object.keys(ot).map(r=>Sm(r,n[r]??"",t));return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${e("Name, and who may join")}</h2>
        ${x([To(t),So(t)],e("Save"),s)}
      </section>
      <div class="stack">${a.map(r=>r())}</div>
    </div>
  `}function Sm(t,o,n){let s=o,a=b(async m=>{await u("PUT /v1/admin/documents/{document}",{document:t},{text:m.text("text")}),q(e("Saved."))}),r=g(e("Start from a draft"),()=>s=qa(t,n));return()=>i`
    <section class="card long-text">
      <h2>${ot[t]}</h2>
      <p class="faint">
        ${e("Plain text, linked from the foot of every page. Leave it empty to have none.")}
      </p>
      ${x(le(ot[t],"text",s),e("Publish"),a,{button:"",beside:s?l:r})}
    </section>
  `}async function Ha(){let{words:t}=await u("GET /v1/admin/words",{}),o="",n=b(async m=>{let c=m.text("words").split(/[\n,]/).filter(p=>p.trim()),d=await u("PUT /v1/admin/words",{},{words:c});q($("Saved {count} word.","Saved {count} words.",d.words.length))}),s=async m=>{let{word:c}=await u("POST /v1/admin/words/try",{},{text:m.text("text")});o=c?e("Refused, because of “{word}”.",{word:c}):e("Allowed.")},a=()=>i`
    <p>
      ${e("New usernames, chat, and what organisers write are refused if they hold one of these. Capitals, accents, look-alike letters and spaces between the letters make no difference.")}
    </p>
    <p class="faint">
      ${e("Only whole words count, so “rat” allows “pirate”. A star stands for any letters: “rat*” also refuses “rats”, and “*rat*” refuses “pirate” too.")}
    </p>
    ${x(le(e("One word or phrase to a line"),"words",t.join(`
`)),e("Save"),n)}
  `,r=()=>i`
    ${x(_(e("A name or a message"),"text"),e("Try it"),s,{kind:"inline",button:""})}
    <p role="status">${o}</p>
  `;return()=>[M(e("Words that are not allowed"),a(),"word-list"),M(e("Try the saved list"),r())]}var Va=[["reports",e("Reports"),"moderator",Wa],["accounts",e("Accounts"),"moderator",Aa],["groups",e("Groups"),"admin",ja],["invitations",e("Invitations"),"admin",Ua],["games",e("Games"),"moderator",Fa],["competitions",e("Competitions"),"moderator",La],["announcements",e("Announcements"),"admin",Pa],["words",e("Words"),"admin",Ha],["site",e("Site"),"admin",za],["health",e("Health"),"admin",Da],["audit-log",e("Audit log"),"admin",Ba]];async function Om(t){if(!w())return de(401);let o=await ze(),n=Va.filter(([,,v])=>o.admin||o[v]),{section:s=n[0]?.[0]}=t.params,[,a,,r]=n.find(([v])=>v===s)??[];if(s&&!Va.some(([v])=>v===s))return de(404);if(!a||!r)return Le(e("Not for this account"),e("This page is for those who run the server."));let m=await r(t),c=n.map(([v,S])=>i`<a href="/admin/${v}" aria-current=${v===s?"page":l}
        >${S}</a
      >`),d=o.admin?e("Admin"):e("Moderation"),p=!1,h=()=>{p=!p,xe()},f=()=>i`
    <button class="button unfolder" aria-expanded=${p} @click=${h}>
      ${a}${z("chevron-right")}
    </button>
  `;return{title:a,view:()=>i`
      <div class="stack admin">
        <header class="heading">
          <h1>${d}</h1>
          ${o.admin?f():l}
        </header>
        <nav class="tabs" aria-label=${d}>${c}</nav>
        ${m()}
      </div>
    `}}var Em=700,Im=[[["public","notify","read","play","organise"],e("See your username.")],[["public"],e("See what is public, as anyone can.")],[["notify"],e("Receive your notifications, and see your games without their secret cards or chat.")],[["read","play"],e("See your games with their secret cards, your chat, your inbox, whom you block, and any warnings from moderators.")],[["play"],e("Play as you: start games, take turns, resign, chat and join competitions.")],[["play"],e("Receive your notifications, start your vacation, and block or report players.")],[["organise"],e("Create, run and delete your ladders and tournaments.")]],Ot=(t,o)=>({title:t,view:()=>i`
    <div class="narrow slim stack">
      <h1>${t}</h1>
      <div class="card consent">${o()}</div>
    </div>
  `});async function Do(){await ro();let t=()=>i`
    <div class="actions">
      <a class="button primary" href=${ne("/sign-in")}>${e("Sign in")}</a>
      <a class="button" href=${ne("/sign-up")}>${e("Sign up")}</a>
      ${L(e("Go on as a guest"),oa,{kind:"quiet"})}
    </div>
  `;return Ot(e("Connect an app"),()=>i`
      <p>
        ${e("An app asks to use your account. Sign in here first. It never sees your password.")}
      </p>
      ${ta()?sa():t()}
    `)}function Wo({app:t,scopes:o},n,s,a){let r=Am(a),m=Im.filter(([p])=>o.some(h=>p.includes(h))),c=i`<b><bdi>${t.name}</bdi></b>`,d=p=>i`<a href=${ne("/sign-in")}>${p}</a>`;return()=>i`
    <p>
      ${we("{name} asks to use your account, {username}. It will be able to:",{name:c,username:i`<b><bdi>${w()?.username}</bdi></b>`})}
    </p>
    <ul>
      ${m.map(([,p])=>i`<li>${p}</li>`)}
    </ul>
    <p>${e("It cannot see or change your password or your email address.")}</p>
    <p class="note">
      ${n}
      ${t.owner?e("The app was registered by {name}.",{name:t.owner}):l}
      ${e("Anyone can register an app under any name, and this server has not checked it.")}
      ${ye()?e("Ask a parent or a teacher first."):l}
    </p>
    <div class="actions">
      ${g(e("Allow"),()=>s(!0),{kind:"primary",disabled:!r()})}
      ${g(e("Decline"),()=>s(!1))}
    </div>
    <p class="faint">
      ${e("You can disconnect it in Settings.")}
      ${we("Not your account? <link>Sign in</link>",{link:d})}
    </p>
  `}function Am(t){let[o,n]=[!1,0],s=r=>{o=r,xe()},a=()=>{clearTimeout(n),s(!1),n=setTimeout(s,Em,!0)};return a(),addEventListener("focus",a,{signal:t}),document.addEventListener("visibilitychange",a,{signal:t}),()=>o}async function Pm({signal:t}){if(!w())return Do();let o=location.search.slice(1),{consent:n,unsound:s}=await u("POST /v1/oauth/authorization-checks",{},{query:o});if(!n)return Ot(e("This app's request is faulty"),()=>Rm(s));let a=!1,r=async p=>{let{redirect_to:h}=await u("POST /v1/oauth/authorizations",{},{query:o,allow:p});a=!0,location.replace(h)},m=n.site?e("This lets in the website {site}.",{site:n.site}):e("This lets in a program on this device. Go on only if you have just opened it yourself."),c=Wo(n,m,r,t),d=i`<p role="status">${e("You can go back to the app now.")}</p>`;return Ot(e("Connect an app"),()=>a?d:c())}var Rm=t=>i`
  <p>${e("Nothing has been shared. If the app's author asks, this is what went wrong:")}</p>
  <p class="note" lang="en"><code>${t?.error}</code> ${t?.error_description}</p>
  ${t?.redirect_to?i`<div class="actions">
          <a class="button" href=${t.redirect_to}>${e("Back to the app")}</a>
        </div>`:l}
`;async function Nm({query:t,signal:o}){if(!w())return Do();let n=async r=>{let m=r.text("user_code"),c=await u("POST /v1/oauth/device-checks",{},{user_code:m}),d=async h=>{await u("POST /v1/oauth/device-approvals",{},{user_code:m,allow:h});let f=h?e("You can go back to the app now."):e("The app was not let in.");a=()=>i`<p role="status">${f}</p>`},p=e("This lets in whoever has the code {code}. Go on only if you have just asked the app for it yourself.",{code:m.toUpperCase()});a=Wo(c,p,d,o)},s=_(e("The code that the app shows"),"user_code",{value:t.get("user_code")}),a=()=>x(s,e("Go on"),n);return Ot(e("Connect an app"),()=>a())}async function Cm(){let[t,o]=await Promise.all([W("GET /v1/me/connected-apps",{}),W("GET /v1/me/apps",{})]),n=s=>i`<a href="/device">${s}</a>`;return()=>i`
    <section class="card" aria-label=${e("Connected apps")}>
      <h2>${e("Connected apps")}</h2>
      ${k(t,Bm,e("No app can use your account."))}
      <p class="faint">${we("Does an app show you a code? <link>Enter it</link>",{link:n})}</p>
    </section>
    ${ye()?l:Lm(o)}
  `}function Bm(t){let{client_id:o,name:n,owner:s}=t.app,a=[s&&e("Registered by {name}",{name:s}),ca(t.scopes),la(t)],r=()=>u("DELETE /v1/me/connected-apps/{client_id}",{client_id:o}),m={title:e("Disconnect {name}?",{name:n}),text:e("It is signed out on every device, and gets no more of your notifications."),yes:e("Disconnect")},c={kind:"small",label:e("Disconnect {name}",{name:n})};return i`<div class="row">
    ${B(n,a.filter(Boolean).join(" · "))}
    ${g(e("Disconnect"),()=>T(m,b(r)),c)}
  </div>`}function Lm(t){let o=b(async n=>{await Ja(n,s=>u("POST /v1/me/apps",{},{name:n.text("name"),redirect_uris:s})),n.clear()});return i`
    <section class="card" aria-label=${e("Apps that you write")}>
      <h2>${e("Apps that you write")}</h2>
      <p class="faint">
        ${e("Register one to get its client ID. It then signs people in by OAuth. One for a terminal or a television needs no redirect address.")}
      </p>
      ${t.length?k(t,Mm,""):l}
      ${x([_(e("Name"),"name"),Ka([])],e("Register app"),o)}
    </section>
  `}function Mm({client_id:t,name:o,redirect_uris:n}){let s=c=>Ja(c,d=>u("PATCH /v1/me/apps/{client_id}",{client_id:t},{redirect_uris:d})),a={title:o,text:e("A browser is sent back only to one of these."),fields:Ka(n),yes:e("Save"),kind:"primary"},r=()=>u("DELETE /v1/me/apps/{client_id}",{client_id:t}),m={title:e("Delete {name}?",{name:o}),text:e("Everyone who uses it is signed out of it. This cannot be undone."),yes:e("Delete")};return i`<div class="row own-app">
    ${B(o,n.join(" · "))}
    ${Be(e("Client ID of {name}",{name:o}),t)}
    <div class="actions">
      ${g(e("Change"),()=>T(a,b(s)),{kind:"small",label:e("Change {name}",{name:o})})}
      ${g(e("Delete"),()=>T(m,b(r)),{kind:"small",label:e("Delete {name}",{name:o})})}
    </div>
  </div>`}var Ka=t=>le(e("Redirect addresses, one on each line"),"redirect_uris",t.join(`
`));async function Ja(t,o){try{await o(t.text("redirect_uris").match(/\S+/g)??[])}catch(n){let s=n instanceof Z?n.faults:{};for(let[a,r]of Object.entries(s))delete s[a],s[a.split(".")[0]]=r;throw n}}async function Et(t){if(w()?.kid)return()=>l;let[o,n,s]=await Promise.all([P("GET /v1/invitation-links",{...t,limit:10}),u("GET /v1/imports",t),wt()]),a=ms(s)?Fm(t,s):"",r=e("Whoever opens a link or scans its QR code can join, with no account beforehand."),m=t.to==="group"||n.items.length?M:ue;return()=>[M(e("Invitation links"),[a||i`<p class="faint">${r}</p>`,Lo(o),Bo(t)]),m(e("Import a list"),[a,Fo(n.items),Mo(t)])]}var ms=t=>t.registration==="closed"&&!w()?.admin;function Fm({to:t},{contact:o}){let n=t==="group"?e("For newcomers, ask an admin to open this page, and make a link or import your list."):e("For newcomers, ask an admin for a link to the server.");return i`<p class="note">
    ${e("This server is closed, so you can bring in only those who have an account.")} ${n}
    ${o&&e("To ask, write to {contact}",{contact:o})}
  </p>`}async function Qa(t){let[o,n]=await Promise.all([W("GET /v1/ladders",{mine:!0}),W("GET /v1/tournaments",{mine:!0})]),s=[...o.filter(({archived_at:a})=>!a),...n.filter(({takes_entries:a})=>a)].filter(_e);return a=>{let r=a.filter(({role:p})=>p!=="leader"),m=r.length>0&&r.every(({care:p})=>p?.kid),c=s.filter(p=>p.private||!m),d=e("Start a private ladder or tournament, then enter the whole group here.");return M(e("Compete"),[c.length?Gm(t,c):i`<p class="faint">${d}</p>`,i`<div class="actions">
        <a class="button small" href="/ladders/new?group=${t}">${e("New ladder")}</a>
        <a class="button small" href="/tournaments/new?group=${t}">${e("New tournament")}</a>
      </div>`])}}function Gm(t,o){async function n(c){let d=o.find(({id:p})=>p===c.text("to_id"))??o[0];Dm(d,await u("POST /v1/groups/{group_id}/entries",{group_id:t},St(d)))}let s=o.map(({id:c,name:d})=>Y(c,d)),a=e("The accounts in the group's care are entered, and the others are invited. Children can enter only a private one."),r=new URLSearchParams(location.search).get("enter")??void 0,m=H(e("Ladder or tournament"),"to_id",s,{hint:a,value:r});return x(m,e("Enter the group"),n)}function Dm(t,{entered:o,invited:n,left_out:s}){let a=[...new Set(s.map(({detail:m})=>m))],r=m=>{let c=s.filter(({detail:d})=>d===m).map(({username:d})=>d);return i`<div class="row">${B(m,Q(c))}</div>`};De(t.name,m=>i`
      ${$e([[e("Entered"),o],[V("heading of a list of people","Invited"),n],[e("Left out"),s.length]])}
      ${s.length?k(a,r,""):l}
      <div class="actions">
        <a class="button primary" href=${pe(t)}>${V("to open a page","Open")}</a>
        ${g(e("Done"),m)}
      </div>
    `)}var st={kind:"small"},Wm={in_care:e("In the group's care"),invited:e("Invited"),leader:e("Leader"),member:e("Member")};function Za(t,o,n){let{account_id:s,username:a,role:r,care:m}=o,c=m&&(m.kid?e("kid mode is on"):e("kid mode is off")),d=B(i`<bdi>${a}</bdi>`,[Wm[r],c].filter(Boolean).join(" · "));if(!n||s===w()?.id)return i`<div class="row">${d}</div>`;let p={group_id:t.id,account_id:s};return i`
    <details class="group-member">
      <summary class="row">${d}${z("chevron-right")}</summary>
      <div class="actions">
        ${m?.full?qm(p,a,n,t.role==="leader"):l}
        ${m?jm(p,a,m):Ym(p,r)} ${Um(p,o)}
      </div>
    </details>
  `}var jt=(t,o)=>u("PATCH /v1/groups/{group_id}/members/{account_id}",t,o),qt=t=>u("DELETE /v1/groups/{group_id}/members/{account_id}",t),zt=(t,o,n)=>g(t,()=>T({...o,yes:t},b(n)),st);function Ym(t,o){if(o==="invited")return l;if(o==="leader")return L(e("No longer a leader"),()=>jt(t,{leader:!1}),st);let n={title:e("Make them a leader?"),text:e("They can then do all that you can, with every account in the group's care too."),kind:"primary"};return zt(e("Make a leader"),n,()=>jt(t,{leader:!0}))}function Um(t,{username:o,role:n,care:s}){if(n==="invited")return L(V("an invitation","Withdraw"),()=>qt(t),st);if(s?.kid)return l;let a={title:e("Remove {username}?",{username:o}),text:s?e("The account stays, and the group no longer looks after it."):e("No link lets them back. Only an invitation by name does.")};return zt(e("Remove"),a,()=>qt(t))}function jm(t,o,{kid:n,other_groups:s}){let a={title:e("Switch kid mode off for {username}?",{username:o}),text:e("They can then chat, and play with anyone on this server.")};return[n?zt(e("Switch kid mode off"),a,()=>jt(t,{kid:!1})):L(e("Switch kid mode on"),()=>jt(t,{kid:!0}),st),s.map(({id:r,name:m})=>L(e("Take out of {name}",{name:m}),()=>qt({...t,group_id:r}),st))]}function qm(t,o,n,s){let a={title:e("Give {username} a new password?",{username:o}),text:e("The old one stops working, and their devices are signed out. You get a new card."),kind:"primary",yes:e("New password")},r=async()=>_o(await u("POST /v1/groups/{group_id}/wards/{account_id}/password",t),n),m={title:e("Rename {username}",{username:o}),text:e("They sign in with the new name, and the same password."),kind:"primary",fields:_(e("Username"),"username",{value:o})},c={title:e("Delete the account of {username}?",{username:o}),text:e("It resigns its games and leaves its competitions. This cannot be undone.")},d=()=>Oe(Ne("GET /v1/groups/{group_id}/wards/{account_id}/export",t),"account.json");return[s?g(a.yes,()=>T(a,r),st):l,zt(e("Rename"),m,p=>jt(t,{username:p.text("username")})),s?g(e("Export"),d,st):l,zt(e("Delete"),c,()=>u("DELETE /v1/groups/{group_id}/wards/{account_id}",t))]}var Xa={kind:"inline",button:""},zm=new Intl.Collator(et,{numeric:!0});async function Hm({params:{id:t},signal:o}){if(!w())return de(401);let n=await u("GET /v1/groups/{group_id}",{group_id:t}),s=await(n.role==="invited"?()=>Km(n):Vm(n));Ee(o);let a=n.role!=="invited"&&cs(n);return{title:n.name,view:()=>i`
      <div class="stack ${a?"":"narrow"}">
        <header class="lines">
          <h1><bdi>${n.name}</bdi></h1>
          <p class="faint"><a href="/groups">${e("Groups")}</a> · ${rs(n)}</p>
        </header>
        ${s()}
      </div>
    `}}var cs=({role:t})=>t==="leader"||!!w()?.admin;async function Vm(t){let[o,n,s,a,r]=await Promise.all([W("GET /v1/groups/{group_id}/members",{group_id:t.id}),cs(t)?kt():null,cs(t)?Et({to:"group",to_id:t.id}):null,t.role==="leader"?Qa(t.id):null,wt()]),m=({role:d})=>+(d==="leader");o.sort((d,p)=>m(p)-m(d)||zm.compare(d.username,p.username));let c=()=>k(o,d=>Za(t,d,n),e("Nobody."));return n?()=>i`
    ${t.role==="leader"?l:xt()}
    <div class="columns">
      <div class="stack">${o.length>1?a?.(o):l} ${c()}</div>
      <div class="stack">
        ${ms(r)||t.role!=="leader"?l:M(e("Add a child"),Jm(t,n))}
        ${s?.()} ${ue(e("Invite by username"),Qm(t))}
        ${ue(e("Rename, leave or delete"),Zm(t))}
      </div>
    </div>
  `:()=>[c(),i`<div class="actions">${tr(t)}</div>`]}var er=({id:t})=>qt({group_id:t,account_id:w()?.id??""}).then(()=>G("/groups"));function Km(t){let o=()=>u("POST /v1/groups/{group_id}/join",{group_id:t.id});return i`
    <div class="card">
      <p>${e("You are invited to this group. Its members will see your name.")}</p>
      <div class="actions">
        ${L(e("Join"),o,{kind:"primary"})}
        ${g(e("Decline"),()=>er(t))}
      </div>
    </div>
  `}function tr(t){if(!t.role||t.role==="in_care"||w()?.kid)return l;let o={title:e("Leave this group?"),text:e("To come back, you need an invitation."),yes:e("Leave")};return g(e("Leave the group"),()=>T(o,()=>er(t)))}function Jm({id:t},o){async function n(a){let r={username:a.text("username"),kid:a.isOn("kid")},m=await u("POST /v1/groups/{group_id}/wards",{group_id:t},r);a.clear(),m.password?_o(m,o):q(e("The account was made, but its card was lost. Give it a new password."))}let s=[_(e("Their username"),"username",{hint:e("A first name or a nickname is best. They get a sign-in card, and need no email.")}),I(e("Kid mode"),"kid",{on:!0})];return x(s,e("Make the account"),b(n))}function Qm({id:t}){async function o(a){let r={username:a.text("username")};await u("POST /v1/groups/{group_id}/invitations",{group_id:t},r),a.clear()}let n=e("Once they have joined, you can make them a leader too."),s=_(e("Invite a player"),"username",{hint:n});return x(s,e("Invite"),b(o),Xa)}function Zm(t){let o={group_id:t.id},n=r=>u("PATCH /v1/groups/{group_id}",o,{name:r.text("name")}),s={title:e("Delete this group?"),text:e("Its links stop working. Its members keep their accounts."),yes:e("Delete the group")},a=()=>u("DELETE /v1/groups/{group_id}",o).then(()=>G("/groups"));return i`
    ${x(_(e("Its name"),"name",{value:t.name}),e("Rename"),b(n),Xa)}
    <div class="actions">
      ${tr(t)} ${g(s.yes,()=>T(s,a))}
    </div>
  `}var or=(t,o,n)=>i`
  <div class="row wrapping">
    <span class="lines">
      <b><span class="row-number">${o.number}</span> <bdi>${o.name||e("No name")}</bdi></b>
      <small class=${o.plan==="problem"?"fault":l}>${Xm(o)}</small>
    </span>
    ${n?i`<div class="actions">${ec(t,o)}</div>`:l}
  </div>
`;function Xm({plan:t,name:o,username:n,email:s,by_mail:a,detail:r}){let m=a?e("A mail goes to {email}.",{email:s??""}):e("Gets a card."),c={username:n??""};return{create:`${n===o?e("A new account."):e("A new account, as {username}.",c)} ${m}`,rename:`${e("That name is taken, so the new account is {username}.",c)} ${m}`,invite:e("Has an account, and is only invited."),member:e("Is in already. If this is someone else, change the name."),skip:e("Left out."),problem:r??""}[t??""]??""}function ec({id:t,to:o},{number:n,name:s,email:a,plan:r}){let m=f=>u("PATCH /v1/imports/{import_id}/rows/{row}",{import_id:t,row:n},f),c=f=>({kind:"small quiet",label:e("Row {number}: {text}",{number:n,text:f})}),d=(f,v)=>L(f,()=>m({wish:v}),c(f));if(r==="skip")return d(e("Put back"),"create");let p={title:e("Row {number}",{number:n}),text:e("The name becomes their username, which other players see."),yes:e("Save"),kind:"primary",fields:[_(e("Name"),"name",{value:s}),a?_(e("Email"),"email",{value:a,optional:!0}):l]},h=b(f=>m({name:f.text("name"),email:f.text("email")}));return[r==="rename"&&o!=="server"?d(e("It is theirs: invite"),"invite"):l,r==="invite"?d(e("Not theirs: new account"),"create"):l,g(e("Change"),()=>T(p,h),c(e("Change"))),d(e("Leave out"),"skip")]}var tc=1e3,oc=50;async function nc({params:t,signal:o}){if(!w())return de(401);let n={import_id:t.id},s=await u("GET /v1/imports/{import_id}",n),{status:a,counts:r}=s;(a==="checking"||a==="running")&&Ue(tc).then(()=>o.aborted||D());let m=(O,C)=>O?P("GET /v1/imports/{import_id}/rows",{...n,plan:C}):null,c=a!=="running"&&r.rows===sc(r),d=r.rows>oc,[p,h,f,v,S]=await Promise.all([m(c&&r.problem>0&&(d||a==="done"),"problem"),m(c&&r.rename>0&&d,"rename"),m(c&&a!=="done",void 0),a==="done"?W("GET /v1/imports/{import_id}/cards",n):[],kt()]),y=a==="done"&&s.to==="group"&&r.create>r.by_mail&&(await u("GET /v1/groups/{group_id}",{group_id:s.to_id??""})).role!=="leader",N=s.maker_id===w()?.id&&a!=="done",A=(O,C)=>C&&i`<h2>${O}</h2>
      ${k(C.items,ee=>or(s,ee,N),"")} ${U(C)}`,j={running:()=>rc(s),done:()=>y?mc(s):ic(s,v.length)};return{title:e("Import"),view:()=>i`
      <div class="narrow stack import">
        <header class="lines">
          <h1>${e("Import")}</h1>
          <p>
            <a href=${is(s)}><bdi>${s.name}</bdi></a>
          </p>
        </header>
        ${j[a]?.()??ac(s,c,N)}
        ${A(a==="done"?e("Not imported"):e("Rows that cannot be imported"),p)}
        ${A(e("Names that are taken"),h)} ${A(e("Every row"),f)}
        ${v.length?[i`<h2>${e("Sign-in cards")}</h2>`,Qn(v,S)]:l}
      </div>
    `}}var sc=({create:t,invite:o,member:n,skip:s,problem:a})=>t+o+n+s+a;function ds({counts:t,kid_mode:o}){let n=[[o?e("New accounts, in kid mode"):e("New accounts"),t.create],[e("Of those, under another name"),t.rename],[e("Of those, told by mail"),t.by_mail],[e("Existing accounts, invited"),t.invite],[e("In already"),t.member],[e("Left out"),t.skip],[e("Rows with a problem, left out"),t.problem]];return $e(n.filter(([,s])=>s))}function ac(t,o,n){let s=t.counts.create+t.counts.invite,a=t.status==="ready",r=L($("Import {count} person","Import {count} people",s),()=>u("POST /v1/imports/{import_id}/start",{import_id:t.id}),{kind:"primary",disabled:!a||!s}),m=e("Only the person who gave this list can import it. To do it for them, go back and give the file or the rows yourself."),c=e("Row {number} was read as the headings.",{number:t.heading_row??0});return M(e("Preview"),i`
      <p class="faint" role="status">
        ${a?e("Nothing has changed yet."):e("Checking the list…")}
        ${t.heading_row?c:""}
      </p>
      ${ds(t)} ${n?l:i`<p class="note">${m}</p>`}
      <div class="actions">
        ${n&&o?r:l} ${g(e("Discard"),()=>ls(t))}
      </div>
    `)}function rc(t){let[o,n]=[t.counts.done,t.counts.create+t.counts.invite],s={title:e("Stop this import?"),text:e("The accounts made so far stay, and the other rows are left out."),yes:e("Stop")},a=()=>u("POST /v1/imports/{import_id}/stop",{import_id:t.id});return M(e("Importing"),i`
      <progress aria-label=${e("Importing")} max=${n} value=${o}></progress>
      <p>${e("{done} of {all} are done. It goes on if you leave this page.",{done:o,all:n})}</p>
      <div class="actions">${g(e("Stop"),()=>T(s,b(a)))}</div>
    `)}function ic(t,o){let n={title:e("Forget the passwords?"),text:e("The cards go on working, but cannot be shown or printed again."),yes:e("Forget them")},s=i`
    <p>
      ${e("Print the cards and cut them out. They can be shown here until {time}.",{time:R(t.expires_at)})}
    </p>
    <div class="actions">
      ${bo($("Print {count} card","Print {count} cards",o))}
      ${g(e("I have printed them"),()=>T(n,()=>ls(t)))}
    </div>
  `,a=i`<div class="actions">${g(e("Done"),()=>ls(t))}</div>`;return M(e("Imported"),[ds(t),o?s:a])}function mc(t){let o=e("The group's leaders can print the sign-in cards from its page until {time}. Tell them so.",{time:R(t.expires_at)});return M(e("Imported"),[ds(t),i`<p class="note">${o}</p>`])}async function ls(t){await u("DELETE /v1/imports/{import_id}",{import_id:t.id}),await G(is(t),{replace:!0})}var cc={group:t=>e("{by} invites you to this group.",t),ladder:t=>e("{by} invites you to this ladder.",t),server:t=>e("{by} invites you to play here.",t),tournament:t=>e("{by} invites you to this tournament.",t)};async function lc({params:{code:t}}){let[o,{mail:n}]=await Promise.all([u("GET /v1/invitations/{invitation}",{invitation:t}).catch(dc),vt(),ro()]);if(o instanceof Z)return Le(e("This link cannot be used"),o.message);let s={...o,code:t},a=!s.admits_newcomers;function r(){let m=a?e("I am new here"):e("I have an account"),c=g(m,()=>a=!a,{kind:"quiet"}),d=s.admits_newcomers?c:l;return re(a,a?hc(s,d):uc(s,n,d))}return{title:e("An invitation"),tellsOfSigningOut:!0,view:()=>i`
      <div class="narrow slim stack">
        <h1><bdi>${s.name}</bdi></h1>
        <p>${cc[s.to]?.({by:s.invited_by})}</p>
        ${s.wards.length?M(e("Your children"),gc(s)):l}
        <div class="card">
          ${s.for_children&&!s.joined?pc():l}
          ${w()?.guest===!1?fc(s):r()}
        </div>
      </div>
    `}}function dc(t){if(t instanceof Z&&[403,404,409].includes(t.status))return t;throw t}var pc=()=>i`<p class="note">
    ${e("This link is for a child's account. It switches kid mode on, and only this group's leaders or the host can switch it off. Go on only if you know them.")}
  </p>`;function uc(t,o,n){async function s(r){await Ks({...ua(r),invitation:t.code}),await nr(t)}let a=i`
    ${w()?i`<p class="faint">${e("Your games come with you.")}</p>`:l}
    ${Vn()} ${Ge("new")} ${t.for_children?l:ha(o)}
    ${pa()}
  `;return x(a,e("Sign up and join"),s,{beside:n,isCheckedByServer:!0})}function hc(t,o){let n=da(async(m,c)=>{await Vs(m.text("username"),m.exact("password"),{bringsGames:!0,code:c});try{let d=await u("GET /v1/invitations/{invitation}",{invitation:t.code});await(d.wards.length||d.for_children?D():ps(t))}catch(d){throw await D(),d}}),s=i`
    <p>${e("This link is for people who have an account. Only an admin can invite newcomers.")}</p>
    ${na()}
  `,a=[t.admits_newcomers?l:s,Vn(),Ge("current")],r=t.for_children?e("Sign in"):e("Sign in and join");return x(a,r,n,{beside:o})}function fc(t){let o=w()?.username??"";if(t.joined)return i`
      <p>${e("You are in already, as {name}.",{name:o})}</p>
      <div class="actions">
        <a class="button primary" href=${Ut(t)}>${e("Go on")}</a>
      </div>
    `;let n=i`<p>${e("You are signed in as {name}.",{name:o})}</p>`;if(!t.for_children){let a=t.wards.length?e("Join myself"):e("Join");return x(n,a,()=>ps(t))}let s=a=>ps(t,a.exact("password"));return x([n,Ge("current")],e("Put this account in kid mode"),s)}function gc({code:t,wards:o}){async function n(a){let r={account_ids:a.all("account_ids")};await u("POST /v1/invitations/{invitation}/enrol",{invitation:t},r),q(e("They are enrolled.")),a.clear()}let s=o.map(a=>I(a.username,"account_ids",{value:a.account_id}));return x(yt(e("Who should join?"),s),e("Enrol them"),b(n))}async function ps(t,o){let n={invitation:t.code};await u("POST /v1/invitations/{invitation}/accept",n,{password:o}),t.for_children&&await ze(),await nr(t)}var nr=t=>G(Ut(t),{replace:!0});var us=e("Unkind or rude words"),sr=e("It makes me feel unsafe"),ar=e("Spam or advertising"),rr=e("A bad name"),hs=e("Something else");function vc({message_id:t,competition_id:o}){return t?[us,sr,ar,hs]:o?[rr,us,ar,hs]:[us,sr,rr,e("Cheating, or spoiling the game"),hs]}function wc(t){let{username:o,quote:n,competition_id:s}=t,a=c=>i`
    <label class="tick"><input type="radio" name="reason" value=${c} />${c}</label>
  `,r=[n?i`<blockquote class="said" dir="auto" .textContent=${n}></blockquote>`:l,yt(e("What is wrong?"),vc(t).map(a)),w()?.kid?l:le(e("More about it (optional)"),"more",""),I(e("Block {name} too",{name:o}),"block",{hint:e("You then get no chat or invitations from them.")})],m={title:s?e("Report this page"):e("Report {name}",{name:o}),text:e("A moderator will look. {name} is never told who reported them.",{name:o}),yes:e("Send report"),fields:r,kind:"primary"};T(m,async c=>{let d=[c.text("reason"),c.text("more")].filter(Boolean).join(": "),p=await u("POST /v1/reports",{},{...t,reason:d});c.isOn("block")&&await yc(o),p.reaches_staff?q(e("Thank you. Your inbox will say when it is dealt with.")):$c(p.contact)})}async function yc(t){await u("PUT /v1/me/blocks/{username}",{username:t}).catch(o=>{if(!(o instanceof Z&&o.status===404))throw o}),D()}var $c=t=>De(e("Your report is kept"),o=>i`
      <p>
        ${e("This server has no moderator who can deal with it, so only its host can read it.")}
        ${t?e("You can write to {contact}",{contact:t}):""}
      </p>
      <p>${e("If you feel unsafe, tell someone whom you trust.")}</p>
      <div class="actions">${g(e("Done"),o,{kind:"primary"})}</div>
    `);var at=null,fs=t=>({password:t.exact("password"),code:t.text("code")});function ir(t,{on_since:o,recovery_codes_left:n=0}){let{setup:s,codes:a}=at?.of===t.id?at:{},r=()=>s?_c(t,s):bc(t),m=c=>a?Tc(a):xc(t,c,n);return i`<section class="card">
    <h2>${e("Second factor")}</h2>
    ${o?m(o):r()}
  </section>`}function bc({id:t,admin:o,moderator:n}){let s=async()=>{at={of:t,setup:await u("POST /v1/me/second-factor/setup",{})}};return i`
    <p>
      ${e("Signing in can ask for a code from an app on your phone, as well as your password.")}
    </p>
    ${o||n?i`<p class="note">${e("Your account can act on other people's, so please switch this on.")}</p>`:l}
    <div class="actions">${g(e("Set it up"),s,{kind:"primary"})}</div>
  `}function _c({id:t},{secret:o,uri:n,qr_code:s}){let a=b(async c=>{let{recovery_codes:d}=await u("PUT /v1/me/second-factor",{},fs(c));at={of:t,codes:d}}),r=[Hn(e("It has six digits.")),Ge("current",e("Your password"))],m=g(e("Cancel"),()=>at=null);return i`
    <p>${e("Scan this with an authenticator app, or give the app the key below.")}</p>
    ${kc(s)} ${Be(e("Key"),o)}
    <a href=${n}>${e("Open in an app on this device")}</a>
    ${x(r,e("Switch on"),a,{beside:m})}
  `}function kc(t){let o=t.flatMap((n,s)=>[...n].flatMap((a,r)=>a==="1"?`M${r} ${s}h1v1h-1z`:[]));return i`<svg
    class="setup-code"
    viewBox="0 0 ${t.length} ${t.length}"
    role="img"
    aria-label=${e("QR code for your authenticator app")}
  >
    <path d=${o.join("")} />
  </svg>`}function Tc(t){let o=()=>Promise.resolve(new Response(`${t.join(`
`)}
`));return i`
    <p role="status">
      ${e("It is on. If you lose your phone, each of these recovery codes signs you in once. Keep them somewhere safe, as they are not shown again.")}
    </p>
    <ul class="recovery-codes">
      ${t.map(n=>i`<li><code>${n}</code></li>`)}
    </ul>
    <div class="actions">
      ${g(e("Download"),()=>Oe(o(),"recovery-codes.txt"),{icon:"download"})}
      ${g(e("I have kept them"),()=>at=null,{kind:"primary"})}
    </div>
  `}function xc({id:t},o,n){let s=[Hn(),Ge("current",e("Your password"))],a={title:e("Make new recovery codes?"),text:e("The old ones stop working."),yes:e("Make new codes"),fields:s,kind:"primary"},r=b(async d=>{let p=await u("POST /v1/me/second-factor/recovery-codes",{},fs(d));at={of:t,codes:p.recovery_codes}}),m={title:e("Switch the second factor off?"),text:e("Your password alone will then sign you in."),yes:e("Switch off"),fields:s},c=b(d=>u("POST /v1/me/second-factor/remove",{},fs(d)));return i`
    <p>
      ${e("On since {date}.",{date:F(o)})}
      ${$("You have {count} recovery code left.","You have {count} recovery codes left.",n)}
    </p>
    <div class="actions">
      ${g(e("New recovery codes"),()=>T(a,r))}
      ${g(e("Switch off"),()=>T(m,c))}
    </div>
  `}async function Sc(){let[t,o,{sanctions:n,contact:s}]=await Promise.all([ze(),u("GET /v1/me/second-factor",{}),u("GET /v1/me/conduct",{})]),a=!t.kid&&n.some(({kind:m,in_force:c})=>m==="rename"&&c),r=()=>i`
    <section class="card">
      <h2>${e("From the moderators")}</h2>
      ${k(n,m=>No(m),"")}
      <p>${zs(s)}</p>
    </section>
  `;return()=>i`
    ${a?Oc(t):l} ${n.length?r():l}
    ${t.guest||t.kid&&!o.on_since?l:ir(t,o)}
    <section class="card">
      <h2>${e("If someone is unkind")}</h2>
      <p>
        ${e("Press the flag beside a message, or Report on a player's page. A moderator will look, and the player is never told who reported them.")}
      </p>
    </section>
  `}function Oc({username:t}){return i`<section class="card">
    <h2>${e("Choose a new name")}</h2>
    <p>${e("For now you are {name}. You can choose another name, once.",{name:t})}</p>
    ${fa()}
  </section>`}var be=t=>Q(t.map(({username:o})=>`⁨${o}⁩`));function Yo(t){let{players:o}=t,n=be(o);return t.type==="announced"?e("{names} wrote to everyone:",{names:n}):{clocks_paused:e("An organiser paused the clocks of {names}.",{names:n}),clocks_resumed:e("An organiser resumed the clocks of {names}.",{names:n}),time_added:e("An organiser gave {time} more to {names}.",{names:n,time:je(t.data.seconds??0)}),game_ended:e("An organiser ended the game of {names} on its scores.",{names:n}),player_forfeited:e("An organiser ruled that {names} forfeits a game.",{names:n}),player_substituted:e("{newcomer} took the place of {leaver}.",{leaver:be(o.slice(0,1)),newcomer:be(o.slice(1))}),table_reseated:e("An organiser had a table dealt again for {names}.",{names:n}),result_corrected:e("An organiser corrected the result of {names}.",{names:n})}[t.data.ruling]??e("An organiser made a ruling on {names}.",{names:n})}var Ht=1e3,[Ec,Ic]=[2,50],Uo={id:"",through:0,notices:[]};async function Qe(t){if(!t.organiser_id)return[];let{at:o,where:n}=ce(t),{id:s,through:a,notices:r}=Uo.id===t.id?Uo:{id:t.id,through:await Ac(t),notices:[]},m=await W(`GET ${o}/feed`,{...n,after:String(a)},Ht),c=m.filter(d=>d.type==="announced"||d.type==="ruling_made");return Uo={id:s,through:m.at(-1)?.seq??a,notices:[...c.reverse(),...r]},Uo.notices}async function Ac(t){if("last_feed_seq"in t)return Math.max(0,t.last_feed_seq-Ht);let o=async a=>{let r={ladder_id:t.id,after:String(a),limit:1};return(await u("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[n,s]=[0,Ht];for(;await o(s);)[n,s]=[s,2*s];for(;s-n>Ht/2;){let a=(n+s)/2;await o(a)?n=a:s=a}return Math.max(0,s-Ht)}function It(t){let o=t.find(({type:a})=>a==="announced"),n=t.filter((a,r)=>r<Ec||a===o),s=t.filter(a=>!n.includes(a)).slice(0,Ic);return i`
    ${n.length?k(n,gs,""):l}
    ${s.length?i`<details>
            <summary>${e("Earlier messages and rulings")}</summary>
            ${k(s,gs,"")}
          </details>`:l}
  `}function mr(t){let o=t.find(({type:n})=>n==="announced");return o?k([o],gs,""):l}var gs=t=>i`
  <div class="row">
    <span class="lines">
      <small>${Re(t.at)} · ${Yo(t)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${t.type==="announced"?t.data.text:t.data.reason}
      ></span>
    </span>
  </div>
`;function jo(t){let{at:o,where:n}=ce(t),s=b(async r=>{let m=r.text("text").replaceAll(`\r
`,`
`);await u(`POST ${o}/announcements`,n,{text:m}),r.clear(),q(e("Your message is sent."))}),a=le(e("It goes to every member's inbox, and anyone can read it"),"text","");return x(a,e("Send to all"),s,{button:""})}var vs=()=>new URLSearchParams(location.search).get("group");function qo(t){let o=vs();return G(o?`/groups/${encodeURIComponent(o)}?enter=${t.id}`:pe(t))}var cr=t=>[I(e("Private"),"private",{on:t?.private??!!vs(),hint:e("Only those who are invited can see it or join it. Children can play only in a private one. Once it has members or games, it cannot be made public again.")}),I(e("Allow chat"),"chat",{on:t?.chat??!0})],lr=t=>({private:t.isOn("private"),chat:t.isOn("chat")});async function At(t){t.private&&!_e(t)&&await G(me(t)?"/ladders":"/tournaments",{replace:!0})}var zo=e("When a leader of your group invites you to one, it shows here."),Ho=()=>Le(e("Not in kid mode"),e("Ask a leader of your group to start one, and to invite you."));var ws=t=>t.holds.map(o=>i`<p class="note"><span>${Pc(o,t)}</span></p>`);function Pc({reason:t,until:o},{season:n,table_size:s,member_count:a,you:r}){let m={when:o?R(o):"",number:n?.number??0};switch(t){case"ladder_paused":return e("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return e("Season {number} is nearly over, so no new game starts until it closes on {when}.",m);case"season_closing":return e("Season {number} is closing. Its last games are being scored.",m);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return e("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return we("You are on <link>vacation</link>, so you get no new game until {when}.",{...m,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return e("You resigned too many games before your opponent had moved, so you get no new one until {when}.",m);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return e("No new game starts for now.")}}var dr=(t,o)=>i`
  <section class="card" aria-label=${e("Your membership")}>
    ${t.you&&_t(t.you)?Cc(t,t.you,o):[Rc(t),ws(t)]}
  </section>
`;function Rc(t){let{id:o,you:n,access:s}=t,a=n?.status==="invited",r=s==="open"&&n?.status!=="removed";if(!a&&!r&&!_e(t))return Nc(t);let m={ladder_id:o},c=()=>u("POST /v1/ladders/{ladder_id}/join",m,{}),d=()=>u("POST /v1/ladders/{ladder_id}/leave",{...m,if_status:"invited"}).then(()=>At(t));return w()?.guest??!0?i`
      <p>${e("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${ne("/sign-up")}>${e("Sign up to join")}</a>
        <a class="button" href=${ne("/sign-in")}>${e("Sign in")}</a>
      </div>
    `:i`
    <p>${a?e("You are invited to this ladder."):e("You are not in this ladder.")}</p>
    <div class="actions">
      ${L(e("Join the ladder"),c,{kind:"primary"})}
      ${a?L(e("Decline"),d):l}
    </div>
  `}function Nc({organiser_username:t,you:o}){let n=w(),s=t?i`<a href=${Se(t)}><bdi>${t}</bdi></a>`:e("the organiser");if(n&&!n.guest){let a=i`<b><bdi>${n.username}</bdi></b>`;return i`<p>
      ${o?.status==="removed"?e("The organiser has removed you from this ladder."):l}
      ${we("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${we("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${ne("/sign-up")}>${e("Sign up")}</a>
      <a class="button" href=${ne("/sign-in")}>${e("Sign in")}</a>
    </div>
  `}function Cc(t,o,n){let{id:s,format:a,holds:r}=t,m={ladder_id:s,if_status:o.status},c=v=>u("POST /v1/ladders/{ladder_id}/join",m,v),d=o.status==="paused",p=_(e("Games at once"),"max_games",{type:"number",value:o.max_games,min:1,max:Dt}),h=b(v=>c({max_games:v.number("max_games")})),f=i`<b>${o.rating}</b>`;return i`
    <p>
      ${o.provisional?we("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):we("Your rating is {rating}.",{rating:f})}
      ${r.length?l:Bc(a,n)}
    </p>
    ${ws(t)}
    ${a==="rated"&&!d?x(p,e("Set"),h,{kind:"inline",button:""}):l}
    <div class="actions">
      ${d?L(e("Come back"),()=>c({}),{kind:"primary"}):Lc(t)}
      ${Mc(t)}
    </div>
  `}function Bc(t,o){return t==="rated"?e("You get a game as soon as there is a new opponent, which can take until another game ends."):o?e("You are in first place, so the challenges come to you."):e("Challenge a member above you to climb.")}function Lc({id:t,format:o}){let n=b(()=>u("POST /v1/ladders/{ladder_id}/pause",{ladder_id:t})),s={title:e("Pause, and give up a place?"),text:e("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:e("Pause")};return g(e("Pause"),o==="rated"?n:()=>T(s,n))}function Mc(t){let o=b(()=>u("POST /v1/ladders/{ladder_id}/leave",{ladder_id:t.id}).then(()=>At(t))),n=[e("Your running games go on, and your rating is kept."),t.format!=="rated"&&e("If you return, you start last."),t.access!=="open"&&!_e(t)&&e("You will need a new invitation to return.")],s={title:e("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:e("Leave")};return g(e("Leave"),()=>T(s,o),{kind:"quiet"})}var Fc=2e3,ys=({holds:t})=>t.some(({reason:o})=>o==="season_closing");function Vo(t,o){ys(t)&&setTimeout(()=>o.aborted||D(),Fc)}var $s=({number:t})=>e("Season {number}",{number:t}),Gc=({min_games:t})=>t?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",t):e("Every member gets a final place.");function bs(t,o){let{number:n,status:s,started_at:a,closes_at:r}=o,m=s==="closed"?e("It ran from {start} to {end}.",{start:F(a),end:F(r)}):ys(t)?e("Season {number} is closing.",{number:n}):e("Season {number} closes on {when}.",{number:n,when:R(r)});return i`<p class="faint">${m} ${Gc(o)}</p>`}function _s(t,{number:o}){let n={ladder_id:t.id,season:o},s=()=>Oe(Ne("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${o}.csv`),a=e("Final table of season {number} (CSV)",{number:o});return g(e("CSV"),s,{kind:"small",icon:"download",label:a})}function pr({id:t},o,n){let s=a=>i`<a
      href="/ladders/${t}${a?`?season=${a.number}`:""}"
      aria-current=${a===n?"page":l}
      >${a?$s(a):V("the current season","Now")}</a
    >`;return o.length?i`<nav class="tabs" aria-label=${e("Seasons")}>${[void 0,...o].map(s)}</nav>`:l}function ur(t,o){let{season:n}=t,s=o.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${t.id}?season=${r.number}">
        ${B(e("Season {number}: final table",{number:r.number}),e("Closed on {date}",{date:F(r.closes_at)}))}
      </a>
      ${_s(t,r)}
    </div>
  `;return!n&&!s.length?l:i`
    <section class="card" aria-label=${e("Seasons")}>
      <h2>${e("Seasons")}</h2>
      ${n?bs(t,n):i`<p class="faint">${e("No season is running.")}</p>`}
      ${n&&!ys(t)?i`<div class="actions">${Dc(t,n)}</div>`:l}
      ${s.length?k(s,a,""):l}
    </section>
  `}function Dc({id:t,seasons:o},{number:n}){let s={title:e("Close season {number} now?",{number:n}),text:[e("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),o?e("The next season begins at once, with the same ratings and places."):e("No other season follows.")].join(" "),yes:e("Close the season")},a=()=>u("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:t,season:n});return g(e("Close the season"),()=>T(s,b(a)))}var Ko=(t,o)=>k(t,n=>i`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,a)=>s.rank-a.rank).map(s=>Yc(s,n))}
          <small>${[Re(n.finished_at),Wc(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?l:o?.(n)}
      </div>
    `,e("No game has finished yet."));function Wc({annulled:t,annulled_reason:o,correction_reason:n,reason:s}){return t?e("Annulled: {reason}",{reason:o??""}):n?e("Corrected: {reason}",{reason:n}):s==="cancelled"?e("Cancelled, so only leaving counts"):""}function Yc({rank:t,username:o,status:n,rating_before:s,rating_after:a},{annulled:r,reason:m}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||m==="cancelled"?"":ie(t)}
    <b><bdi>${o}</bdi></b> ${ra({status:n})}
    ${c===null?l:ks(c)}
  </span>`}var ks=t=>i`<span class=${t<0?"lost":"gained"}
    >${t<0?"−":"+"}${Math.abs(t)}</span
  >`;var Uc={already_playing:e("playing you"),rematch_too_soon:e("played you lately"),too_many_incoming:e("busy defending"),too_many_outgoing:e("finish a challenge first")};function Jo(t,o,n=s=>qc(t,s)){if(!o.length)return i`<p class="empty">${e("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===w()?.id?"mine":l}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${qs(t.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${jc(a)}</small>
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
  `}function jc(t){return"status"in t?[t.account_id===w()?.id&&e("you"),t.bot_account&&e("a program"),t.status==="paused"&&e("paused"),t.away_until&&e("away until {date}",{date:F(t.away_until)}),Uc[t.why_not?.code??""]].filter(Boolean).join(", "):t.position===null?e("too few games"):""}function qc({id:t,clock:o,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return l;let{username:a}=s,r=async()=>{let p=await u("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:t},{username:a});await G(`/games/${p.id}`)},c=s.away_until&&n&&o.bank_seconds>=E?e("They are on vacation, so their clock stands still until they are back."):"",d={title:e("Challenge {username}?",{username:a}),text:[e("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:gt(o)}),c].join(" "),yes:e("Challenge"),kind:"primary"};return g(e("Challenge"),()=>T(d,r),{kind:"small primary",label:e("Challenge {username}",{username:a})})}async function zc({params:t,query:o,signal:n}){let s={ladder_id:t.id},a=Number(o.get("season")),r=await u("GET /v1/ladders/{ladder_id}",s),m=_t(r.you)&&!o.has("top")?r.you?.username:void 0,[c,d,p,h,f,v,S]=await Promise.all([oe(),a?P("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):P("GET /v1/ladders/{ladder_id}/standings",{...s,around:m}),P("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),P("GET /v1/games",{...s,status:"running",limit:6}),r.you?W("GET /v1/games",{...s,status:"running",mine:!0}):[],W("GET /v1/ladders/{ladder_id}/seasons",s),Qe(r)]);He.whenAnyComes(D,n),Ee(n),Vo(r,n);let y=`/ladders/${r.id}`,N=v.filter(({status:ve})=>ve==="closed"),A=N.find(({number:ve})=>ve===a),j=A??r.season,O=()=>h.items.filter(({you:ve})=>ve===null),C=!a&&d.items.some(({position:ve,account_id:Ft})=>ve===1&&Ft===w()?.id),ee=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${go(r,c)}</p>
        </div>
        ${$t(r)?i`<a class="button" href="${y}/organise"
                >${z("settings")}${e("Organise")}</a
              >`:l}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:l}
      <div class="columns">
        <div class="stack">
          ${A?l:Vc(r,C,f,c)}
          ${S.length&&!A?i`<section class="stack" aria-label=${e("From the organisers")}>
                  <h2>${e("From the organisers")}</h2>
                  ${It(S)}
                </section>`:l}
          ${pr(r,N,A)}
          <div class="heading">
            <h2>
              ${a?e("Season {number}: final table",{number:a}):e("Standings")}
            </h2>
            ${A?_s(r,A):l}
          </div>
          ${j?bs(r,j):l}
          ${ee&&!a?i`<a href="${y}?top">${e("Show from the top")}</a>`:l}
          ${Jo(r,d.items)} ${U(d)}
          ${A?l:Hc(r)}
        </div>
        <div class="stack">
          ${O().length?i`<h2>${e("In play")}</h2>
                  ${Kn(O(),c,"")}${U(h)}`:l}
          <h2>${e("Results")}</h2>
          ${Ko(p.items)} ${U(p)}
          <details class="card">
            <summary>${e("How this ladder works")}</summary>
            ${Kc(r,c)}
          </details>
          ${fo(r)}
        </div>
      </div>
    `}}function Hc({id:t,name:o,private:n}){let s=()=>Oe(Ne("GET /v1/ladders/{ladder_id}/standings.csv",{ladder_id:t}),"standings.csv");return i`<div class="actions">
    ${g(e("Download as CSV"),s,{kind:"small",icon:"download"})}
    ${n?l:ho(`/ladders/${t}`,o,"small")}
  </div>`}var Vc=(t,o,n,s)=>i`
  ${t.archived_at?i`<p class="note">${e("This ladder was archived on {date}. No more games start.",{date:F(t.archived_at)})}</p>`:dr(t,o)}
  ${n.length?i`<h2>${e("My games")}</h2>
          ${Kn(n,s,"")}`:l}
`;function Kc(t,o){let{season:n,organiser_username:s}=t,a=o.find(({key:r})=>r===t.title);return i`
    <p>
      ${t.format==="rated"?e("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",t.reach)}
      ${e("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${$e([...s?[[e("Organiser"),i`<a href=${Se(s)}><bdi>${s}</bdi></a>`]]:[],...t.co_organisers.length?[[e("Co-organisers"),Q(t.co_organisers.map(({username:r})=>r))]]:[],...n?[[$s(n),e("Closes on {date}",{date:F(n.closes_at)})]]:[],[e("Clock"),gt(t.clock)],[e("Vacation stops clocks"),t.allow_vacation?e("Yes"):e("No")],[e("Take-backs"),t.allow_take_backs?e("If the others agree"):e("No")],...a?ao(a,t.options):[]])}
  `}var hr=100,Jc=250,Qo="",fr=0;async function Qc({query:t,isReload:o}){let n=(t.get("search")??"").slice(0,hr);o||(Qo=n);let s={order:"active",search:n||void 0},[a,r,m]=await Promise.all([oe(),P("GET /v1/ladders",s),w()?W("GET /v1/ladders",{...s,mine:!0}):[]]),c=h=>i`
    <a class="row" href="/ladders/${h.id}">
      ${io(h.title,"thumbnail")}
      ${B(i`<bdi>${h.name}</bdi>`,`${go(h,a)} · ${Xc(h)}`)}
      ${el(h)}
    </a>
  `,d=()=>r.items.filter(({id:h})=>!m.some(f=>f.id===h)),p=!!n&&!m.length&&!r.items.length;return{title:e("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${e("Ladders")}</h1>
        ${ye()?l:i`<a class="button primary" href="/ladders/new">${z("plus")}${e("New ladder")}</a>`}
      </header>
      <p class="faint">${e("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${e("Search by name")}
          placeholder=${e("Search by name")}
          maxlength=${hr}
          .value=${no(Qo)}
          @input=${Zc}
        />
        <div role="status">
          ${p?i`<p class="empty">${e("No ladder has “{search}” in its name.",{search:n})}</p>`:l}
        </div>
      </div>
      ${m.length?i`<h2>${e("Mine")}</h2>
              ${k(m,c,"")}`:l}
      ${m.length&&d().length?i`<h2>${e("Others")}</h2>`:l}
      ${d().length?k(d(),c,""):l} ${U(r)}
      ${ye()&&!n&&!m.length?i`<p class="empty">${zo}</p>`:l}
    `}}function Zc({target:t}){Qo=t.value,clearTimeout(fr),fr=setTimeout(()=>{if(!t.isConnected)return;let o=Qo.trim();history.replaceState(history.state,"",o?`?${new URLSearchParams({search:o})}`:location.pathname),D()},Jc)}function Xc({last_game_on:t}){if(!t)return e("no games yet");let o=Math.floor(-ft(t)/E);return o<2?e("new games lately"):$("no new game for {count} day","no new game for {count} days",o)}function el(t){let{you:o}=t;return o?.status==="invited"?i`<span class="pill bright">${e("Invited")}</span>`:o&&_t(o)?i`<b>${bt(o)}</b>`:_e(t)?i`<span class="pill">${e("Organiser")}</span>`:l}var tl=1e3,he={width:420,height:220,left:40,right:12,top:12,bottom:26},ol=60,nl=50;async function sl({params:{id:t,username:o}}){let[n,s]=await Promise.all([u("GET /v1/ladders/{ladder_id}",{ladder_id:t}),W("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:t,username:o},1e3)]),a=[tl,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),m=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${B(e("{place} place",{place:ie(c.rank)}),F(c.at))}
      ${ks(c.change)}<b>${bt(c)}</b>
    </a>
  `;return{title:e("{username} in {ladder}",{username:o,ladder:n.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${o}</bdi></h1>
            <p class="faint">
              ${we("in {ladder}",{ladder:i`<a href="/ladders/${t}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${Se(o)}>${e("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${al(a)}</div>`:l}
        ${k(r.slice(-nl).toReversed(),m,e("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function al(t){let o=t.length-1,[n,s]=[Math.min(...t),Math.max(...t)],a=[10,25,50,100,250].find(y=>s-n<=4*y)??500,[r,m]=[Math.floor(n/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[he.height-he.bottom,he.width-he.right],p=y=>he.left+y/o*(d-he.left),h=y=>c-(y-r)/(m-r)*(c-he.top),f=Array.from({length:(m-r)/a+1},(y,N)=>r+N*a),v=t.map((y,N)=>`${p(N)},${h(y)}`).join(" "),S=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",o,{first:String(t[0]),last:String(t[o]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${he.width} ${he.height}"
      role="img"
      aria-label=${S}
    >
      ${f.map(y=>jn`
          <path class="level" d="M${he.left} ${h(y)}H${d}" />
          <text x=${he.left-6} y=${h(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${he.left},${c} ${v} ${d},${c}" />
      <polyline points=${v} />
      ${o>ol?null:t.map((y,N)=>jn`<circle cx=${p(N)} cy=${h(y)} r="3.5" />`)}
      <text x=${he.left} y=${he.height-6}>${e("Joined")}</text>
      <text x=${d} y=${he.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",o)}
      </text>
    </svg>
  `}function Zo(t){let{at:o,where:n}=ce(t),s=b(async m=>{let c=m.text("username");await u(`PUT ${o}/co-organisers/{username}`,{...n,username:c}),m.clear()}),a=m=>i`
    <div class="row">
      ${B(i`<bdi>${m.username}</bdi>`,e("Co-organiser"))} ${rl(t,m)}
    </div>
  `,r=_(e("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${e("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:t.organiser_username??""})}
    </p>
    ${t.co_organisers.length?k(t.co_organisers,a,""):l}
    ${tt(t)?x(r,e("Appoint"),s,{kind:"inline",button:""}):l}
  `}function rl(t,{account_id:o,username:n}){let{at:s,where:a}=ce(t),r=()=>u(`DELETE ${s}/co-organisers/{username}`,{...a,username:n});if(o===w()?.id){let c={title:e("Step down as a co-organiser?"),text:e("Your webhooks for it are deleted. Only the organiser can name you again."),yes:e("Step down")},d=()=>r().then(()=>G(pe(t)));return g(e("Step down"),()=>T(c,d),{kind:"small"})}if(!tt(t))return l;let m={title:e("Drop {username} as a co-organiser?",{username:n}),text:e("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:e("Drop")};return g(e("Drop"),()=>T(m,b(r)),{kind:"small quiet",label:e("Drop {username}",{username:n})})}function Xo(t){let{at:o,where:n}=ce(t),s={title:me(t)?e("Hand the ladder over?"):e("Hand the tournament over?"),text:e("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:e("Hand over"),fields:_(e("To this member"),"username")},a=async r=>{await u(`POST ${o}/organiser`,n,{username:r.text("username")}),await G(pe(t))};return g(e("Hand over"),()=>T(s,a))}var il=1e3,Vt=null,ml=({starts_at:t})=>t!==null&&ft(t)<=0;function gr(t,o){t?.starts_at&&setTimeout(()=>o.aborted||D(),il)}function en(t,o,n=!1,s){let{at:a,where:r}=ce(t),{revision:m,byes:c}=o,d=[...o.tables.map(({usernames:O})=>O),c],p=Vt?.revision===m?Vt:null,h=({table:O})=>O===o.tables.length,f=!me(t),v=O=>{let C=structuredClone(d);return O(C),Vt=null,u(`PUT ${a}/next-round`,r,{revision:m,tables:C.slice(0,-1)})},S=b((O,C)=>v(ee=>{ee[O.table][O.seat]=d[C.table][C.seat],ee[C.table][C.seat]=d[O.table][O.seat]})),y=({table:O,seat:C})=>v(ee=>ee[O].unshift(...ee[O].splice(C,1)));function N(O){let C=p?.table===O.table&&p.seat===O.seat,ee=()=>p&&!C?S(p,O):Vt=C?null:{...O,revision:m},ve=f&&O.seat===0&&!h(O),Ft=i`<bdi>${d[O.table][O.seat]}</bdi>
      ${ve?i`<small>${e("moves first")}</small>`:l}`,Ys=n&&(h(O)||(p??O).table!==O.table);return g(Ft,ee,{kind:"chip",pressed:C,disabled:Ys})}function A(O,C){if(!O.length)return l;let ee=h({table:C,seat:0})?e("No opponent"):e("Table {number}",{number:C+1}),ve=o.tables[C]&&s?.(o.tables[C]),Ft=p?.table===C;return i`
      <div class="proposed" role="group" aria-label=${ee}>
        <h3>${ee} ${ve?i`<small>${ve}</small>`:l}</h3>
        <div class="chips">${O.map((Ys,Oi)=>N({table:C,seat:Oi}))}</div>
        ${Ft?j(p):l}
      </div>
    `}function j(O){let C=d[O.table][O.seat],ee=f&&O.seat>0&&!h(O);return i`<div class="note compact choosing">
      <span role="status">${e("Tap a player to swap with {username}.",{username:C})}</span>
      ${ee?L(e("Move first"),()=>y(O),{kind:"small"}):l}
      ${Qs("x",e("Never mind"),()=>Vt=null)}
    </div>`}return ml(o)?i`<p role="status">${e("The games are being dealt…")}</p>`:i`
    <p>${cl(o)}</p>
    <div class="actions">${re(m,ll(t,o))}</div>
    <p class="faint">
      ${n?e("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):e("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(A)}
  `}var cl=({starts_at:t})=>t?e("They start by themselves on {when} ({left}).",{when:R(t),left:qe(t)}):e("They wait for an organiser to start them.");function ll(t,{revision:o,tables:n}){let{at:s,where:a}=ce(t),r={title:e("Start these games?"),text:$("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",n.length),yes:e("Start"),kind:"primary"},m=b(()=>u(`POST ${s}/next-round/start`,a,{revision:o}));return g(e("Start now"),()=>T(r,m),{kind:"primary",icon:"play"})}var vr={kind:"inline",button:""};function tn(t,o,n){let{at:s,where:a}=ce(t),r=b(async y=>{await u(`POST ${s}/invitations`,a,{username:y.text("username")}),y.clear()}),m=b(y=>u(`POST ${s}/bots`,a,{level:y.text("level")})),c=y=>u(`DELETE ${s}/members/{username}`,{...a,username:y,if_status:"invited"}),d=({username:y})=>i`
    <div class="row">
      ${B(i`<bdi>${y}</bdi>`,e("Invited"))}
      ${L(V("an invitation","Withdraw"),()=>c(y),{kind:"small",label:e("Withdraw the invitation of {username}",{username:y})})}
    </div>
  `,[p,h,f]=me(t)?[e("The ladder's link"),e("The link shows the ladder, but lets nobody in. Invite by username, or make an invitation link."),e("A house bot, for when nobody else waits")]:[e("The tournament's link"),e("The link shows the tournament, but lets nobody in. Invite by username, or make an invitation link."),e("A house bot, to fill a table")],v=o.bot_levels.map(y=>Y(y,aa(y))),S=me(t)||t.takes_entries;return i`
    ${Be(p,location.origin+pe(t))}
    ${t.access==="open"?l:i`<small>${t.private?e("It is private, so the link works only for those whom you have invited."):h}</small>`}
    ${x(_(e("Invite a player"),"username"),e("Invite"),r,vr)}
    ${n.length?k(n,d,""):l}
    ${S?x(H(f,"level",v,{value:"normal"}),e("Add bot"),m,vr):l}
  `}var dl=30*E;function Me(t,o){let n=[t.fields,_(e("Reason, which everyone sees"),"reason")],s=async a=>{await o(a.text("reason"),a),q(e("The ruling is made, and its players are told."))};T({...t,fields:n},b(s))}var rt=(t,o,n,s=e("Choose…"))=>H(t,o,[Y("",s),...n.map(a=>Y(a,a))]);function Pt(t,o){if(t.text(o))return t.text(o);throw new Z({status:422,faults:{[o]:{code:"nobody_chosen"}}})}function Kt({competition:t,game_id:o}){let{at:n,where:s}=ce(t);return{at:n,where:{...s,game_id:o}}}function Ts(t,o){let{at:n,where:s}=Kt(t),a=o?{title:e("{game}: pause the clocks?",{game:t.name}),text:me(t.competition)?e("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):e("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:e("Pause clocks")}:{title:e("{game}: resume the clocks?",{game:t.name}),text:e("Each clock runs on from where it stopped."),yes:e("Resume clocks")},r=m=>u(`POST ${n}/games/{game_id}/clocks`,s,{paused:o,reason:m});return g(a.yes,()=>Me({...a,kind:"primary"},r))}function wr(t){let{at:o,where:n}=Kt(t),a={value:t.competition.clock.bank_seconds>=E?E:5*K,min:1,max:dl},r={title:e("{game}: add time?",{game:t.name}),text:e("It is added to what is left on the clock, and cannot be taken away again."),yes:e("Add time"),kind:"primary",fields:[rt(e("For whom"),"username",t.people,e("Every player")),se(e("Time to add"),"seconds",{...a,units:[K,J,E]})]};return g(r.yes,()=>Me(r,(m,c)=>u(`POST ${o}/games/{game_id}/time`,n,{reason:m,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function yr(t){let{at:o,where:n}=Kt(t),s=[e("The game ends now, and its players are placed by their scores as they stand."),me(t.competition)&&e("If nobody has moved, it is dropped instead."),e("It cannot be played on, but you can correct the places.")],a={title:e("{game}: end it on its scores?",{game:t.name}),text:s.filter(Boolean).join(" "),yes:e("End the game")},r=m=>u(`POST ${o}/games/{game_id}/end`,n,{reason:m});return g(e("End on scores"),()=>Me(a,r))}function $r(t){let{at:o,where:n}=Kt(t),s=[e("They rank below everyone who stays. If others play on, a bot takes their seat."),me(t.competition)?e("They are paused in the ladder until they come back."):e("If they have made no move, they are also withdrawn from the tournament.")],a={title:e("{game}: have a player forfeit?",{game:t.name}),text:s.join(" "),yes:e("Forfeit"),fields:rt(e("Who forfeits"),"username",t.people)};return g(a.yes,()=>Me(a,(r,m)=>u(`POST ${o}/games/{game_id}/forfeit`,n,{reason:r,username:Pt(m,"username")})))}function on(t,o=[],n=!1){let{at:s,where:a}=Kt(t),r=[e("Those ticked start a new game, and this one counts for nothing."),!me(t.competition)&&e("The others are withdrawn, unless you reseat them in this round."),n&&e("It gets deals of its own.")],m=d=>I(d,"usernames",{value:d,on:t.seated.includes(d)}),c={title:e("{game}: deal it again?",{game:t.name}),text:r.filter(Boolean).join(" "),yes:e("Deal again"),fields:i`<fieldset>
      <legend>${e("Who plays")}</legend>
      ${[...t.seated,...o].map(m)}
    </fieldset>`};return g(e("Reseat"),()=>Me(c,(d,p)=>{let h=p.all("usernames");if(h.length<2)throw new Z({status:422,detail:e("Tick at least two players.")});return u(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:h})}))}function Jt(t,o,n,s="small"){let{at:a,where:r}=ce(t),m=n.map((h,f)=>Y(String(f+1),ie(f+1))),c=({username:h,rank:f})=>H(h,`ranks.${h}`,m,{value:String(f)}),d={title:e("Correct this result?"),text:me(t)?e("Ratings and places are worked out again. Players can share a place."):e("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:e("Correct"),kind:"primary",fields:i`<div class="pair places">${n.map(c)}</div>`},p=(h,f)=>{let v=Object.fromEntries(n.map(({username:S})=>[S,f.number(`ranks.${S}`)]));return u(`POST ${a}/results/{game_id}/correct`,{...r,game_id:o},{reason:h,ranks:v})};return g(e("Correct"),()=>Me(d,p),{kind:s})}var it=(t,o,n="")=>g(e("Read the chat"),()=>pl(t,o),{kind:n});async function pl(t,o){let{at:n,where:s}=ce(t),a=`GET ${n}/games/{game_id}/messages`,m=(await W(a,{...s,game_id:o},1e3)).map(c=>ga(c,{id:o,you:null}));De(e("Chat"),c=>i`
      ${m.length?i`<div>${m}</div>`:i`<p class="empty">${e("There is nothing to read.")}</p>`}
      <div class="actions">${g(e("Close"),c)}</div>
    `)}var ul=e("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),We=t=>[_(e("Name"),"name",{value:t?.name}),le(e("Description (optional)"),"description",t?.description??""),cr(t)],Fe=t=>({name:t.text("name"),description:t.text("description").replaceAll(`\r
`,`
`),...lr(t)}),sn=t=>i`
  ${po(t?.clock,ul)} ${hl(t)}
  ${I(e("By invitation only"),"invitation",{on:t?.access==="invitation"})}
  ${I(e("Vacation stops the clocks"),"allow_vacation",{on:t?.allow_vacation??!0,hint:e("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${I(e("Allow take-backs"),"allow_take_backs",{on:t?.allow_take_backs,hint:e("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${I(e("Players' own programs may join"),"allow_bots",{on:t?.allow_bots,hint:t?.allow_bots?e("Unticking this removes those that have joined."):""})}
`,an=t=>({clock:uo(t),access:t.isOn("invitation")?"invitation":"open",allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs"),allow_bots:t.isOn("allow_bots")});function hl(t){let{season:o,seasons:n}=t??{},s=o?e("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:o.number,date:F(o.closes_at)}):e("Leave it empty for no seasons. No game starts in a season's last sixth.");return[se(e("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[E,J],min:K,max:1100*E,optional:!0,hint:s}),nn(e("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function rn(t){let o=t.seconds("seasons.length_seconds");return o?{length_seconds:o,min_games:t.number("seasons.min_games")}:null}function br(t){return t.format==="rated"?[se(e("Wait for a better pairing"),"pairing_wait_seconds",{value:t.pairing_wait_seconds,units:[K,1,J,E],min:0,max:30*E,hint:e("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),I(e("Review pairings"),"review_pairings",{on:t.review_pairings,hint:e("New games wait on this page until an organiser starts them.")})]:[nn(e("Members above that can be challenged"),"reach",t.reach,1,100),nn(e("Games at once as the challenger"),"max_outgoing",t.max_outgoing,1,Dt),nn(e("Games at once as the defender"),"max_incoming",t.max_incoming,1,Dt),se(e("Wait before a pair can play again"),"rematch_wait_seconds",{value:t.rematch_wait_seconds,units:[E,J],min:0,max:90*E})]}var _r=(t,{format:o})=>o==="rated"?{pairing_wait_seconds:t.seconds("pairing_wait_seconds")??0,review_pairings:t.isOn("review_pairings")}:{reach:t.number("reach"),max_outgoing:t.number("max_outgoing"),max_incoming:t.number("max_incoming"),rematch_wait_seconds:t.seconds("rematch_wait_seconds")??0},nn=(t,o,n,s,a)=>_(t,o,{type:"number",value:n,min:s,max:a});var fl=["options","clock","allow_vacation","allow_take_backs"];function cn(t,o){if(t.archived_at){let s=a=>kr(t,mn(Fe(a),t));return x(We(t),e("Save settings"),s)}let n=i`
    ${We(t)} ${lo(o,t.options)} ${sn(t)}
    ${br(t)}
    ${I(e("Paused"),"paused",{on:t.paused,hint:e("No new games. Running ones go on.")})}
  `;return x(n,e("Save settings"),async s=>{let a=mn(Ve(o,s),t.options),r={...Fe(s),...an(s),..._r(s,t),paused:s.isOn("paused")};await kr(t,{...mn(r,t),...!xs(a)&&{options:a},...await gl(rn(s),t)})})}var mn=(t,o)=>Object.fromEntries(Object.entries(t).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(o[n]))),xs=t=>Object.keys(t).length===0;async function gl(t,{id:o,seasons:n}){if(!t)return n?{seasons:null}:{};let s=mn(t,n??{});if(xs(s))return{};let a=await u("GET /v1/ladders/{ladder_id}",{ladder_id:o}),r={...t,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function kr(t,o){if(xs(o))q(e("You changed nothing, so nothing was saved."));else{let n=await u("PATCH /v1/ladders/{ladder_id}",{ladder_id:t.id},o),s=[e("Saved."),fl.some(a=>a in o)&&e("Running games keep their rules."),"seasons"in o&&vl(t,n)];q(s.filter(Boolean).join(" "))}await D()}function vl(t,{season:o,seasons:n}){if(!o)return"";let{number:s}=o;return t.season?n?e("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):e("Season {number} runs to its close, and no other follows it.",{number:s}):e("Season {number} has begun.",{number:s})}var Tr=(t,o)=>({title:e("Organising {name}",{name:t.name}),view:()=>i`
    <div class="narrow stack">
      ${nt(t)} ${xt()}
      <section class="card">
        <h2>${e("Settings")}</h2>
        ${cn(t,o)}
      </section>
      ${t.organiser_id?i`<div class="actions">${Ss(t)}</div>`:l}
    </div>
  `});function Ss(t){let{id:o,archived_at:n}=t,s={ladder_id:o},a={title:e("Delete this ladder?"),text:e("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:e("Delete")},r=async()=>{await u("DELETE /v1/ladders/{ladder_id}",s),await G("/ladders")};return[Xo(t),n?l:g(e("Delete the ladder"),()=>T(a,r))]}var ln=({seats:t})=>t.flatMap(({username:o,status:n,bot_level:s})=>o&&n==="playing"&&!s?o:[]);function dn({seats:t,waiting_on:o}){let n=o.map(r=>t[r]);if(!n.length)return e("Being scored");let s=Q(n.map(({username:r})=>r??"")),{deadline:a}=n[0];return[e("Waiting for {names}",{names:s}),a&&qe(a)].filter(Boolean).join(" · ")}var pn=(t,o)=>[o===!0?l:Ts(t,!0),o===!1?l:Ts(t,!1),wr(t),yr(t),t.people.length?$r(t):l],un=t=>i`<a class="button" href="/games/${t}">${e("Watch")}</a>`,hn=({title:t,notes:o,arePaused:n},s)=>i`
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
`;var xr=(t,o)=>o.items.length?i`<section class="stack" aria-label=${e("In play")}>
        <div>
          <h2>${e("In play")}</h2>
          <p class="faint">${e("Tap a game to make a ruling.")}</p>
        </div>
        ${k(o.items,n=>wl(t,n),"")} ${U(o)}
      </section>`:l;function wl(t,o){let n=o.seats.map(({username:m})=>m??""),[s,a]=[Q(n),o.clocks_paused],r={competition:t,game_id:o.id,name:s,seated:n,people:ln(o)};return hn({title:s,notes:[dn(o)],arePaused:a},[pn(r,a),yl(r),t.archived_at?l:on(r),it(t,o.id),un(o.id)])}function yl({competition:t,game_id:o,people:n}){let s={title:e("Substitute a player?"),text:e("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:V("to bring one in","Substitute"),fields:[rt(e("Who goes"),"username",n),_(e("The member who takes their seat"),"substitute")]};return g(s.yes,()=>Me(s,(a,r)=>u("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:t.id,game_id:o},{reason:a,username:Pt(r,"username"),substitute:r.text("substitute")})))}async function $l({params:t,signal:o}){let n={ladder_id:t.id},s=await u("GET /v1/ladders/{ladder_id}",n);if(!w())return de(401);if(!$t(s))return de(403,e("Only its organiser can do that."));let a=(await oe()).find(({key:y})=>y===s.title);if(Ee(o),!_e(s))return Tr(s,a);let[r,m,c,d,p,h,f,v,S]=await Promise.all([P("GET /v1/ladders/{ladder_id}/standings",n),W("GET /v1/ladders/{ladder_id}/invitations",n),P("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),wo(s.id),W("GET /v1/ladders/{ladder_id}/seasons",n),P("GET /v1/games",{...n,status:"running",limit:6}),vo(s),Qe(s),s.archived_at?null:Et(St(s))]);return He.whenAnyComes(D,o),Vo(s,o),gr(f,o),{title:e("Organising {name}",{name:s.name}),view:()=>i`
      ${nt(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?bl(s,f):l}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${e("Bring players in")}</h2>
            ${tn(s,a,m)}
          </section>
          ${S?.()} ${xr(s,h)}
          ${M(e("Message all"),[jo(s),It(v)])}
          ${ur(s,p)}
          <h2>${e("Members")}</h2>
          ${Jo(s,r.items,y=>kl(n,y))}
          ${U(r)}
          <h2>${e("Results")}</h2>
          ${Ko(c.items,y=>_l(s,y))}
          ${U(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${e("Set a game")}</h2>
            ${xl(n,s)}
          </section>
          <section class="card">
            <h2>${e("Post to a chat")}</h2>
            <p class="faint">
              ${e("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${yo(d,n)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${e("Settings")}</h2>
            ${cn(s,a)}
          </section>
          ${M(e("Co-organisers"),Zo(s))}
          <section class="card">
            <h2>${e("Records and handover")}</h2>
            ${Sl(n,s)}
          </section>
        </div>
      </div>
    `}}var bl=(t,o)=>M(e("Next pairings"),o?en(t,o):i`<p>
          ${e("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),_l=(t,o)=>i`
  <span class="lines end">
    ${o.reason==="cancelled"?l:Jt(t,o.game_id,o.players,"small quiet")}
    ${Tl({ladder_id:t.id},o)}
    ${it(t,o.game_id,"small quiet")}
  </span>
`;function kl(t,{username:o}){let n=e("Their running games go on. Only an invitation lets them back."),s=()=>T({title:e("Remove {username}?",{username:o}),text:n,yes:e("Remove")},b(()=>u("DELETE /v1/ladders/{ladder_id}/members/{username}",{...t,username:o})));return g(e("Remove"),s,{kind:"small quiet",label:e("Remove {username}",{username:o})})}function Tl(t,{game_id:o}){let n={title:e("Annul this result?"),text:e("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:e("Annul"),fields:_(e("Reason, which everyone sees"),"reason")},s=a=>u("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...t,game_id:o},{reason:a.text("reason")});return g(e("Annul"),()=>T(n,b(s)),{kind:"small quiet"})}function xl(t,{table_size:o}){let n=Array.from({length:o},(r,m)=>`usernames.${m}`),s=async r=>{let m=await u("POST /v1/ladders/{ladder_id}/games",t,{usernames:n.map(r.text)});await G(`/games/${m.id}`)},a=n.map((r,m)=>_(e("Player {number}",{number:m+1}),r));return x(i`<div class="pair">${a}</div>`,e("Start the game"),s,{button:""})}function Sl(t,o){let n=(s,a)=>g(s,()=>Oe(Ne(`GET /v1/ladders/{ladder_id}/${a}.csv`,t),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${n(e("Standings (CSV)"),"standings")} ${n(e("Results (CSV)"),"results")}
      ${tt(o)||w()?.admin?Ss(o):l}
    </div>
  `}var Ol=[Y("rated",e("Rated: the server pairs the members")),Y("challenge",e("Challenge: members pick whom to play"))];async function El(){if(ye())return Ho();let t=new co(await oe(),null),o="rated",n=m=>{o=m,xe()},s=()=>Array.from({length:t.title.max_players-1},(m,c)=>Y(c+2,$("{count} player","{count} players",c+2))),a=()=>i`
    ${We()} ${t.titleField()}
    ${H(e("Format"),"format",Ol,{value:o,onChange:n})}
    ${o==="rated"?H(e("Table size"),"table_size",s()):l}
    ${t.optionFields("ladder_presets")} ${sn()}
  `,r=async m=>{let c={...Fe(m),...an(m),options:Ve(t.title,m),seasons:rn(m),title:t.title.key,format:o,table_size:m.number("table_size")||2},d=await u("POST /v1/ladders",{},c);await qo(d)};return{title:e("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("New ladder")}</h1>
        ${w()?.guest??!0?i`<p class="note">
                <span>${e("An organiser needs an account.")}</span>
                <a class="button small" href=${ne("/sign-up")}>${e("Sign up")}</a>
              </p>`:x(a(),e("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var Sr=2e3,Er=({id:t})=>u("GET /v1/tournaments/{tournament_id}",{tournament_id:t});function Ir(t,o){Ee(o);let n=async()=>{if(o.aborted)return;let s=document.hidden?t:await Er(t).catch(()=>t);if(o.aborted)return;t.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(t)?D():setTimeout(n,Sr)};t.finished_at||setTimeout(n,Sr)}var Os=()=>new Z({status:409,detail:e("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Or=({status:t,check_in_open:o,progress:n})=>[t,o,n?.stage,n?.round].join();async function Qt(t){if(Or(await Er(t))!==Or(t))throw Os()}var fn={swiss:e("Swiss"),round_robin:e("Round robin"),knockout:e("Knockout")},Ae=t=>t.toLocaleString(et,{maximumFractionDigits:2}),Es=t=>t.toLocaleString(et,{signDisplay:"exceptZero"}),gn=({points:t})=>e("Points by place: {points}.",{points:t.map(Ae).join(" –⁠ ")}),X=(...t)=>t.filter(Boolean).join(" "),ae=({account_id:t})=>t===w()?.id,mt=({username:t})=>i`<a href=${Se(t)}><bdi>${t}</bdi></a>`,Ze=({organiser_id:t,co_organisers:o})=>t===w()?.id||o.some(ae),vn=t=>Ze(t)||w()?.admin,Pe=({finished_at:t})=>t!==null,ct=({league:t,stages:o},n)=>o[t?0:n-1],lt=(t,o)=>o===t.length-1&&t[o].format==="knockout"&&(t[o-1]?.advance??1/0)<=t[o].table_size;function dt({league:t,stages:o},n){return t?e("Season {number}",{number:n}):lt(o,n-1)?e("Final"):e("Stage {number}",{number:n})}function Ar(t,o){let{league:n,stages:s}=t;if(n||lt(s,o-1))return dt(t,o);let a=fn[s[o-1].format];return s.length===1?a:e("Stage {number}: {format}",{number:o,format:a})}function fe({league:t,stages:o},n,s){return t?e("Season {stage}, round {round}",{stage:n,round:s}):o.length===1?e("Round {round}",{round:s}):lt(o,n-1)?e("Final"):e("Stage {stage}, round {round}",{stage:n,round:s})}var Rt=({league:t},o)=>t?e("Division {number}",{number:o}):e("Group {number}",{number:o});function Nt(t,o){let n=o.some(({group:s})=>s>1);return({group:s})=>n?Rt(t,s):""}var wn=(t,o)=>[ea(o,t.title),t.league?e("League"):Q([...new Set(t.stages.map(({format:n})=>fn[n]))]),$("{count} player","{count} players",t.member_count).replace(" "," "),...t.private?[e("private")]:[]].join(" · ");var Is=20;function Pr(t,o,n,s){let[a,r]=Il(t,o,n,s);return M(a,r,"pressing")}function Il(t,o,n,s){let{status:a,league:r,stages:m,winners:c,progress:d}=t,p=S=>i`<p>${S}</p>`;if(a==="registering")return[t.check_in_open?e("Check-in is open"):e("Sign-up is open"),Al(t,o)];if(a==="cancelled")return[V("a tournament","Cancelled"),p(e("No more games start."))];if(a==="finished"){let S=Q(c.map(({username:N})=>N)),y=$("{names} won","{names} won",c.length,{names:S});return[c.length?y:V("a tournament","Finished"),p(e("The tournament is over."))]}if(s)return[fe(t,s.stage,s.round),Rl(t,s)];if(!n&&d?.stage===1&&!d.round)return[e("About to begin"),p(e("The first round is being paired."))];if(!n)return[e("Between rounds"),p(e("The next pairings will show here."))];let[h,f]=[n.stage??1,n.round??1],v=m[r?0:h-1].format==="round_robin";return[e("{round}: pairings",{round:fe(t,h,f)}),en(t,n,v,Nt(t,n.tables))]}var Rr=t=>t.filter(({status:o})=>["active","waiting"].includes(o)),Nr=({check_in_open:t},o)=>Rr(o).filter(({checked_in:n,bot_level:s})=>t&&!n&&!s).map(({username:n})=>n),Cr=t=>Q(t.length>Is?[...t.slice(0,Is),$("{count} other","{count} others",t.length-Is)]:t);function Al(t,o){let{member_count:n,waiting_count:s,check_in_open:a,starts_at:r}=t,m=Nr(t,o),c=Rr(o).length-m.length,d=[$("{count} player has a place.","{count} players have a place.",n),s&&$("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&$("{count} has checked in.","{count} have checked in.",c),r?e("It starts by itself on {when}.",{when:R(r)}):e("It starts when you say."),c<2&&e("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${m.length?i`<p class="note">${e("Not checked in: {names}.",{names:Cr(m)})}</p>`:l}
    <div class="actions">${Pl(t,c,m)}</div>
  `}function Pl(t,o,n){let s={tournament_id:t.id},a=Math.min(o,t.max_players),r=[$("It starts with {count} player.","It starts with {count} players.",a),n.length&&$("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",n.length,{names:Cr(n)}),t.review_pairings?e("You see the first round's pairings before its games begin."):e("The first round's games begin at once.")],m={title:e("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:e("Start"),kind:n.length?"danger":"primary"},c=b(async()=>{await Qt(t);let p=await W("GET /v1/tournaments/{tournament_id}/members",s);if(Nr(t,p).some(h=>!n.includes(h)))throw Os();await u("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:o<2};return g(e("Start the tournament"),()=>T(m,c),d)}function Rl(t,{tables:o,deadline:n}){let s=o.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${$("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:o.length})}</b
      >
      ${n?e("Games end on their scores on {when} ({left}).",{when:R(n),left:qe(n)}):e("The round has no deadline.")}
    </p>
    <div class="actions">${Nl(t,n)}</div>
  `}function Nl(t,o){let n=b(async m=>{await Qt(t),await u("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:t.id},{deadline:m?new Date(Hs()+1e3*m).toISOString():null})}),s=t.clock.bank_seconds<E?[K,J,E]:[E,J,K],a={title:e("When should this round end?"),text:e("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:e("Set the deadline"),kind:"primary",fields:se(e("From now"),"deadline",{units:s,min:K,max:365*E})},r={title:e("Lift this round's deadline?"),text:e("The round then lasts until its last game ends. Every player is told."),yes:e("Lift the deadline"),kind:"primary"};return[g(o?e("Move the deadline"):e("Set a deadline"),()=>T(a,m=>n(m.seconds("deadline")))),o?g(e("Lift the deadline"),()=>T(r,()=>n(null))):l]}var Cl={no_show:e("Withdrawn as absent"),not_checked_in:e("Did not check in"),removed:e("Removed"),replaced:e("Replaced by a substitute")};function Br(t,o){let n=o.filter(({status:r})=>r==="waiting"),s=o.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${B(i`<bdi>${r.username}</bdi>`,Bl(t,r))}
      ${As(r)&&!t.finished_at?Ll(t,r):l}
    </div>
  `;return i`
    <section class="stack" aria-label=${e("Players")}>
      <h2>${e("Players")}</h2>
      ${t.status==="running"?Ml(t,o):l}
      ${k(s,a,e("Nobody has signed up yet."))}
      ${n.length?i`<h3>${e("Waiting list")}</h3>
              ${k(n,a,"")}`:l}
    </section>
  `}var As=({status:t})=>t==="active"||t==="waiting";function Bl({check_in_open:t,status:o},n){if(!As(n))return Cl[n.left_reason??""]??e("Withdrawn");let s=n.checked_in?i`<span class="gained">${e("Checked in")}</span>`:i`<span class="lost">${e("Not checked in")}</span>`;return[n.bot_level?e("A house bot"):t&&s,o==="running"&&n.status==="active"&&!n.has_a_place&&e("Not seated yet"),n.seed&&e("Seed {number}",{number:n.seed})].filter(Boolean).map((r,m)=>[m?" · ":"",r])}function Ll(t,{username:o,status:n,has_a_place:s}){let a=[s?e("Any game that they are playing is resigned, and they stand last in their stage."):e("They are taken off the list, and told."),e("Only an invitation lets them back.")],r={title:e("Remove {username}?",{username:o}),text:a.join(" "),yes:e("Remove")},m=b(async()=>{await Qt(t),await u("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:t.id,username:o,if_status:n})});return g(e("Remove"),()=>T(r,m),{kind:"small quiet",label:e("Remove {username}",{username:o})})}function Ml({id:t,takes_entries:o,access:n},s){let a=p=>s.filter(p).map(({username:h})=>h),r=a(p=>p.has_a_place&&p.left_reason!=="replaced"),m=a(p=>As(p)&&!p.has_a_place&&!p.bot_level);if(!m.length)return i`<p class="faint">
      ${o&&n==="open"?e("To substitute a player, first have someone new join. You can then give them the place here."):e("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let c={title:e("Substitute a player?"),text:e("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:V("to bring one in","Substitute"),fields:[rt(e("Who goes"),"username",r),rt(e("Who takes their place"),"substitute",m)]},d=()=>Me(c,(p,h)=>u("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:t},{reason:p,username:Pt(h,"username"),substitute:Pt(h,"substitute")}));return i`<div class="actions">${g(e("Substitute a player"),d)}</div>`}var Zt=null,Ps=()=>Zt=null;function Lr({id:t,seeding_ladder_id:o},n){let s=n.map(({username:d})=>d),a=n.filter(({seed:d})=>d).toSorted((d,p)=>(d.seed??0)-(p.seed??0)).map(({username:d})=>d),r=Zt?.filter(d=>s.includes(d))??a,m=d=>{let p=r.indexOf(d)+1,h=()=>Zt=p?r.filter(v=>v!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${p?i`<small>${e("Seed {number}",{number:p})}</small>`:l}`;return g(f,h,{kind:"chip",pressed:p>0})},c=async()=>{await u("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:t},{usernames:r}),Ps(),q(e("Saved."))};return i`
    <p class="faint">
      ${e("Tap the top seeds in order, the strongest first.")}
      ${o?e("The rest follow by their places in the ladder, and then by lot."):e("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(m)}</div>
    <div class="actions">
      ${L(e("Save seeds"),c,{kind:"primary",disabled:!Zt})}
      ${g(e("Clear"),()=>Zt=[],{disabled:!r.length})}
    </div>
  `}var Fl=50;async function Mr({id:t,progress:o},n){let s={tournament_id:t},a=async h=>{if(!h)return[];let f=await P("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;f.next;)await f.extend();return f.items},r=o?o.stage-(o.round?0:1):0,[m,c]=await Promise.all([a(r),o?.round_running?u("GET /v1/games",{...s,status:"running",limit:Fl}):{items:[]}]),d=n>0&&n<r?n:r,p=d===r?m:await a(d);return{running:m.find(({finished_at:h})=>!h),games:c.items,finished:p.filter(({finished_at:h})=>h).toReversed(),stage:d,lastStage:r}}var Fr=({number:t})=>e("Table {number}",{number:t});function Gr(t,{running:o,games:n},s){if(!o||t.finished_at)return l;let a=o.tables.toSorted((c,d)=>+c.finished-+d.finished),r=Nt(t,a),m=c=>{let d=n.find(({id:p})=>p===c.game_id);return Gl(t,c,r(c),d,s)};return i`
    <section class="stack" aria-label=${e("Tables")}>
      <div>
        <h2>${e("Tables")}</h2>
        <p class="faint">
          ${e("Tap a table to make a ruling.")}
          ${a.some(({sealed:c})=>c)?e("The tables share their deals, so you cannot open a game until the round ends."):l}
        </p>
      </div>
      ${k(a,m,"")}
      ${o.byes.length?i`<small>${e("No opponent: {names}.",{names:Q(o.byes.map(({username:c})=>c))})}</small>`:l}
    </section>
  `}function Gl(t,o,n,s,a){let{game_id:r,usernames:m,finished:c,sealed:d}=o,p=s?ln(s):m,h={competition:t,game_id:r,name:Fr(o),seated:m,people:p},f=o.unseated.map(({username:A})=>A),v=!c&&(s?.clocks_paused??Dl(r,a)),S=c?e("Finished"):s?dn(s):e("In play"),y=[Dr(o),S,f.length?e("Dealt without {names}",{names:Q(f)}):"",Wr(o)],N=[h.name,n].filter(Boolean).join(" · ");return hn({title:N,notes:y,arePaused:v},[c?l:pn(h,v),Rs(o)?Jt(t,r,o.players,""):l,on(h,f,d),d?l:[it(t,r),un(r)]])}function Dl(t,o){let s=o.flatMap(a=>a.type==="ruling_made"&&a.game_id===t?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var Rs=({players:t})=>t.every(({rank:o})=>o!==null),Dr=t=>Rs(t)?t.players.toSorted((o,n)=>(o.rank??0)-(n.rank??0)).map(({rank:o,username:n})=>`${ie(o??0)} ${n}`).join(", "):Q(t.usernames),Wr=({correction_reason:t})=>t?e("Corrected: {reason}",{reason:t}):"";function Yr(t,{finished:o,stage:n,lastStage:s}){if(!o.length&&s<2)return l;let a=d=>i`<a
      href="${pe(t)}/organise?stage=${d}"
      aria-current=${d===n?"page":l}
      >${dt(t,d)}</a
    >`,r=d=>i`
    <div class="row wrapping">
      <a class="lines" href="/games/${d.game_id}">
        <b>${Fr(d)}</b><small>${Dr(d)}</small
        ><small>${Wr(d)}</small>
      </a>
      ${Rs(d)?Jt(t,d.game_id,d.players):l}
      ${it(t,d.game_id,"small")}
    </div>
  `,m=Array.from({length:s},(d,p)=>p+1),c=d=>{let p=fe(t,d.stage,d.round);return re(p,ue(p,k(d.tables,r,e("No game was played."))))};return i`
    <section class="stack" aria-label=${e("Results")}>
      <h2>${e("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${e("Stages")}>${m.map(a)}</nav>`:l}
      ${o.length?o.map(c):i`<p class="empty">${e("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function Wl({params:t,query:o,signal:n,isReload:s}){let a={tournament_id:t.id},r=await u("GET /v1/tournaments/{tournament_id}",a);if(!w())return de(401);if(!$t(r))return de(403,e("Only its organiser can do that."));let m=e("Organising {name}",{name:r.name});if(Ir(r,n),!_e(r))return{title:m,view:()=>Yl(r)};s||Ps();let[c,d,p,h,f,v,S,y]=await Promise.all([oe(),W("GET /v1/tournaments/{tournament_id}/members",a),W("GET /v1/tournaments/{tournament_id}/invitations",a),vo(r),Mr(r,Number(o.get("stage"))),Qe(r),wo(r.id),r.takes_entries?Et(St(r)):null]),N=c.find(({key:ee})=>ee===r.title),A=r.finished_at!==null,j=r.status==="registering",O=()=>tn(r,N,p),C=()=>i`
    <p class="faint">${e("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${yo(S,a)}
  `;return{title:m,view:()=>i`
      ${nt(r,Ur(r))}
      <div class="columns">
        <div class="stack">
          ${Pr(r,d,h,f.running)}
          ${j?M(e("Bring players in"),O()):l}
          ${j?y?.():l} ${Gr(r,f,v)}
          ${M(e("Message all"),[jo(r),It(v)])}
          ${Yr(r,f)}
        </div>
        <div class="stack">
          ${Br(r,d)}
          ${j&&d.length?ue(e("Seeds"),Lr(r,d)):l}
          ${j||A?l:ue(e("Bring players in"),O())}
          ${j?l:y?.()}
          ${ue(e("Co-organisers"),Zo(r))}
          ${ue(e("Post to a chat"),C())}
          ${tt(r)?ue(A?e("Handover"):e("Hand over or cancel"),jr(r)):l}
        </div>
      </div>
    `}}var Ur=t=>i`<a class="button" href="${pe(t)}/settings"
    >${z("settings")}${e("Settings")}</a
  >`,Yl=t=>i`
  <div class="narrow stack">
    ${nt(t,Ur(t))} ${xt()} ${jr(t)}
  </div>
`;function jr(t){let o={title:e("Cancel this tournament?"),text:e("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:e("Cancel the tournament")},n=b(()=>u("DELETE /v1/tournaments/{tournament_id}",{tournament_id:t.id}));return i`<div class="actions">
    ${Xo(t)}
    ${t.finished_at?l:g(o.yes,()=>T(o,n))}
  </div>`}async function Ul(t){let o=Ke(t),n={search:o||void 0},[s,a,r]=await Promise.all([oe(),P("GET /v1/tournaments",n),w()?W("GET /v1/tournaments",{...n,mine:!0}):[]]);Ee(t.signal),r.sort((p,h)=>Number(Pe(p))-Number(Pe(h)));let m=()=>a.items.filter(({id:p})=>!r.some(h=>h.id===p)),c=p=>i`
    <a class="row" href="/tournaments/${p.id}">
      ${io(p.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${p.name}</bdi></b>
        <small>${wn(p,s)}</small>
        <small class="told">${jl(p)}</small>
      </span>
      ${Jn(p)?i`<span class="pill bright">${Jn(p)}</span>`:l}
    </a>
  `,d=o?e("No tournament has “{search}” in its name.",{search:o}):ye()?zo:e("There is no tournament yet. Anyone with an account can start one.");return{title:e("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${e("Tournaments")}</h1>
        ${ye()?l:i`<a class="button primary" href="/tournaments/new">${z("plus")}${e("New tournament")}</a>`}
      </header>
      <p class="faint">${e("Cups and leagues, played in an evening or over months.")}</p>
      ${Je(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${e("Mine")}</h2>
              ${k(r,c,"")}`:l}
      ${r.length&&m().length?i`<h2>${e("Others")}</h2>`:l}
      ${m().length?k(m(),c,""):l} ${U(a)}
    `}}function jl(t){let{status:o,progress:n,starts_at:s,winners:a,access:r}=t;return o==="cancelled"?e("Called off"):o==="finished"?e("Won by {names}",{names:be(a)}):n?fe(t,n.stage,n.round||1):s?e("Starts on {time}",{time:R(s)}):r==="open"?e("Open for sign-up"):e("By invitation only")}var ge=2e3,Xt=e("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function yn({stages:t,league:o},n){let[s,a]=[t[n],n===t.length-1];return lt(t,n)?e("The final is one game, and its winner takes the title."):X(o?Hl(s,o):ql(s,a),!a&&zl(s),s.format!=="knockout"&&gn(s),s.duplicate&&Xt)}function ql({format:t,table_size:o,rounds:n,group_size:s,advance_per_table:a},r){return t==="swiss"?n?$("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",n,{size:o}):e("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:o}):t==="round_robin"?s?e("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:o}):e("Everyone meets everyone else, at tables of {size}.",{size:o}):r?$("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:o}):$("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:o})}function zl({format:t,advance:o}){return t==="knockout"?o&&$("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",o):o?$("The best player goes on.","The best {count} go on.",o):e("Everyone goes on.")}var Hl=({group_size:t,table_size:o},{promoted:n,seasons:s,break_seconds:a})=>X(e("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:t??0,size:o}),n&&$("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",n),e("Newcomers start at the bottom."),a&&e("The break between seasons is {time}.",{time:je(a)}),s&&$("It ends after {count} season.","It ends after {count} seasons.",s)),$n=({clock:t,round_seconds:o,break_seconds:n,review_pairings:s})=>X(e("Each player has {clock}.",{clock:gt(t)}),o&&e("A game that is still going after {time} is decided as it stands.",{time:je(o)}),s?e("An organiser starts each round."):n?e("Each round starts by itself, after a break of {time}.",{time:je(n)}):e("Each round starts by itself, as soon as the last is over."));var Vl=32,Kl=3,zr=(t,o,n)=>t.map((s,a)=>{if(n)return ed(s,o);let r=o;if(s.format==="knockout"){let m=a===t.length-1,c=Ql(s,r,m);o=c.pop()??r;let d=c.map(p=>Ns(p,s));return X(...d,!m&&Jl(c))||qr(r)}return o=Math.min(r,s.advance??r),r<2?qr(r):s.format==="swiss"?Zl(s,r):Xl(s,r)}),qr=t=>$("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",t),Jl=t=>t.length>1&&$("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",t.length,{places:t[1]});function Hr(t,o){let n=Math.min(Math.ceil(t/o),Math.floor(t/2)),s=Math.min(t,n*o);return Array.from({length:n},(a,r)=>Math.ceil((s-r)/n))}var Ns=(t,{table_size:o})=>X($("{players} play at {count} table.","{players} play at {count} tables.",Hr(t,o).length,{players:t}),o===2&&t%2&&e("One of them has a bye."));function Ql({table_size:t,advance:o,advance_per_table:n},s,a){let r=[s];for(;s>(o??1);){let m=Hr(s,t),c=a&&s<=t;for(let d of m)s-=d-Math.min(n,d-1);if(r.push(s=Math.max(s,o??1)),c||!a&&!o)break}return r}function Zl(t,o){let n=Math.ceil(Math.log(o)/Math.log(t.table_size)-1e-9)+1;if(t.rounds)return Ns(o,t);let s=Math.max(Kl,n);return X(Ns(o,t),$("There is {count} round.","There are {count} rounds.",s))}function Xl({group_size:t},o){let n=Math.min(Math.ceil(o/(t??Vl)),Math.floor(o/2));return $("{players} play in {count} group.","{players} play in {count} groups.",n,{players:o})}function ed({group_size:t},o){let n=t??o,s=Math.floor(o/n)+ +(o%n>=Math.max(2,n/2));return $("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:o})}var Cs=t=>Array.from({length:t},(o,n)=>t-1-n),ke=(t,o,n={})=>({format:t,table_size:o,points:Cs(o),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...n}),eo={league:null,clock:{bank_seconds:E,increment_seconds:12*J,max_seconds:E},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:ge,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},bn=[{name:e("Club evening"),hint:e("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...eo,stages:[ke("swiss",4,{rounds:3,advance:4}),ke("knockout",4)],clock:{bank_seconds:5*K,increment_seconds:30,max_seconds:5*K},round_seconds:45*K,break_seconds:2*K}},{name:e("Knockout"),hint:e("One against one, over days. Lose, and you are out."),players:16,settings:{...eo,stages:[ke("knockout",2)]}},{name:e("Groups, then a knockout"),hint:e("Everyone gets a few games, and the best eight play on."),players:16,settings:{...eo,stages:[ke("round_robin",2,{group_size:4,advance:8}),ke("knockout",2)]}},{name:e("Heats, semi-finals and a final"),hint:e("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...eo,stages:[ke("knockout",4,{advance:16}),ke("knockout",4,{advance:4}),ke("knockout",4)]}},{name:e("League"),hint:e("Divisions with promotion and relegation, season after season."),players:18,settings:{...eo,stages:[ke("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:E,seasons:null}}}];var _n=366*E,Vr=(t,o)=>Array.from({length:o-t+1},(n,s)=>t+s);function Kr(t,{index:o,isLast:n,isLeague:s,mostSeats:a,arriving:r}){let{format:m,table_size:c}=t,d=(v,S,y)=>_(v,`stages.${o}.${S}`,{type:"number",value:t[S],optional:!0,...y}),p=Vr(2,Math.max(a,c)).map(v=>Y(v,$("{count} player","{count} players",v))),h=Vr(1,c-1).map(v=>Y(v,$("The winner","The best {count}",v))),f=m==="knockout"?e("Empty for one round, with no runners-up."):e("Empty for all.");return i`
    <div class="pair">
      ${s?l:H(e("Format"),`stages.${o}.format`,Object.entries(fn),{value:m})}
      ${H(e("Table size"),`stages.${o}.table_size`,p,{value:c})}
      ${m==="swiss"?d(e("Rounds"),"rounds",{min:1,max:30,hint:e("Empty to suit the turnout.")}):l}
      ${s?d(e("Division size"),"group_size",{min:2,max:20,optional:!1}):l}
      ${m==="round_robin"&&!s?d(e("Group size"),"group_size",{min:2,max:32,hint:e("Empty for up to 32.")}):l}
      ${m==="knockout"&&c>2?H(e("From each table"),`stages.${o}.advance_per_table`,h,{value:t.advance_per_table}):l}
      ${n?l:d(e("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function Jr({points:t,duplicate:o},n){let s=(r,m)=>_(e("Points for {place}",{place:ie(m+1)}),`stages.${n}.points.${m}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=X(Xt,e("It is worth it from about four tables."));return i`
    <details>
      <summary>${e("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${re(t.length,t.map(s))}</div>
        ${I(e("Duplicate play"),`stages.${n}.duplicate`,{on:o,hint:a})}
      </div>
    </details>
  `}function Qr(t,o,{format:n,table_size:s,points:a}){let r=m=>t.number(`stages.${o}.${m}`);return ke(n,s,{points:n==="knockout"?a:a.map((m,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(ge,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:t.isOn(`stages.${o}.duplicate`)})}function Zr(t,o,n){let s=n.text(`stages.${o}.format`),a=n.number(`stages.${o}.table_size`);s&&(t.format=s),a&&a!==t.table_size&&Object.assign(t,{table_size:a,points:Cs(a)})}function kn(t){let o=t.flatMap(({points:n},s)=>{let a=(m,c)=>m>n[c-1]||c===n.length-1&&m===n[0],r=n.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(o.length)throw new Z({status:422,faults:Object.fromEntries(o)})}var Xr=(t,o)=>i`
  <div class="pair">
    ${_(e("Up and down"),"league.promoted",{type:"number",value:t.promoted,min:0,max:Math.floor(o/2),hint:e("From each division.")})}
    ${_(e("Seasons"),"league.seasons",{type:"number",value:t.seasons,min:1,max:1e4,optional:!0,hint:e("Empty for no end.")})}
  </div>
  ${se(e("Break between seasons"),"league.break_seconds",{value:t.break_seconds,units:[E,J,K],min:0,max:_n})}
`,ei=t=>({promoted:t.number("league.promoted"),break_seconds:t.seconds("league.break_seconds")??0,seasons:t.number("league.seasons")||null});var pt={opponents_points:{name:e("Opponents' points"),meaning:e("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:t=>Ae(t.opponents_points)},head_to_head:{name:e("Head to head"),meaning:e("How often you came above the players who are still level with you, less how often below."),valueOf:t=>t.head_to_head===null?"":Es(t.head_to_head)},margin:{name:e("Margin"),meaning:e("Your score less that of your best rival, added up over your games."),valueOf:t=>Es(t.margin)}};function ti(t){let{decided_by:o,games:n,seed:s}=t;if(!o||!n)return"";if(o==="seed")return e("tie-break: seed {seed}",{seed:s});let a=pt[o].valueOf(t);return{opponents_points:e("tie-break: opponents' points {value}",{value:a}),head_to_head:e("tie-break: head to head {value}",{value:a}),margin:e("tie-break: margin {value}",{value:a})}[o]}function oi({tie_breaks:t,league:o},n,s){if(n.format==="knockout")return i`<p>
      ${e("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...t.map(r=>pt[r]),{name:e("Seed"),meaning:e("The order in which the players began the stage.")}];return i`
    <p>
      ${gn(n)}
      ${n.table_size>2?e("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${e("Players who tie share their points, and a bye earns a winner's.")}
      ${n.duplicate?Xt:""}
    </p>
    <p>${e("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:m})=>i`<li><b>${r}</b><br />${m}</li>`)}
    </ol>
    ${s&&!o?i`<p>${e("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:l}
  `}var td=e("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),Te=(t,o)=>i`<details class="folded">
    <summary>${t}</summary>
    <div class="stack">${o}</div>
  </details>`;function ni(t){if(!t)return"";let o=new Date(t);return new Date(o.getTime()-o.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var Tn=({starts_at:t,check_in_seconds:o})=>[_(e("Start time"),"starts_at",{type:"datetime-local",value:ni(t),optional:!0,hint:e("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),se(e("Check-in before the start"),"check_in_seconds",{value:o||null,units:[K,J,E],min:0,max:7*E,optional:!0,hint:e("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function xn(t,{starts_at:o}){let n=t.text("starts_at");return{starts_at:n===ni(o)?o:n?new Date(n).toISOString():null,check_in_seconds:t.seconds("check_in_seconds")??0}}var to=({max_players:t,access:o,late_entry:n,allow_bots:s,league:a})=>[_(e("Most players"),"max_players",{type:"number",value:t<ge?t:null,min:2,max:ge,optional:!0,hint:e("Those who come later go on a waiting list. Leave it empty for as many as come.")}),I(e("By invitation only"),"invitation",{on:o==="invitation"}),a?l:I(e("Allow late entries"),"late_entry",{on:n,hint:e("Only into a first stage that is Swiss, before its last round.")}),I(e("Players' own programs may join"),"allow_bots",{on:s,hint:s?e("Unticking this removes those that have joined."):""})],Sn=(t,{league:o,late_entry:n})=>({max_players:t.number("max_players")||ge,access:t.isOn("invitation")?"invitation":"open",late_entry:o?n:t.isOn("late_entry"),allow_bots:t.isOn("allow_bots")}),On=t=>[po(t.clock,td),se(e("Deadline for each round"),"round_seconds",{value:t.round_seconds,units:[K,J,E],min:K,max:_n,optional:!0,hint:e("Games that are still going then are decided as they stand. Leave it empty for none.")}),se(e("Break between rounds"),"break_seconds",{value:t.break_seconds||null,units:[K,J,E],min:0,max:_n,optional:!0}),I(e("Let me look at each round's pairings first"),"review_pairings",{on:t.review_pairings,hint:e("No round starts until an organiser starts it.")}),I(e("Vacation stops the clocks"),"allow_vacation",{on:t.allow_vacation,hint:e("The whole round then waits for a player who is away.")}),I(e("Allow take-backs"),"allow_take_backs",{on:t.allow_take_backs,hint:e("A player may take back a turn that revealed nothing, if the others agree.")})],Ct=t=>({clock:uo(t),round_seconds:t.seconds("round_seconds"),break_seconds:t.seconds("break_seconds")??0,review_pairings:t.isOn("review_pairings"),allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs")});async function En(){return(await Promise.all([!0,!1].map(o=>u("GET /v1/ladders",{order:"active",mine:o})))).flatMap(({items:o})=>o)}function In({tie_breaks:t,seeding_ladder_id:o},n){let s=new Map([Y("",e("By lot")),...n.map(({id:r,name:m})=>Y(r,m))]);o&&!s.has(o)&&s.set(o,e("The ladder that was chosen"));let a=Object.entries(pt).map(([r,{name:m}])=>Y(r,m));return[H(e("Seeding"),"seeding_ladder_id",[...s],{value:o??"",hint:e("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,m)=>H(e("{place} tie-break",{place:ie(m+1)}),"tie_breaks",[...a,Y("",e("None"))],{value:t[m]??""})),i`<ul class="plain">
      ${Object.values(pt).map(({name:r,meaning:m})=>i`<li>
            <small><b>${r}</b><br />${m}</small>
          </li>`)}
    </ul>`]}var An=t=>({seeding_ladder_id:t.text("seeding_ladder_id")||null,tie_breaks:[...new Set(t.all("tie_breaks"))].filter(Boolean)});var od=8,ut=class{constructor(o,n){this.settings=o,this.shown=structuredClone(o.stages),this.firstGuess=n,this.typed={...o,players:n}}stagesIn=o=>({stages:this.shown.map((n,s)=>Qr(o,s,n)),league:this.settings.league&&ei(o)});follow=()=>{let o=document.querySelector("form");this.shown.forEach((a,r)=>Zr(a,r,new zn(o))),Gt();let n=new zn(o),s=Math.min(ge,Math.max(2,Math.floor(n.number("players"))));this.typed={...this.settings,...this.stagesIn(n),...Ct(n),players:s},xe()};#e(o){this.shown=o,Gt(),this.follow()}fields(o){let{shown:n,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let p=d+1,h=s.stages.slice(0,d).map(({advance:y})=>y??ge),f={index:d,isLast:p===n.length,isLeague:!!a,mostSeats:o,arriving:Math.min(ge,...h)},v=()=>this.#e(n.filter(y=>y!==c)),S=a?e("Each season"):e("Stage {number}",{number:p});return i`
        <div class="stage" role="group" aria-label=${S}>
          <div class="heading">
            <h3>${S}</h3>
            ${n.length>1?g(e("Remove"),v,{kind:"quiet small",label:e("Remove stage {number}",{number:p})}):l}
          </div>
          ${Kr(c,f)}
          ${a?Xr(a,s.stages[0].group_size??0):l}
          ${c.format==="knockout"?l:Jr(c,d)}
        </div>
      `},m=()=>this.#e([...n,ke("knockout",n[0].table_size)]);return i`
      ${ht(n,c=>c,r)}
      ${a||n.length===od?l:g(e("Add a stage"),m,{icon:"plus"})}
    `}preview(){let{stages:o,league:n,players:s}=this.typed,a=(r,m)=>i`<li>${yn(this.typed,m)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${e("What will happen")}>
        <h2>${e("What will happen")}</h2>
        ${_(e("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:ge,optional:!0})}
        <ol class="stage-list">
          ${zr(o,s,!!n).map(a)}
        </ol>
        <p>${$n(this.typed)}</p>
      </section>
    `}};async function nd(){if(ye())return Ho();let t=w()?.guest??!0?sd:await ad();return{title:e("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${e("New tournament")}</h1>
        ${t()}
      </div>`}}var sd=()=>i`
  <p class="note">
    <span>${e("An organiser needs an account.")}</span>
    <a class="button small" href=${ne("/sign-up")}>${e("Sign up")}</a>
  </p>
`;async function ad(){let[t,o]=await Promise.all([oe(),En()]),n=new co(t,null),s=new ut(bn[0].settings,bn[0].players),a=({name:c,hint:d,settings:p,players:h})=>{let f=()=>{s=new ut(p,h),Gt()};return i`
      <label class="tick">
        <input
          type="radio"
          name="template"
          ?checked=${p===s.settings}
          @input=${f}
        />
        <span><span class="label">${c}</span><small>${d}</small></span>
      </label>
    `},r=()=>i`
    ${We()} ${n.titleField()}
    <fieldset>
      <legend>${e("Begin from")}</legend>
      ${bn.map(a)}
    </fieldset>
    ${re(s,s.preview())}
    <div>
      ${Te(s.settings.league?e("Divisions and seasons"):e("Stages"),s.fields(n.title.max_players))}
      ${Te(e("Start and sign-up"),[Tn(s.settings),to(s.settings)])}
      ${Te(e("Clock and rounds"),re(s,On(s.settings)))}
      ${Te(e("Seeding and tie-breaks"),In(s.settings,o))}
      ${Te(e("Map and rules"),n.optionFields("ladder_presets"))}
    </div>
  `,m=async c=>{let d={...Fe(c),...s.stagesIn(c),...xn(c,s.settings),...Sn(c,s.settings),...Ct(c),...An(c),title:n.title.key,options:Ve(n.title,c)};kn(d.stages);let p=await u("POST /v1/tournaments",{},d);await qo(p)};return()=>i`<div @input=${()=>s.follow()}>
      ${x(r(),e("Create tournament"),m,{kind:"card"})}
    </div>`}var rd=12;async function id({params:t}){let o=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id});if(!vn(o))return Le(e("For organisers only"),e("Only a tournament's organisers can change its settings."));let[n,s]=await Promise.all([oe(),En()]),a=n.find(({key:m})=>m===o.title),r=Pe(o)||!a?md(o):cd(o,a,s);return{title:e("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${e("Tournament settings")}</h1>
          <a href="/tournaments/${o.id}"><bdi>${o.name}</bdi></a>
        </header>
        ${re(o,r())}
      </div>
    `}}var md=t=>()=>x(si(t),e("Save settings"),o=>ai(t,Bs(Fe(o),t)),{kind:"card"}),si=({name:t,description:o,chat:n,private:s})=>We({name:t,description:o,chat:n,private:s});function cd(t,o,n){let{league:s,member_count:a}=t,r=t.status!=="registering",m=r&&!s?null:new ut(t,a>1?a:rd),c=s?e("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):e("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:l} ${si(t)}
    ${m?.preview()}
    <div>
      ${m&&Te(s?e("Divisions and seasons"):e("Stages"),m.fields(o.max_players))}
      ${r?Te(e("Late sign-up"),to(t)):Te(e("Start and sign-up"),[Tn(t),to(t)])}
      ${Te(e("Clock and rounds"),On(t))}
      ${r?l:Te(e("Seeding and tie-breaks"),In(t,n))}
      ${Te(e("Map and rules"),lo(o,t.options))}
    </div>
  `,p=h=>{let f={...Fe(h),...m?.stagesIn(h),...Sn(h,t),...Ct(h),...!r&&{...xn(h,t),...An(h)}};kn(f.stages??[]);let v=Bs(Ve(o,h),t.options);return ai(t,{...Bs(f,t),...Object.keys(v).length&&{options:v}})};return()=>i`<div @input=${m?.follow}>
      ${x(d(),e("Save settings"),p,{kind:"card"})}
    </div>`}function Bs(t,o){let n=([s,a])=>JSON.stringify(a)!==JSON.stringify(o[s]);return Object.fromEntries(Object.entries(t).filter(n))}async function ai({id:t},o){if(!Object.keys(o).length)return q(e("You changed nothing, so nothing was saved."));await u("PATCH /v1/tournaments/{tournament_id}",{tournament_id:t},o),q(e("Saved.")),await G(`/tournaments/${t}`)}function ri(t,o){let{stages:n,league:s,organiser_id:a,organiser_username:r,co_organisers:m,starts_at:c}=t,d=o.find(({key:f})=>f===t.title),h=be([...a&&r?[{account_id:a,username:r}]:[],...m]);return i`
    <details class="card explained" ?open=${!t.progress}>
      <summary>${s?e("How this league works"):e("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${n.map((f,v)=>i`<li>${yn(t,v)}</li>`)}
        </ol>
        <p>${$n(t)} ${e("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${e("Rules and organisers")}</summary>
      ${$e([...h?[[e("Organised by"),h]]:[],...c?[[e("Start time"),R(c)]]:[],[e("Vacation stops clocks"),t.allow_vacation?e("Yes"):e("No")],[e("Take-backs"),t.allow_take_backs?e("If the others agree"):e("No")],...d?ao(d,t.options):[]])}
    </details>
  `}function ii({id:t,name:o,private:n}){if(n)return l;let s=`${location.origin}/tournaments/${t}`,a=()=>navigator.share({title:o,url:s}).catch(()=>{});return i`
    <h3>${e("Share this tournament")}</h3>
    ${Be(e("Link to this tournament"),s)}
    ${"share"in navigator?g(e("Share"),a):l}
  `}var Pn=0,Xe=({progress:t})=>Array.from({length:t?.stage??0},(o,n)=>n+1),Bt=(t,o)=>o.find(n=>String(n)===t.get("stage"))??o[o.length-1];function Lt(t,o,n,s){let a=c=>c===Pn?e("Overall"):Ar(t,c),r=c=>G(`?${new URLSearchParams({view:o,stage:c})}`),m=n.map(c=>Y(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${n.length>1?i`<div class="chooser">${re(o,H(t.league?e("Season"):e("Stage"),"stage",m,{value:s,onChange:r}))}</div>`:l}
  `}var[mi,Ls]=[50,200],te=mi,ci=()=>te=mi;function li(){return te=1/0,D()}function Ie(t){let o=()=>(te+=Ls,D());return t?g(e("Show more"),o,{kind:"quiet"}):l}async function Ye(t,o,n=()=>!1){let s=[];for(let a;a!==null&&!n(s);){let r=await u(t,{limit:Ls,...o,after:a});s.push(...r.items),a=r.next}return s}var Rn=(t,o)=>Ye(t,{...o,limit:Math.min(Ls,te+1)},({length:n})=>n>te),Nn=({id:t},o)=>Ye("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:t,stage:o});async function Cn({id:t},o,n){let s={tournament_id:t,stage:o,after:`${o}-${n-1}`,limit:1},{items:a,next:r}=await u("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var oo=t=>[...new Set(t.map(({group:o})=>o))].sort((o,n)=>o-n).map(o=>[o,t.filter(({group:n})=>n===o)]);var Bn=({players:t})=>t.some(ae),Ms=t=>!t.sealed||Bn(t),Mn=({tables:t})=>[...t.filter(Bn),...t.filter(o=>!Bn(o))],Ln=({absent:t,rank:o})=>t?e("absent"):o?ie(o):"";function Fn(t,{group:o,hasPoints:n,wentOn:s}){let{number:a,players:r,unseated:m,correction_reason:c}=t,d=e("Table {number}",{number:a}),p=r.every(({rank:f,points:v})=>f===null&&v!==null),h=f=>i`
    <li class=${ae(f)?"mine":l}>
      ${Ln(f)?i`<small>${Ln(f)}</small>`:l}
      <span class="sitter">${mt(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${z("arrow-right")}<span class="unseen">${e("goes on")}</span></span>`:l}
      ${n&&f.points!==null?i`<b>${di(f.points)}</b>`:l}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${o?i`<small>${o}</small>`:l}</h3>
        ${ld(t)}
      </div>
      <ol>
        ${[...r].sort((f,v)=>(f.rank??0)-(v.rank??0)).map(h)}
      </ol>
      ${m.length?i`<small>${e("Dealt again without {names}.",{names:be(m)})}</small>`:l}
      ${p?i`<small>${e("This game counts for nothing, so its players are level.")}</small>`:l}
      ${c?i`<small>${e("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:l}
    </section>
  `}var di=t=>$("{points} pt","{points} pts",t,{points:Ae(t)});function ld(t){if(!Ms(t))return i`<small
      >${t.finished?e("Over, and sealed"):e("In play, and sealed")}</small
    >`;let o=t.finished?e("See the game"):Bn(t)?e("Play"):e("Watch");return i`<a href="/games/${t.game_id}">${o}</a>`}function Gn({byes:t,bye_points:o,format:n}){if(!t.length)return l;let s=n==="knockout"?l:i`<b>${di(o)}</b>`;return i`
    <section class="card seating">
      <h3>${$("With a bye","With byes",t.length)}</h3>
      <ol>
        ${t.map(a=>i`<li class=${ae(a)?"mine":l}><span class="sitter">${mt(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var Fs=t=>Xe(t).filter(o=>ct(t,o).format==="knockout");async function pi(t){let o=Fs(t),n=(await Promise.all(o.map(a=>Nn(t,a)))).flat(),s=(a,r)=>{let m=dd(n[r+1]),c=a.stage===t.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?e("Final"):fe(t,a.stage,a.round)}</h2>
        ${Mn(a).slice(0,te).map(d=>Fn(d,{wentOn:m}))}
        ${Gn(a)}
      </div>
    `};return{file:o.length>1?"rounds.csv":`rounds.csv?stage=${o[0]}`,view:()=>i`
      <p class="faint">
        ${e("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${e("Bracket")} tabindex="0">
        ${n.map(s)}
      </div>
      ${Ie(n.some(({tables:a})=>a.length>te))}
    `}}var dd=t=>new Set([...(t?.byes??[]).map(({account_id:o})=>o),...(t?.tables??[]).flatMap(({players:o,unseated:n})=>[...o.map(({counts_for:s})=>s),...n.map(({account_id:s})=>s)])]);var pd=e("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),ud=e("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function ui(t,o){let n=Xe(t).filter(f=>ct(t,f).format!=="knockout"),s=Bt(o,n),[a,r]=await Promise.all([Ye("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:t.id,stage:s}),Nn(t,s)]),m=r.map(hd),c=ct(t,s).format==="round_robin",d=oo(a),p=oo(d.flatMap(([,f])=>f).slice(0,te)),h=([f,v],S)=>{let[,y]=d[S],N=d.length>1?Rt(t,f):"",A=c?y.map(j=>fd(j,m)):vd(m,y);return i`${N?i`<h3>${N}</h3>`:l}
    ${wd(N||e("Cross table"),v,A)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${Lt(t,"cross-table",n,s)}
      <p class="faint">${c?pd:ud}</p>
      ${p.map(h)} ${Ie(a.length>te)}
    `}}var hd=t=>({round:t,sittings:new Map(t.tables.flatMap(o=>o.players.map(n=>[n.counts_for,{table:o,own:n}])))}),hi=(t,o)=>Ms(t)?i`<a href="/games/${t.game_id}">${o}</a>`:o,fd=(t,o)=>({heading:i`${t.group_position}<span class="unseen"> ${t.username}</span>`,cell:n=>n===t?i`<span class="faint" aria-hidden="true">×</span>`:o.map(({sittings:s})=>{let[a,r]=[n,t].map(({account_id:m})=>s.get(m));return a&&a.table===r?.table?hi(a.table,gd(a.own,r.own)):l})});function gd(t,o){if(t.points===null)return i`•<span class="unseen">${e("In play")}</span>`;let n=Number(o.absent)-Number(t.absent)||(o.rank??0)-(t.rank??0);return n>0?i`<b>${V("won, in one letter","W")}</b>`:n<0?i`<span class="lost">${V("lost, in one letter","L")}</span>`:V("drew, in one letter","D")}function vd(t,o){let n=new Map(o.map(s=>[s.account_id,s.group_position]));return t.map(({round:s,sittings:a})=>({heading:e("Round {round}",{round:s.round}),cell({account_id:r}){let m=v=>v.some(S=>S.account_id===r),c=a.get(r);if(m(s.byes))return`${e("Bye")} · ${Ae(s.bye_points)}`;if(!c)return s.tables.some(({unseated:v})=>m(v))?e("absent"):"–";let{table:d,own:p}=c,h=d.players.filter(v=>v!==p).map(({counts_for:v})=>n.get(v)),f=p.points===null?e("In play"):[Ln(p),Ae(p.points)].filter(Boolean).join(" · ");return i`${hi(d,f)}<small
          >${e("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function wd(t,o,n){let s=a=>i`
    <tr class=${ae(a)?"mine":l}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${mt(a)}</span>
      </th>
      <td><b>${Ae(a.points)}</b></td>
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
  `}var yd={asked:e("You have withdrawn."),no_show:e("You made no move in your game, so you were withdrawn."),not_checked_in:e("You did not check in, so it started without you."),removed:e("The organiser has removed you from this tournament."),replaced:e("Another player has taken your place."),suspended:e("You were withdrawn while your account was suspended.")};function gi(t,o){let{your_game_id:n}=t,[s,...a]=Pe(t)?[$d(t,o)]:va(t)?bd(t,o):kd(t);return n&&a.unshift(i`<a class="button primary" href="/games/${n}">${e("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||l}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:l}
  `}function $d({status:t,winners:o},{line:n}){return t!=="finished"||!n?"":o.some(ae)?e("You won. Well played!"):e("You came {place}.",{place:ie(n.position)})}function bd(t,o){let n=()=>u("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:t.id}),s=o.queuePlace&&e("You are {place} on the waiting list.",{place:ie(o.queuePlace)});if(wa(t))return[X(s,e("Check in before the start, or it starts without you.")),L(e("Check in"),n,{kind:"primary"}),fi(t)];if(o.line?.fate==="eliminated")return[e("You are out. Thank you for playing.")];let a=t.check_in_open&&e("You have checked in.");return[X(s||_d(t,o),a),fi(t)]}function _d({progress:t,league:o,your_game_id:n},{line:s,hasBye:a,isSeated:r}){return t?n?e("Your game is on."):a?e("You have a bye in this round, which counts as a win."):r?e("Your game is over. The round goes on until every table has finished."):!s&&o?e("You play from the next season, in the bottom division."):t.round_running?e("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?e("You go on to the next stage."):s?.fate==="promoted"?e("You go up a division."):s?.fate==="relegated"?e("You go down a division."):e("You will be told when you have a game."):e("You have a place.")}function kd(t){let{id:o,you:n,access:s,takes_entries:a,league:r,member_count:m,max_players:c}=t,d={tournament_id:o},p=O=>L(O,()=>u("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),h=m>=c;if(n?.status==="invited"){let O=()=>u("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}).then(()=>At(t)),C=(h||!a)&&e("If you accept, you go on the waiting list.");return[X(e("You are invited."),C),p(e("Accept")),L(e("Decline"),O)]}let f=n?.left_reason,v=f?yd[f]:"",S=n?.has_a_place&&!r;if(f==="replaced"||n?.status==="removed"&&!Ze(t))return[v];if(!a&&!S)return[X(v,e("Sign-up has closed."))];let N=s==="open"||f&&f!=="asked"||Ze(t),A=w();if(!A||A.guest)return[N?e("Tournaments are for players with an account."):e("You need an account and an invitation to join."),i`<a class="button primary" href=${ne("/sign-up")}>${e("Sign up")}</a>`,i`<a class="button" href=${ne("/sign-in")}>${e("Sign in")}</a>`];if(!N)return[X(v,e("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:A.username}))];if(S)return[X(v,e("You can rejoin, and your results stand.")),p(e("Rejoin"))];let j=r?e("Newcomers play from the next season."):e("You can still join, from the next round.");return[X(v,t.progress&&j),p(h?e("Join the waiting list"):V("a tournament","Join"))]}function fi(t){let{id:o,you:n,your_game_id:s,progress:a,access:r,waiting_count:m}=t,c=b(p=>u("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:o,if_status:n?.status==="waiting"?"waiting":"active",after_this_game:!s||p.isOn("after_this_game")}).then(()=>At(t))),d={title:e("Withdraw from this tournament?"),text:X(s&&e("This resigns your running game, unless you finish it first."),a?e("You get no more games, and your results so far stand."):e("You give up your place."),m&&n?.status==="active"&&t.takes_entries&&e("Someone on the waiting list takes it."),r!=="open"&&!Ze(t)&&e("You will need a new invitation to return.")),fields:s?I(e("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:V("from a tournament","Withdraw")};return g(V("from a tournament","Withdraw"),()=>T(d,c),{kind:"quiet"})}var Dn=500,Gs={id:"",stretches:new Map};async function vi(t){let o=[];for(let r=Math.floor(t.last_feed_seq/Dn);r>=0&&o.length<=te;r--)o.push(...await Td(t,r));let n=o.slice(0,te),s=o.length>n.length,a=r=>{let m=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${wi(t,r)}</span>
          ${m?i`<span class="said quoted" dir="auto" .textContent=${m}></span>`:l}
          <small
            >${R(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${e("See the game")}</a>`:l}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${e("News")}</h2>
      ${k(n.map(r=>({...r,id:r.seq})),a,e("Nothing has happened yet."))}
      ${Ie(s)}
    `}}async function Td(t,o){Gs.id!==t.id&&(Gs={id:t.id,stretches:new Map});let{stretches:n}=Gs,s=n.get(o);if(s)return s;let a={tournament_id:t.id,after:String(o*Dn),limit:Dn},{items:r}=await u("GET /v1/tournaments/{tournament_id}/feed",a),m=r.filter(c=>wi(t,c)).reverse();return r.length===Dn&&n.set(o,m),m}function wi(t,o){let n=be(o.players);switch(o.type){case"announced":case"ruling_made":return Yo(o);case"result_annulled":return e("A result was struck out.");case"game_dropped":return e("A game was cancelled, and counts for nothing.");case"member_joined":return e("{names} joined.",{names:n});case"member_left":return xd(o.data.reason,n);case"settings_changed":return Sd(o.data.fields);case"check_in_opened":return e("Check-in opened.");case"tournament_started":return e("Play began.");case"round_started":return e("{round} started.",{round:fe(t,o.data.stage,o.data.round)});case"round_finished":return e("{round} ended.",{round:fe(t,o.data.stage,o.data.round)});case"stage_finished":return o.data.is_a_season&&e("Season {number} was won by {names}.",{number:o.data.stage,names:n});case"tournament_finished":return $("The winner is {names}.","The winners are {names}.",o.players.length,{names:n});case"tournament_cancelled":return e("The tournament was called off.")}}var xd=(t,o)=>({no_show:e("{names} did not turn up, and was withdrawn.",{names:o}),not_checked_in:e("{names} did not check in.",{names:o}),removed:e("{names} was removed.",{names:o}),replaced:e("{names} was replaced.",{names:o})})[t]??e("{names} withdrew.",{names:o});function Sd(t){return t.includes("round_deadline")?e("The round's deadline was changed."):t.includes("starts_at")?e("The start time was changed."):t.includes("seeds")?e("The seeds were set."):e("The settings were changed.")}function Wn(t,o,n,s,a=""){let r=`/v1/tournaments/${t.id}/${o}`,m=d=>{d.preventDefault();let p=`GET ${r}`;Zs(d,()=>Oe(Ne(p,{}),n))},c=t.private?m:null;return i`<a class=${a} href=${r} download=${n} @click=${c}>${s}</a>`}var Ds={basis:"",part:{}};async function yi(t){let{you:o,progress:n,waiting_count:s,last_feed_seq:a,your_game_id:r}=t,m=JSON.stringify([o,n,s,r,n?.round_running||a]);return m!==Ds.basis&&(Ds={basis:m,part:await Od(t)}),Ds.part}async function Od(t){let{id:o,you:n,progress:s,your_game_id:a}=t,r={tournament_id:o},m=p=>p.some(ae);if(n?.status==="waiting")return{queuePlace:(await Ye("GET /v1/tournaments/{tournament_id}/members",r,m)).filter(({status:h})=>h==="waiting").findIndex(ae)+1};if(!s||!n?.has_a_place||a)return{};let[c,d]=await Promise.all([Ye("GET /v1/tournaments/{tournament_id}/standings",r,m),s.round_running?Cn(t,s.stage,s.round):null]);return{line:c.find(ae),hasBye:d?.round?.byes.some(ae),isSeated:d?.round?.tables.some(({players:p})=>m(p))}}function $i(t){let{status:o,progress:n,starts_at:s}=t,[a,r]=Ed(t),m=n?n.round_deadline??n.next_round_at:s,c=m&&!Pe(t)&&ft(m)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?z("trophy"):l} ${a}</h2>
      ${c?i`<span class="pill">${qe(m)}</span>`:l}
    </div>
    <p>
      ${r}
      ${c?Wn(t,"calendar.ics","tournament.ics",e("Add to calendar")):l}
    </p>
  `}function Ed(t){let{status:o,progress:n,winners:s,finished_at:a}=t;if(a){let p={date:F(a)};return o==="cancelled"?[e("Called off"),e("It was called off on {date}.",p)]:[e("Won by {names}",{names:be(s)}),e("It ended on {date}.",p)]}if(!n)return[t.check_in_open?e("Check-in is open"):t.access==="open"?e("Sign-up is open"):e("By invitation only"),Id(t)];let{stage:r,round:m,rounds:c,round_deadline:d}=n;return n.round_running?[c?e("Round {round} of {rounds}",{round:m,rounds:c}):fe(t,r,m),d?e("The round ends by {time}. Unfinished games are then decided as they stand.",{time:R(d)}):e("The round ends when its last game does.")]:[Ad(t,n),Pd(t,n)]}function Id(t){let{starts_at:o,check_in_seconds:n,check_in_open:s,member_count:a,max_players:r,waiting_count:m}=t,c=o&&new Date(Date.parse(o)-1e3*n).toISOString();return X(r<ge&&$("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),m&&$("{count} player waits for a place.","{count} players wait for a place.",m),o&&e("It starts on {time}, in your time zone.",{time:R(o)}),!o&&(Ze(t)?e("Share the link below. When everyone has joined, start it from Organise."):e("It starts when the organiser says so.")),c&&n&&!s&&e("Players must check in, from {time}.",{time:R(c)}))}function Ad(t,{stage:o,round:n,stage_finished:s}){return!n&&!s?e("About to begin"):e("{round} is over",{round:s?dt(t,o):fe(t,o,n)})}function Pd(t,{next_round_at:o,next_round_paired:n,stage_finished:s}){let a=t.league&&s,r=a&&t.winners.length&&e("It was won by {names}.",{names:be(t.winners)});return o?X(r,a?e("The next season starts on {time}.",{time:R(o)}):e("The next round starts on {time}.",{time:R(o)})):!n||!t.review_pairings?X(r,a?e("The next season is paired once it has enough players."):e("The next round is being paired.")):X(r,Ze(t)?e("The next round's pairings wait for you, in Organise."):e("The next round waits for the organiser to start it."))}var Rd={asked:e("withdrawn"),no_show:e("did not turn up"),not_checked_in:e("did not check in"),removed:e("removed"),replaced:e("replaced"),suspended:e("withdrawn")};async function bi({id:t,progress:o,check_in_open:n}){let s=await Rn("GET /v1/tournaments/{tournament_id}/members",{tournament_id:t}),a=s.slice(0,te),r=m=>{let c=[ae(m)&&e("you"),m.bot_level&&e("a house bot"),m.seed&&e("seed {seed}",{seed:m.seed}),m.status==="waiting"&&e("on the waiting list"),m.left_reason&&Rd[m.left_reason]];return i`
      <a class="row" href=${Se(m.username)}>
        <span class="lines"
          ><b><bdi>${m.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${n&&m.checked_in?i`<span class="pill gained">${e("checked in")}</span>`:l}
      </a>
    `};return{file:o?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${e("Players")}</h2>
      ${k(a,r,e("Nobody has joined yet."))} ${Ie(s.length>a.length)}
    `}}var Nd=e("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function _i(t,o){let n=Xe(t),s=Bt(o,n),a=s===t.progress?.stage?t.progress.round:0,r=Number(o.get("round")?.match(/^\d{1,3}$/))||a||1,{round:m,hasNext:c}=await Cn(t,s,r),d=!t.league&&lt(t.stages,s-1),p=(h,f,v)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${v}
      >${z(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${Lt(t,"rounds",n,s)}
      <div class="heading">
        <h2>${d?e("Final"):e("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?p(r-1,"chevron-left",e("Previous round")):l}
          ${c?p(r+1,"chevron-right",e("Next round")):l}
        </div>
      </div>
      ${m?Cd(t,m):i`<p class="empty">${e("This round has not been played.")}</p>`}
    `}}function Cd(t,o){let{tables:n,format:s}=o,a=Nt(t,n),r=m=>Fn(m,{group:a(m),hasPoints:s!=="knockout"});return i`
    ${n.some(({sealed:m})=>m)?i`<p class="note">${Nd}</p>`:l}
    <div class="seatings">${Mn(o).slice(0,te).map(r)} ${Gn(o)}</div>
    ${Ie(n.length>te)}
  `}var ki="GET /v1/tournaments/{tournament_id}/standings",Bd={advanced:e("goes on"),eliminated:e("out"),promoted:e("goes up"),relegated:e("goes down")},Ld={left:e("withdrawn"),removed:e("removed")};async function xi(t,o){let{id:n,league:s,status:a}=t,r=Xe(t),m=!s&&r.length>1?[Pn]:[],c=a==="finished"?[...r,...m]:[...m,...r],d=Bt(o,c),p=d===Pn?null:ct(t,d),h={tournament_id:n,stage:d||void 0},f=p?.format==="round_robin"&&!s,v=await(f?Ye(ki,h):Rn(ki,h));f&&v.sort((A,j)=>A.group-j.group);let S=!!p&&v.some(({group:A})=>A>1),y=v.slice(0,te),N=([A,j])=>i`
    <h3>${Rt(t,A)}</h3>
    ${Ti(t,p,j,Rt(t,A))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${Lt(t,"standings",c,d)}
      ${S?oo(y).map(N):Ti(t,p,y)}
      ${Ie(v.length>y.length)}
      <section class="stack explained faint">
        <h3>${e("How the order is decided")}</h3>
        ${p?oi(t,p,S):i`<p>${e("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Ti(t,o,n,s){let a=o&&o.format!=="knockout",r=a?t.tie_breaks.map(c=>pt[c]):[],m=c=>i`
    <tr class=${ae(c)?"mine":l}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${mt(c)} ${Md(c,!!o)}
        <small
          >${[Ld[c.status],o&&ti(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${Ae(c.points)}</b></td>`:l}
      ${o?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${dt(t,c.stage)}</small></td>`}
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
  `}function Md({has_won:t,fate:o},n){return t?i`<span class="pill bright">${e("winner")}</span>`:!o||!n?l:i`<span class="pill ${o==="advanced"||o==="promoted"?"gained":"faint"}"
    >${Bd[o]}</span
  >`}var[Fd,Gd]=[3e3,15e3],Ws=200;function Si(t,o){if(o.aborted)return;let n=async()=>{if(document.hidden)return;let a=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id}).catch(()=>t);!o.aborted&&JSON.stringify(a)!==JSON.stringify(t)&&D()},s=setInterval(n,Dd(t)?Fd:Gd);o.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",n,{signal:o}),He.whenAnyComes(n,o)}function Dd({clock:t,progress:o,finished_at:n,member_count:s,review_pairings:a}){let r=o&&!o.round_running&&!o.next_round_at&&!(a&&o.next_round_paired);return!n&&s<=Ws&&(t.bank_seconds<=J||r)}function Wd(t){let{progress:o}=t,n=Fs(t).length;return[["standings",e("Standings"),xi,o],["rounds",e("Rounds"),_i,o],["bracket",e("Bracket"),pi,n],["cross-table",e("Cross table"),ui,o&&o.stage>n],["players",e("Players"),bi,!0],["news",e("News"),vi,!0]].filter(([,,,a])=>a).map(([a,r,m])=>({key:a,name:r,read:m}))}async function Yd({params:t,query:o,signal:n,isReload:s}){s||ci();let a=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id}),r=Wd(a),m=r.find(({key:S})=>S===o.get("view"))??r[0],[c,d,p,h]=await Promise.all([oe(),yi(a),m.read(a,o),Pe(a)||a.member_count>Ws?[]:Qe(a)]);Si(a,n);let f=S=>i`<a href="?view=${S.key}" aria-current=${S===m?"page":l}
      >${S.name}</a
    >`,v=i`<div class="stack aside">
    ${ii(a)} ${ri(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${Ud(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${e("Now")}>
          ${$i(a)} ${gi(a,d)} ${mr(h)}
        </section>
        ${a.progress?l:v}
        <div class="stack results">
          <nav class="tabs" aria-label=${e("Views of the tournament")}>${r.map(f)}</nav>
          ${js(p.view)} ${jd(a,p)}
        </div>
        ${a.progress?v:l}
      </div>
    `}}function Ud(t,o){let{id:n,name:s,description:a}=t;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${wn(t,o)}</p>
      </div>
      ${vn(t)?i`<div class="actions">
              <a class="button" href="/tournaments/${n}/organise"
                >${z("users")}${e("Organise")}</a
              >
              <a class="button" href="/tournaments/${n}/settings"
                >${z("settings")}${e("Edit")}</a
              >
            </div>`:l}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:l}
  `}var jd=(t,{file:o})=>i`
  <div class="actions">
    ${o?Wn(t,o,o.split("?")[0],[z("download"),e("Download as CSV")],"button small"):l}
    ${o?.startsWith("standings")&&!t.private?ho(`/tournaments/${t.id}`,t.name,"small"):l}
    ${g(e("Print"),()=>li().then(()=>print()),{kind:"small"})}
    ${fo(t)}
  </div>
`;var qd=400,Mt=class extends ma{attempt=null;constructor(o,n,s){super(o,[],s,new Map),this.judge=n}async sendTurn(o){this.isSending=!0;try{let n=await this.judge.send(o);for(;n.status==="pending";)await Ue(qd),this.signal.throwIfAborted(),n=await Us(()=>this.judge.read(n.id),this.signal);if(n.status!=="ready")throw new Z({status:500,detail:e("The coach is stuck. Ask again.")});this.attempt=n}finally{this.isSending=!1,this.settle(),xe()}}startOver(){this.attempt=null,this.staged=void 0,this.settle()}};function Yn(t,o){let n=Array.from({length:t.seat_count},(a,r)=>{let{username:m,bot_level:c}=o?.[r]??{bot_level:"normal"};return{seat:r,username:m,bot_level:c,status:"playing",last_turn_seq:0}});return{...t,seats:n,status:"running",version:1,waiting_on:[t.you],last_event_seq:0}}async function Un(t,o){let{game:n}=t,{title:s,client:a,map:r}=await ya(n),m=a.play(t,r),c=h=>a.turnInWords(r,h),d=(h,{actions:f,win_chance:v,reason:S,drawback:y})=>$o(h,e("Your try"),c(f),v??0,S??y);function p(h,f,v){let S=m.scene([]);t.guidance=S.targets.some(({chosen:A})=>A)?null:o,t.isSending&&(t.guidance=e("The coach is thinking…"));let y=v&&{...v,version:n.version,seat:n.you??0},N=y?a.scene(r,{game:n,state:n.state,news:[],verdict:y}):f?{...S,targets:[],choose:void 0}:S;return i`
      <div class="table exercise">
        ${h} ${ia(n,n.state,n.waiting_on,a)}
        ${Xs({...N,beacon:void 0})}
        <section class="dock" aria-label=${e("Your move")}>${f||m.dock()}</section>
      </div>
    `}return{title:s,inWords:c,attemptLine:d,view:p}}async function zd({params:t,signal:o}){let n={game_id:t.id,version:Number(t.version)},[s,a]=await Promise.all([u("GET /v1/games/{game_id}",{game_id:t.id}),u("GET /v1/games/{game_id}/review/mistakes/{version}",n)]),r={send:v=>u("POST /v1/games/{game_id}/review/mistakes/{version}/attempts",n,{actions:v}),read:v=>u("GET /v1/games/{game_id}/review/mistakes/{version}/attempts/{attempt_id}",{...n,attempt_id:v})},m=new Mt(Yn(a,s.seats),r,o),c=await Un(m,e("Look for a better turn than the one you played.")),d=`/games/${s.id}/replay?turn=${n.version}&review`;function p(){let{attempt:v,isBusy:S}=m;if(!v?.best||!v.played)return null;let{best:y,played:N}=v,A=y.attempt_is!=="worse"&&N.attempt_is!=="same",j={played:qn(N.win_chance),best:qn(y.win_chance)};return i`
      <h2 role="status">${Hd(y.attempt_is,N.attempt_is)}</h2>
      <div class="verdict">${c.attemptLine(A?"better":"played",v)}</div>
      <small
        >${e("Your turn in the game gave {played}, and the coach's gives {best}.",j)}</small
      >
      <div class="actions">
        <a class="button wraps ${A?"primary":""}" href=${d}
          >${e("Back to the review")}</a
        >
        ${g(e("Try again"),()=>m.startOver(),{kind:`push ${A?"":"primary"}`,disabled:S})}
      </div>
    `}let h=e("Turn {number}",{number:n.version}),f=()=>mo(d,e("Back to the review"),so(c.title),h,null);return{title:e("Try again"),fullScreen:!0,view:()=>c.view(f(),p())}}function Hd(t,o){return o==="same"?e("That is the turn you played."):t==="same"?e("That is the coach's turn!"):t!=="worse"?e("That is as good as the coach's turn!"):o==="better"?e("Better than before, but not the best."):o==="worse"?e("That is worse than before."):e("That is no better than before.")}async function Vd({params:t,signal:o}){let n=await(t.id?u("GET /v1/puzzles/{puzzle_id}",{puzzle_id:t.id}):u("GET /v1/titles/{title}/puzzle",{title:t.title})),s={puzzle_id:n.id},a={send:j=>u("POST /v1/puzzles/{puzzle_id}/attempts",s,{actions:j}),read:j=>u("GET /v1/puzzles/{puzzle_id}/attempts/{attempt_id}",{...s,attempt_id:j})},r=new Mt(Yn(n.exercise),a,o),m=await Un(r,e("One turn is clearly best here. Can you find it?")),c=null,d=()=>!!(r.attempt&&r.attempt.best?.attempt_is!=="worse"),p=async()=>c=await u("GET /v1/puzzles/{puzzle_id}/solution",s),h=()=>{c=null,r.startOver()};function f(){return d()?r.attempt?.best?.attempt_is==="same"?e("Solved!"):e("Solved! That is as good as the coach's turn."):c?e("The solution"):e("There is a better turn.")}function v(){let{attempt:j,isBusy:O}=r;if(!j)return null;let C=c||d(),ee=!c&&j.best?.attempt_is!=="same",ve=[ee?g(e("Show the solution"),p,{kind:"wraps",disabled:O}):l,C?i`<a class="button primary push" href="/">${e("Done")}</a>`:g(e("Try again"),h,{kind:"primary push",disabled:O})];return i`
      <h2 role="status">${d()?z("trophy"):l}${f()}</h2>
      <div class="verdict">
        ${m.attemptLine(d()&&!c?"better":"played",j)}
        ${c?$o("better",e("The coach"),m.inWords(c.actions),c.win_chance,c.reason):l}
      </div>
      <div class="actions">${re(ee,ve)}</div>
    `}let S=n.previous_id?i`<a
        class="button quiet square"
        href="/puzzles/${m.title.key}/${n.previous_id}"
        aria-label=${e("The puzzle before")}
        title=${e("The puzzle before")}
        >${z("history")}</a
      >`:l,y=e("{title} puzzle",{title:so(m.title)}),N=()=>mo("/",e("Leave the puzzle"),y,F(`${n.day}T12:00`),S),A=()=>c?{played:r.attempt?.actions??[],better:c.actions}:void 0;return{title:y,fullScreen:!0,view:()=>m.view(N(),v(),A())}}export{Cm as appsSection,wc as askToReport,Ei as openAbout,Om as openAdmin,Pm as openAuthorization,Nm as openDeviceApproval,Hm as openGroup,ym as openGroups,nc as openImport,lc as openInvitationLink,zc as openLadder,Qc as openLadders,sl as openMember,zd as openMistake,El as openNewLadder,nd as openNewTournament,$l as openOrganising,Vd as openPuzzle,Ci as openSetup,Yd as openTournament,Wl as openTournamentOrganising,id as openTournamentSettings,Ul as openTournaments,Sc as safetySection};
