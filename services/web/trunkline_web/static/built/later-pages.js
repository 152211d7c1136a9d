// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as Ps,$a as Ls,A as w,Aa as Ae,Ab as q,B as xe,Bb as I,C as H,Cb as wt,D as z,Db as Be,Dc as qs,E,Ea as Ue,Eb as x,Ec as lo,F as Q,Fa as Pe,Ga as Re,Gb as Me,Ha as me,Hc as po,I as ne,Ib as fe,Ic as Hs,J as Ge,Jb as k,Jc as zs,K as ut,Kb as M,Kc as Mn,L as De,Lb as no,M as Ee,Ma as R,Mb as so,N as F,Na as N,Nb as qe,O as P,Oa as ke,Ob as ao,P as ht,Pa as g,Pb as ro,Q as Is,Qb as L,R as X,Ra as Cs,Rb as se,Sa as B,Sb as ve,Ta as y,Tb as ae,U as As,Ua as D,Ub as Ze,V as u,Va as Bs,Vb as ce,W as We,Wb as $t,Xa as Ms,Xb as Nn,Y as ft,Yb as Ws,Z as $,Za as to,_ as Ie,aa as Rs,ac as Ys,ba as Ns,cb as Fs,e as i,ea as Ye,eb as oo,f as Pn,fc as js,g as l,gc as Us,ha as je,hc as Cn,ib as Gs,j as ie,ja as K,jb as Ds,jc as io,k as Xt,ka as G,l as dt,n as pt,o as Bt,p as Os,pa as A,qa as Y,ra as ee,sa as gt,t as _e,u as Es,uc as Bn,v as ue,vb as Rn,vc as Mt,wb as T,wc as yt,x as Qe,xb as _,xc as mo,y as e,yb as te,yc as bt,z as eo,za as vt,zb as he,zc as co}from"./chunk.js";var Xe={terms:e("Terms of use"),privacy:e("Privacy notice")};async function ti({params:{document:t}}){if(t)return ni(await u("GET /v1/server/documents/{document}",{document:t}));let{name:o,contact:n,documents:s}=await Ae(),a=e("About {name}",{name:o}),r=s.map(m=>i`<a class="button" href="/about/${m}">${Xe[m]}</a>`);return{title:a,view:()=>i`
      <section class="card narrow">
        <h1>${a}</h1>
        <h2>${e("Whom to write to")}</h2>
        <p class="written">${n?oi(n):e("The host has named nobody yet.")}</p>
        ${r.length?i`<div class="actions">${r}</div>`:l}
      </section>
    `}}var oi=t=>t.split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/).map((o,n)=>n%2?i`<a href="mailto:${o}">${o}</a>`:o),ni=({name:t,text:o,changed_at:n})=>({title:Xe[t],view:()=>i`
    <section class="card narrow">
      <h1>${Xe[t]}</h1>
      <p class="faint">${e("Last changed on {date}",{date:F(n)})}</p>
      <p class="written" dir="auto">${o}</p>
    </section>
  `});var Ks={open:e("Anyone"),invitation:e("People whom a member invites"),closed:e("Only people whom an admin invites")},uo=({name:t,contact:o})=>[_(e("The site's name"),"name",{value:t,hint:e("It heads every page.")}),_(e("Whom players can write to"),"contact",{value:o,optional:!0,hint:e("Such as an email address. Everyone can read it, and it goes with every warning.")})],ho=t=>({name:t.text("name"),contact:t.text("contact")}),fo=t=>[t.registration_is_fixed?i`<p class="note">
        ${e("Who may sign up is fixed by the setting TRUNKLINE_REGISTRATION: {who}.",{who:Ks[t.registration]})}
      </p>`:q(e("Who may sign up"),"registration",Object.entries(Ks),{value:t.registration}),I(e("Private"),"private",{on:t.private,hint:e("Nothing shows to anyone who is not signed in, and there are no guests.")}),I(e("Guests may play"),"guests",{on:t.guests,hint:e("They need no account.")}),I(e("Chat at tables"),"chat",{on:t.chat,hint:e("Children in kid mode have only set phrases in any case.")})],go=t=>({registration:t.text("registration")||void 0,private:t.isOn("private"),guests:t.isOn("guests"),chat:t.isOn("chat")});async function Lt(t,o){let n=Object.entries(o).filter(([s,a])=>a!==t[s]);return await u("PATCH /v1/admin/site",{},Object.fromEntries(n)),Ae()}var si=1e3,ai=90,_t=null;function vo(t){let o=async s=>{_t=await u("POST /v1/admin/test-mails",{},{email:s.text("email")});for(let a=0;_t.status==="pending"&&a<ai;a++)pt(),await ft(si),_t=await u("GET /v1/admin/test-mails/{mail_id}",{mail_id:_t.id});await t()},n=_(e("Send a test mail to"),"email",{type:"email",value:$()?.email,autocomplete:"email"});return i`
    ${T(n,e("Send a test mail"),o,{button:""})}
    <div role="status">
      ${_t?i`<p class="note written">${ri(_t)}</p>`:l}
    </div>
  `}function ri({status:t,address:o,error:n}){return t==="pending"?e("Waiting for the mail server…"):t==="failed"?e("It could not be sent: {error}",{error:n??""}):t==="sent"?e("The mail server has taken it. Look in {address}, and in its spam folder.",{address:o}):e("It was not sent, since no mail server is set up.")}var Ln={name:ci,doors:li,mail:di};async function ii({params:{step:t}}){let o=$()&&await Ye(),n=location.hash.slice(1);if(!o?.admin&&!n)return Re(e("This link is incomplete"),e("Open the whole link that the server printed when it started."));if(o?.admin&&t==="done")return pi();let s=t in Ln?t:"name",[a,r]=o?.admin?await Ln[s](await Ae()):mi(n,o),m=o?.admin?Object.keys(Ln).indexOf(s)+2:1;return{title:a,view:()=>i`
      <div class="narrow stack">
        <p class="faint">${e("Setting up: step {number} of 4",{number:m})}</p>
        <h1>${a}</h1>
        <div class="card">${r()}</div>
      </div>
    `}}function mi(t,o){let n=()=>R("/setup/name",{replace:!0});if(o&&!o.guest){let r=()=>u("POST /v1/setup/promotion",{},{code:t}).then(n),m=i`<p>${e("You are signed in as {name}.",{name:o.username})}</p>`;return[e("Become the admin"),()=>T(m,e("Make this account the admin"),r)]}let s=async r=>{let m=r.text("username"),c=r.text("email")||null;await Ns({code:t,username:m,email:c,password:r.exact("password")}),await n()},a=[i`<p class="faint">
      ${e("This account will run the server, and can play too. If you have one already, sign in and open this link again.")}
    </p>`,_(e("Username"),"username",{autocomplete:"username"}),Be("new"),_(e("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0})];return[e("Make the admin's account"),()=>T(a,e("Next"),s)]}function ci(t){let o=n=>Lt(t,ho(n)).then(()=>R("/setup/doors"));return[e("Name your site"),()=>T(uo(t),e("Next"),o)]}function li(t){let o=s=>Lt(t,go(s)).then(()=>R("/setup/mail")),n=i`<p class="faint">
    ${e("For a family or a school, choose “Only people whom an admin invites”, and tick Private. You can change all of this later.")}
  </p>`;return[e("Who may join?"),()=>T([n,fo(t)],e("Next"),o)]}async function di(){let{mail:t}=await gt(),o=i`
    <p>
      ${e("This server sends no mail yet. A family or a class can do without, since a parent or a teacher can reset passwords.")}
    </p>
    <p class="faint">
      ${e("To send mail, set TRUNKLINE_SMTP_URL and TRUNKLINE_MAIL_FROM to your mail provider's details, and start the server again. The Health page can then send a test.")}
    </p>
  `,n=()=>i`
    ${t==="sent"?vo(()=>{}):o}
    <div class="actions"><a class="button primary" href="/setup/done">${e("Finish")}</a></div>
  `;return[e("Try the mail"),n]}function pi(){let t=[["/groups",e("Set up a family or a class"),e("Accounts for children, with sign-in cards.")],["/admin/invitations",e("Invite people"),e("A link or a QR code, or a whole spreadsheet.")],["/admin/site",e("Write your terms and privacy notice"),e("There are drafts to start from.")],["/admin/health",e("See that all is well"),e("Backups, the disk, mail and the rest.")]],o=([n,s,a])=>i`<a class="row" href=${n}>${M(s,a)}${K("chevron-right")}</a>`;return{title:e("Your server is ready"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("Your server is ready")}</h1>
        <p>${e("The Admin button at the top leads to all of its settings.")}</p>
        ${k(t,o,"")}
      </div>
    `}}var Js=100,ui=250,wo="",Vs=0;function He({query:t,isReload:o}){let n=(t.get("search")??"").slice(0,Js);return o||(wo=n),n}var ze=t=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${e("Search by name")}
      placeholder=${e("Search by name")}
      maxlength=${Js}
      .value=${Xt(wo)}
      @input=${hi}
    />
    <div role="status">${t?i`<p class="empty">${t}</p>`:l}</div>
  </div>
`;function hi({target:t}){wo=t.value,clearTimeout(Vs),Vs=setTimeout(()=>{if(!t.isConnected)return;let o=wo.trim(),n=o?`?${new URLSearchParams({search:o})}`:location.pathname;history.replaceState(history.state,"",n),N()},ui)}var et=(t,o=l)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${e("Organise")}</h1>
      <p>
        <a href=${ve(t)}><bdi>${t.name}</bdi></a>
      </p>
    </div>
    ${o}
  </header>
`,C=(t,o,n="")=>i`
  <section class="card ${n}" aria-label=${t}>
    <h2>${t}</h2>
    ${o}
  </section>
`,we=(t,o)=>i`
  <details class="card seldom">
    <summary>${t}</summary>
    <div class="stack">${o}</div>
  </details>
`,kt=()=>i`<p class="note">
    ${e("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;function Qs({username:t,kid:o}){let n=o?{title:e("Lift kid mode for {username}?",{username:t}),text:e("Anyone can then find them, invite them and write to them. Their past games stay private."),yes:e("Lift kid mode")}:{title:e("Put {username} in kid mode?",{username:t}),text:e("They will play only with bots and their groups, and chat only in set phrases. They leave public competitions, and resign their games with strangers."),yes:e("Set kid mode")},s=y(()=>u(o?"DELETE /v1/admin/kids/{username}":"PUT /v1/admin/kids/{username}",{username:t}));return g(n.yes,()=>x(n,s))}function Zs(...t){let o=[z,E,3*E,7*E,30*E].map(n=>[n,Ge(n)]);return q(e("For how long"),"seconds",[...o,...t],{value:E})}var Xs={warning:{verb:e("Warn"),title:t=>e("Warn {name}?",{name:t}),text:e("They get your message, and it goes in their history.")},mute:{verb:e("Mute"),title:t=>e("Mute {name}?",{name:t}),text:e("They can play, but cannot chat or write anything else for others to read."),fields:Zs()},rename:{verb:e("Rename"),title:t=>e("Take away the name {name}?",{name:t}),text:e("They get a neutral name, and nobody can take the old one."),fields:I(e("Let them choose a new name"),"may_choose_name",{on:!0})},suspension:{verb:e("Suspend"),title:t=>e("Suspend {name}?",{name:t}),text:e("They can only download their data. They are withdrawn from their tournaments, and the clocks of their games run on."),fields:Zs(["",e("Until it is lifted")])},deletion:{verb:e("Delete account"),title:t=>e("Delete the account of {name}?",{name:t}),text:e("It is suspended now, and deleted in 14 days. Until then they can download their data, and you can undo this.")}},$o=(t,o)=>t!==$()?.id&&(!o||$()?.admin),Fn=()=>[_(e("What they are told"),"message",{hint:e("Do not say who reported them.")}),_(e("Note for staff (optional)"),"reason",{optional:!0})],Gn=t=>({message:t.text("message"),reason:t.text("reason")||void 0});function yo(t,o,{without:n=[],fields:s}={}){return Object.keys(Xs).filter(r=>!n.includes(r)).map(r=>{let{verb:m,title:c,text:d,fields:p}=Xs[r],h=[p,Fn(),s],f=y(async v=>{let O=v.number("seconds")||void 0,b=r==="rename"?v.isOn("may_choose_name"):void 0;await o({sanction:r,seconds:O,may_choose_name:b,...Gn(v)},v),G(e("Done, and {name} is told.",{name:t}))});return g(m,()=>x({title:c(t),text:d,yes:m,fields:h},f))})}var fi=80,Dn=({id:t},o)=>u("POST /v1/admin/reports/{report_id}/close",{report_id:t},o);function ea(t){let{account_id:o,current_username:n,is_staff:s}=t,a=$o(o,s),r=a?[...n?gi(t):[],...vi(t)]:[],m=r.length?i`<fieldset>
        <legend>${e("Also remove")}</legend>
        ${r}
      </fieldset>`:l,c=(d,p)=>Dn(t,{outcome:"upheld",...d,...ta(p)});return i`<div class="actions">
    ${r.length?wi(t,r):l}
    ${n&&a?yo(n,c,{fields:m}):l} ${$i(t)}
  </div>`}var gi=({messages:t,account_id:o})=>t.filter(n=>n.account_id===o).map(({game_id:n,id:s,text:a,reported:r})=>I([...a].slice(0,fi).join(""),"remove",{value:`${n}/${s}`,on:r}));function vi({competition:t}){return t?[["name",e("Its name"),t.name],["description",e("Its description"),t.description],["announcements",e("All their messages to its members"),t.announcements[0]]].flatMap(([n,s,a])=>a?I(s,"clear",{value:n}):[]):[]}var ta=t=>({remove_messages:t.all("remove").map(o=>{let[n,s]=o.split("/");return{game_id:n,id:s}}),clear:t.all("clear")});function wi(t,o){let n={title:e("Remove what they wrote?"),text:e("It goes for everyone. This report keeps its copy."),yes:e("Remove"),fields:[wt(e("What to remove"),o),Fn()]},s=y(async a=>{await Dn(t,{outcome:"upheld",...Gn(a),...ta(a)}),G(e("It is removed, and the report is closed."))});return g(e("Remove text"),()=>x(n,s))}function $i(t){let o={title:e("Close this report?"),text:e("Nothing is done to the player. The reporter hears that it has been read."),yes:e("Close report"),fields:[I(e("It has been dealt with in another way"),"upheld",{hint:e("The reporter then hears that it was acted on.")}),_(e("Note for staff (optional)"),"reason",{optional:!0})],kind:"primary"},n=y(async s=>{let a=s.isOn("upheld")?"upheld":"dismissed";await Dn(t,{outcome:a,reason:s.text("reason")||void 0}),G(e("The report is closed."))});return g(e("No action"),()=>x(o,n))}var oa=6,Ft=t=>`/admin/accounts/${encodeURIComponent(t)}`,bo=t=>dt(t,({id:o})=>o,yi);function yi(t){let{username:o,current_username:n,reporter_username:s,sealed_messages:a,outcome:r}=t,m=i`<bdi>${o}</bdi>`,c=w("{count} message is from a sealed game, and shows once its round ends.","{count} messages are from a sealed game, and show once its round ends.",a);return i`
    <article class="card report-card" aria-label=${e("Report about {name}",{name:o})}>
      <div class="lines">
        <h3>${n?i`<a href=${Ft(n)}>${m}</a>`:m}</h3>
        <small>${bi(t)}</small>
      </div>
      <div class="lines">
        <small
          >${e("{name} reported, {time}:",{name:s??"",time:Ee(t.created_at)})}</small
        >
        <b class="said" dir="auto" .textContent=${t.reason}></b>
      </div>
      ${t.competition?ki(t.competition):l} ${Ti(t)}
      ${a?i`<p class="note">${c}</p>`:l}
      ${r?i`<p>${_i(t)}</p>`:ea(t)}
      <small>
        ${r?"":e("Each of these also closes the report.")}
        ${e("This copy is kept until {date}.",{date:F(t.expires_at)})}
      </small>
    </article>
  `}var bi=({username:t,current_username:o,earlier_sanctions:n,other_reports:s})=>[!o&&e("Has deleted their account"),o&&o!==t&&e("Now called {name}",{name:o}),o&&!n&&e("No sanctions so far"),n&&w("{count} sanction","{count} sanctions",n),s&&w("{count} other report","{count} other reports",s)].filter(Boolean).join(" · ");function _i({outcome:t,closed_by_username:o,closed_at:n}){let s={name:o??e("the host"),date:F(n??"")};return t==="upheld"?e("Acted on by {name}, on {date}.",s):e("Dismissed by {name}, on {date}.",s)}var ki=({id:t,kind:o,name:n,description:s,announcements:a})=>i`
  <div class="evidence">
    <p>
      <small>${o==="ladder"?e("Their ladder"):e("Their tournament")}</small>
      <a href="/${o}s/${t}"><bdi>${n}</bdi></a>
    </p>
    ${[s,...a].filter(Boolean).map(r=>i`<p class="said" dir="auto" .textContent=${r}></p>`)}
  </div>
`;function Ti({messages:t,account_id:o,competition:n,sealed_messages:s}){let a=d=>i`
    <p
      class="${d.account_id===o?"theirs":""} ${d.reported?"pointed":""}"
    >
      <small>
        <bdi>${d.username}</bdi> · ${P(d.at)}
        ${d.reported?i`<span class="pill bright">${e("Reported")}</span>`:l}
      </small>
      <span class="said" dir="auto" .textContent=${d.text}></span>
    </p>
  `,r=d=>d.length?i`<div class="evidence">${d.map(a)}</div>`:l;if(!t.length)return n||s?l:i`<p class="faint">${e("There is no chat to show.")}</p>`;if(t.length<=oa)return r(t);let m=t.filter(({reported:d})=>d),c=t.filter(d=>d.account_id===o);return i`
    ${r(m.length?m:c.slice(-oa))}
    <details>
      <summary>${w("All {count} message","All {count} messages",t.length)}</summary>
      ${r(t)}
    </details>
  `}function xi({kind:t,until:o}){let n=o?P(o):"";return{warning:e("Warned"),mute:e("Muted until {time}",{time:n}),suspension:n?e("Suspended until {time}",{time:n}):e("Suspended until further notice"),rename:e("Username taken away"),deletion:e("To be deleted on {time}",{time:n}),removal:e("Something written was removed")}[t]??t}function _o(t,o=[]){let{kind:n,message:s,at:a,in_force:r}=t,m=["mute","suspension","deletion"].includes(n),c=i`<span class="pill ${r?"bright":""}"
    >${r?e("In force"):e("Over")}</span
  >`;return i`<div class="row">
    <span class="lines">
      <b>${xi(t)}</b>
      ${s?i`<span class="said" dir="auto" .textContent=${s}></span>`:l}
      ${[F(a),...o].filter(Boolean).map(d=>i`<small>${d}</small>`)}
    </span>
    ${m?c:l}
  </div>`}async function na(t){let o=await u("GET /v1/admin/accounts/{username}",{username:t}),{username:n}=o;n!==t&&history.replaceState(history.state,"",Ft(n));let[s,...a]=await Promise.all([A("GET /v1/admin/accounts/{username}/sanctions",{username:n}),A("GET /v1/admin/reports",{username:n,status:"open",limit:20}),A("GET /v1/admin/reports",{username:n,status:"closed",limit:5})]),r=$o(o.id,o.admin||o.moderator);return()=>i`
    <section class="card">
      <div class="actions">
        <h2><bdi>${n}</bdi></h2>
        ${Wn(o)}
      </div>
      ${Si(o)}
      <div class="actions">
        <a href=${_e(n)}>${e("Profile")}</a>
        ${$()?.admin?i`<a href="/admin/audit-log?${new URLSearchParams({about:n})}">${e("In the audit log")}</a>`:l}
      </div>
    </section>
    ${r?C(e("Actions"),Ei(o,s.items)):l}
    ${$()?.admin&&!o.guest?C(e("Roles"),Ii(o)):l}
    <h2>${e("Sanctions")}</h2>
    ${k(s.items,Oi,e("None."))} ${D(s)}
    <h2>${e("Reports")}</h2>
    ${a.some(({items:m})=>m.length)?l:i`<p class="empty">${e("None.")}</p>`}
    ${a.map(m=>[bo(m.items),D(m)])}
  `}function Wn({admin:t,moderator:o,kid:n,bot:s,suspended:a,muted:r,open_reports:m}){let c=(p,h="")=>p.filter(Boolean).map(f=>i`<span class="pill ${h}">${f}</span>`),d=m&&w("{count} open report","{count} open reports",m);return[c([t&&e("Admin"),o&&e("Moderator"),n&&e("Kid mode"),s&&e("Program")]),c([a&&e("Suspended"),r&&e("Muted"),d],"bright")]}var Si=({created_at:t,email_verified:o,second_factor:n})=>fe([[e("Here since"),F(t)],[e("Confirmed email address"),o?e("Yes"):e("No")],[e("Second factor"),n?e("On"):e("Off")]]),Oi=t=>_o(t,[t.by_username?e("By {name}",{name:t.by_username}):"",t.reason?e("Note: {note}",{note:t.reason}):""]);function Ei({username:t,admin:o,guest:n,suspended:s,muted:a},r){let m={username:t},d=r.some(({kind:f,in_force:v})=>f==="deletion"&&v)?e("Undo the deletion"):e("Lift the suspension"),p=[...o?["suspension","deletion"]:[],...n?["rename"]:[]],h=f=>u("POST /v1/admin/accounts/{username}/sanctions",m,f);return i`<div class="actions">
    ${s?B(d,()=>u("DELETE /v1/admin/suspensions/{username}",m),{kind:"primary"}):l}
    ${a?B(e("Unmute"),()=>u("DELETE /v1/admin/accounts/{username}/mute",m),{kind:"primary"}):l}
    ${yo(t,h,{without:p})}
  </div>`}function Ii({username:t,admin:o,moderator:n,kid:s,bot:a,suspended:r}){let m={username:t},c=(p,h,f)=>g(p,()=>x({title:t,text:h,yes:p,kind:"primary"},y(f))),d=(...p)=>s||r?l:c(...p);return i`<div class="actions">
    ${n?c(e("Stop being a moderator"),e("They will no longer deal with reports."),()=>u("DELETE /v1/admin/moderators/{username}",m)):d(e("Make a moderator"),e("A moderator reads reports, and can warn, mute, rename, suspend and delete players."),()=>u("PUT /v1/admin/moderators/{username}",m))}
    ${o?c(e("Stop being an admin"),e("They will no longer run this server."),()=>u("DELETE /v1/admin/admins/{username}",m)):d(e("Make an admin"),e("An admin can do all that you can, and can take your own role away."),()=>u("PUT /v1/admin/admins/{username}",m))}
    ${o||n||a?l:Qs({username:t,kid:s})}
  </div>`}var Ai=[L("",e("Everyone")),L("reported",e("With an open report")),L("muted",e("Muted")),L("suspended",e("Suspended")),L("staff",e("Admins and moderators")),L("kids",e("In kid mode")),L("members",e("Signed up")),L("guests",e("Guests"))],ko="";async function sa(t){if(t.params.item)return na(t.params.item);t.isReload||(ko="");let[o,n]=[He(t),$()?.admin],s=ko||void 0,a=o.includes("@")&&!n,r=a?null:await A("GET /v1/admin/accounts",{search:o,show:s}),m=d=>{ko=d,N()},c=a?e("Only an admin can search by email address."):e("Nobody fits.");return()=>i`
    ${ze(!r?.items.length&&c)}
    ${n?i`<small>${e("You can also type a whole email address. That goes in the audit log.")}</small>`:l}
    ${q(e("Show"),"show",Ai,{value:ko,onChange:m})}
    ${r?.items.length?[k(r.items,Pi,""),D(r)]:l}
  `}var Pi=t=>i`
  <a class="row" href=${Ft(t.username)}>
    <span class="lines">
      <b><bdi>${t.username}</bdi></b>
      <small>${e("Since {date}",{date:F(t.created_at)})}</small>
    </span>
    <span class="lines end marks">${Wn(t)}</span>
  </a>
`;async function aa(){let{announcements:t}=await Ae(),o=y(async s=>{let a={text:s.text("text"),seconds:s.seconds("seconds")??0};await u("POST /v1/admin/announcements",{},a),s.clear()}),n=[he(e("What to tell everyone"),"text",""),te(e("Show it for"),"seconds",{value:7*E,units:[E,z],min:H,max:365*E})];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${e("New announcement")}</h2>
        <p class="faint">
          ${e("It shows at the top of the pages until each player dismisses it. Children see it too.")}
        </p>
        ${T(n,e("Announce"),o)}
      </section>
      <section class="stack">
        <h2>${e("Showing now")}</h2>
        ${k(t,Ri,e("Nothing is being announced."))}
      </section>
    </div>
  `}var Ri=({id:t,text:o,ends_at:n})=>i`
  <div class="row">
    ${M(i`<span class="written">${o}</span>`,e("Until {time}",{time:P(n)}))}
    ${B(e("Take down"),()=>u("DELETE /v1/admin/announcements/{announcement_id}",{announcement_id:t}),{kind:"small"})}
  </div>
`;var ia={read_report:e("Read a report"),uphold_report:e("Acted on a report"),dismiss_report:e("Dismissed a report"),warn:e("Warned a player"),mute:e("Muted a player"),unmute:e("Ended a mute"),rename:e("Took a username away"),suspend:e("Suspended an account"),reinstate:e("Lifted a suspension"),delete_account:e("Set an account to be deleted"),remove_message:e("Removed a message"),clear_wording:e("Removed what an organiser wrote"),read_chat:e("Read a game's chat"),find_by_email:e("Found an account by its email address"),promote:e("Made an admin"),demote:e("Took away an admin's role"),name_moderator:e("Made a moderator"),drop_moderator:e("Took away a moderator's role"),reset_password:e("Reset a password"),clear_second_factor:e("Switched off a second factor"),end_game:e("Ended a game"),annul_game:e("Annulled a game"),change_ladder:e("Changed a ladder"),hand_over_ladder:e("Handed over a ladder"),delete_ladder:e("Deleted a ladder"),change_tournament:e("Changed a tournament"),hand_over_tournament:e("Handed over a tournament"),cancel_tournament:e("Cancelled a tournament"),change_site:e("Changed the site's settings"),change_document:e("Changed the terms or the privacy notice"),announce:e("Made an announcement"),end_announcement:e("Took an announcement down"),back_up:e("Asked for a backup"),send_test_mail:e("Sent a test mail"),set_kid_mode:e("Set kid mode"),lift_kid_mode:e("Lifted kid mode"),make_invitation:e("Made an invitation link"),revoke_invitation:e("Revoked an invitation link"),import_members:e("Imported members"),read_cards:e("Read sign-in cards"),change_group:e("Changed a group"),change_group_member:e("Changed a group's member"),delete_group:e("Deleted a group"),delete_ward:e("Deleted an account in a group's care"),change_words:e("Changed the list of words"),retry_job:e("Tried a parked job again")},Ni=["read_chat","remove_message","end_game","annul_game"],Ci=["action","by","about"],ra=t=>Object.fromEntries(Ci.map(o=>[o,t(o)]).filter(([,o])=>o));async function ma({query:t}){let o=ra(m=>t.get(m)),n=await A("GET /v1/admin/audit-log",o).catch(m=>{if(!(m instanceof X&&m.status===404))throw m}),s=[L("",e("Anything")),...Object.entries(ia)],a=i`<div class="pair">
    ${q(e("What was done"),"action",s,{value:o.action??""})}
    ${_(e("By (username)"),"by",{value:o.by,optional:!0})}
    ${_(e("About (username)"),"about",{value:o.about,optional:!0})}
  </div>`,r=m=>R(`/admin/audit-log?${new URLSearchParams(ra(m.text))}`);return()=>i`
    <details class="card" ?open=${Object.keys(o).length>0}>
      <summary>${e("Filter")}</summary>
      ${T(a,e("Show"),r,{button:""})}
    </details>
    ${n?[k(n.items,Bi,e("Nothing like that has been done.")),D(n)]:i`<p class="empty">${e("Nobody has that username. Check its spelling.")}</p>`}
  `}function Bi({action:t,admin_username:o,subject:n,subject_name:s,subject_username:a,reason:r,at:m}){let c=Ni.includes(t)&&n.split("/")[0],d=s??a??(c?"":n),p=ia[t]??t.replaceAll("_"," ");return i`<div class="row">
    <span class="lines">
      <b>${d?e("{deed}: {about}",{deed:p,about:d}):p}</b>
      ${r?i`<span class="said" dir="auto" .textContent=${r}></span>`:l}
      <small><bdi>${o??e("The host")}</bdi> · ${P(m)}</small>
    </span>
    ${c?i`<a href="/admin/games/${c}">${e("Game")}</a>`:l}
  </div>`}async function ca(t){let o=await A("GET /v1/admin/competitions",{search:He(t)});return()=>i`
    ${ze(!1)} ${k(o.items,Mi,e("Nothing has that name."))} ${D(o)}
  `}function Mi({id:t,kind:o,name:n,organiser_username:s,member_count:a,over:r,private:m}){let c=`/${o}s/${t}`,d=[o==="ladder"?e("Ladder"):e("Tournament"),w("{count} member","{count} members",a),s&&e("run by {name}",{name:s}),m&&e("private"),r&&e("over")],p=i`<a href=${c}><bdi>${n}</bdi></a>`,h=i`<a
    class="button small"
    href="${c}/organise"
    aria-label=${e("Manage {name}",{name:n})}
    >${e("Manage")}</a
  >`;return i`<div class="row">
    ${M(p,d.filter(Boolean).join(" · "))} ${$()?.admin?h:l}
  </div>`}var la={open:e("Waiting for players"),running:e("Being played"),finished:e("Finished"),cancelled:e("Cancelled")};async function da(t){let o=Object.fromEntries((await ee()).map(({key:c,name:d})=>[c,d]));if(t.params.item)return Li(t.params.item,o);let n=He(t),s=/\/games\/([^/?#\s]+)/.exec(n)?.[1],r=await A("GET /v1/admin/games",s?{game_id:s}:{username:n||void 0}).catch(c=>{if(c instanceof X&&[404,422].includes(c.status))return null;throw c}),m=c=>i`
    <a class="row" href="/admin/games/${c.id}">
      ${M(Q(c.usernames),[o[c.title],c.competition_name,la[c.status],Ee(c.updated_at)].filter(Boolean).join(" · "))}
      ${K("chevron-right")}
    </a>
  `;return()=>i`
    <p class="faint">${e("Type a player's whole name, or paste the address of a game.")}</p>
    ${ze(!r&&e("No player has exactly that name."))}
    ${r?[k(r.items,m,e("No games.")),D(r)]:l}
  `}async function Li(t,o){let[n]=(await u("GET /v1/admin/games",{game_id:t})).items;if(!n)throw new X({status:404});let s=null,a=async()=>s=await Y("GET /v1/admin/games/{game_id}/messages",{game_id:t}),r=({id:c,username:d,text:p,at:h})=>{let f={title:e("Remove this message?"),text:p,yes:e("Remove")},v=Yn(f,O=>u("POST /v1/admin/games/{game_id}/messages/{message_id}/remove",{game_id:t,message_id:Number(c)},O).then(a));return i`<div class="row">
      ${M(i`<span class="written">${p}</span>`,`${d} · ${P(h)}`)}
      ${g(e("Remove"),v,{kind:"small"})}
    </div>`},m=[[e("Game"),o[n.title]],[e("Status"),la[n.status]],[e("Part of"),n.competition_name??e("No ladder or tournament")],[e("Created"),P(n.created_at)]];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${Q(n.usernames)}</h2>
        ${fe(m)}
        <div class="actions">
          ${n.visibility==="public"?i`<a class="button" href="/games/${n.id}">${e("Watch")}</a>`:l}
          ${$()?.admin?Fi(n):l}
        </div>
      </section>
      <section class="card" ?hidden=${!$()?.admin}>
        <h2>${e("Chat")}</h2>
        <p class="faint">${e("Reading it goes in the audit log.")}</p>
        ${s?k(s,r,e("Nothing was said.")):i`<div class="actions">${g(e("Read the chat"),a)}</div>`}
      </section>
    </div>
  `}function Fi({id:t,status:o,competition_name:n}){let s=Yn({title:e("End this game?"),text:e("The scores stand as they are, and the result counts."),yes:e("End the game")},y(m=>u("POST /v1/admin/games/{game_id}/end",{game_id:t},m))),a=Yn({title:e("Annul this game?"),text:e("It will count for nothing. A ladder or tournament shows your reason to its members."),yes:e("Annul the game")},y(m=>u("POST /v1/admin/games/{game_id}/annul",{game_id:t},m))),r=["open","running"].includes(o)||o==="finished"&&n;return[o==="running"?g(e("End it now"),s):l,r?g(e("Annul"),a):l]}var Yn=(t,o)=>()=>x({...t,fields:_(e("Why"),"reason")},n=>o({reason:n.text("reason")}));var Gi=2e3,pa={workers:e("Workers"),backups:e("Backups"),disk:e("Disk"),mail:e("Mail"),push:e("Push messages"),address:e("Address")},Di={well:e("Well"),warning:e("Have a look"),failing:e("Failing")};async function ua({signal:t}){let[{findings:o,backups:n},s,{mail:a}]=await Promise.all([u("GET /v1/admin/health",{}),u("GET /v1/admin/parked-jobs",{limit:20}),gt()]);ke(t);let r=({part:c,code:d})=>c==="workers"&&s.items.length?Yi(s.items):c==="backups"&&d!=="off"?ji(n):c==="mail"&&a==="sent"?vo(N):l,m=o.filter(({status:c})=>c==="failing").length;return()=>i`
    <p role="status">
      ${m?w("{count} part of the server is failing.","{count} parts of the server are failing.",m):e("Nothing is failing.")}
    </p>
    <div class="columns">${o.map(c=>Wi(c,r(c)))}</div>
  `}var Wi=({part:t,status:o,summary:n,advice:s},a)=>i`
  <section class="card finding ${o}" aria-label=${pa[t]??t}>
    <header class="heading">
      <h2>${pa[t]??t}</h2>
      <span class="pill">${Di[o]}</span>
    </header>
    <p>${n}</p>
    ${s?i`<p class="faint">${s}</p>`:l} ${a}
  </section>
`,Yi=t=>i`
  ${k(t,({key:o,last_error:n})=>i`<div class="row written">${M(o,n??e("Its worker died."))}</div>`,"")}
  <div class="actions">
    ${B(e("Try them again"),()=>u("POST /v1/admin/parked-jobs/retry",{},{}))}
  </div>
`;function ji(t){let o=async()=>{await u("POST /v1/admin/backups",{}),G(e("The backup will be listed here once it has been checked.")),await ft(Gi)},n=s=>Math.max(.1,s/1e6).toLocaleString(Qe,{style:"unit",unit:"megabyte",maximumFractionDigits:1});return i`
    ${fe(t.slice(0,10).map(({made_at:s,bytes:a})=>[P(s),n(a)]))}
    <div class="actions">${B(e("Back up now"),o)}</div>
  `}async function ha({query:t,signal:o}){let n=t.get("status")==="closed"?"closed":"open",[s,a]=await Promise.all([A("GET /v1/admin/reports",{status:n,limit:20}),u("GET /v1/me/second-factor",{})]);je.whenAnyComes(N,o);let r=n==="open",m=i`<p class="note">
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
    ${s.items.length?bo(s.items):i`<p class="empty">${r?e("No report is waiting."):e("None has been closed lately.")}</p>`}
    ${D(s)}
  `}async function Ui(){if(!$())return me(401);let t=await A("GET /v1/groups",{});return{title:e("Groups"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("Groups")}</h1>
        ${jn(t,e("You are in no group."))}
        ${$()?.kid?l:C(e("Start a group"),qi())}
      </div>
    `}}function jn(t,o){let n=s=>i`
    <a class="row" href="/groups/${s.id}">
      ${M(i`<bdi>${s.name}</bdi>`,Un(s))}
      ${s.role==="invited"?i`<span class="pill bright">${e("Invited")}</span>`:l}
    </a>
  `;return[k(t.items,n,o),D(t)]}function Un({member_count:t,leaders:o}){let n=o.length?e("led by {names}",{names:Q(o)}):e("no leader");return`${w("{count} member","{count} members",t)} · ${n}`}function qi(){let t=i`<p class="faint">
    ${e("A group is a family, a class or a club. Its leaders can make accounts for children, and reset their passwords.")}
  </p>`;if($()?.guest)return i`${t}
      <div class="actions">
        <a class="button primary" href=${ue("/sign-up")}>${e("Sign up first")}</a>
      </div>`;async function o(n){let{id:s}=await u("POST /v1/groups",{},{name:n.text("name")});await R(`/groups/${s}`)}return[t,T(_(e("Its name"),"name"),e("Create"),o,{kind:"inline"})]}async function To(){let[{name:t=""},{url:o}]=await Promise.all([vt(),u("GET /v1/sign-in",{})]);return{name:t,url:o}}var xo=t=>g(t,()=>print(),{kind:"primary",icon:"printer"}),qn=(t,{name:o,url:n})=>i`
  ${fa(n)}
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
`,So=(t,o)=>Me(e("Sign-in card"),n=>i`
      <p>${e("Print it or write it down now. The password is not shown again.")}</p>
      ${qn([t],o)}
      <div class="actions">${xo(e("Print"))}${g(e("Done"),n)}</div>
    `),Hn=({name:t,code:o,url:n,expires_at:s})=>Me(e("Invitation link"),a=>i`
      ${fa(n)}
      <figure class="poster to-print">
        <b><bdi>${t}</bdi></b>
        <img src="/v1/invitations/${o}/qr.svg" alt=${e("A QR code of the link")} />
        <figcaption>
          ${e("Scan it to join, until {date}.",{date:F(s)})}
          <span class="address">${n}</span>
        </figcaption>
      </figure>
      ${Ue(e("The link"),n)}
      <div class="actions">${xo(e("Print"))}${g(e("Done"),a)}</div>
    `),fa=t=>["localhost","127.0.0.1","[::1]"].includes(new URL(t).hostname)?i`<p class="note">
        ${e("This address works only on this computer. Open the site by the address that others use, and come back here.")}
      </p>`:l;var Hi={closed:e("No longer takes anyone"),expired:e("Expired"),maker_gone:e("Its maker can no longer invite"),used_up:e("Used up")};function Oo(t){async function o(r){let m={expires_in_seconds:r.seconds("expires_in_seconds")??void 0,max_uses:r.number("max_uses"),for_children:r.isOn("for_children")};Hn(await u("POST /v1/invitation-links",{},{...t,...m}))}let n={value:14*E,units:[E,z],min:H,max:365*E},s=I(e("For children's own accounts"),"for_children",{hint:e("An account that follows it goes into kid mode, which this group's leaders can lift.")}),a=i`
    <div class="pair link-limits">
      ${te(e("It works for"),"expires_in_seconds",n)}
      ${_(e("People"),"max_uses",{type:"number",value:50,min:1,max:1e4})}
    </div>
    ${t.to==="group"?s:l}
  `;return T(a,e("Make a link"),y(o),{button:""})}var Eo=(t,{named:o=!1}={})=>[t.items.length?k(t.items,n=>zi(n,o),""):l,D(t)];function zi(t,o){let n=Hi[t.status]??e("Until {date}",{date:F(t.expires_at)}),s=t.status==="active",a=[o&&n,e("{uses} of {most} used",{uses:t.uses,most:t.max_uses}),e("made by {name}",{name:t.made_by}),t.for_children&&e("for children"),s&&!t.admits_newcomers&&e("only for those who have an account")],r={title:e("Revoke this link?"),text:e("It and its QR code stop working. Those who have come by it stay."),yes:e("Revoke")},m=()=>u("DELETE /v1/invitation-links/{link_id}",{link_id:t.id});return i`
    <div class="row wrapping">
      ${M(o?i`<bdi>${t.name}</bdi>`:n,a.filter(Boolean).join(" · "))}
      <div class="actions">
        ${s?g(e("Show"),()=>Hn(t),{kind:"small",icon:"qr-code"}):l}
        ${g(e("Revoke"),()=>x(r,y(m)),{kind:"small quiet"})}
      </div>
    </div>
  `}var Ki=2*1024*1024,Vi={running:e("Being imported"),done:e("Imported")};function Io(t){async function o(a){let r=a.data.get("file");if(r.size>Ki)throw ga(e("That file is too large. Remove the columns that are not needed."));let m=r.name?{file:await Ji(r)}:{text:a.exact("text")},c={...t,...m,kid_mode:a.isOn("kid_mode")},{id:d}=await u("POST /v1/imports",{},c).catch(p=>{throw p instanceof X&&p.errors.list?ga(p.errors.list[0]):p});await R(`/imports/${d}`)}let n=I(e("They are children"),"kid_mode",{on:!0,hint:e("Their accounts start in kid mode, and each gets a sign-in card and no mail.")}),s=i`
    <p class="faint">
      ${e("One person to a row, with a name and perhaps an email address. You see what would happen before anything changes.")}
    </p>
    ${_(e("A CSV file"),"file",{type:"file",optional:!0})}
    ${he(e("Or paste the rows"),"text","")} ${t.to==="group"?n:l}
  `;return T(s,e("Preview the import"),o,{button:""})}function Ao(t){let o=({id:n,status:s,counts:a,created_at:r})=>i`
    <a class="row" href="/imports/${n}">
      ${M(w("A list of {count} person","A list of {count} people",a.rows),`${Vi[s]??e("Not imported yet")} · ${Ee(r)}`)}
    </a>
  `;return t.length?k(t,o,""):l}var ga=t=>new X({status:422,detail:t});async function Ji(t){let o=new Uint8Array(await t.arrayBuffer());return btoa(Array.from(o,n=>String.fromCharCode(n)).join(""))}var Po={to:"server"},Tt=t=>({to:se(t)?"ladder":"tournament",to_id:t.id}),Gt=({to:t,to_id:o})=>o?`/${t}s/${o}`:"/";function zn(t){return t.to_id?t.to==="group"?Gt(t):`${Gt(t)}/organise`:"/admin/invitations"}async function va(){let[t,o]=await Promise.all([A("GET /v1/admin/invitation-links",{}),u("GET /v1/imports",Po)]),n=e("Whoever opens it can sign up, even while the server is closed to others."),s=e("For children, import into a group, whose leaders can reset their passwords.");return()=>i`
    <div class="columns">
      <div class="stack">
        ${C(e("A link to the server"),[i`<p class="faint">${n}</p>`,Oo(Po)])}
        ${t.items.length?C(e("Everyone's links"),Eo(t,{named:!0})):l}
      </div>
      ${C(e("Import a list"),[Ao(o.items),i`<p>${s}</p>`,Io(Po)])}
    </div>
  `}async function wa(){let t=await A("GET /v1/admin/groups",{});return()=>i`
    ${jn(t,e("Nobody has started a group yet."))}
    <div class="actions"><a class="button" href="/groups">${e("Start a group")}</a></div>
  `}function $a(t,{name:o,contact:n}){let s={name:o,contact:n||e("[whom to write to]")},a=[e("{name} is a place to play board games. Be kind to the people whom you meet here.",s),e("Do not insult, threaten or pester anyone. Do not use a name or write a message that is hateful or sexual, and never ask a child for personal details."),e("Play your own turns. A program may play only from an account that is marked as a bot."),e("If someone breaks these rules, use Report on their message or their profile. Moderators may warn, mute, rename, suspend or delete an account, and will say why."),e("Questions and appeals go to {contact}.",s)],r=[e("{name} is run by [your name or organisation]. Write to {contact} about your data.",s),e("The server keeps your username, a hash of your password, your email address if you give one, your games and messages, and the names of the devices on which you are signed in. It uses them only to run the games. There are no advertisements and no tracking."),e("Your internet address is used to limit how often a request can be made. One cookie keeps you signed in."),e("Other players see your username and your public games. Chat is read by those at the table. Moderators see what is reported. Admins can read any chat, and so can the organisers of a ladder or tournament in which it was written."),e("If you switch on mail or push messages, they pass through the companies that deliver them."),e("In Settings you can download all of your data, or delete your account. Your opponents then keep their games, without your name. Backups hold deleted data for about a week more, and a report keeps a copy of what was reported for 90 days.")];return(t==="terms"?a:r).join(`

`)}async function ya(){let t=await Ae(),o=await Promise.all(t.documents.map(r=>u("GET /v1/server/documents/{document}",{document:r}))),n=Object.fromEntries(o.map(({name:r,text:m})=>[r,m])),s=y(async r=>{await Lt(t,{...ho(r),...go(r)}),G(e("Saved."))}),a=Object.keys(Xe).map(r=>Qi(r,n[r]??"",t));return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${e("Name, and who may join")}</h2>
        ${T([uo(t),fo(t)],e("Save"),s)}
      </section>
      <div class="stack">${a.map(r=>r())}</div>
    </div>
  `}function Qi(t,o,n){let s=o,a=y(async m=>{await u("PUT /v1/admin/documents/{document}",{document:t},{text:m.text("text")}),G(e("Saved."))}),r=g(e("Start from a draft"),()=>s=$a(t,n));return()=>i`
    <section class="card long-text">
      <h2>${Xe[t]}</h2>
      <p class="faint">
        ${e("Plain text, linked from the foot of every page. Leave it empty to have none.")}
      </p>
      ${T(he(Xe[t],"text",s),e("Publish"),a,{button:"",beside:s?l:r})}
    </section>
  `}async function ba(){let{words:t}=await u("GET /v1/admin/words",{}),o="",n=y(async m=>{let c=m.text("words").split(/[\n,]/).filter(p=>p.trim()),d=await u("PUT /v1/admin/words",{},{words:c});G(w("Saved {count} word.","Saved {count} words.",d.words.length))}),s=async m=>{let{word:c}=await u("POST /v1/admin/words/try",{},{text:m.text("text")});o=c?e("Refused, because of “{word}”.",{word:c}):e("Allowed.")},a=()=>i`
    <p>
      ${e("New usernames, chat, and what organisers write are refused if they hold one of these. Capitals, accents, look-alike letters and spaces between the letters make no difference.")}
    </p>
    <p class="faint">
      ${e("Only whole words count, so “rat” allows “pirate”. A star stands for any letters: “rat*” also refuses “rats”, and “*rat*” refuses “pirate” too.")}
    </p>
    ${T(he(e("One word or phrase to a line"),"words",t.join(`
`)),e("Save"),n)}
  `,r=()=>i`
    ${T(_(e("A name or a message"),"text"),e("Try it"),s,{kind:"inline",button:""})}
    <p role="status">${o}</p>
  `;return()=>[C(e("Words that are not allowed"),a(),"word-list"),C(e("Try the saved list"),r())]}var _a=[["reports",e("Reports"),"moderator",ha],["accounts",e("Accounts"),"moderator",sa],["groups",e("Groups"),"admin",wa],["invitations",e("Invitations"),"admin",va],["games",e("Games"),"moderator",da],["competitions",e("Competitions"),"moderator",ca],["announcements",e("Announcements"),"admin",aa],["words",e("Words"),"admin",ba],["site",e("Site"),"admin",ya],["health",e("Health"),"admin",ua],["audit-log",e("Audit log"),"admin",ma]];async function Zi(t){if(!$())return me(401);let o=await Ye(),n=_a.filter(([,,p])=>o.admin||o[p]),{section:s=n[0]?.[0]}=t.params,[,a,,r]=n.find(([p])=>p===s)??[];if(s&&!_a.some(([p])=>p===s))return me(404);if(!a||!r)return Re(e("Not for this account"),e("This page is for those who run the server."));let m=await r(t),c=n.map(([p,h])=>i`<a href="/admin/${p}" aria-current=${p===s?"page":l}
        >${h}</a
      >`),d=o.admin?e("Admin"):e("Moderation");return{title:a,view:()=>i`
      <div class="stack admin">
        <h1>${d}</h1>
        <nav class="tabs" aria-label=${d}>${c}</nav>
        ${m()}
      </div>
    `}}async function xt(t){if($()?.kid)return()=>l;let[o,n,s]=await Promise.all([A("GET /v1/invitation-links",{...t,limit:10}),u("GET /v1/imports",t),vt()]),a=Kn(s)?Xi(t,s):"",r=e("Whoever opens a link or scans its QR code can join, with no account beforehand."),m=t.to==="group"||n.items.length?C:we;return()=>[C(e("Invitation links"),[a||i`<p class="faint">${r}</p>`,Eo(o),Oo(t)]),m(e("Import a list"),[a,Ao(n.items),Io(t)])]}var Kn=t=>t.registration==="closed"&&!$()?.admin;function Xi({to:t},{contact:o}){let n=t==="group"?e("For newcomers, ask an admin to open this page, and make a link or import your list."):e("For newcomers, ask an admin for a link to the server.");return i`<p class="note">
    ${e("This server is closed, so you can bring in only those who have an account.")} ${n}
    ${o&&e("To ask, write to {contact}",{contact:o})}
  </p>`}async function ka(t){let[o,n]=await Promise.all([Y("GET /v1/ladders",{mine:!0}),Y("GET /v1/tournaments",{mine:!0})]),s=[...o.filter(({archived_at:h})=>!h),...n.filter(({takes_entries:h})=>h)].filter(ce);async function a(h){let f=s.find(({id:v})=>v===h.text("to_id"))??s[0];em(f,await u("POST /v1/groups/{group_id}/entries",{group_id:t},Tt(f)))}let r=s.map(({id:h,name:f})=>L(h,f)),m=e("The accounts in the group's care are entered, and the others are invited. Children can enter only a private one."),c=q(e("Ladder or tournament"),"to_id",r,{hint:m}),d=h=>f=>i`<a href=${h}>${f}</a>`,p=xe("Start a <ladder>ladder</ladder> or a <cup>tournament</cup>, then enter the whole group here.",{ladder:d("/ladders/new"),cup:d("/tournaments/new")});return()=>C(e("Compete"),s.length?T(c,e("Enter the group"),a,{button:""}):i`<p class="faint">${p}</p>`)}function em(t,{entered:o,invited:n,left_out:s}){let a=({username:r,detail:m})=>i`<div class="row">${M(i`<bdi>${r}</bdi>`,m)}</div>`;Me(t.name,r=>i`
      ${fe([[e("Entered"),o],[e("Invited"),n],[e("Left out"),s.length]])}
      ${s.length?k(s,a,""):l}
      <div class="actions">
        <a class="button primary" href=${ve(t)}>${e("Open")}</a>
        ${g(e("Done"),r)}
      </div>
    `)}var tt={kind:"small"},tm={in_care:e("In the group's care"),invited:e("Invited"),leader:e("Leader"),member:e("Member")};function Ta(t,o,n){let{account_id:s,username:a,role:r,care:m}=o,c=m&&(m.kid?e("kid mode is on"):e("kid mode is off")),d=M(i`<bdi>${a}</bdi>`,[tm[r],c].filter(Boolean).join(" · "));if(!n||s===$()?.id)return i`<div class="row">${d}</div>`;let p={group_id:t.id,account_id:s};return i`
    <details class="group-member">
      <summary class="row">${d}${K("chevron-right")}</summary>
      <div class="actions">
        ${m?.full?am(p,a,n,t.role==="leader"):l}
        ${m?sm(p,a,m):om(p,r)} ${nm(p,o)}
      </div>
    </details>
  `}var Dt=(t,o)=>u("PATCH /v1/groups/{group_id}/members/{account_id}",t,o),Wt=t=>u("DELETE /v1/groups/{group_id}/members/{account_id}",t),Yt=(t,o,n)=>g(t,()=>x({...o,yes:t},y(n)),tt);function om(t,o){if(o==="invited")return l;if(o==="leader")return B(e("No longer a leader"),()=>Dt(t,{leader:!1}),tt);let n={title:e("Make them a leader?"),text:e("They can then do all that you can, with every account in the group's care too."),kind:"primary"};return Yt(e("Make a leader"),n,()=>Dt(t,{leader:!0}))}function nm(t,{username:o,role:n,care:s}){if(n==="invited")return B(e("Withdraw"),()=>Wt(t),tt);if(s?.kid)return l;let a={title:e("Remove {username}?",{username:o}),text:s?e("The account stays, and the group no longer looks after it."):e("No link lets them back. Only an invitation by name does.")};return Yt(e("Remove"),a,()=>Wt(t))}function sm(t,o,{kid:n,other_groups:s}){let a={title:e("Switch kid mode off for {username}?",{username:o}),text:e("They can then chat, and play with anyone on this server.")};return[n?Yt(e("Switch kid mode off"),a,()=>Dt(t,{kid:!1})):B(e("Switch kid mode on"),()=>Dt(t,{kid:!0}),tt),s.map(({id:r,name:m})=>B(e("Take out of {name}",{name:m}),()=>Wt({...t,group_id:r}),tt))]}function am(t,o,n,s){let a={title:e("Give {username} a new password?",{username:o}),text:e("The old one stops working, and their devices are signed out. You get a new card."),kind:"primary",yes:e("New password")},r=async()=>So(await u("POST /v1/groups/{group_id}/wards/{account_id}/password",t),n),m={title:e("Rename {username}",{username:o}),text:e("They sign in with the new name, and the same password."),kind:"primary",fields:_(e("Username"),"username",{value:o})},c={title:e("Delete the account of {username}?",{username:o}),text:e("It resigns its games and leaves its competitions. This cannot be undone.")},d=()=>Pe(We("GET /v1/groups/{group_id}/wards/{account_id}/export",t),"account.json");return[g(a.yes,()=>x(a,r),tt),Yt(e("Rename"),m,p=>Dt(t,{username:p.text("username")})),s?g(e("Export"),d,tt):l,Yt(e("Delete"),c,()=>u("DELETE /v1/groups/{group_id}/wards/{account_id}",t))]}var xa={kind:"inline",button:""},rm=new Intl.Collator(Qe,{numeric:!0});async function im({params:{id:t},signal:o}){if(!$())return me(401);let n=await u("GET /v1/groups/{group_id}",{group_id:t}),s=await(n.role==="invited"?()=>cm(n):mm(n));ke(o);let a=n.role!=="invited"&&Vn(n);return{title:n.name,view:()=>i`
      <div class="stack ${a?"":"narrow"}">
        <header class="lines">
          <h1><bdi>${n.name}</bdi></h1>
          <p class="faint"><a href="/groups">${e("Groups")}</a> · ${Un(n)}</p>
        </header>
        ${s()}
      </div>
    `}}var Vn=({role:t})=>t==="leader"||!!$()?.admin;async function mm(t){let[o,n,s,a,r]=await Promise.all([Y("GET /v1/groups/{group_id}/members",{group_id:t.id}),Vn(t)?To():null,Vn(t)?xt({to:"group",to_id:t.id}):null,t.role==="leader"?ka(t.id):null,vt()]),m=({role:d})=>+(d==="leader");o.sort((d,p)=>m(p)-m(d)||rm.compare(d.username,p.username));let c=()=>k(o,d=>Ta(t,d,n),e("Nobody."));return n?()=>i`
    ${t.role==="leader"?l:kt()}
    <div class="columns">
      <div class="stack">
        ${c()} ${Kn(r)?l:C(e("Add a child"),lm(t,n))}
        ${a?.()}
      </div>
      <div class="stack">
        ${s?.()} ${we(e("Invite by username"),dm(t))}
        ${we(e("Rename, leave or delete"),pm(t))}
      </div>
    </div>
  `:()=>[c(),i`<div class="actions">${Oa(t)}</div>`]}var Sa=({id:t})=>Wt({group_id:t,account_id:$()?.id??""}).then(()=>R("/groups"));function cm(t){let o=()=>u("POST /v1/groups/{group_id}/join",{group_id:t.id});return i`
    <div class="card">
      <p>${e("You are invited to this group. Its members will see your name.")}</p>
      <div class="actions">
        ${B(e("Join"),o,{kind:"primary"})}
        ${g(e("Decline"),()=>Sa(t))}
      </div>
    </div>
  `}function Oa(t){if(!t.role||t.role==="in_care"||$()?.kid)return l;let o={title:e("Leave this group?"),text:e("To come back, you need an invitation."),yes:e("Leave")};return g(e("Leave the group"),()=>x(o,()=>Sa(t)))}function lm({id:t},o){async function n(a){let r={username:a.text("username"),kid:a.isOn("kid")},m=await u("POST /v1/groups/{group_id}/wards",{group_id:t},r);a.clear(),m.password?So(m,o):G(e("The account was made, but its card was lost. Give it a new password."))}let s=[_(e("Their username"),"username",{hint:e("A first name or a nickname is best. They get a sign-in card, and need no email.")}),I(e("Kid mode"),"kid",{on:!0})];return T(s,e("Make the account"),y(n))}function dm({id:t}){async function o(a){let r={username:a.text("username")};await u("POST /v1/groups/{group_id}/invitations",{group_id:t},r),a.clear()}let n=e("Once they have joined, you can make them a leader too."),s=_(e("Invite a player"),"username",{hint:n});return T(s,e("Invite"),y(o),xa)}function pm(t){let o={group_id:t.id},n=r=>u("PATCH /v1/groups/{group_id}",o,{name:r.text("name")}),s={title:e("Delete this group?"),text:e("Its links stop working. Its members keep their accounts."),yes:e("Delete the group")},a=()=>u("DELETE /v1/groups/{group_id}",o).then(()=>R("/groups"));return i`
    ${T(_(e("Its name"),"name",{value:t.name}),e("Rename"),y(n),xa)}
    <div class="actions">
      ${Oa(t)} ${g(s.yes,()=>x(s,a))}
    </div>
  `}var Ea=(t,o,n)=>i`
  <div class="row wrapping">
    <span class="lines">
      <b><span class="row-number">${o.number}</span> <bdi>${o.name||e("No name")}</bdi></b>
      <small class=${o.plan==="problem"?"fault":l}>${um(o)}</small>
    </span>
    ${n?i`<div class="actions">${hm(t,o)}</div>`:l}
  </div>
`;function um({plan:t,name:o,username:n,email:s,by_mail:a,detail:r}){let m=a?e("A mail goes to {email}.",{email:s??""}):e("Gets a card."),c={username:n??""};return{create:`${n===o?e("A new account."):e("A new account, as {username}.",c)} ${m}`,rename:`${e("That name is taken, so the new account is {username}.",c)} ${m}`,invite:e("Has an account, and is only invited."),member:e("Is in already. If this is someone else, change the name."),skip:e("Left out."),problem:r??""}[t??""]??""}function hm({id:t,to:o},{number:n,name:s,email:a,plan:r}){let m=f=>u("PATCH /v1/imports/{import_id}/rows/{row}",{import_id:t,row:n},f),c=f=>({kind:"small quiet",label:e("Row {number}: {text}",{number:n,text:f})}),d=(f,v)=>B(f,()=>m({wish:v}),c(f));if(r==="skip")return d(e("Put back"),"create");let p={title:e("Row {number}",{number:n}),text:e("The name becomes their username, which other players see."),yes:e("Save"),kind:"primary",fields:[_(e("Name"),"name",{value:s}),a?_(e("Email"),"email",{value:a,optional:!0}):l]},h=y(f=>m({name:f.text("name"),email:f.text("email")}));return[r==="rename"&&o!=="server"?d(e("It is theirs: invite"),"invite"):l,r==="invite"?d(e("Not theirs: new account"),"create"):l,g(e("Change"),()=>x(p,h),c(e("Change"))),d(e("Leave out"),"skip")]}var fm=1e3,gm=50;async function vm({params:t,signal:o}){if(!$())return me(401);let n={import_id:t.id},s=await u("GET /v1/imports/{import_id}",n),{status:a,counts:r}=s;(a==="checking"||a==="running")&&ft(fm).then(()=>o.aborted||N());let m=(J,S)=>J?A("GET /v1/imports/{import_id}/rows",{...n,plan:S}):null,c=a!=="running"&&r.rows===wm(r),d=r.rows>gm,[p,h,f,v,O]=await Promise.all([m(c&&r.problem>0&&(d||a==="done"),"problem"),m(c&&r.rename>0&&d,"rename"),m(c&&a!=="done",void 0),a==="done"?Y("GET /v1/imports/{import_id}/cards",n):[],To()]),b=s.maker_id===$()?.id&&a!=="done",j=(J,S)=>S&&i`<h2>${J}</h2>
      ${k(S.items,W=>Ea(s,W,b),"")} ${D(S)}`,U={running:()=>ym(s),done:()=>bm(s,v.length)};return{title:e("Import"),view:()=>i`
      <div class="narrow stack import">
        <header class="lines">
          <h1>${e("Import")}</h1>
          <p>
            <a href=${zn(s)}><bdi>${s.name}</bdi></a>
          </p>
        </header>
        ${U[a]?.()??$m(s,c,b)}
        ${j(a==="done"?e("Not imported"):e("Rows that cannot be imported"),p)}
        ${j(e("Names that are taken"),h)} ${j(e("Every row"),f)}
        ${v.length?[i`<h2>${e("Sign-in cards")}</h2>`,qn(v,O)]:l}
      </div>
    `}}var wm=({create:t,invite:o,member:n,skip:s,problem:a})=>t+o+n+s+a;function Ia({counts:t,kid_mode:o}){let n=[[o?e("New accounts, in kid mode"):e("New accounts"),t.create],[e("Of those, under another name"),t.rename],[e("Of those, told by mail"),t.by_mail],[e("Existing accounts, invited"),t.invite],[e("In already"),t.member],[e("Left out"),t.skip],[e("Rows with a problem, left out"),t.problem]];return fe(n.filter(([,s])=>s))}function $m(t,o,n){let s=t.counts.create+t.counts.invite,a=t.status==="ready",r=B(w("Import {count} person","Import {count} people",s),()=>u("POST /v1/imports/{import_id}/start",{import_id:t.id}),{kind:"primary",disabled:!a||!s}),m=e("Row {number} was read as the headings.",{number:t.heading_row??0});return C(e("Preview"),i`
      <p class="faint" role="status">
        ${a?e("Nothing has changed yet."):e("Checking the list…")}
        ${t.heading_row?m:""}
      </p>
      ${Ia(t)}
      <div class="actions">
        ${n&&o?r:l} ${g(e("Discard"),()=>Jn(t))}
      </div>
    `)}function ym(t){let[o,n]=[t.counts.done,t.counts.create+t.counts.invite],s={title:e("Stop this import?"),text:e("The accounts made so far stay, and the other rows are left out."),yes:e("Stop")},a=()=>u("POST /v1/imports/{import_id}/stop",{import_id:t.id});return C(e("Importing"),i`
      <progress aria-label=${e("Importing")} max=${n} value=${o}></progress>
      <p>${e("{done} of {all} are done. It goes on if you leave this page.",{done:o,all:n})}</p>
      <div class="actions">${g(e("Stop"),()=>x(s,y(a)))}</div>
    `)}function bm(t,o){let n={title:e("Forget the passwords?"),text:e("The cards go on working, but cannot be shown or printed again."),yes:e("Forget them")},s=i`
    <p>
      ${e("Print the cards and cut them out. They can be shown here until {time}.",{time:P(t.expires_at)})}
    </p>
    <div class="actions">
      ${xo(w("Print {count} card","Print {count} cards",o))}
      ${g(e("I have printed them"),()=>x(n,()=>Jn(t)))}
    </div>
  `,a=i`<div class="actions">${g(e("Done"),()=>Jn(t))}</div>`;return C(e("Imported"),[Ia(t),o?s:a])}async function Jn(t){await u("DELETE /v1/imports/{import_id}",{import_id:t.id}),await R(zn(t),{replace:!0})}var _m={group:t=>e("{by} invites you to this group.",t),ladder:t=>e("{by} invites you to this ladder.",t),server:t=>e("{by} invites you to play here.",t),tournament:t=>e("{by} invites you to this tournament.",t)};async function km({params:{code:t}}){let[o,{mail:n}]=await Promise.all([u("GET /v1/invitations/{invitation}",{invitation:t}).catch(Tm),gt(),Ls()]);if(o instanceof X)return Re(e("This link cannot be used"),o.message);let s={...o,code:t},a=!s.admits_newcomers;function r(){let m=a?e("I am new here"):e("I have an account"),c=g(m,()=>a=!a,{kind:"quiet"}),d=s.admits_newcomers?c:l;return ie(a,a?Om(s,d):Sm(s,n,d))}return{title:e("An invitation"),tellsOfSigningOut:!0,view:()=>i`
      <div class="narrow slim stack">
        <h1><bdi>${s.name}</bdi></h1>
        <p>${_m[s.to]?.({by:s.invited_by})}</p>
        ${s.wards.length?C(e("Your children"),Im(s)):l}
        <div class="card">
          ${s.for_children&&!s.joined?xm():l}
          ${$()?.guest===!1?Em(s):r()}
        </div>
      </div>
    `}}function Tm(t){if(t instanceof X&&[403,404,409].includes(t.status))return t;throw t}var xm=()=>i`<p class="note">
    ${e("This link is for a child's account. It switches kid mode on, and only this group's leaders or the host can switch it off. Go on only if you know them.")}
  </p>`;function Sm(t,o,n){async function s(r){await Rs({...js(r),invitation:t.code}),await Aa(t)}let a=i`
    ${$()?i`<p class="faint">${e("Your games come with you.")}</p>`:l}
    ${Cn()} ${Be("new")} ${t.for_children?l:Us(o)}
    ${Ys()}
  `;return T(a,e("Sign up and join"),s,{beside:n,isCheckedByServer:!0})}function Om(t,o){let n=Ws(async(m,c)=>{await Ps(m.text("username"),m.exact("password"),{bringsGames:!0,code:c});try{let d=await u("GET /v1/invitations/{invitation}",{invitation:t.code});await(d.wards.length||d.for_children?N():Qn(t))}catch(d){throw await N(),d}}),s=i`
    <p>${e("This link is for people who have an account. Only an admin can invite newcomers.")}</p>
    ${Fs()}
  `,a=[t.admits_newcomers?l:s,Cn(),Be("current")],r=t.for_children?e("Sign in"):e("Sign in and join");return T(a,r,n,{beside:o})}function Em(t){let o=$()?.username??"";if(t.joined)return i`
      <p>${e("You are in already, as {name}.",{name:o})}</p>
      <div class="actions">
        <a class="button primary" href=${Gt(t)}>${e("Go on")}</a>
      </div>
    `;let n=i`<p>${e("You are signed in as {name}.",{name:o})}</p>`;if(!t.for_children){let a=t.wards.length?e("Join myself"):e("Join");return T(n,a,()=>Qn(t))}let s=a=>Qn(t,a.exact("password"));return T([n,Be("current")],e("Put this account in kid mode"),s)}function Im({code:t,wards:o}){async function n(a){let r={account_ids:a.all("account_ids")};await u("POST /v1/invitations/{invitation}/enrol",{invitation:t},r),G(e("They are enrolled.")),a.clear()}let s=o.map(a=>I(a.username,"account_ids",{value:a.account_id}));return T(wt(e("Who should join?"),s),e("Enrol them"),y(n))}async function Qn(t,o){let n={invitation:t.code};await u("POST /v1/invitations/{invitation}/accept",n,{password:o}),t.for_children&&await Ye(),await Aa(t)}var Aa=t=>R(Gt(t),{replace:!0});var Zn=e("Unkind or rude words"),Pa=e("It makes me feel unsafe"),Ra=e("Spam or advertising"),Na=e("A bad name"),Xn=e("Something else");function Am({message_id:t,competition_id:o}){return t?[Zn,Pa,Ra,Xn]:o?[Na,Zn,Ra,Xn]:[Zn,Pa,Na,e("Cheating, or spoiling the game"),Xn]}function Pm(t){let{username:o,quote:n,competition_id:s}=t,a=c=>i`
    <label class="tick"><input type="radio" name="reason" value=${c} />${c}</label>
  `,r=[n?i`<blockquote class="said" dir="auto" .textContent=${n}></blockquote>`:l,wt(e("What is wrong?"),Am(t).map(a)),$()?.kid?l:he(e("More about it (optional)"),"more",""),I(e("Block {name} too",{name:o}),"block",{hint:e("You then get no chat or invitations from them.")})],m={title:s?e("Report this page"):e("Report {name}",{name:o}),text:e("A moderator will look. {name} is never told who reported them.",{name:o}),yes:e("Send report"),fields:r,kind:"primary"};x(m,async c=>{let d=[c.text("reason"),c.text("more")].filter(Boolean).join(": "),p=await u("POST /v1/reports",{},{...t,reason:d});c.isOn("block")&&await Rm(o),p.reaches_staff?G(e("Thank you. Your inbox will say when it is dealt with.")):Nm(p.contact)})}async function Rm(t){await u("PUT /v1/me/blocks/{username}",{username:t}).catch(o=>{if(!(o instanceof X&&o.status===404))throw o}),N()}var Nm=t=>Me(e("Your report is kept"),o=>i`
      <p>
        ${e("This server has no moderator who can deal with it, so only its host can read it.")}
        ${t?e("You can write to {contact}",{contact:t}):""}
      </p>
      <p>${e("If you feel unsafe, tell someone whom you trust.")}</p>
      <div class="actions">${g(e("Done"),o,{kind:"primary"})}</div>
    `);var ot=null,es=t=>({password:t.exact("password"),code:t.text("code")});function Ca(t,{on_since:o,recovery_codes_left:n=0}){let{setup:s,codes:a}=ot?.of===t.id?ot:{},r=()=>s?Bm(t,s):Cm(t),m=c=>a?Lm(a):Fm(t,c,n);return i`<section class="card">
    <h2>${e("Second factor")}</h2>
    ${o?m(o):r()}
  </section>`}function Cm({id:t,admin:o,moderator:n}){let s=async()=>{ot={of:t,setup:await u("POST /v1/me/second-factor/setup",{})}};return i`
    <p>
      ${e("Signing in can ask for a code from an app on your phone, as well as your password.")}
    </p>
    ${o||n?i`<p class="note">${e("Your account can act on other people's, so please switch this on.")}</p>`:l}
    <div class="actions">${g(e("Set it up"),s,{kind:"primary"})}</div>
  `}function Bm({id:t},{secret:o,uri:n,qr_code:s}){let a=y(async c=>{let{recovery_codes:d}=await u("PUT /v1/me/second-factor",{},es(c));ot={of:t,codes:d}}),r=[Nn(e("It has six digits.")),Be("current",e("Your password"))],m=g(e("Cancel"),()=>ot=null);return i`
    <p>${e("Scan this with an authenticator app, or give the app the key below.")}</p>
    ${Mm(s)} ${Ue(e("Key"),o)}
    <a href=${n}>${e("Open in an app on this device")}</a>
    ${T(r,e("Switch on"),a,{beside:m})}
  `}function Mm(t){let o=t.flatMap((n,s)=>[...n].flatMap((a,r)=>a==="1"?`M${r} ${s}h1v1h-1z`:[]));return i`<svg
    class="setup-code"
    viewBox="0 0 ${t.length} ${t.length}"
    role="img"
    aria-label=${e("QR code for your authenticator app")}
  >
    <path d=${o.join("")} />
  </svg>`}function Lm(t){let o=()=>Promise.resolve(new Response(`${t.join(`
`)}
`));return i`
    <p role="status">
      ${e("It is on. If you lose your phone, each of these recovery codes signs you in once. Keep them somewhere safe, as they are not shown again.")}
    </p>
    <ul class="recovery-codes">
      ${t.map(n=>i`<li><code>${n}</code></li>`)}
    </ul>
    <div class="actions">
      ${g(e("Download"),()=>Pe(o(),"recovery-codes.txt"),{icon:"download"})}
      ${g(e("I have kept them"),()=>ot=null,{kind:"primary"})}
    </div>
  `}function Fm({id:t},o,n){let s=[Nn(),Be("current",e("Your password"))],a={title:e("Make new recovery codes?"),text:e("The old ones stop working."),yes:e("Make new codes"),fields:s,kind:"primary"},r=y(async d=>{let p=await u("POST /v1/me/second-factor/recovery-codes",{},es(d));ot={of:t,codes:p.recovery_codes}}),m={title:e("Switch the second factor off?"),text:e("Your password alone will then sign you in."),yes:e("Switch off"),fields:s},c=y(d=>u("POST /v1/me/second-factor/remove",{},es(d)));return i`
    <p>
      ${e("On since {date}.",{date:F(o)})}
      ${w("You have {count} recovery code left.","You have {count} recovery codes left.",n)}
    </p>
    <div class="actions">
      ${g(e("New recovery codes"),()=>x(a,r))}
      ${g(e("Switch off"),()=>x(m,c))}
    </div>
  `}async function Gm(){let[t,o,{sanctions:n,contact:s}]=await Promise.all([Ye(),u("GET /v1/me/second-factor",{}),u("GET /v1/me/conduct",{})]),a=!t.kid&&n.some(({kind:m,in_force:c})=>m==="rename"&&c),r=()=>i`
    <section class="card">
      <h2>${e("From the moderators")}</h2>
      ${k(n,m=>_o(m),"")}
      <p>${Is(s)}</p>
    </section>
  `;return()=>i`
    ${a?Dm(t):l} ${n.length?r():l}
    ${t.guest||t.kid&&!o.on_since?l:Ca(t,o)}
    <section class="card">
      <h2>${e("If someone is unkind")}</h2>
      <p>
        ${e("Press the flag beside a message, or Report on a player's page. A moderator will look, and the player is never told who reported them.")}
      </p>
    </section>
  `}function Dm({username:t}){let o=y(async n=>{let s=await u("PUT /v1/me/username",{},{username:n.text("username")});G(e("You are now {name}.",{name:s.username}))});return i`<section class="card">
    <h2>${e("Choose a new name")}</h2>
    <p>${e("For now you are {name}. You can choose another name, once.",{name:t})}</p>
    ${T(_(e("New username"),"username"),e("Take this name"),o)}
  </section>`}var ge=t=>Q(t.map(({username:o})=>`⁨${o}⁩`));function Ro(t){let{players:o}=t,n=ge(o);return t.type==="announced"?e("{names} wrote to everyone:",{names:n}):{clocks_paused:e("An organiser paused the clocks of {names}.",{names:n}),clocks_resumed:e("An organiser resumed the clocks of {names}.",{names:n}),time_added:e("An organiser gave {time} more to {names}.",{names:n,time:Ge(t.data.seconds??0)}),game_ended:e("An organiser ended the game of {names} on its scores.",{names:n}),player_forfeited:e("An organiser ruled that {names} forfeits a game.",{names:n}),player_substituted:e("{newcomer} took the place of {leaver}.",{leaver:ge(o.slice(0,1)),newcomer:ge(o.slice(1))}),table_reseated:e("An organiser had a table dealt again for {names}.",{names:n}),result_corrected:e("An organiser corrected the result of {names}.",{names:n})}[t.data.ruling]??e("An organiser made a ruling on {names}.",{names:n})}var jt=1e3,[Wm,Ym]=[2,50],No={id:"",through:0,notices:[]};async function Ke(t){if(!t.organiser_id)return[];let{at:o,where:n}=ae(t),{id:s,through:a,notices:r}=No.id===t.id?No:{id:t.id,through:await jm(t),notices:[]},m=await Y(`GET ${o}/feed`,{...n,after:String(a)},jt),c=m.filter(d=>d.type==="announced"||d.type==="ruling_made");return No={id:s,through:m.at(-1)?.seq??a,notices:[...c.reverse(),...r]},No.notices}async function jm(t){if("last_feed_seq"in t)return Math.max(0,t.last_feed_seq-jt);let o=async a=>{let r={ladder_id:t.id,after:String(a),limit:1};return(await u("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[n,s]=[0,jt];for(;await o(s);)[n,s]=[s,2*s];for(;s-n>jt/2;){let a=(n+s)/2;await o(a)?n=a:s=a}return Math.max(0,s-jt)}function St(t){let o=t.find(({type:a})=>a==="announced"),n=t.filter((a,r)=>r<Wm||a===o),s=t.filter(a=>!n.includes(a)).slice(0,Ym);return i`
    ${n.length?k(n,ts,""):l}
    ${s.length?i`<details>
            <summary>${e("Earlier messages and rulings")}</summary>
            ${k(s,ts,"")}
          </details>`:l}
  `}function Ba(t){let o=t.find(({type:n})=>n==="announced");return o?k([o],ts,""):l}var ts=t=>i`
  <div class="row">
    <span class="lines">
      <small>${Ee(t.at)} · ${Ro(t)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${t.type==="announced"?t.data.text:t.data.reason}
      ></span>
    </span>
  </div>
`;function Co(t){let{at:o,where:n}=ae(t),s=y(async r=>{let m=r.text("text").replaceAll(`\r
`,`
`);await u(`POST ${o}/announcements`,n,{text:m}),r.clear(),G(e("Your message is sent."))}),a=he(e("It goes to every member's inbox, and anyone can read it"),"text","");return T(a,e("Send to all"),s,{button:""})}var Ma=t=>[I(e("Private"),"private",{on:t?.private,hint:e("Only those who are invited can see it or join it. Children can play only in a private one. Once it has members or games, it cannot be made public again.")}),I(e("Allow chat"),"chat",{on:t?.chat??!0})],La=t=>({private:t.isOn("private"),chat:t.isOn("chat")});async function Ot(t){t.private&&!ce(t)&&await R(se(t)?"/ladders":"/tournaments",{replace:!0})}var Bo=e("When a leader of your group invites you to one, it shows here."),Mo=()=>Re(e("Not in kid mode"),e("Ask a leader of your group to start one, and to invite you."));var os=t=>t.holds.map(o=>i`<p class="note"><span>${Um(o,t)}</span></p>`);function Um({reason:t,until:o},{season:n,table_size:s,member_count:a,you:r}){let m={when:o?P(o):"",number:n?.number??0};switch(t){case"ladder_paused":return e("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return e("Season {number} is nearly over, so no new game starts until it closes on {when}.",m);case"season_closing":return e("Season {number} is closing. Its last games are being scored.",m);case"too_few_members":return w("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return e("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return xe("You are on <link>vacation</link>, so you get no new game until {when}.",{...m,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return e("You resigned too many games before your opponent had moved, so you get no new one until {when}.",m);case"enough_games":return w("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return e("No new game starts for now.")}}var Fa=(t,o)=>i`
  <section class="card" aria-label=${e("Your membership")}>
    ${t.you&&bt(t.you)?zm(t,t.you,o):[qm(t),os(t)]}
  </section>
`;function qm(t){let{id:o,you:n,access:s}=t,a=n?.status==="invited",r=s==="open"&&n?.status!=="removed";if(!a&&!r&&!ce(t))return Hm(t);let m={ladder_id:o},c=()=>u("POST /v1/ladders/{ladder_id}/join",m,{}),d=()=>u("POST /v1/ladders/{ladder_id}/leave",{...m,if_status:"invited"}).then(()=>Ot(t));return $()?.guest??!0?i`
      <p>${e("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${ue("/sign-up")}>${e("Sign up to join")}</a>
        <a class="button" href=${ue("/sign-in")}>${e("Sign in")}</a>
      </div>
    `:i`
    <p>${a?e("You are invited to this ladder."):e("You are not in this ladder.")}</p>
    <div class="actions">
      ${B(e("Join the ladder"),c,{kind:"primary"})}
      ${a?B(e("Decline"),d):l}
    </div>
  `}function Hm({organiser_username:t,you:o}){let n=$(),s=t?i`<a href=${_e(t)}><bdi>${t}</bdi></a>`:e("the organiser");if(n&&!n.guest){let a=i`<b><bdi>${n.username}</bdi></b>`;return i`<p>
      ${o?.status==="removed"?e("The organiser has removed you from this ladder."):l}
      ${xe("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${xe("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${ue("/sign-up")}>${e("Sign up")}</a>
      <a class="button" href=${ue("/sign-in")}>${e("Sign in")}</a>
    </div>
  `}function zm(t,o,n){let{id:s,format:a,holds:r}=t,m={ladder_id:s,if_status:o.status},c=v=>u("POST /v1/ladders/{ladder_id}/join",m,v),d=o.status==="paused",p=_(e("Games at once"),"max_games",{type:"number",value:o.max_games,min:1,max:Mt}),h=y(v=>c({max_games:v.number("max_games")})),f=i`<b>${o.rating}</b>`;return i`
    <p>
      ${o.provisional?xe("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):xe("Your rating is {rating}.",{rating:f})}
      ${r.length?l:Km(a,n)}
    </p>
    ${os(t)}
    ${a==="rated"&&!d?T(p,e("Set"),h,{kind:"inline",button:""}):l}
    <div class="actions">
      ${d?B(e("Come back"),()=>c({}),{kind:"primary"}):Vm(t)}
      ${Jm(t)}
    </div>
  `}function Km(t,o){return t==="rated"?e("You get a game as soon as there is a new opponent, which can take until another game ends."):o?e("You are in first place, so the challenges come to you."):e("Challenge a member above you to climb.")}function Vm({id:t,format:o}){let n=y(()=>u("POST /v1/ladders/{ladder_id}/pause",{ladder_id:t})),s={title:e("Pause, and give up a place?"),text:e("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:e("Pause")};return g(e("Pause"),o==="rated"?n:()=>x(s,n))}function Jm(t){let o=y(()=>u("POST /v1/ladders/{ladder_id}/leave",{ladder_id:t.id}).then(()=>Ot(t))),n=[e("Your running games go on, and your rating is kept."),t.format!=="rated"&&e("If you return, you start last."),t.access!=="open"&&!ce(t)&&e("You will need a new invitation to return.")],s={title:e("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:e("Leave")};return g(e("Leave"),()=>x(s,o),{kind:"quiet"})}var Qm=2e3,ns=({holds:t})=>t.some(({reason:o})=>o==="season_closing");function Lo(t,o){ns(t)&&setTimeout(()=>o.aborted||N(),Qm)}var ss=({number:t})=>e("Season {number}",{number:t}),Zm=({min_games:t})=>t?w("A final place takes {count} game in the season.","A final place takes {count} games in the season.",t):e("Every member gets a final place.");function as(t,o){let{number:n,status:s,started_at:a,closes_at:r}=o,m=s==="closed"?e("It ran from {start} to {end}.",{start:F(a),end:F(r)}):ns(t)?e("Season {number} is closing.",{number:n}):e("Season {number} closes on {when}.",{number:n,when:P(r)});return i`<p class="faint">${m} ${Zm(o)}</p>`}function rs(t,{number:o}){let n={ladder_id:t.id,season:o},s=()=>Pe(We("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${o}.csv`),a=e("Final table of season {number} (CSV)",{number:o});return ce(t)?g(e("CSV"),s,{kind:"small",icon:"download",label:a}):l}function Ga({id:t},o,n){let s=a=>i`<a
      href="/ladders/${t}${a?`?season=${a.number}`:""}"
      aria-current=${a===n?"page":l}
      >${a?ss(a):e("Now")}</a
    >`;return o.length?i`<nav class="tabs" aria-label=${e("Seasons")}>${[void 0,...o].map(s)}</nav>`:l}function Da(t,o){let{season:n}=t,s=o.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${t.id}?season=${r.number}">
        ${M(e("Season {number}: final table",{number:r.number}),e("Closed on {date}",{date:F(r.closes_at)}))}
      </a>
      ${rs(t,r)}
    </div>
  `;return!n&&!s.length?l:i`
    <section class="card" aria-label=${e("Seasons")}>
      <h2>${e("Seasons")}</h2>
      ${n?as(t,n):i`<p class="faint">${e("No season is running.")}</p>`}
      ${n&&!ns(t)?i`<div class="actions">${Xm(t,n)}</div>`:l}
      ${s.length?k(s,a,""):l}
    </section>
  `}function Xm({id:t,seasons:o},{number:n}){let s={title:e("Close season {number} now?",{number:n}),text:[e("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),o?e("The next season begins at once, with the same ratings and places."):e("No other season follows.")].join(" "),yes:e("Close the season")},a=()=>u("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:t,season:n});return g(e("Close the season"),()=>x(s,y(a)))}var Fo=(t,o)=>k(t,n=>i`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,a)=>s.rank-a.rank).map(s=>tc(s,n))}
          <small>${[Ee(n.finished_at),ec(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?l:o?.(n)}
      </div>
    `,e("No game has finished yet."));function ec({annulled:t,annulled_reason:o,correction_reason:n,reason:s}){return t?e("Annulled: {reason}",{reason:o??""}):n?e("Corrected: {reason}",{reason:n}):s==="cancelled"?e("Cancelled, so only leaving counts"):""}function tc({rank:t,username:o,status:n,rating_before:s,rating_after:a},{annulled:r,reason:m}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||m==="cancelled"?"":ne(t)}
    <b><bdi>${o}</bdi></b> ${Ds({status:n})}
    ${c===null?l:is(c)}
  </span>`}var is=t=>i`<span class=${t<0?"lost":"gained"}
    >${t<0?"−":"+"}${Math.abs(t)}</span
  >`;var oc={already_playing:e("playing you"),rematch_too_soon:e("played you lately"),too_many_incoming:e("busy defending"),too_many_outgoing:e("finish a challenge first")};function Go(t,o,n=s=>sc(t,s)){if(!o.length)return i`<p class="empty">${e("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===$()?.id?"mine":l}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Es(t.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${nc(a)}</small>
          </span>
          ${n(a)}
        </span>
      </th>
      <td class="number"><b>${yt(a)}</b></td>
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
        ${dt(o,a=>a.account_id,s)}
      </tbody>
    </table>
    ${o.some(a=>a.provisional)?i`<small>${e("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:l}
  `}function nc(t){return"status"in t?[t.account_id===$()?.id&&e("you"),t.bot_account&&e("a program"),t.status==="paused"&&e("paused"),t.away_until&&e("away until {date}",{date:F(t.away_until)}),oc[t.why_not?.code??""]].filter(Boolean).join(", "):t.position===null?e("too few games"):""}function sc({id:t,clock:o,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return l;let{username:a}=s,r=async()=>{let p=await u("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:t},{username:a});await R(`/games/${p.id}`)},c=s.away_until&&n&&o.bank_seconds>=E?e("They are on vacation, so their clock stands still until they are back."):"",d={title:e("Challenge {username}?",{username:a}),text:[e("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:ht(o)}),c].join(" "),yes:e("Challenge"),kind:"primary"};return g(e("Challenge"),()=>x(d,r),{kind:"small primary",label:e("Challenge {username}",{username:a})})}async function ac({params:t,query:o,signal:n}){let s={ladder_id:t.id},a=Number(o.get("season")),r=await u("GET /v1/ladders/{ladder_id}",s),m=bt(r.you)&&!o.has("top")?r.you?.username:void 0,[c,d,p,h,f,v,O]=await Promise.all([ee(),a?A("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):A("GET /v1/ladders/{ladder_id}/standings",{...s,around:m}),A("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),A("GET /v1/games",{...s,status:"running",limit:6}),r.you?Y("GET /v1/games",{...s,status:"running",mine:!0}):[],Y("GET /v1/ladders/{ladder_id}/seasons",s),Ke(r)]);je.whenAnyComes(N,n),ke(n),Lo(r,n);let b=`/ladders/${r.id}`,j=v.filter(({status:be})=>be==="closed"),U=j.find(({number:be})=>be===a),J=U??r.season,S=()=>h.items.filter(({you:be})=>be===null),W=!a&&d.items.some(({position:be,account_id:Ct})=>be===1&&Ct===$()?.id),re=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${mo(r,c)}</p>
        </div>
        ${$t(r)?i`<a class="button" href="${b}/organise"
                >${K("settings")}${e("Organise")}</a
              >`:l}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:l}
      <div class="columns">
        <div class="stack">
          ${U?l:rc(r,W,f,c)}
          ${O.length&&!U?i`<section class="stack" aria-label=${e("From the organisers")}>
                  <h2>${e("From the organisers")}</h2>
                  ${St(O)}
                </section>`:l}
          ${Ga(r,j,U)}
          <div class="heading">
            <h2>
              ${a?e("Season {number}: final table",{number:a}):e("Standings")}
            </h2>
            ${U?rs(r,U):l}
          </div>
          ${J?as(r,J):l}
          ${re&&!a?i`<a href="${b}?top">${e("Show from the top")}</a>`:l}
          ${Go(r,d.items)} ${D(d)}
        </div>
        <div class="stack">
          ${S().length?i`<h2>${e("In play")}</h2>
                  ${Bn(S(),c,"")}${D(h)}`:l}
          <h2>${e("Results")}</h2>
          ${Fo(p.items)} ${D(p)}
          <details class="card">
            <summary>${e("How this ladder works")}</summary>
            ${ic(r,c)}
          </details>
          ${io(r)}
        </div>
      </div>
    `}}var rc=(t,o,n,s)=>i`
  ${t.archived_at?i`<p class="note">${e("This ladder was archived on {date}. No more games start.",{date:F(t.archived_at)})}</p>`:Fa(t,o)}
  ${n.length?i`<h2>${e("My games")}</h2>
          ${Bn(n,s,"")}`:l}
`;function ic(t,o){let{season:n,organiser_username:s}=t,a=o.find(({key:r})=>r===t.title);return i`
    <p>
      ${t.format==="rated"?e("The server pairs members of about the same rating, and waits for a new opponent if one may come."):w("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",t.reach)}
      ${e("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${fe([...s?[[e("Organiser"),i`<a href=${_e(s)}><bdi>${s}</bdi></a>`]]:[],...t.co_organisers.length?[[e("Co-organisers"),Q(t.co_organisers.map(({username:r})=>r))]]:[],...n?[[ss(n),e("Closes on {date}",{date:F(n.closes_at)})]]:[],[e("Clock"),ht(t.clock)],[e("Vacation stops clocks"),t.allow_vacation?e("Yes"):e("No")],[e("Take-backs"),t.allow_take_backs?e("If the others agree"):e("No")],...a?to(a,t.options):[]])}
  `}var Wa=100,mc=250,Do="",Ya=0;async function cc({query:t,isReload:o}){let n=(t.get("search")??"").slice(0,Wa);o||(Do=n);let s={order:"active",search:n||void 0},[a,r,m]=await Promise.all([ee(),A("GET /v1/ladders",s),$()?Y("GET /v1/ladders",{...s,mine:!0}):[]]),c=h=>i`
    <a class="row" href="/ladders/${h.id}">
      ${oo(h.title,"thumbnail")}
      ${M(i`<bdi>${h.name}</bdi>`,`${mo(h,a)} · ${dc(h)}`)}
      ${pc(h)}
    </a>
  `,d=()=>r.items.filter(({id:h})=>!m.some(f=>f.id===h)),p=!!n&&!m.length&&!r.items.length;return{title:e("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${e("Ladders")}</h1>
        ${Ie()?l:i`<a class="button primary" href="/ladders/new">${K("plus")}${e("New ladder")}</a>`}
      </header>
      <p class="faint">${e("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${e("Search by name")}
          placeholder=${e("Search by name")}
          maxlength=${Wa}
          .value=${Xt(Do)}
          @input=${lc}
        />
        <div role="status">
          ${p?i`<p class="empty">${e("No ladder has “{search}” in its name.",{search:n})}</p>`:l}
        </div>
      </div>
      ${m.length?i`<h2>${e("Mine")}</h2>
              ${k(m,c,"")}`:l}
      ${m.length&&d().length?i`<h2>${e("Others")}</h2>`:l}
      ${d().length?k(d(),c,""):l} ${D(r)}
      ${Ie()&&!n&&!m.length?i`<p class="empty">${Bo}</p>`:l}
    `}}function lc({target:t}){Do=t.value,clearTimeout(Ya),Ya=setTimeout(()=>{if(!t.isConnected)return;let o=Do.trim();history.replaceState(history.state,"",o?`?${new URLSearchParams({search:o})}`:location.pathname),N()},mc)}function dc({last_game_on:t}){if(!t)return e("no games yet");let o=Math.floor(-ut(t)/E);return o<2?e("new games lately"):w("no new game for {count} day","no new game for {count} days",o)}function pc(t){let{you:o}=t;return o?.status==="invited"?i`<span class="pill bright">${e("Invited")}</span>`:o&&bt(o)?i`<b>${yt(o)}</b>`:ce(t)?i`<span class="pill">${e("Organiser")}</span>`:l}var uc=1e3,le={width:420,height:220,left:40,right:12,top:12,bottom:26},hc=60,fc=50;async function gc({params:{id:t,username:o}}){let[n,s]=await Promise.all([u("GET /v1/ladders/{ladder_id}",{ladder_id:t}),Y("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:t,username:o},1e3)]),a=[uc,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),m=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${M(e("{place} place",{place:ne(c.rank)}),F(c.at))}
      ${is(c.change)}<b>${yt(c)}</b>
    </a>
  `;return{title:e("{username} in {ladder}",{username:o,ladder:n.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${o}</bdi></h1>
            <p class="faint">
              ${xe("in {ladder}",{ladder:i`<a href="/ladders/${t}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${_e(o)}>${e("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${vc(a)}</div>`:l}
        ${k(r.slice(-fc).toReversed(),m,e("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function vc(t){let o=t.length-1,[n,s]=[Math.min(...t),Math.max(...t)],a=[10,25,50,100,250].find(b=>s-n<=4*b)??500,[r,m]=[Math.floor(n/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[le.height-le.bottom,le.width-le.right],p=b=>le.left+b/o*(d-le.left),h=b=>c-(b-r)/(m-r)*(c-le.top),f=Array.from({length:(m-r)/a+1},(b,j)=>r+j*a),v=t.map((b,j)=>`${p(j)},${h(b)}`).join(" "),O=w("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",o,{first:String(t[0]),last:String(t[o]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${le.width} ${le.height}"
      role="img"
      aria-label=${O}
    >
      ${f.map(b=>Pn`
          <path class="level" d="M${le.left} ${h(b)}H${d}" />
          <text x=${le.left-6} y=${h(b)+4} text-anchor="end">${b}</text>
        `)}
      <polygon points="${le.left},${c} ${v} ${d},${c}" />
      <polyline points=${v} />
      ${o>hc?null:t.map((b,j)=>Pn`<circle cx=${p(j)} cy=${h(b)} r="3.5" />`)}
      <text x=${le.left} y=${le.height-6}>${e("Joined")}</text>
      <text x=${d} y=${le.height-6} text-anchor="end">
        ${w("After {count} game","After {count} games",o)}
      </text>
    </svg>
  `}function Wo(t){let{at:o,where:n}=ae(t),s=y(async m=>{let c=m.text("username");await u(`PUT ${o}/co-organisers/{username}`,{...n,username:c}),m.clear()}),a=m=>i`
    <div class="row">
      ${M(i`<bdi>${m.username}</bdi>`,e("Co-organiser"))} ${wc(t,m)}
    </div>
  `,r=_(e("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${e("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:t.organiser_username??""})}
    </p>
    ${t.co_organisers.length?k(t.co_organisers,a,""):l}
    ${Ze(t)?T(r,e("Appoint"),s,{kind:"inline",button:""}):l}
  `}function wc(t,{account_id:o,username:n}){let{at:s,where:a}=ae(t),r=()=>u(`DELETE ${s}/co-organisers/{username}`,{...a,username:n});if(o===$()?.id){let c={title:e("Step down as a co-organiser?"),text:e("Your webhooks for it are deleted. Only the organiser can name you again."),yes:e("Step down")},d=()=>r().then(()=>R(ve(t)));return g(e("Step down"),()=>x(c,d),{kind:"small"})}if(!Ze(t))return l;let m={title:e("Drop {username} as a co-organiser?",{username:n}),text:e("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:e("Drop")};return g(e("Drop"),()=>x(m,y(r)),{kind:"small quiet",label:e("Drop {username}",{username:n})})}function Yo(t){let{at:o,where:n}=ae(t),s={title:se(t)?e("Hand the ladder over?"):e("Hand the tournament over?"),text:e("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:e("Hand over"),fields:_(e("To this member"),"username")},a=async r=>{await u(`POST ${o}/organiser`,n,{username:r.text("username")}),await R(ve(t))};return g(e("Hand over"),()=>x(s,a))}var $c=1e3,Ut=null,yc=({starts_at:t})=>t!==null&&ut(t)<=0;function ja(t,o){t?.starts_at&&setTimeout(()=>o.aborted||N(),$c)}function jo(t,o,n=!1,s){let{at:a,where:r}=ae(t),{revision:m,byes:c}=o,d=[...o.tables.map(({usernames:S})=>S),c],p=Ut?.revision===m?Ut:null,h=({table:S})=>S===o.tables.length,f=!se(t),v=S=>{let W=structuredClone(d);return S(W),Ut=null,u(`PUT ${a}/next-round`,r,{revision:m,tables:W.slice(0,-1)})},O=y((S,W)=>v(re=>{re[S.table][S.seat]=d[W.table][W.seat],re[W.table][W.seat]=d[S.table][S.seat]})),b=({table:S,seat:W})=>v(re=>re[S].unshift(...re[S].splice(W,1)));function j(S){let W=p?.table===S.table&&p.seat===S.seat,re=()=>p&&!W?O(p,S):Ut=W?null:{...S,revision:m},be=f&&S.seat===0&&!h(S),Ct=i`<bdi>${d[S.table][S.seat]}</bdi>
      ${be?i`<small>${e("moves first")}</small>`:l}`,Ss=n&&(h(S)||(p??S).table!==S.table);return g(Ct,re,{kind:"chip",pressed:W,disabled:Ss})}function U(S,W){if(!S.length)return l;let re=h({table:W,seat:0})?e("No opponent"):e("Table {number}",{number:W+1}),be=o.tables[W]&&s?.(o.tables[W]),Ct=p?.table===W;return i`
      <div class="proposed" role="group" aria-label=${re}>
        <h3>${re} ${be?i`<small>${be}</small>`:l}</h3>
        <div class="chips">${S.map((Ss,ei)=>j({table:W,seat:ei}))}</div>
        ${Ct?J(p):l}
      </div>
    `}function J(S){let W=d[S.table][S.seat],re=f&&S.seat>0&&!h(S);return i`<div class="note compact choosing">
      <span role="status">${e("Tap a player to swap with {username}.",{username:W})}</span>
      ${re?B(e("Move first"),()=>b(S),{kind:"small"}):l}
      ${Cs("x",e("Never mind"),()=>Ut=null)}
    </div>`}return yc(o)?i`<p role="status">${e("The games are being dealt…")}</p>`:i`
    <p>${bc(o)}</p>
    <div class="actions">${ie(m,_c(t,o))}</div>
    <p class="faint">
      ${n?e("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):e("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(U)}
  `}var bc=({starts_at:t})=>t?e("They start by themselves on {when} ({left}).",{when:P(t),left:De(t)}):e("They wait for an organiser to start them.");function _c(t,{revision:o,tables:n}){let{at:s,where:a}=ae(t),r={title:e("Start these games?"),text:w("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",n.length),yes:e("Start"),kind:"primary"},m=y(()=>u(`POST ${s}/next-round/start`,a,{revision:o}));return g(e("Start now"),()=>x(r,m),{kind:"primary",icon:"play"})}var Ua={kind:"inline",button:""};function Uo(t,o,n){let{at:s,where:a}=ae(t),r=y(async b=>{await u(`POST ${s}/invitations`,a,{username:b.text("username")}),b.clear()}),m=y(b=>u(`POST ${s}/bots`,a,{level:b.text("level")})),c=b=>u(`DELETE ${s}/members/{username}`,{...a,username:b,if_status:"invited"}),d=({username:b})=>i`
    <div class="row">
      ${M(i`<bdi>${b}</bdi>`,e("Invited"))}
      ${B(e("Withdraw"),()=>c(b),{kind:"small",label:e("Withdraw the invitation of {username}",{username:b})})}
    </div>
  `,[p,h,f]=se(t)?[e("The ladder's link"),e("The link shows the ladder, but lets nobody in. Invite by username, or make an invitation link."),e("A house bot, for when nobody else waits")]:[e("The tournament's link"),e("The link shows the tournament, but lets nobody in. Invite by username, or make an invitation link."),e("A house bot, to fill a table")],v=o.bot_levels.map(b=>L(b,Gs(b))),O=se(t)||t.takes_entries;return i`
    ${Ue(p,location.origin+ve(t))}
    ${t.access==="open"?l:i`<small>${t.private?e("It is private, so the link works only for those whom you have invited."):h}</small>`}
    ${T(_(e("Invite a player"),"username"),e("Invite"),r,Ua)}
    ${n.length?k(n,d,""):l}
    ${O?T(q(f,"level",v,{value:"normal"}),e("Add bot"),m,Ua):l}
  `}var kc=30*E;function Ne(t,o){let n=[t.fields,_(e("Reason, which everyone sees"),"reason")],s=async a=>{await o(a.text("reason"),a),G(e("The ruling is made, and its players are told."))};x({...t,fields:n},y(s))}var nt=(t,o,n,s=e("Choose…"))=>q(t,o,[L("",s),...n.map(a=>L(a,a))]);function Et(t,o){if(t.text(o))return t.text(o);throw new X({status:422,faults:{[o]:{code:"nobody_chosen"}}})}function qt({competition:t,game_id:o}){let{at:n,where:s}=ae(t);return{at:n,where:{...s,game_id:o}}}function ms(t,o){let{at:n,where:s}=qt(t),a=o?{title:e("{game}: pause the clocks?",{game:t.name}),text:se(t.competition)?e("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):e("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:e("Pause clocks")}:{title:e("{game}: resume the clocks?",{game:t.name}),text:e("Each clock runs on from where it stopped."),yes:e("Resume clocks")},r=m=>u(`POST ${n}/games/{game_id}/clocks`,s,{paused:o,reason:m});return g(a.yes,()=>Ne({...a,kind:"primary"},r))}function qa(t){let{at:o,where:n}=qt(t),a={value:t.competition.clock.bank_seconds>=E?E:5*H,min:1,max:kc},r={title:e("{game}: add time?",{game:t.name}),text:e("It is added to what is left on the clock, and cannot be taken away again."),yes:e("Add time"),kind:"primary",fields:[nt(e("For whom"),"username",t.people,e("Every player")),te(e("Time to add"),"seconds",{...a,units:[H,z,E]})]};return g(r.yes,()=>Ne(r,(m,c)=>u(`POST ${o}/games/{game_id}/time`,n,{reason:m,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function Ha(t){let{at:o,where:n}=qt(t),s=[e("The game ends now, and its players are placed by their scores as they stand."),se(t.competition)&&e("If nobody has moved, it is dropped instead."),e("It cannot be played on, but you can correct the places.")],a={title:e("{game}: end it on its scores?",{game:t.name}),text:s.filter(Boolean).join(" "),yes:e("End the game")},r=m=>u(`POST ${o}/games/{game_id}/end`,n,{reason:m});return g(e("End on scores"),()=>Ne(a,r))}function za(t){let{at:o,where:n}=qt(t),s=[e("They rank below everyone who stays. If others play on, a bot takes their seat."),se(t.competition)?e("They are paused in the ladder until they come back."):e("If they have made no move, they are also withdrawn from the tournament.")],a={title:e("{game}: have a player forfeit?",{game:t.name}),text:s.join(" "),yes:e("Forfeit"),fields:nt(e("Who forfeits"),"username",t.people)};return g(a.yes,()=>Ne(a,(r,m)=>u(`POST ${o}/games/{game_id}/forfeit`,n,{reason:r,username:Et(m,"username")})))}function qo(t,o=[],n=!1){let{at:s,where:a}=qt(t),r=[e("Those ticked start a new game, and this one counts for nothing."),!se(t.competition)&&e("The others are withdrawn, unless you reseat them in this round."),n&&e("It gets deals of its own.")],m=d=>I(d,"usernames",{value:d,on:t.seated.includes(d)}),c={title:e("{game}: deal it again?",{game:t.name}),text:r.filter(Boolean).join(" "),yes:e("Deal again"),fields:i`<fieldset>
      <legend>${e("Who plays")}</legend>
      ${[...t.seated,...o].map(m)}
    </fieldset>`};return g(e("Reseat"),()=>Ne(c,(d,p)=>{let h=p.all("usernames");if(h.length<2)throw new X({status:422,detail:e("Tick at least two players.")});return u(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:h})}))}function Ht(t,o,n,s="small"){let{at:a,where:r}=ae(t),m=n.map((h,f)=>L(String(f+1),ne(f+1))),c=({username:h,rank:f})=>q(h,`ranks.${h}`,m,{value:String(f)}),d={title:e("Correct this result?"),text:se(t)?e("Ratings and places are worked out again. Players can share a place."):e("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:e("Correct"),kind:"primary",fields:i`<div class="pair places">${n.map(c)}</div>`},p=(h,f)=>{let v=Object.fromEntries(n.map(({username:O})=>[O,f.number(`ranks.${O}`)]));return u(`POST ${a}/results/{game_id}/correct`,{...r,game_id:o},{reason:h,ranks:v})};return g(e("Correct"),()=>Ne(d,p),{kind:s})}var st=(t,o,n="")=>g(e("Read the chat"),()=>Tc(t,o),{kind:n});async function Tc(t,o){let{at:n,where:s}=ae(t),a=`GET ${n}/games/{game_id}/messages`,m=(await Y(a,{...s,game_id:o},1e3)).map(c=>qs(c,{id:o,you:null}));Me(e("Chat"),c=>i`
      ${m.length?i`<div>${m}</div>`:i`<p class="empty">${e("There is nothing to read.")}</p>`}
      <div class="actions">${g(e("Close"),c)}</div>
    `)}var xc=e("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Le=t=>[_(e("Name"),"name",{value:t?.name}),he(e("Description (optional)"),"description",t?.description??""),Ma(t)],Ce=t=>({name:t.text("name"),description:t.text("description").replaceAll(`\r
`,`
`),...La(t)}),zo=t=>i`
  ${ao(t?.clock,xc)} ${Sc(t)}
  ${I(e("By invitation only"),"invitation",{on:t?.access==="invitation"})}
  ${I(e("Vacation stops the clocks"),"allow_vacation",{on:t?.allow_vacation??!0,hint:e("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${I(e("Allow take-backs"),"allow_take_backs",{on:t?.allow_take_backs,hint:e("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${I(e("Players' own programs may join"),"allow_bots",{on:t?.allow_bots,hint:t?.allow_bots?e("Unticking this removes those that have joined."):""})}
`,Ko=t=>({clock:ro(t),access:t.isOn("invitation")?"invitation":"open",allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs"),allow_bots:t.isOn("allow_bots")});function Sc(t){let{season:o,seasons:n}=t??{},s=o?e("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:o.number,date:F(o.closes_at)}):e("Leave it empty for no seasons. No game starts in a season's last sixth.");return[te(e("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[E,z],min:H,max:1100*E,optional:!0,hint:s}),Ho(e("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function Vo(t){let o=t.seconds("seasons.length_seconds");return o?{length_seconds:o,min_games:t.number("seasons.min_games")}:null}function Ka(t){return t.format==="rated"?[te(e("Wait for a better pairing"),"pairing_wait_seconds",{value:t.pairing_wait_seconds,units:[H,1,z,E],min:0,max:30*E,hint:e("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),I(e("Review pairings"),"review_pairings",{on:t.review_pairings,hint:e("New games wait on this page until an organiser starts them.")})]:[Ho(e("Members above that can be challenged"),"reach",t.reach,1,100),Ho(e("Games at once as the challenger"),"max_outgoing",t.max_outgoing,1,Mt),Ho(e("Games at once as the defender"),"max_incoming",t.max_incoming,1,Mt),te(e("Wait before a pair can play again"),"rematch_wait_seconds",{value:t.rematch_wait_seconds,units:[E,z],min:0,max:90*E})]}var Va=(t,{format:o})=>o==="rated"?{pairing_wait_seconds:t.seconds("pairing_wait_seconds")??0,review_pairings:t.isOn("review_pairings")}:{reach:t.number("reach"),max_outgoing:t.number("max_outgoing"),max_incoming:t.number("max_incoming"),rematch_wait_seconds:t.seconds("rematch_wait_seconds")??0},Ho=(t,o,n,s,a)=>_(t,o,{type:"number",value:n,min:s,max:a});var Oc=["options","clock","allow_vacation","allow_take_backs"];function Qo(t,o){if(t.archived_at){let s=a=>Ja(t,Jo(Ce(a),t));return T(Le(t),e("Save settings"),s)}let n=i`
    ${Le(t)} ${so(o,t.options)} ${zo(t)}
    ${Ka(t)}
    ${I(e("Paused"),"paused",{on:t.paused,hint:e("No new games. Running ones go on.")})}
  `;return T(n,e("Save settings"),async s=>{let a=Jo(qe(o,s),t.options),r={...Ce(s),...Ko(s),...Va(s,t),paused:s.isOn("paused")};await Ja(t,{...Jo(r,t),...!cs(a)&&{options:a},...await Ec(Vo(s),t)})})}var Jo=(t,o)=>Object.fromEntries(Object.entries(t).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(o[n]))),cs=t=>Object.keys(t).length===0;async function Ec(t,{id:o,seasons:n}){if(!t)return n?{seasons:null}:{};let s=Jo(t,n??{});if(cs(s))return{};let a=await u("GET /v1/ladders/{ladder_id}",{ladder_id:o}),r={...t,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function Ja(t,o){if(cs(o))G(e("You changed nothing, so nothing was saved."));else{let n=await u("PATCH /v1/ladders/{ladder_id}",{ladder_id:t.id},o),s=[e("Saved."),Oc.some(a=>a in o)&&e("Running games keep their rules."),"seasons"in o&&Ic(t,n)];G(s.filter(Boolean).join(" "))}await N()}function Ic(t,{season:o,seasons:n}){if(!o)return"";let{number:s}=o;return t.season?n?e("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):e("Season {number} runs to its close, and no other follows it.",{number:s}):e("Season {number} has begun.",{number:s})}var Qa=(t,o)=>({title:e("Organising {name}",{name:t.name}),view:()=>i`
    <div class="narrow stack">
      ${et(t)} ${kt()}
      <section class="card">
        <h2>${e("Settings")}</h2>
        ${Qo(t,o)}
      </section>
      ${t.organiser_id?i`<div class="actions">${ls(t)}</div>`:l}
    </div>
  `});function ls(t){let{id:o,archived_at:n}=t,s={ladder_id:o},a={title:e("Delete this ladder?"),text:e("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:e("Delete")},r=async()=>{await u("DELETE /v1/ladders/{ladder_id}",s),await R("/ladders")};return[Yo(t),n?l:g(e("Delete the ladder"),()=>x(a,r))]}var Zo=({seats:t})=>t.flatMap(({username:o,status:n,bot_level:s})=>o&&n==="playing"&&!s?o:[]);function Xo({seats:t,waiting_on:o}){let n=o.map(r=>t[r]);if(!n.length)return e("Being scored");let s=Q(n.map(({username:r})=>r??"")),{deadline:a}=n[0];return[e("Waiting for {names}",{names:s}),a&&De(a)].filter(Boolean).join(" · ")}var en=(t,o)=>[o===!0?l:ms(t,!0),o===!1?l:ms(t,!1),qa(t),Ha(t),t.people.length?za(t):l],tn=t=>i`<a class="button" href="/games/${t}">${e("Watch")}</a>`,on=({title:t,notes:o,arePaused:n},s)=>i`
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
`;var Za=(t,o)=>o.items.length?i`<section class="stack" aria-label=${e("In play")}>
        <div>
          <h2>${e("In play")}</h2>
          <p class="faint">${e("Tap a game to make a ruling.")}</p>
        </div>
        ${k(o.items,n=>Ac(t,n),"")} ${D(o)}
      </section>`:l;function Ac(t,o){let n=o.seats.map(({username:m})=>m??""),[s,a]=[Q(n),o.clocks_paused],r={competition:t,game_id:o.id,name:s,seated:n,people:Zo(o)};return on({title:s,notes:[Xo(o)],arePaused:a},[en(r,a),Pc(r),t.archived_at?l:qo(r),st(t,o.id),tn(o.id)])}function Pc({competition:t,game_id:o,people:n}){let s={title:e("Substitute a player?"),text:e("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:e("Substitute"),fields:[nt(e("Who goes"),"username",n),_(e("The member who takes their seat"),"substitute")]};return g(s.yes,()=>Ne(s,(a,r)=>u("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:t.id,game_id:o},{reason:a,username:Et(r,"username"),substitute:r.text("substitute")})))}async function Rc({params:t,signal:o}){let n={ladder_id:t.id},s=await u("GET /v1/ladders/{ladder_id}",n);if(!$())return me(401);if(!$t(s))return me(403,e("Only its organiser can do that."));let a=(await ee()).find(({key:b})=>b===s.title);if(ke(o),!ce(s))return Qa(s,a);let[r,m,c,d,p,h,f,v,O]=await Promise.all([A("GET /v1/ladders/{ladder_id}/standings",n),Y("GET /v1/ladders/{ladder_id}/invitations",n),A("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),lo(s.id),Y("GET /v1/ladders/{ladder_id}/seasons",n),A("GET /v1/games",{...n,status:"running",limit:6}),co(s),Ke(s),s.archived_at?null:xt(Tt(s))]);return je.whenAnyComes(N,o),Lo(s,o),ja(f,o),{title:e("Organising {name}",{name:s.name}),view:()=>i`
      ${et(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?Nc(s,f):l}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${e("Bring players in")}</h2>
            ${Uo(s,a,m)}
          </section>
          ${O?.()} ${Za(s,h)}
          ${C(e("Message all"),[Co(s),St(v)])}
          ${Da(s,p)}
          <h2>${e("Members")}</h2>
          ${Go(s,r.items,b=>Bc(n,b))}
          ${D(r)}
          <h2>${e("Results")}</h2>
          ${Fo(c.items,b=>Cc(s,b))}
          ${D(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${e("Set a game")}</h2>
            ${Lc(n,s)}
          </section>
          <section class="card">
            <h2>${e("Post to a chat")}</h2>
            <p class="faint">
              ${e("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${po(d,n)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${e("Settings")}</h2>
            ${Qo(s,a)}
          </section>
          ${C(e("Co-organisers"),Wo(s))}
          <section class="card">
            <h2>${e("Records and handover")}</h2>
            ${Fc(n,s)}
          </section>
        </div>
      </div>
    `}}var Nc=(t,o)=>C(e("Next pairings"),o?jo(t,o):i`<p>
          ${e("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),Cc=(t,o)=>i`
  <span class="lines end">
    ${o.reason==="cancelled"?l:Ht(t,o.game_id,o.players,"small quiet")}
    ${Mc({ladder_id:t.id},o)}
    ${st(t,o.game_id,"small quiet")}
  </span>
`;function Bc(t,{username:o}){let n=e("Their running games go on. Only an invitation lets them back."),s=()=>x({title:e("Remove {username}?",{username:o}),text:n,yes:e("Remove")},y(()=>u("DELETE /v1/ladders/{ladder_id}/members/{username}",{...t,username:o})));return g(e("Remove"),s,{kind:"small quiet",label:e("Remove {username}",{username:o})})}function Mc(t,{game_id:o}){let n={title:e("Annul this result?"),text:e("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:e("Annul"),fields:_(e("Reason, which everyone sees"),"reason")},s=a=>u("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...t,game_id:o},{reason:a.text("reason")});return g(e("Annul"),()=>x(n,y(s)),{kind:"small quiet"})}function Lc(t,{table_size:o}){let n=Array.from({length:o},(r,m)=>`usernames.${m}`),s=async r=>{let m=await u("POST /v1/ladders/{ladder_id}/games",t,{usernames:n.map(r.text)});await R(`/games/${m.id}`)},a=n.map((r,m)=>_(e("Player {number}",{number:m+1}),r));return T(i`<div class="pair">${a}</div>`,e("Start the game"),s,{button:""})}function Fc(t,o){let n=(s,a)=>g(s,()=>Pe(We(`GET /v1/ladders/{ladder_id}/${a}.csv`,t),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${n(e("Standings (CSV)"),"standings")} ${n(e("Results (CSV)"),"results")}
      ${Ze(o)||$()?.admin?ls(o):l}
    </div>
  `}var Gc=[L("rated",e("Rated: the server pairs the members")),L("challenge",e("Challenge: members pick whom to play"))];async function Dc(){if(Ie())return Mo();let t=new no(await ee(),null),o="rated",n=m=>{o=m,pt()},s=()=>Array.from({length:t.title.max_players-1},(m,c)=>L(c+2,w("{count} player","{count} players",c+2))),a=()=>i`
    ${Le()} ${t.titleField()}
    ${q(e("Format"),"format",Gc,{value:o,onChange:n})}
    ${o==="rated"?q(e("Table size"),"table_size",s()):l}
    ${t.optionFields("ladder_presets")} ${zo()}
  `,r=async m=>{let c={...Ce(m),...Ko(m),options:qe(t.title,m),seasons:Vo(m),title:t.title.key,format:o,table_size:m.number("table_size")||2},{id:d}=await u("POST /v1/ladders",{},c);await R(`/ladders/${d}`)};return{title:e("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("New ladder")}</h1>
        ${$()?.guest??!0?i`<p class="note">
                <span>${e("An organiser needs an account.")}</span>
                <a class="button small" href=${ue("/sign-up")}>${e("Sign up")}</a>
              </p>`:T(a(),e("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var Xa=2e3,tr=({id:t})=>u("GET /v1/tournaments/{tournament_id}",{tournament_id:t});function or(t,o){ke(o);let n=async()=>{if(o.aborted)return;let s=document.hidden?t:await tr(t).catch(()=>t);if(o.aborted)return;t.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(t)?N():setTimeout(n,Xa)};t.finished_at||setTimeout(n,Xa)}var ds=()=>new X({status:409,detail:e("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),er=({status:t,check_in_open:o,progress:n})=>[t,o,n?.stage,n?.round].join();async function zt(t){if(er(await tr(t))!==er(t))throw ds()}var nn={swiss:e("Swiss"),round_robin:e("Round robin"),knockout:e("Knockout")},Se=t=>t.toLocaleString(Qe,{maximumFractionDigits:2}),ps=t=>t.toLocaleString(Qe,{signDisplay:"exceptZero"}),sn=({points:t})=>e("Points by place: {points}.",{points:t.map(Se).join(" –⁠ ")}),V=(...t)=>t.filter(Boolean).join(" "),oe=({account_id:t})=>t===$()?.id,at=({username:t})=>i`<a href=${_e(t)}><bdi>${t}</bdi></a>`,Ve=({organiser_id:t,co_organisers:o})=>t===$()?.id||o.some(oe),an=t=>Ve(t)||$()?.admin,Oe=({finished_at:t})=>t!==null,rt=({league:t,stages:o},n)=>o[t?0:n-1],it=(t,o)=>o===t.length-1&&t[o].format==="knockout"&&(t[o-1]?.advance??1/0)<=t[o].table_size;function mt({league:t,stages:o},n){return t?e("Season {number}",{number:n}):it(o,n-1)?e("Final"):e("Stage {number}",{number:n})}function nr(t,o){let{league:n,stages:s}=t;if(n||it(s,o-1))return mt(t,o);let a=nn[s[o-1].format];return s.length===1?a:e("Stage {number}: {format}",{number:o,format:a})}function de({league:t,stages:o},n,s){return t?e("Season {stage}, round {round}",{stage:n,round:s}):o.length===1?e("Round {round}",{round:s}):it(o,n-1)?e("Final"):e("Stage {stage}, round {round}",{stage:n,round:s})}var It=({league:t},o)=>t?e("Division {number}",{number:o}):e("Group {number}",{number:o});function At(t,o){let n=o.some(({group:s})=>s>1);return({group:s})=>n?It(t,s):""}var rn=(t,o)=>[Ms(o,t.title),t.league?e("League"):Q([...new Set(t.stages.map(({format:n})=>nn[n]))]),w("{count} player","{count} players",t.member_count).replace(" "," "),...t.private?[e("private")]:[]].join(" · ");var us=20;function sr(t,o,n,s){let[a,r]=Wc(t,o,n,s);return C(a,r,"pressing")}function Wc(t,o,n,s){let{status:a,league:r,stages:m,winners:c,progress:d}=t,p=O=>i`<p>${O}</p>`;if(a==="registering")return[t.check_in_open?e("Check-in is open"):e("Sign-up is open"),Yc(t,o)];if(a==="cancelled")return[e("Cancelled"),p(e("No more games start."))];if(a==="finished"){let O=Q(c.map(({username:j})=>j)),b=w("{names} won","{names} won",c.length,{names:O});return[c.length?b:e("Finished"),p(e("The tournament is over."))]}if(s)return[de(t,s.stage,s.round),Uc(t,s)];if(!n&&d?.stage===1&&!d.round)return[e("About to begin"),p(e("The first round is being paired."))];if(!n)return[e("Between rounds"),p(e("The next pairings will show here."))];let[h,f]=[n.stage??1,n.round??1],v=m[r?0:h-1].format==="round_robin";return[e("{round}: pairings",{round:de(t,h,f)}),jo(t,n,v,At(t,n.tables))]}var ar=t=>t.filter(({status:o})=>["active","waiting"].includes(o)),rr=({check_in_open:t},o)=>ar(o).filter(({checked_in:n,bot_level:s})=>t&&!n&&!s).map(({username:n})=>n),ir=t=>Q(t.length>us?[...t.slice(0,us),w("{count} other","{count} others",t.length-us)]:t);function Yc(t,o){let{member_count:n,waiting_count:s,check_in_open:a,starts_at:r}=t,m=rr(t,o),c=ar(o).length-m.length,d=[w("{count} player has a place.","{count} players have a place.",n),s&&w("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&w("{count} has checked in.","{count} have checked in.",c),r?e("It starts by itself on {when}.",{when:P(r)}):e("It starts when you say."),c<2&&e("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${m.length?i`<p class="note">${e("Not checked in: {names}.",{names:ir(m)})}</p>`:l}
    <div class="actions">${jc(t,c,m)}</div>
  `}function jc(t,o,n){let s={tournament_id:t.id},a=Math.min(o,t.max_players),r=[w("It starts with {count} player.","It starts with {count} players.",a),n.length&&w("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",n.length,{names:ir(n)}),t.review_pairings?e("You see the first round's pairings before its games begin."):e("The first round's games begin at once.")],m={title:e("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:e("Start"),kind:n.length?"danger":"primary"},c=y(async()=>{await zt(t);let p=await Y("GET /v1/tournaments/{tournament_id}/members",s);if(rr(t,p).some(h=>!n.includes(h)))throw ds();await u("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:o<2};return g(e("Start the tournament"),()=>x(m,c),d)}function Uc(t,{tables:o,deadline:n}){let s=o.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${w("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:o.length})}</b
      >
      ${n?e("Games end on their scores on {when} ({left}).",{when:P(n),left:De(n)}):e("The round has no deadline.")}
    </p>
    <div class="actions">${qc(t,n)}</div>
  `}function qc(t,o){let n=y(async m=>{await zt(t),await u("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:t.id},{deadline:m?new Date(As()+1e3*m).toISOString():null})}),s=t.clock.bank_seconds<E?[H,z,E]:[E,z,H],a={title:e("When should this round end?"),text:e("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:e("Set the deadline"),kind:"primary",fields:te(e("From now"),"deadline",{units:s,min:H,max:365*E})},r={title:e("Lift this round's deadline?"),text:e("The round then lasts until its last game ends. Every player is told."),yes:e("Lift the deadline"),kind:"primary"};return[g(o?e("Move the deadline"):e("Set a deadline"),()=>x(a,m=>n(m.seconds("deadline")))),o?g(e("Lift the deadline"),()=>x(r,()=>n(null))):l]}var Hc={no_show:e("Withdrawn as absent"),not_checked_in:e("Did not check in"),removed:e("Removed"),replaced:e("Replaced by a substitute")};function mr(t,o){let n=o.filter(({status:r})=>r==="waiting"),s=o.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${M(i`<bdi>${r.username}</bdi>`,zc(t,r))}
      ${hs(r)&&!t.finished_at?Kc(t,r):l}
    </div>
  `;return i`
    <section class="stack" aria-label=${e("Players")}>
      <h2>${e("Players")}</h2>
      ${t.status==="running"?Vc(t,o):l}
      ${k(s,a,e("Nobody has signed up yet."))}
      ${n.length?i`<h3>${e("Waiting list")}</h3>
              ${k(n,a,"")}`:l}
    </section>
  `}var hs=({status:t})=>t==="active"||t==="waiting";function zc({check_in_open:t,status:o},n){if(!hs(n))return Hc[n.left_reason??""]??e("Withdrawn");let s=n.checked_in?i`<span class="gained">${e("Checked in")}</span>`:i`<span class="lost">${e("Not checked in")}</span>`;return[n.bot_level?e("A house bot"):t&&s,o==="running"&&n.status==="active"&&!n.has_a_place&&e("Not seated yet"),n.seed&&e("Seed {number}",{number:n.seed})].filter(Boolean).map((r,m)=>[m?" · ":"",r])}function Kc(t,{username:o,status:n,has_a_place:s}){let a=[s?e("Any game that they are playing is resigned, and they stand last in their stage."):e("They are taken off the list, and told."),e("Only an invitation lets them back.")],r={title:e("Remove {username}?",{username:o}),text:a.join(" "),yes:e("Remove")},m=y(async()=>{await zt(t),await u("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:t.id,username:o,if_status:n})});return g(e("Remove"),()=>x(r,m),{kind:"small quiet",label:e("Remove {username}",{username:o})})}function Vc({id:t,takes_entries:o,access:n},s){let a=p=>s.filter(p).map(({username:h})=>h),r=a(p=>p.has_a_place&&p.left_reason!=="replaced"),m=a(p=>hs(p)&&!p.has_a_place&&!p.bot_level);if(!m.length)return i`<p class="faint">
      ${o&&n==="open"?e("To substitute a player, first have someone new join. You can then give them the place here."):e("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let c={title:e("Substitute a player?"),text:e("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:e("Substitute"),fields:[nt(e("Who goes"),"username",r),nt(e("Who takes their place"),"substitute",m)]},d=()=>Ne(c,(p,h)=>u("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:t},{reason:p,username:Et(h,"username"),substitute:Et(h,"substitute")}));return i`<div class="actions">${g(e("Substitute a player"),d)}</div>`}var Kt=null,fs=()=>Kt=null;function cr({id:t,seeding_ladder_id:o},n){let s=n.map(({username:d})=>d),a=n.filter(({seed:d})=>d).toSorted((d,p)=>(d.seed??0)-(p.seed??0)).map(({username:d})=>d),r=Kt?.filter(d=>s.includes(d))??a,m=d=>{let p=r.indexOf(d)+1,h=()=>Kt=p?r.filter(v=>v!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${p?i`<small>${e("Seed {number}",{number:p})}</small>`:l}`;return g(f,h,{kind:"chip",pressed:p>0})},c=async()=>{await u("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:t},{usernames:r}),fs(),G(e("Saved."))};return i`
    <p class="faint">
      ${e("Tap the top seeds in order, the strongest first.")}
      ${o?e("The rest follow by their places in the ladder, and then by lot."):e("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(m)}</div>
    <div class="actions">
      ${B(e("Save seeds"),c,{kind:"primary",disabled:!Kt})}
      ${g(e("Clear"),()=>Kt=[],{disabled:!r.length})}
    </div>
  `}var Jc=50;async function lr({id:t,progress:o},n){let s={tournament_id:t},a=async h=>{if(!h)return[];let f=await A("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;f.next;)await f.extend();return f.items},r=o?o.stage-(o.round?0:1):0,[m,c]=await Promise.all([a(r),o?.round_running?u("GET /v1/games",{...s,status:"running",limit:Jc}):{items:[]}]),d=n>0&&n<r?n:r,p=d===r?m:await a(d);return{running:m.find(({finished_at:h})=>!h),games:c.items,finished:p.filter(({finished_at:h})=>h).toReversed(),stage:d,lastStage:r}}var dr=({number:t})=>e("Table {number}",{number:t});function pr(t,{running:o,games:n},s){if(!o||t.finished_at)return l;let a=o.tables.toSorted((c,d)=>+c.finished-+d.finished),r=At(t,a),m=c=>{let d=n.find(({id:p})=>p===c.game_id);return Qc(t,c,r(c),d,s)};return i`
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
  `}function Qc(t,o,n,s,a){let{game_id:r,usernames:m,finished:c,sealed:d}=o,p=s?Zo(s):m,h={competition:t,game_id:r,name:dr(o),seated:m,people:p},f=o.unseated.map(({username:U})=>U),v=!c&&(s?.clocks_paused??Zc(r,a)),O=c?e("Finished"):s?Xo(s):e("In play"),b=[ur(o),O,f.length?e("Dealt without {names}",{names:Q(f)}):"",hr(o)],j=[h.name,n].filter(Boolean).join(" · ");return on({title:j,notes:b,arePaused:v},[c?l:en(h,v),gs(o)?Ht(t,r,o.players,""):l,qo(h,f,d),d?l:[st(t,r),tn(r)]])}function Zc(t,o){let s=o.flatMap(a=>a.type==="ruling_made"&&a.game_id===t?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var gs=({players:t})=>t.every(({rank:o})=>o!==null),ur=t=>gs(t)?t.players.toSorted((o,n)=>(o.rank??0)-(n.rank??0)).map(({rank:o,username:n})=>`${ne(o??0)} ${n}`).join(", "):Q(t.usernames),hr=({correction_reason:t})=>t?e("Corrected: {reason}",{reason:t}):"";function fr(t,{finished:o,stage:n,lastStage:s}){if(!o.length&&s<2)return l;let a=d=>i`<a
      href="${ve(t)}/organise?stage=${d}"
      aria-current=${d===n?"page":l}
      >${mt(t,d)}</a
    >`,r=d=>i`
    <div class="row wrapping">
      <a class="lines" href="/games/${d.game_id}">
        <b>${dr(d)}</b><small>${ur(d)}</small
        ><small>${hr(d)}</small>
      </a>
      ${gs(d)?Ht(t,d.game_id,d.players):l}
      ${st(t,d.game_id,"small")}
    </div>
  `,m=Array.from({length:s},(d,p)=>p+1),c=d=>{let p=de(t,d.stage,d.round);return ie(p,we(p,k(d.tables,r,e("No game was played."))))};return i`
    <section class="stack" aria-label=${e("Results")}>
      <h2>${e("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${e("Stages")}>${m.map(a)}</nav>`:l}
      ${o.length?o.map(c):i`<p class="empty">${e("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function Xc({params:t,query:o,signal:n,isReload:s}){let a={tournament_id:t.id},r=await u("GET /v1/tournaments/{tournament_id}",a);if(!$())return me(401);if(!$t(r))return me(403,e("Only its organiser can do that."));let m=e("Organising {name}",{name:r.name});if(or(r,n),!ce(r))return{title:m,view:()=>el(r)};s||fs();let[c,d,p,h,f,v,O,b]=await Promise.all([ee(),Y("GET /v1/tournaments/{tournament_id}/members",a),Y("GET /v1/tournaments/{tournament_id}/invitations",a),co(r),lr(r,Number(o.get("stage"))),Ke(r),lo(r.id),r.takes_entries?xt(Tt(r)):null]),j=c.find(({key:re})=>re===r.title),U=r.finished_at!==null,J=r.status==="registering",S=()=>Uo(r,j,p),W=()=>i`
    <p class="faint">${e("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${po(O,a)}
  `;return{title:m,view:()=>i`
      ${et(r,gr(r))}
      <div class="columns">
        <div class="stack">
          ${sr(r,d,h,f.running)}
          ${J?C(e("Bring players in"),S()):l}
          ${J?b?.():l} ${pr(r,f,v)}
          ${C(e("Message all"),[Co(r),St(v)])}
          ${fr(r,f)}
        </div>
        <div class="stack">
          ${mr(r,d)}
          ${J&&d.length?we(e("Seeds"),cr(r,d)):l}
          ${J||U?l:we(e("Bring players in"),S())}
          ${J?l:b?.()}
          ${we(e("Co-organisers"),Wo(r))}
          ${we(e("Post to a chat"),W())}
          ${Ze(r)?we(U?e("Handover"):e("Hand over or cancel"),vr(r)):l}
        </div>
      </div>
    `}}var gr=t=>i`<a class="button" href="${ve(t)}/settings"
    >${K("settings")}${e("Settings")}</a
  >`,el=t=>i`
  <div class="narrow stack">
    ${et(t,gr(t))} ${kt()} ${vr(t)}
  </div>
`;function vr(t){let o={title:e("Cancel this tournament?"),text:e("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:e("Cancel the tournament")},n=y(()=>u("DELETE /v1/tournaments/{tournament_id}",{tournament_id:t.id}));return i`<div class="actions">
    ${Yo(t)}
    ${t.finished_at?l:g(o.yes,()=>x(o,n))}
  </div>`}async function tl(t){let o=He(t),n={search:o||void 0},[s,a,r]=await Promise.all([ee(),A("GET /v1/tournaments",n),$()?Y("GET /v1/tournaments",{...n,mine:!0}):[]]);ke(t.signal),r.sort((p,h)=>Number(Oe(p))-Number(Oe(h)));let m=()=>a.items.filter(({id:p})=>!r.some(h=>h.id===p)),c=p=>i`
    <a class="row" href="/tournaments/${p.id}">
      ${oo(p.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${p.name}</bdi></b>
        <small>${rn(p,s)}</small>
        <small class="told">${ol(p)}</small>
      </span>
      ${Mn(p)?i`<span class="pill bright">${Mn(p)}</span>`:l}
    </a>
  `,d=o?e("No tournament has “{search}” in its name.",{search:o}):Ie()?Bo:e("There is no tournament yet. Anyone with an account can start one.");return{title:e("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${e("Tournaments")}</h1>
        ${Ie()?l:i`<a class="button primary" href="/tournaments/new">${K("plus")}${e("New tournament")}</a>`}
      </header>
      <p class="faint">${e("Cups and leagues, played in an evening or over months.")}</p>
      ${ze(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${e("Mine")}</h2>
              ${k(r,c,"")}`:l}
      ${r.length&&m().length?i`<h2>${e("Others")}</h2>`:l}
      ${m().length?k(m(),c,""):l} ${D(a)}
    `}}function ol(t){let{status:o,progress:n,starts_at:s,winners:a,access:r}=t;return o==="cancelled"?e("Called off"):o==="finished"?e("Won by {names}",{names:ge(a)}):n?de(t,n.stage,n.round||1):s?e("Starts on {time}",{time:P(s)}):r==="open"?e("Open for sign-up"):e("By invitation only")}var pe=2e3,Vt=e("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function mn({stages:t,league:o},n){let[s,a]=[t[n],n===t.length-1];return it(t,n)?e("The final is one game, and its winner takes the title."):V(o?al(s,o):nl(s,a),!a&&sl(s),s.format!=="knockout"&&sn(s),s.duplicate&&Vt)}function nl({format:t,table_size:o,rounds:n,group_size:s,advance_per_table:a},r){return t==="swiss"?n?w("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",n,{size:o}):e("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:o}):t==="round_robin"?s?e("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:o}):e("Everyone meets everyone else, at tables of {size}.",{size:o}):r?w("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:o}):w("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:o})}function sl({format:t,advance:o}){return t==="knockout"?o&&w("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",o):o?w("The best player goes on.","The best {count} go on.",o):e("Everyone goes on.")}var al=({group_size:t,table_size:o},{promoted:n,seasons:s,break_seconds:a})=>V(e("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:t??0,size:o}),n&&w("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",n),e("Newcomers start at the bottom."),a&&e("The break between seasons is {time}.",{time:Ge(a)}),s&&w("It ends after {count} season.","It ends after {count} seasons.",s)),cn=({clock:t,round_seconds:o,break_seconds:n,review_pairings:s})=>V(e("Each player has {clock}.",{clock:ht(t)}),o&&e("A game that is still going after {time} is decided as it stands.",{time:Ge(o)}),s?e("An organiser starts each round."):n?e("Each round starts by itself, after a break of {time}.",{time:Ge(n)}):e("Each round starts by itself, as soon as the last is over."));var rl=32,il=3,$r=(t,o,n)=>t.map((s,a)=>{if(n)return pl(s,o);let r=o;if(s.format==="knockout"){let m=a===t.length-1,c=cl(s,r,m);o=c.pop()??r;let d=c.map(p=>vs(p,s));return V(...d,!m&&ml(c))||wr(r)}return o=Math.min(r,s.advance??r),r<2?wr(r):s.format==="swiss"?ll(s,r):dl(s,r)}),wr=t=>w("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",t),ml=t=>t.length>1&&w("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",t.length,{places:t[1]});function yr(t,o){let n=Math.min(Math.ceil(t/o),Math.floor(t/2)),s=Math.min(t,n*o);return Array.from({length:n},(a,r)=>Math.ceil((s-r)/n))}var vs=(t,{table_size:o})=>V(w("{players} play at {count} table.","{players} play at {count} tables.",yr(t,o).length,{players:t}),o===2&&t%2&&e("One of them has a bye."));function cl({table_size:t,advance:o,advance_per_table:n},s,a){let r=[s];for(;s>(o??1);){let m=yr(s,t),c=a&&s<=t;for(let d of m)s-=d-Math.min(n,d-1);if(r.push(s=Math.max(s,o??1)),c||!a&&!o)break}return r}function ll(t,o){let n=Math.ceil(Math.log(o)/Math.log(t.table_size)-1e-9)+1;if(t.rounds)return vs(o,t);let s=Math.max(il,n);return V(vs(o,t),w("There is {count} round.","There are {count} rounds.",s))}function dl({group_size:t},o){let n=Math.min(Math.ceil(o/(t??rl)),Math.floor(o/2));return w("{players} play in {count} group.","{players} play in {count} groups.",n,{players:o})}function pl({group_size:t},o){let n=t??o,s=Math.floor(o/n)+ +(o%n>=Math.max(2,n/2));return w("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:o})}var ws=t=>Array.from({length:t},(o,n)=>t-1-n),$e=(t,o,n={})=>({format:t,table_size:o,points:ws(o),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...n}),Jt={league:null,clock:{bank_seconds:E,increment_seconds:12*z,max_seconds:E},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:pe,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},ln=[{name:e("Club evening"),hint:e("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...Jt,stages:[$e("swiss",4,{rounds:3,advance:4}),$e("knockout",4)],clock:{bank_seconds:5*H,increment_seconds:30,max_seconds:5*H},round_seconds:45*H,break_seconds:2*H}},{name:e("Knockout"),hint:e("One against one, over days. Lose, and you are out."),players:16,settings:{...Jt,stages:[$e("knockout",2)]}},{name:e("Groups, then a knockout"),hint:e("Everyone gets a few games, and the best eight play on."),players:16,settings:{...Jt,stages:[$e("round_robin",2,{group_size:4,advance:8}),$e("knockout",2)]}},{name:e("Heats, semi-finals and a final"),hint:e("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...Jt,stages:[$e("knockout",4,{advance:16}),$e("knockout",4,{advance:4}),$e("knockout",4)]}},{name:e("League"),hint:e("Divisions with promotion and relegation, season after season."),players:18,settings:{...Jt,stages:[$e("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:E,seasons:null}}}];var dn=366*E,br=(t,o)=>Array.from({length:o-t+1},(n,s)=>t+s);function _r(t,{index:o,isLast:n,isLeague:s,mostSeats:a,arriving:r}){let{format:m,table_size:c}=t,d=(v,O,b)=>_(v,`stages.${o}.${O}`,{type:"number",value:t[O],optional:!0,...b}),p=br(2,Math.max(a,c)).map(v=>L(v,w("{count} player","{count} players",v))),h=br(1,c-1).map(v=>L(v,w("The winner","The best {count}",v))),f=m==="knockout"?e("Empty for one round, with no runners-up."):e("Empty for all.");return i`
    <div class="pair">
      ${s?l:q(e("Format"),`stages.${o}.format`,Object.entries(nn),{value:m})}
      ${q(e("Table size"),`stages.${o}.table_size`,p,{value:c})}
      ${m==="swiss"?d(e("Rounds"),"rounds",{min:1,max:30,hint:e("Empty to suit the turnout.")}):l}
      ${s?d(e("Division size"),"group_size",{min:2,max:20,optional:!1}):l}
      ${m==="round_robin"&&!s?d(e("Group size"),"group_size",{min:2,max:32,hint:e("Empty for up to 32.")}):l}
      ${m==="knockout"&&c>2?q(e("From each table"),`stages.${o}.advance_per_table`,h,{value:t.advance_per_table}):l}
      ${n?l:d(e("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function kr({points:t,duplicate:o},n){let s=(r,m)=>_(e("Points for {place}",{place:ne(m+1)}),`stages.${n}.points.${m}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=V(Vt,e("It is worth it from about four tables."));return i`
    <details>
      <summary>${e("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${ie(t.length,t.map(s))}</div>
        ${I(e("Duplicate play"),`stages.${n}.duplicate`,{on:o,hint:a})}
      </div>
    </details>
  `}function Tr(t,o,{format:n,table_size:s,points:a}){let r=m=>t.number(`stages.${o}.${m}`);return $e(n,s,{points:n==="knockout"?a:a.map((m,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(pe,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:t.isOn(`stages.${o}.duplicate`)})}function xr(t,o,n){let s=n.text(`stages.${o}.format`),a=n.number(`stages.${o}.table_size`);s&&(t.format=s),a&&a!==t.table_size&&Object.assign(t,{table_size:a,points:ws(a)})}function pn(t){let o=t.flatMap(({points:n},s)=>{let a=(m,c)=>m>n[c-1]||c===n.length-1&&m===n[0],r=n.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(o.length)throw new X({status:422,faults:Object.fromEntries(o)})}var Sr=(t,o)=>i`
  <div class="pair">
    ${_(e("Up and down"),"league.promoted",{type:"number",value:t.promoted,min:0,max:Math.floor(o/2),hint:e("From each division.")})}
    ${_(e("Seasons"),"league.seasons",{type:"number",value:t.seasons,min:1,max:1e4,optional:!0,hint:e("Empty for no end.")})}
  </div>
  ${te(e("Break between seasons"),"league.break_seconds",{value:t.break_seconds,units:[E,z,H],min:0,max:dn})}
`,Or=t=>({promoted:t.number("league.promoted"),break_seconds:t.seconds("league.break_seconds")??0,seasons:t.number("league.seasons")||null});var ct={opponents_points:{name:e("Opponents' points"),meaning:e("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:t=>Se(t.opponents_points)},head_to_head:{name:e("Head to head"),meaning:e("How often you came above the players who are still level with you, less how often below."),valueOf:t=>t.head_to_head===null?"":ps(t.head_to_head)},margin:{name:e("Margin"),meaning:e("Your score less that of your best rival, added up over your games."),valueOf:t=>ps(t.margin)}};function Er(t){let{decided_by:o,games:n,seed:s}=t;if(!o||!n)return"";if(o==="seed")return e("tie-break: seed {seed}",{seed:s});let a=ct[o].valueOf(t);return{opponents_points:e("tie-break: opponents' points {value}",{value:a}),head_to_head:e("tie-break: head to head {value}",{value:a}),margin:e("tie-break: margin {value}",{value:a})}[o]}function Ir({tie_breaks:t,league:o},n,s){if(n.format==="knockout")return i`<p>
      ${e("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...t.map(r=>ct[r]),{name:e("Seed"),meaning:e("The order in which the players began the stage.")}];return i`
    <p>
      ${sn(n)}
      ${n.table_size>2?e("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${e("Players who tie share their points, and a bye earns a winner's.")}
      ${n.duplicate?Vt:""}
    </p>
    <p>${e("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:m})=>i`<li><b>${r}</b><br />${m}</li>`)}
    </ol>
    ${s&&!o?i`<p>${e("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:l}
  `}var ul=e("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),ye=(t,o)=>i`<details class="folded">
    <summary>${t}</summary>
    <div class="stack">${o}</div>
  </details>`;function Ar(t){if(!t)return"";let o=new Date(t);return new Date(o.getTime()-o.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var un=({starts_at:t,check_in_seconds:o})=>[_(e("Start time"),"starts_at",{type:"datetime-local",value:Ar(t),optional:!0,hint:e("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),te(e("Check-in before the start"),"check_in_seconds",{value:o||null,units:[H,z,E],min:0,max:7*E,optional:!0,hint:e("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function hn(t,{starts_at:o}){let n=t.text("starts_at");return{starts_at:n===Ar(o)?o:n?new Date(n).toISOString():null,check_in_seconds:t.seconds("check_in_seconds")??0}}var Qt=({max_players:t,access:o,late_entry:n,allow_bots:s,league:a})=>[_(e("Most players"),"max_players",{type:"number",value:t<pe?t:null,min:2,max:pe,optional:!0,hint:e("Those who come later go on a waiting list. Leave it empty for as many as come.")}),I(e("By invitation only"),"invitation",{on:o==="invitation"}),a?l:I(e("Allow late entries"),"late_entry",{on:n,hint:e("Only into a first stage that is Swiss, before its last round.")}),I(e("Players' own programs may join"),"allow_bots",{on:s,hint:s?e("Unticking this removes those that have joined."):""})],fn=(t,{league:o,late_entry:n})=>({max_players:t.number("max_players")||pe,access:t.isOn("invitation")?"invitation":"open",late_entry:o?n:t.isOn("late_entry"),allow_bots:t.isOn("allow_bots")}),gn=t=>[ao(t.clock,ul),te(e("Deadline for each round"),"round_seconds",{value:t.round_seconds,units:[H,z,E],min:H,max:dn,optional:!0,hint:e("Games that are still going then are decided as they stand. Leave it empty for none.")}),te(e("Break between rounds"),"break_seconds",{value:t.break_seconds||null,units:[H,z,E],min:0,max:dn,optional:!0}),I(e("Let me look at each round's pairings first"),"review_pairings",{on:t.review_pairings,hint:e("No round starts until an organiser starts it.")}),I(e("Vacation stops the clocks"),"allow_vacation",{on:t.allow_vacation,hint:e("The whole round then waits for a player who is away.")}),I(e("Allow take-backs"),"allow_take_backs",{on:t.allow_take_backs,hint:e("A player may take back a turn that revealed nothing, if the others agree.")})],Pt=t=>({clock:ro(t),round_seconds:t.seconds("round_seconds"),break_seconds:t.seconds("break_seconds")??0,review_pairings:t.isOn("review_pairings"),allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs")});async function vn(){return(await Promise.all([!0,!1].map(o=>u("GET /v1/ladders",{order:"active",mine:o})))).flatMap(({items:o})=>o)}function wn({tie_breaks:t,seeding_ladder_id:o},n){let s=new Map([L("",e("By lot")),...n.map(({id:r,name:m})=>L(r,m))]);o&&!s.has(o)&&s.set(o,e("The ladder that was chosen"));let a=Object.entries(ct).map(([r,{name:m}])=>L(r,m));return[q(e("Seeding"),"seeding_ladder_id",[...s],{value:o??"",hint:e("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,m)=>q(e("{place} tie-break",{place:ne(m+1)}),"tie_breaks",[...a,L("",e("None"))],{value:t[m]??""})),i`<ul class="plain">
      ${Object.values(ct).map(({name:r,meaning:m})=>i`<li>
            <small><b>${r}</b><br />${m}</small>
          </li>`)}
    </ul>`]}var $n=t=>({seeding_ladder_id:t.text("seeding_ladder_id")||null,tie_breaks:[...new Set(t.all("tie_breaks"))].filter(Boolean)});var hl=8,lt=class{constructor(o,n){this.settings=o,this.shown=structuredClone(o.stages),this.firstGuess=n,this.typed={...o,players:n}}stagesIn=o=>({stages:this.shown.map((n,s)=>Tr(o,s,n)),league:this.settings.league&&Or(o)});follow=()=>{let o=document.querySelector("form");this.shown.forEach((a,r)=>xr(a,r,new Rn(o))),Bt();let n=new Rn(o),s=Math.min(pe,Math.max(2,Math.floor(n.number("players"))));this.typed={...this.settings,...this.stagesIn(n),...Pt(n),players:s},pt()};#e(o){this.shown=o,Bt(),this.follow()}fields(o){let{shown:n,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let p=d+1,h=s.stages.slice(0,d).map(({advance:b})=>b??pe),f={index:d,isLast:p===n.length,isLeague:!!a,mostSeats:o,arriving:Math.min(pe,...h)},v=()=>this.#e(n.filter(b=>b!==c)),O=a?e("Each season"):e("Stage {number}",{number:p});return i`
        <div class="stage" role="group" aria-label=${O}>
          <div class="heading">
            <h3>${O}</h3>
            ${n.length>1?g(e("Remove"),v,{kind:"quiet small",label:e("Remove stage {number}",{number:p})}):l}
          </div>
          ${_r(c,f)}
          ${a?Sr(a,s.stages[0].group_size??0):l}
          ${c.format==="knockout"?l:kr(c,d)}
        </div>
      `},m=()=>this.#e([...n,$e("knockout",n[0].table_size)]);return i`
      ${dt(n,c=>c,r)}
      ${a||n.length===hl?l:g(e("Add a stage"),m,{icon:"plus"})}
    `}preview(){let{stages:o,league:n,players:s}=this.typed,a=(r,m)=>i`<li>${mn(this.typed,m)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${e("What will happen")}>
        <h2>${e("What will happen")}</h2>
        ${_(e("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:pe,optional:!0})}
        <ol class="stage-list">
          ${$r(o,s,!!n).map(a)}
        </ol>
        <p>${cn(this.typed)}</p>
      </section>
    `}};async function fl(){if(Ie())return Mo();let t=$()?.guest??!0?gl:await vl();return{title:e("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${e("New tournament")}</h1>
        ${t()}
      </div>`}}var gl=()=>i`
  <p class="note">
    <span>${e("An organiser needs an account.")}</span>
    <a class="button small" href=${ue("/sign-up")}>${e("Sign up")}</a>
  </p>
`;async function vl(){let[t,o]=await Promise.all([ee(),vn()]),n=new no(t,null),s=new lt(ln[0].settings,ln[0].players),a=({name:c,hint:d,settings:p,players:h})=>{let f=()=>{s=new lt(p,h),Bt()};return i`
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
    ${Le()} ${n.titleField()}
    <fieldset>
      <legend>${e("Begin from")}</legend>
      ${ln.map(a)}
    </fieldset>
    ${ie(s,s.preview())}
    <div>
      ${ye(s.settings.league?e("Divisions and seasons"):e("Stages"),s.fields(n.title.max_players))}
      ${ye(e("Start and sign-up"),[un(s.settings),Qt(s.settings)])}
      ${ye(e("Clock and rounds"),ie(s,gn(s.settings)))}
      ${ye(e("Seeding and tie-breaks"),wn(s.settings,o))}
      ${ye(e("Map and rules"),n.optionFields("ladder_presets"))}
    </div>
  `,m=async c=>{let d={...Ce(c),...s.stagesIn(c),...hn(c,s.settings),...fn(c,s.settings),...Pt(c),...$n(c),title:n.title.key,options:qe(n.title,c)};pn(d.stages);let{id:p}=await u("POST /v1/tournaments",{},d);await R(`/tournaments/${p}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${T(r(),e("Create tournament"),m,{kind:"card"})}
    </div>`}var wl=12;async function $l({params:t}){let o=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id});if(!an(o))return Re(e("For organisers only"),e("Only a tournament's organisers can change its settings."));let[n,s]=await Promise.all([ee(),vn()]),a=n.find(({key:m})=>m===o.title),r=Oe(o)||!a?yl(o):bl(o,a,s);return{title:e("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${e("Tournament settings")}</h1>
          <a href="/tournaments/${o.id}"><bdi>${o.name}</bdi></a>
        </header>
        ${ie(o,r())}
      </div>
    `}}var yl=t=>()=>T(Pr(t),e("Save settings"),o=>Rr(t,$s(Ce(o),t)),{kind:"card"}),Pr=({name:t,description:o,chat:n,private:s})=>Le({name:t,description:o,chat:n,private:s});function bl(t,o,n){let{league:s,member_count:a}=t,r=t.status!=="registering",m=r&&!s?null:new lt(t,a>1?a:wl),c=s?e("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):e("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:l} ${Pr(t)}
    ${m?.preview()}
    <div>
      ${m&&ye(s?e("Divisions and seasons"):e("Stages"),m.fields(o.max_players))}
      ${r?ye(e("Late sign-up"),Qt(t)):ye(e("Start and sign-up"),[un(t),Qt(t)])}
      ${ye(e("Clock and rounds"),gn(t))}
      ${r?l:ye(e("Seeding and tie-breaks"),wn(t,n))}
      ${ye(e("Map and rules"),so(o,t.options))}
    </div>
  `,p=h=>{let f={...Ce(h),...m?.stagesIn(h),...fn(h,t),...Pt(h),...!r&&{...hn(h,t),...$n(h)}};pn(f.stages??[]);let v=$s(qe(o,h),t.options);return Rr(t,{...$s(f,t),...Object.keys(v).length&&{options:v}})};return()=>i`<div @input=${m?.follow}>
      ${T(d(),e("Save settings"),p,{kind:"card"})}
    </div>`}function $s(t,o){let n=([s,a])=>JSON.stringify(a)!==JSON.stringify(o[s]);return Object.fromEntries(Object.entries(t).filter(n))}async function Rr({id:t},o){if(!Object.keys(o).length)return G(e("You changed nothing, so nothing was saved."));await u("PATCH /v1/tournaments/{tournament_id}",{tournament_id:t},o),G(e("Saved.")),await R(`/tournaments/${t}`)}function Nr(t,o){let{stages:n,league:s,organiser_id:a,organiser_username:r,co_organisers:m,starts_at:c}=t,d=o.find(({key:f})=>f===t.title),h=ge([...a&&r?[{account_id:a,username:r}]:[],...m]);return i`
    <details class="card explained" ?open=${!t.progress}>
      <summary>${s?e("How this league works"):e("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${n.map((f,v)=>i`<li>${mn(t,v)}</li>`)}
        </ol>
        <p>${cn(t)} ${e("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${e("Rules and organisers")}</summary>
      ${fe([...h?[[e("Organised by"),h]]:[],...c?[[e("Start time"),P(c)]]:[],[e("Vacation stops clocks"),t.allow_vacation?e("Yes"):e("No")],[e("Take-backs"),t.allow_take_backs?e("If the others agree"):e("No")],...d?to(d,t.options):[]])}
    </details>
  `}function Cr({id:t,name:o,private:n}){if(n)return l;let s=`${location.origin}/tournaments/${t}`,a=()=>navigator.share({title:o,url:s}).catch(()=>{});return i`
    <h3>${e("Share this tournament")}</h3>
    ${Ue(e("Link to this tournament"),s)}
    ${"share"in navigator?g(e("Share"),a):l}
  `}var yn=0,Je=({progress:t})=>Array.from({length:t?.stage??0},(o,n)=>n+1),Rt=(t,o)=>o.find(n=>String(n)===t.get("stage"))??o[o.length-1];function Nt(t,o,n,s){let a=c=>c===yn?e("Overall"):nr(t,c),r=c=>R(`?${new URLSearchParams({view:o,stage:c})}`),m=n.map(c=>L(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${n.length>1?i`<div class="chooser">${ie(o,q(t.league?e("Season"):e("Stage"),"stage",m,{value:s,onChange:r}))}</div>`:l}
  `}var[Br,ys]=[50,200],Z=Br,Mr=()=>Z=Br;function Lr(){return Z=1/0,N()}function Te(t){let o=()=>(Z+=ys,N());return t?g(e("Show more"),o,{kind:"quiet"}):l}async function Fe(t,o,n=()=>!1){let s=[];for(let a;a!==null&&!n(s);){let r=await u(t,{limit:ys,...o,after:a});s.push(...r.items),a=r.next}return s}var bn=(t,o)=>Fe(t,{...o,limit:Math.min(ys,Z+1)},({length:n})=>n>Z),_n=({id:t},o)=>Fe("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:t,stage:o});async function kn({id:t},o,n){let s={tournament_id:t,stage:o,after:`${o}-${n-1}`,limit:1},{items:a,next:r}=await u("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var Zt=t=>[...new Set(t.map(({group:o})=>o))].sort((o,n)=>o-n).map(o=>[o,t.filter(({group:n})=>n===o)]);var Tn=({players:t})=>t.some(oe),bs=t=>!t.sealed||Tn(t),Sn=({tables:t})=>[...t.filter(Tn),...t.filter(o=>!Tn(o))],xn=({absent:t,rank:o})=>t?e("absent"):o?ne(o):"";function On(t,{group:o,hasPoints:n,wentOn:s}){let{number:a,players:r,unseated:m,correction_reason:c}=t,d=e("Table {number}",{number:a}),p=r.every(({rank:f,points:v})=>f===null&&v!==null),h=f=>i`
    <li class=${oe(f)?"mine":l}>
      ${xn(f)?i`<small>${xn(f)}</small>`:l}
      <span class="sitter">${at(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${K("arrow-right")}<span class="unseen">${e("goes on")}</span></span>`:l}
      ${n&&f.points!==null?i`<b>${Fr(f.points)}</b>`:l}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${o?i`<small>${o}</small>`:l}</h3>
        ${_l(t)}
      </div>
      <ol>
        ${[...r].sort((f,v)=>(f.rank??0)-(v.rank??0)).map(h)}
      </ol>
      ${m.length?i`<small>${e("Dealt again without {names}.",{names:ge(m)})}</small>`:l}
      ${p?i`<small>${e("This game counts for nothing, so its players are level.")}</small>`:l}
      ${c?i`<small>${e("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:l}
    </section>
  `}var Fr=t=>w("{points} pt","{points} pts",t,{points:Se(t)});function _l(t){if(!bs(t))return i`<small
      >${t.finished?e("Over, and sealed"):e("In play, and sealed")}</small
    >`;let o=t.finished?e("See the game"):Tn(t)?e("Play"):e("Watch");return i`<a href="/games/${t.game_id}">${o}</a>`}function En({byes:t,bye_points:o,format:n}){if(!t.length)return l;let s=n==="knockout"?l:i`<b>${Fr(o)}</b>`;return i`
    <section class="card seating">
      <h3>${w("With a bye","With byes",t.length)}</h3>
      <ol>
        ${t.map(a=>i`<li class=${oe(a)?"mine":l}><span class="sitter">${at(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var _s=t=>Je(t).filter(o=>rt(t,o).format==="knockout");async function Gr(t){let o=_s(t),n=(await Promise.all(o.map(a=>_n(t,a)))).flat(),s=(a,r)=>{let m=kl(n[r+1]),c=a.stage===t.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?e("Final"):de(t,a.stage,a.round)}</h2>
        ${Sn(a).slice(0,Z).map(d=>On(d,{wentOn:m}))}
        ${En(a)}
      </div>
    `};return{file:o.length>1?"rounds.csv":`rounds.csv?stage=${o[0]}`,view:()=>i`
      <p class="faint">
        ${e("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${e("Bracket")} tabindex="0">
        ${n.map(s)}
      </div>
      ${Te(n.some(({tables:a})=>a.length>Z))}
    `}}var kl=t=>new Set([...(t?.byes??[]).map(({account_id:o})=>o),...(t?.tables??[]).flatMap(({players:o,unseated:n})=>[...o.map(({counts_for:s})=>s),...n.map(({account_id:s})=>s)])]);var Tl=e("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),xl=e("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function Dr(t,o){let n=Je(t).filter(f=>rt(t,f).format!=="knockout"),s=Rt(o,n),[a,r]=await Promise.all([Fe("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:t.id,stage:s}),_n(t,s)]),m=r.map(Sl),c=rt(t,s).format==="round_robin",d=Zt(a),p=Zt(d.flatMap(([,f])=>f).slice(0,Z)),h=([f,v],O)=>{let[,b]=d[O],j=d.length>1?It(t,f):"",U=c?b.map(J=>Ol(J,m)):Il(m,b);return i`${j?i`<h3>${j}</h3>`:l}
    ${Al(j||e("Cross table"),v,U)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${Nt(t,"cross-table",n,s)}
      <p class="faint">${c?Tl:xl}</p>
      ${p.map(h)} ${Te(a.length>Z)}
    `}}var Sl=t=>({round:t,sittings:new Map(t.tables.flatMap(o=>o.players.map(n=>[n.counts_for,{table:o,own:n}])))}),Wr=(t,o)=>bs(t)?i`<a href="/games/${t.game_id}">${o}</a>`:o,Ol=(t,o)=>({heading:i`${t.group_position}<span class="unseen"> ${t.username}</span>`,cell:n=>n===t?i`<span class="faint" aria-hidden="true">×</span>`:o.map(({sittings:s})=>{let[a,r]=[n,t].map(({account_id:m})=>s.get(m));return a&&a.table===r?.table?Wr(a.table,El(a.own,r.own)):l})});function El(t,o){if(t.points===null)return i`•<span class="unseen">${e("In play")}</span>`;let n=Number(o.absent)-Number(t.absent)||(o.rank??0)-(t.rank??0);return n>0?i`<b>${eo("won, in one letter","W")}</b>`:n<0?i`<span class="lost">${eo("lost, in one letter","L")}</span>`:eo("drew, in one letter","D")}function Il(t,o){let n=new Map(o.map(s=>[s.account_id,s.group_position]));return t.map(({round:s,sittings:a})=>({heading:e("Round {round}",{round:s.round}),cell({account_id:r}){let m=v=>v.some(O=>O.account_id===r),c=a.get(r);if(m(s.byes))return`${e("Bye")} · ${Se(s.bye_points)}`;if(!c)return s.tables.some(({unseated:v})=>m(v))?e("absent"):"–";let{table:d,own:p}=c,h=d.players.filter(v=>v!==p).map(({counts_for:v})=>n.get(v)),f=p.points===null?e("In play"):[xn(p),Se(p.points)].filter(Boolean).join(" · ");return i`${Wr(d,f)}<small
          >${e("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function Al(t,o,n){let s=a=>i`
    <tr class=${oe(a)?"mine":l}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${at(a)}</span>
      </th>
      <td><b>${Se(a.points)}</b></td>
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
  `}var Pl={asked:e("You have withdrawn."),no_show:e("You made no move in your game, so you were withdrawn."),not_checked_in:e("You did not check in, so it started without you."),removed:e("The organiser has removed you from this tournament."),replaced:e("Another player has taken your place."),suspended:e("You were withdrawn while your account was suspended.")};function jr(t,o){let{your_game_id:n}=t,[s,...a]=Oe(t)?[Rl(t,o)]:Hs(t)?Nl(t,o):Bl(t);return n&&a.unshift(i`<a class="button primary" href="/games/${n}">${e("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||l}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:l}
  `}function Rl({status:t,winners:o},{line:n}){return t!=="finished"||!n?"":o.some(oe)?e("You won. Well played!"):e("You came {place}.",{place:ne(n.position)})}function Nl(t,o){let n=()=>u("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:t.id}),s=o.queuePlace&&e("You are {place} on the waiting list.",{place:ne(o.queuePlace)});if(zs(t))return[V(s,e("Check in before the start, or it starts without you.")),B(e("Check in"),n,{kind:"primary"}),Yr(t)];if(o.line?.fate==="eliminated")return[e("You are out. Thank you for playing.")];let a=t.check_in_open&&e("You have checked in.");return[V(s||Cl(t,o),a),Yr(t)]}function Cl({progress:t,league:o,your_game_id:n},{line:s,hasBye:a,isSeated:r}){return t?n?e("Your game is on."):a?e("You have a bye in this round, which counts as a win."):r?e("Your game is over. The round goes on until every table has finished."):!s&&o?e("You play from the next season, in the bottom division."):t.round_running?e("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?e("You go on to the next stage."):s?.fate==="promoted"?e("You go up a division."):s?.fate==="relegated"?e("You go down a division."):e("You will be told when you have a game."):e("You have a place.")}function Bl(t){let{id:o,you:n,access:s,takes_entries:a,league:r,member_count:m,max_players:c}=t,d={tournament_id:o},p=S=>B(S,()=>u("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),h=m>=c;if(n?.status==="invited"){let S=()=>u("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}).then(()=>Ot(t)),W=(h||!a)&&e("If you accept, you go on the waiting list.");return[V(e("You are invited."),W),p(e("Accept")),B(e("Decline"),S)]}let f=n?.left_reason,v=f?Pl[f]:"",O=n?.has_a_place&&!r;if(f==="replaced"||n?.status==="removed"&&!Ve(t))return[v];if(!a&&!O)return[V(v,e("Sign-up has closed."))];let j=s==="open"||f&&f!=="asked"||Ve(t),U=$();if(!U||U.guest)return[j?e("Tournaments are for players with an account."):e("You need an account and an invitation to join."),i`<a class="button primary" href=${ue("/sign-up")}>${e("Sign up")}</a>`,i`<a class="button" href=${ue("/sign-in")}>${e("Sign in")}</a>`];if(!j)return[V(v,e("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:U.username}))];if(O)return[V(v,e("You can rejoin, and your results stand.")),p(e("Rejoin"))];let J=r?e("Newcomers play from the next season."):e("You can still join, from the next round.");return[V(v,t.progress&&J),p(h?e("Join the waiting list"):e("Join"))]}function Yr(t){let{id:o,you:n,your_game_id:s,progress:a,access:r,waiting_count:m}=t,c=y(p=>u("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:o,if_status:n?.status==="waiting"?"waiting":"active",after_this_game:!s||p.isOn("after_this_game")}).then(()=>Ot(t))),d={title:e("Withdraw from this tournament?"),text:V(s&&e("This resigns your running game, unless you finish it first."),a?e("You get no more games, and your results so far stand."):e("You give up your place."),m&&n?.status==="active"&&t.takes_entries&&e("Someone on the waiting list takes it."),r!=="open"&&!Ve(t)&&e("You will need a new invitation to return.")),fields:s?I(e("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:e("Withdraw")};return g(e("Withdraw"),()=>x(d,c),{kind:"quiet"})}var In=500,ks={id:"",stretches:new Map};async function Ur(t){let o=[];for(let r=Math.floor(t.last_feed_seq/In);r>=0&&o.length<=Z;r--)o.push(...await Ml(t,r));let n=o.slice(0,Z),s=o.length>n.length,a=r=>{let m=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${qr(t,r)}</span>
          ${m?i`<span class="said quoted" dir="auto" .textContent=${m}></span>`:l}
          <small
            >${P(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${e("See the game")}</a>`:l}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${e("News")}</h2>
      ${k(n.map(r=>({...r,id:r.seq})),a,e("Nothing has happened yet."))}
      ${Te(s)}
    `}}async function Ml(t,o){ks.id!==t.id&&(ks={id:t.id,stretches:new Map});let{stretches:n}=ks,s=n.get(o);if(s)return s;let a={tournament_id:t.id,after:String(o*In),limit:In},{items:r}=await u("GET /v1/tournaments/{tournament_id}/feed",a),m=r.filter(c=>qr(t,c)).reverse();return r.length===In&&n.set(o,m),m}function qr(t,o){let n=ge(o.players);switch(o.type){case"announced":case"ruling_made":return Ro(o);case"result_annulled":return e("A result was struck out.");case"game_dropped":return e("A game was cancelled, and counts for nothing.");case"member_joined":return e("{names} joined.",{names:n});case"member_left":return Ll(o.data.reason,n);case"settings_changed":return Fl(o.data.fields);case"check_in_opened":return e("Check-in opened.");case"tournament_started":return e("Play began.");case"round_started":return e("{round} started.",{round:de(t,o.data.stage,o.data.round)});case"round_finished":return e("{round} ended.",{round:de(t,o.data.stage,o.data.round)});case"stage_finished":return o.data.is_a_season&&e("Season {number} was won by {names}.",{number:o.data.stage,names:n});case"tournament_finished":return w("The winner is {names}.","The winners are {names}.",o.players.length,{names:n});case"tournament_cancelled":return e("The tournament was called off.")}}var Ll=(t,o)=>({no_show:e("{names} did not turn up, and was withdrawn.",{names:o}),not_checked_in:e("{names} did not check in.",{names:o}),removed:e("{names} was removed.",{names:o}),replaced:e("{names} was replaced.",{names:o})})[t]??e("{names} withdrew.",{names:o});function Fl(t){return t.includes("round_deadline")?e("The round's deadline was changed."):t.includes("starts_at")?e("The start time was changed."):t.includes("seeds")?e("The seeds were set."):e("The settings were changed.")}function An(t,o,n,s,a=""){let r=`/v1/tournaments/${t.id}/${o}`,m=d=>{d.preventDefault();let p=`GET ${r}`;Bs(d,()=>Pe(We(p,{}),n))},c=t.private?m:null;return i`<a class=${a} href=${r} download=${n} @click=${c}>${s}</a>`}var Ts={basis:"",part:{}};async function Hr(t){let{you:o,progress:n,waiting_count:s,last_feed_seq:a,your_game_id:r}=t,m=JSON.stringify([o,n,s,r,n?.round_running||a]);return m!==Ts.basis&&(Ts={basis:m,part:await Gl(t)}),Ts.part}async function Gl(t){let{id:o,you:n,progress:s,your_game_id:a}=t,r={tournament_id:o},m=p=>p.some(oe);if(n?.status==="waiting")return{queuePlace:(await Fe("GET /v1/tournaments/{tournament_id}/members",r,m)).filter(({status:h})=>h==="waiting").findIndex(oe)+1};if(!s||!n?.has_a_place||a)return{};let[c,d]=await Promise.all([Fe("GET /v1/tournaments/{tournament_id}/standings",r,m),s.round_running?kn(t,s.stage,s.round):null]);return{line:c.find(oe),hasBye:d?.round?.byes.some(oe),isSeated:d?.round?.tables.some(({players:p})=>m(p))}}function zr(t){let{status:o,progress:n,starts_at:s}=t,[a,r]=Dl(t),m=n?n.round_deadline??n.next_round_at:s,c=m&&!Oe(t)&&ut(m)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?K("trophy"):l} ${a}</h2>
      ${c?i`<span class="pill">${De(m)}</span>`:l}
    </div>
    <p>
      ${r}
      ${c?An(t,"calendar.ics","tournament.ics",e("Add to calendar")):l}
    </p>
  `}function Dl(t){let{status:o,progress:n,winners:s,finished_at:a}=t;if(a){let p={date:F(a)};return o==="cancelled"?[e("Called off"),e("It was called off on {date}.",p)]:[e("Won by {names}",{names:ge(s)}),e("It ended on {date}.",p)]}if(!n)return[t.check_in_open?e("Check-in is open"):t.access==="open"?e("Sign-up is open"):e("By invitation only"),Wl(t)];let{stage:r,round:m,rounds:c,round_deadline:d}=n;return n.round_running?[c?e("Round {round} of {rounds}",{round:m,rounds:c}):de(t,r,m),d?e("The round ends by {time}. Unfinished games are then decided as they stand.",{time:P(d)}):e("The round ends when its last game does.")]:[Yl(t,n),jl(t,n)]}function Wl(t){let{starts_at:o,check_in_seconds:n,check_in_open:s,member_count:a,max_players:r,waiting_count:m}=t,c=o&&new Date(Date.parse(o)-1e3*n).toISOString();return V(r<pe&&w("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),m&&w("{count} player waits for a place.","{count} players wait for a place.",m),o&&e("It starts on {time}, in your time zone.",{time:P(o)}),!o&&(Ve(t)?e("Share the link below. When everyone has joined, start it from Organise."):e("It starts when the organiser says so.")),c&&n&&!s&&e("Players must check in, from {time}.",{time:P(c)}))}function Yl(t,{stage:o,round:n,stage_finished:s}){return!n&&!s?e("About to begin"):e("{round} is over",{round:s?mt(t,o):de(t,o,n)})}function jl(t,{next_round_at:o,next_round_paired:n,stage_finished:s}){let a=t.league&&s,r=a&&t.winners.length&&e("It was won by {names}.",{names:ge(t.winners)});return o?V(r,a?e("The next season starts on {time}.",{time:P(o)}):e("The next round starts on {time}.",{time:P(o)})):!n||!t.review_pairings?V(r,a?e("The next season is paired once it has enough players."):e("The next round is being paired.")):V(r,Ve(t)?e("The next round's pairings wait for you, in Organise."):e("The next round waits for the organiser to start it."))}var Ul={asked:e("withdrawn"),no_show:e("did not turn up"),not_checked_in:e("did not check in"),removed:e("removed"),replaced:e("replaced"),suspended:e("withdrawn")};async function Kr({id:t,progress:o,check_in_open:n}){let s=await bn("GET /v1/tournaments/{tournament_id}/members",{tournament_id:t}),a=s.slice(0,Z),r=m=>{let c=[oe(m)&&e("you"),m.bot_level&&e("a house bot"),m.seed&&e("seed {seed}",{seed:m.seed}),m.status==="waiting"&&e("on the waiting list"),m.left_reason&&Ul[m.left_reason]];return i`
      <a class="row" href=${_e(m.username)}>
        <span class="lines"
          ><b><bdi>${m.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${n&&m.checked_in?i`<span class="pill gained">${e("checked in")}</span>`:l}
      </a>
    `};return{file:o?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${e("Players")}</h2>
      ${k(a,r,e("Nobody has joined yet."))} ${Te(s.length>a.length)}
    `}}var ql=e("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function Vr(t,o){let n=Je(t),s=Rt(o,n),a=s===t.progress?.stage?t.progress.round:0,r=Number(o.get("round")?.match(/^\d{1,3}$/))||a||1,{round:m,hasNext:c}=await kn(t,s,r),d=!t.league&&it(t.stages,s-1),p=(h,f,v)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${v}
      >${K(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${Nt(t,"rounds",n,s)}
      <div class="heading">
        <h2>${d?e("Final"):e("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?p(r-1,"chevron-left",e("Previous round")):l}
          ${c?p(r+1,"chevron-right",e("Next round")):l}
        </div>
      </div>
      ${m?Hl(t,m):i`<p class="empty">${e("This round has not been played.")}</p>`}
    `}}function Hl(t,o){let{tables:n,format:s}=o,a=At(t,n),r=m=>On(m,{group:a(m),hasPoints:s!=="knockout"});return i`
    ${n.some(({sealed:m})=>m)?i`<p class="note">${ql}</p>`:l}
    <div class="seatings">${Sn(o).slice(0,Z).map(r)} ${En(o)}</div>
    ${Te(n.length>Z)}
  `}var Jr="GET /v1/tournaments/{tournament_id}/standings",zl={advanced:e("goes on"),eliminated:e("out"),promoted:e("goes up"),relegated:e("goes down")},Kl={left:e("withdrawn"),removed:e("removed")};async function Zr(t,o){let{id:n,league:s,status:a}=t,r=Je(t),m=!s&&r.length>1?[yn]:[],c=a==="finished"?[...r,...m]:[...m,...r],d=Rt(o,c),p=d===yn?null:rt(t,d),h={tournament_id:n,stage:d||void 0},f=p?.format==="round_robin"&&!s,v=await(f?Fe(Jr,h):bn(Jr,h));f&&v.sort((U,J)=>U.group-J.group);let O=!!p&&v.some(({group:U})=>U>1),b=v.slice(0,Z),j=([U,J])=>i`
    <h3>${It(t,U)}</h3>
    ${Qr(t,p,J,It(t,U))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${Nt(t,"standings",c,d)}
      ${O?Zt(b).map(j):Qr(t,p,b)}
      ${Te(v.length>b.length)}
      <section class="stack explained faint">
        <h3>${e("How the order is decided")}</h3>
        ${p?Ir(t,p,O):i`<p>${e("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Qr(t,o,n,s){let a=o&&o.format!=="knockout",r=a?t.tie_breaks.map(c=>ct[c]):[],m=c=>i`
    <tr class=${oe(c)?"mine":l}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${at(c)} ${Vl(c,!!o)}
        <small
          >${[Kl[c.status],o&&Er(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${Se(c.points)}</b></td>`:l}
      ${o?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${mt(t,c.stage)}</small></td>`}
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
  `}function Vl({has_won:t,fate:o},n){return t?i`<span class="pill bright">${e("winner")}</span>`:!o||!n?l:i`<span class="pill ${o==="advanced"||o==="promoted"?"gained":"faint"}"
    >${zl[o]}</span
  >`}var[Jl,Ql]=[3e3,15e3],xs=200;function Xr(t,o){if(o.aborted)return;let n=async()=>{if(document.hidden)return;let a=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id}).catch(()=>t);!o.aborted&&JSON.stringify(a)!==JSON.stringify(t)&&N()},s=setInterval(n,Zl(t)?Jl:Ql);o.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",n,{signal:o}),je.whenAnyComes(n,o)}function Zl({clock:t,progress:o,finished_at:n,member_count:s,review_pairings:a}){let r=o&&!o.round_running&&!o.next_round_at&&!(a&&o.next_round_paired);return!n&&s<=xs&&(t.bank_seconds<=z||r)}function Xl(t){let{progress:o}=t,n=_s(t).length;return[["standings",e("Standings"),Zr,o],["rounds",e("Rounds"),Vr,o],["bracket",e("Bracket"),Gr,n],["cross-table",e("Cross table"),Dr,o&&o.stage>n],["players",e("Players"),Kr,!0],["news",e("News"),Ur,!0]].filter(([,,,a])=>a).map(([a,r,m])=>({key:a,name:r,read:m}))}async function ed({params:t,query:o,signal:n,isReload:s}){s||Mr();let a=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id}),r=Xl(a),m=r.find(({key:O})=>O===o.get("view"))??r[0],[c,d,p,h]=await Promise.all([ee(),Hr(a),m.read(a,o),Oe(a)||a.member_count>xs?[]:Ke(a)]);Xr(a,n);let f=O=>i`<a href="?view=${O.key}" aria-current=${O===m?"page":l}
      >${O.name}</a
    >`,v=i`<div class="stack aside">
    ${Cr(a)} ${Nr(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${td(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${e("Now")}>
          ${zr(a)} ${jr(a,d)} ${Ba(h)}
        </section>
        ${a.progress?l:v}
        <div class="stack results">
          <nav class="tabs" aria-label=${e("Views of the tournament")}>${r.map(f)}</nav>
          ${Os(p.view)} ${od(a,p)}
        </div>
        ${a.progress?v:l}
      </div>
    `}}function td(t,o){let{id:n,name:s,description:a}=t;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${rn(t,o)}</p>
      </div>
      ${an(t)?i`<div class="actions">
              <a class="button" href="/tournaments/${n}/organise"
                >${K("users")}${e("Organise")}</a
              >
              <a class="button" href="/tournaments/${n}/settings"
                >${K("settings")}${e("Edit")}</a
              >
            </div>`:l}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:l}
  `}var od=(t,{file:o})=>i`
  <div class="actions">
    ${o?An(t,o,o.split("?")[0],[K("download"),e("Download as CSV")],"button small"):l}
    ${g(e("Print"),()=>Lr().then(()=>print()),{kind:"small"})}
    ${io(t)}
  </div>
`;export{Pm as askToReport,ti as openAbout,Zi as openAdmin,im as openGroup,Ui as openGroups,vm as openImport,km as openInvitationLink,ac as openLadder,cc as openLadders,gc as openMember,Dc as openNewLadder,fl as openNewTournament,Rc as openOrganising,ii as openSetup,ed as openTournament,Xc as openTournamentOrganising,$l as openTournamentSettings,tl as openTournaments,Gm as safetySection};
