// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as G,$a as Yo,$b as Ht,A as Bt,Aa as z,Ab as _,B as v,Ba as T,Bb as L,C as Se,Ca as Q,Cb as ne,D as $e,Da as Wo,Db as ge,Eb as oe,Fa as Do,Fb as We,Gb as ce,H as Co,Ha as Gt,Hb as st,I as p,J as Qe,Ja as Wt,Ka as M,L as Ft,La as D,Ma as x,N as k,Na as U,O as be,Qa as Z,Ra as Xe,S as Lo,Sa as et,Sb as so,Ta as Ne,Tb as bt,Ua as tt,Ub as at,V as Ct,Va as X,Vb as Yt,Wa as E,Wb as rt,Xa as nt,Xb as jt,Yb as Ut,Z as Ze,Zb as qt,_b as Be,aa as V,ab as jo,ac as zt,bc as q,ca as H,cc as Jt,da as W,f as i,fa as j,fc as Kt,g as no,ga as Lt,gc as qo,h as c,hc as Ho,ic as ao,k as me,ka as _e,l as Rt,m as Mt,mb as oo,nb as O,o as Ve,oa as Pe,ob as S,p as yt,pa as Oe,pb as ee,q as Bo,qb as Re,rb as J,sb as P,u as ye,ua as F,ub as Uo,v as Fo,va as C,vb as Dt,w as he,wa as ke,wb as ot,xa as w,xb as I,y as $t,z as t,za as Go,zb as Me}from"./chunk.js";var De={terms:t("Terms of use"),privacy:t("Privacy notice")};async function xa({params:{document:e}}){if(e)return Oa(await p("GET /v1/server/documents/{document}",{document:e}));let{name:n,contact:o,documents:s}=await _e(),a=t("About {name}",{name:n}),r=s.map(l=>i`<a class="button" href="/about/${l}">${De[l]}</a>`);return{title:a,view:()=>i`
      <section class="card narrow">
        <h1>${a}</h1>
        <h2>${t("Whom to write to")}</h2>
        <p class="written">${o?Sa(o):t("The host has named nobody yet.")}</p>
        ${r.length?i`<div class="actions">${r}</div>`:c}
      </section>
    `}}var Sa=e=>e.split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/).map((n,o)=>o%2?i`<a href="mailto:${n}">${n}</a>`:n),Oa=({name:e,text:n,changed_at:o})=>({title:De[e],view:()=>i`
    <section class="card narrow">
      <h1>${De[e]}</h1>
      <p class="faint">${t("Last changed on {date}",{date:X(o)})}</p>
      <p class="written" dir="auto">${n}</p>
    </section>
  `});var zo={open:t("Anyone"),invitation:t("People whom a member invites"),closed:t("Only people whom an admin invites")},Vt=({name:e,contact:n})=>[S(t("The site's name"),"name",{value:e,hint:t("It heads every page.")}),S(t("Whom players can write to"),"contact",{value:n,optional:!0,hint:t("Such as an email address. Everyone can read it, and it goes with every warning.")})],Qt=e=>({name:e.text("name"),contact:e.text("contact")}),Zt=e=>[e.registration_is_fixed?i`<p class="note">
        ${t("Who may sign up is fixed by the setting TRUNKLINE_REGISTRATION: {who}.",{who:zo[e.registration]})}
      </p>`:J(t("Who may sign up"),"registration",Object.entries(zo),{value:e.registration}),P(t("Private"),"private",{on:e.private,hint:t("Nothing shows to anyone who is not signed in, and there are no guests.")}),P(t("Guests may play"),"guests",{on:e.guests,hint:t("They need no account.")}),P(t("Chat at tables"),"chat",{on:e.chat,hint:t("Children in kid mode have only set phrases in any case.")})],Xt=e=>({registration:e.text("registration")||void 0,private:e.isOn("private"),guests:e.isOn("guests"),chat:e.isOn("chat")});async function _t(e,n){let o=Object.entries(n).filter(([s,a])=>a!==e[s]);return await p("PATCH /v1/admin/site",{},Object.fromEntries(o)),_e()}var Ia=1e3,Aa=90,it=null;function en(e){let n=async s=>{it=await p("POST /v1/admin/test-mails",{},{email:s.text("email")});for(let a=0;it.status==="pending"&&a<Aa;a++)Ve(),await Ft(Ia),it=await p("GET /v1/admin/test-mails/{mail_id}",{mail_id:it.id});await e()},o=S(t("Send a test mail to"),"email",{type:"email",value:k()?.email,autocomplete:"email"});return i`
    ${O(o,t("Send a test mail"),n,{button:""})}
    <div role="status">
      ${it?i`<p class="note written">${Ea(it)}</p>`:c}
    </div>
  `}function Ea({status:e,address:n,error:o}){return e==="pending"?t("Waiting for the mail server…"):e==="failed"?t("It could not be sent: {error}",{error:o??""}):e==="sent"?t("The mail server has taken it. Look in {address}, and in its spam folder.",{address:n}):t("It was not sent, since no mail server is set up.")}var ro={name:Ra,doors:Ma,mail:Ba};async function Pa({params:{step:e}}){let n=k()&&await Ct(),o=location.hash.slice(1);if(!n?.admin&&!o)return Pe(t("This link is incomplete"),t("Open the whole link that the server printed when it started."));if(n?.admin&&e==="done")return Fa();let s=e in ro?e:"name",[a,r]=n?.admin?await ro[s](await _e()):Na(o,n),l=n?.admin?Object.keys(ro).indexOf(s)+2:1;return{title:a,view:()=>i`
      <div class="narrow stack">
        <p class="faint">${t("Setting up: step {number} of 4",{number:l})}</p>
        <h1>${a}</h1>
        <div class="card">${r()}</div>
      </div>
    `}}function Na(e,n){let o=()=>F("/setup/name",{replace:!0});if(n&&!n.guest){let r=()=>p("POST /v1/setup/promotion",{},{code:e}).then(o),l=i`<p>${t("You are signed in as {name}.",{name:n.username})}</p>`;return[t("Become the admin"),()=>O(l,t("Make this account the admin"),r)]}let s=async r=>{let l=r.text("username"),m=r.text("email")||null;await Lo({code:e,username:l,email:m,password:r.exact("password")}),await o()},a=[i`<p class="faint">
      ${t("This account will run the server, and can play too. If you have one already, sign in and open this link again.")}
    </p>`,S(t("Username"),"username",{autocomplete:"username"}),Uo("new"),S(t("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0})];return[t("Make the admin's account"),()=>O(a,t("Next"),s)]}function Ra(e){let n=o=>_t(e,Qt(o)).then(()=>F("/setup/doors"));return[t("Name your site"),()=>O(Vt(e),t("Next"),n)]}function Ma(e){let n=s=>_t(e,Xt(s)).then(()=>F("/setup/mail")),o=i`<p class="faint">
    ${t("For a family or a school, choose “Only people whom an admin invites”, and tick Private. You can change all of this later.")}
  </p>`;return[t("Who may join?"),()=>O([o,Zt(e)],t("Next"),n)]}async function Ba(){let{mail:e}=await Lt(),n=i`
    <p>
      ${t("This server sends no mail yet. A family or a class can do without, since a parent or a teacher can reset passwords.")}
    </p>
    <p class="faint">
      ${t("To send mail, set TRUNKLINE_SMTP_URL and TRUNKLINE_MAIL_FROM to your mail provider's details, and start the server again. The Health page can then send a test.")}
    </p>
  `,o=()=>i`
    ${e==="sent"?en(()=>{}):n}
    <div class="actions"><a class="button primary" href="/setup/done">${t("Finish")}</a></div>
  `;return[t("Try the mail"),o]}function Fa(){let e=[["/groups",t("Set up a family or a class"),t("Accounts for children, with sign-in cards.")],["/admin/invitations",t("Invite people"),t("A link or a QR code, or a whole spreadsheet.")],["/admin/site",t("Write your terms and privacy notice"),t("There are drafts to start from.")],["/admin/health",t("See that all is well"),t("Backups, the disk, mail and the rest.")]],n=([o,s,a])=>i`<a class="row" href=${o}>${L(s,a)}${G("chevron-right")}</a>`;return{title:t("Your server is ready"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("Your server is ready")}</h1>
        <p>${t("The Admin button at the top leads to all of its settings.")}</p>
        ${_(e,n,"")}
      </div>
    `}}async function Jo(){let{announcements:e}=await _e(),n=T(async s=>{let a={text:s.text("text"),seconds:s.seconds("seconds")??0};await p("POST /v1/admin/announcements",{},a),s.clear()}),o=[Re(t("What to tell everyone"),"text",""),ee(t("Show it for"),"seconds",{value:7*x,units:[x,D],min:M,max:365*x})];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${t("New announcement")}</h2>
        <p class="faint">
          ${t("It shows at the top of the pages until each player dismisses it. Children see it too.")}
        </p>
        ${O(o,t("Announce"),n)}
      </section>
      <section class="stack">
        <h2>${t("Showing now")}</h2>
        ${_(e,Ca,t("Nothing is being announced."))}
      </section>
    </div>
  `}var Ca=({id:e,text:n,ends_at:o})=>i`
  <div class="row">
    ${L(i`<span class="written">${n}</span>`,t("Until {time}",{time:E(o)}))}
    ${z(t("Take down"),()=>p("DELETE /v1/admin/announcements/{announcement_id}",{announcement_id:e}),{kind:"small"})}
  </div>
`;var Vo=100,La=250,tn="",Ko=0;function lt({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,Vo);return n||(tn=o),o}var mt=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${Vo}
      .value=${Rt(tn)}
      @input=${Ga}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:c}</div>
  </div>
`;function Ga({target:e}){tn=e.value,clearTimeout(Ko),Ko=setTimeout(()=>{if(!e.isConnected)return;let n=tn.trim(),o=n?`?${new URLSearchParams({search:n})}`:location.pathname;history.replaceState(history.state,"",o),C()},La)}async function Qo(e){let n=await H("GET /v1/admin/competitions",{search:lt(e)});return()=>i`
    ${mt(!1)} ${_(n.items,Wa,t("Nothing has that name."))} ${Q(n)}
  `}function Wa({id:e,kind:n,name:o,organiser_username:s,member_count:a,over:r,private:l}){let m=`/${n}s/${e}`,d=[n==="ladder"?t("Ladder"):t("Tournament"),v("{count} member","{count} members",a),s&&t("run by {name}",{name:s}),l&&t("private"),r&&t("over")],u=i`<a href=${m}><bdi>${o}</bdi></a>`,h=i`<a
    class="button small"
    href="${m}/organise"
    aria-label=${t("Manage {name}",{name:o})}
    >${t("Manage")}</a
  >`;return i`<div class="row">
    ${L(u,d.filter(Boolean).join(" · "))} ${k()?.admin?h:c}
  </div>`}var Zo={open:t("Waiting for players"),running:t("Being played"),finished:t("Finished"),cancelled:t("Cancelled")};async function Xo(e){let n=Object.fromEntries((await j()).map(({key:m,name:d})=>[m,d]));if(e.params.item)return Da(e.params.item,n);let o=lt(e),s=/\/games\/([^/?#\s]+)/.exec(o)?.[1],r=await H("GET /v1/admin/games",s?{game_id:s}:{username:o||void 0}).catch(m=>{if(m instanceof $e&&[404,422].includes(m.status))return null;throw m}),l=m=>i`
    <a class="row" href="/admin/games/${m.id}">
      ${L(U(m.usernames),[n[m.title],m.competition_name,Zo[m.status],tt(m.updated_at)].filter(Boolean).join(" · "))}
      ${G("chevron-right")}
    </a>
  `;return()=>i`
    <p class="faint">${t("Type a player's whole name, or paste the address of a game.")}</p>
    ${mt(!r&&t("No player has exactly that name."))}
    ${r?[_(r.items,l,t("No games.")),Q(r)]:c}
  `}async function Da(e,n){let[o]=(await p("GET /v1/admin/games",{game_id:e})).items;if(!o)throw new $e({status:404});let s=null,a=async()=>s=await W("GET /v1/admin/games/{game_id}/messages",{game_id:e}),r=({id:m,username:d,text:u,at:h})=>{let f={title:t("Remove this message?"),text:u,yes:t("Remove")},g=io(f,$=>p("POST /v1/admin/games/{game_id}/messages/{message_id}/remove",{game_id:e,message_id:Number(m)},$).then(a));return i`<div class="row">
      ${L(i`<span class="written">${u}</span>`,`${d} · ${E(h)}`)}
      ${w(t("Remove"),g,{kind:"small"})}
    </div>`},l=[[t("Game"),n[o.title]],[t("Status"),Zo[o.status]],[t("Part of"),o.competition_name??t("No ladder or tournament")],[t("Created"),E(o.created_at)]];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${U(o.usernames)}</h2>
        ${Me(l)}
        <div class="actions">
          ${o.visibility==="public"?i`<a class="button" href="/games/${o.id}">${t("Watch")}</a>`:c}
          ${k()?.admin?Ya(o):c}
        </div>
      </section>
      <section class="card">
        <h2>${t("Chat")}</h2>
        <p class="faint">${t("Reading it goes in the audit log.")}</p>
        ${s?_(s,r,t("Nothing was said.")):i`<div class="actions">${w(t("Read the chat"),a)}</div>`}
      </section>
    </div>
  `}function Ya({id:e,status:n,competition_name:o}){let s=io({title:t("End this game?"),text:t("The scores stand as they are, and the result counts."),yes:t("End the game")},T(l=>p("POST /v1/admin/games/{game_id}/end",{game_id:e},l))),a=io({title:t("Annul this game?"),text:t("It will count for nothing. A ladder or tournament shows your reason to its members."),yes:t("Annul the game")},T(l=>p("POST /v1/admin/games/{game_id}/annul",{game_id:e},l))),r=["open","running"].includes(n)||n==="finished"&&o;return[n==="running"?w(t("End it now"),s):c,r?w(t("Annul"),a):c]}var io=(e,n)=>()=>I({...e,fields:S(t("Why"),"reason")},o=>n({reason:o.text("reason")}));var ja=2e3,es={workers:t("Workers"),backups:t("Backups"),disk:t("Disk"),mail:t("Mail"),push:t("Push messages"),address:t("Address")},Ua={well:t("Well"),warning:t("Have a look"),failing:t("Failing")};async function ts({signal:e}){let[{findings:n,backups:o},s,{mail:a}]=await Promise.all([p("GET /v1/admin/health",{}),p("GET /v1/admin/parked-jobs",{limit:20}),Lt()]);ke(e);let r=({part:m,code:d})=>m==="workers"&&s.items.length?Ha(s.items):m==="backups"&&d!=="off"?za(o):m==="mail"&&a==="sent"?en(C):c,l=n.filter(({status:m})=>m==="failing").length;return()=>i`
    <p role="status">
      ${l?v("{count} part of the server is failing.","{count} parts of the server are failing.",l):t("Nothing is failing.")}
    </p>
    <div class="columns">${n.map(m=>qa(m,r(m)))}</div>
  `}var qa=({part:e,status:n,summary:o,advice:s},a)=>i`
  <section class="card finding ${n}" aria-label=${es[e]??e}>
    <header class="heading">
      <h2>${es[e]??e}</h2>
      <span class="pill">${Ua[n]}</span>
    </header>
    <p>${o}</p>
    ${s?i`<p class="faint">${s}</p>`:c} ${a}
  </section>
`,Ha=e=>i`
  ${_(e,({key:n,last_error:o})=>i`<div class="row written">${L(n,o??t("Its worker died."))}</div>`,"")}
  <div class="actions">
    ${z(t("Try them again"),()=>p("POST /v1/admin/parked-jobs/retry",{},{}))}
  </div>
`;function za(e){let n=async()=>{await p("POST /v1/admin/backups",{}),V(t("The backup will be listed here once it has been checked.")),await Ft(ja)},o=s=>Math.max(.1,s/1e6).toLocaleString($t,{style:"unit",unit:"megabyte",maximumFractionDigits:1});return i`
    ${Me(e.slice(0,10).map(({made_at:s,bytes:a})=>[E(s),o(a)]))}
    <div class="actions">${z(t("Back up now"),n)}</div>
  `}function ns(e,{name:n,contact:o}){let s={name:n,contact:o||t("[whom to write to]")},a=[t("{name} is a place to play board games. Be kind to the people whom you meet here.",s),t("Do not insult, threaten or pester anyone. Do not use a name or write a message that is hateful or sexual, and never ask a child for personal details."),t("Play your own turns. A program may play only from an account that is marked as a bot."),t("If someone breaks these rules, use Report on their message or their profile. Moderators may warn, mute, rename, suspend or delete an account, and will say why."),t("Questions and appeals go to {contact}.",s)],r=[t("{name} is run by [your name or organisation]. Write to {contact} about your data.",s),t("The server keeps your username, a hash of your password, your email address if you give one, your games and messages, and the names of the devices on which you are signed in. It uses them only to run the games. There are no advertisements and no tracking."),t("Your internet address is used to limit how often a request can be made. One cookie keeps you signed in."),t("Other players see your username and your public games. Chat is read by those at the table. Moderators can read it too, and so can the organisers of a ladder or tournament in which it was written."),t("If you switch on mail or push messages, they pass through the companies that deliver them."),t("In Settings you can download all of your data, or delete your account. Your opponents then keep their games, without your name. Backups hold deleted data for about a week more, and a report keeps a copy of what was reported until some time after it is dealt with.")];return(e==="terms"?a:r).join(`

`)}async function os(){let e=await _e(),n=await Promise.all(e.documents.map(r=>p("GET /v1/server/documents/{document}",{document:r}))),o=Object.fromEntries(n.map(({name:r,text:l})=>[r,l])),s=T(async r=>{await _t(e,{...Qt(r),...Xt(r)}),V(t("Saved."))}),a=Object.keys(De).map(r=>Ja(r,o[r]??"",e));return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${t("Name, and who may join")}</h2>
        ${O([Vt(e),Zt(e)],t("Save"),s)}
      </section>
      <div class="stack">${a.map(r=>r())}</div>
    </div>
  `}function Ja(e,n,o){let s=n,a=T(async l=>{await p("PUT /v1/admin/documents/{document}",{document:e},{text:l.text("text")}),V(t("Saved."))}),r=w(t("Start from a draft"),()=>s=ns(e,o));return()=>i`
    <section class="card long-text">
      <h2>${De[e]}</h2>
      <p class="faint">
        ${t("Plain text, linked from the foot of every page. Leave it empty to have none.")}
      </p>
      ${O(Re(De[e],"text",s),t("Publish"),a,{button:"",beside:s?c:r})}
    </section>
  `}var ss=[["games",t("Games"),"moderator",Xo],["competitions",t("Competitions"),"moderator",Qo],["announcements",t("Announcements"),"admin",Jo],["site",t("Site"),"admin",os],["health",t("Health"),"admin",ts]];async function Ka(e){if(!k())return Oe(401);let n=await Ct(),o=ss.filter(([,,u])=>n.admin||n[u]),{section:s=o[0]?.[0]}=e.params,[,a,,r]=o.find(([u])=>u===s)??[];if(s&&!ss.some(([u])=>u===s))return Oe(404);if(!a||!r)return Pe(t("Not for this account"),t("This page is for those who run the server."));let l=await r(e),m=o.map(([u,h])=>i`<a href="/admin/${u}" aria-current=${u===s?"page":c}
        >${h}</a
      >`),d=n.admin?t("Admin"):t("Moderation");return{title:a,view:()=>i`
      <div class="stack admin">
        <h1>${d}</h1>
        <nav class="tabs" aria-label=${d}>${m}</nav>
        ${l()}
      </div>
    `}}var le=e=>U(e.map(({username:n})=>`⁨${n}⁩`));function nn(e){let{players:n}=e,o=le(n);return e.type==="announced"?t("{names} wrote to everyone:",{names:o}):{clocks_paused:t("An organiser paused the clocks of {names}.",{names:o}),clocks_resumed:t("An organiser resumed the clocks of {names}.",{names:o}),time_added:t("An organiser gave {time} more to {names}.",{names:o,time:Xe(e.data.seconds??0)}),game_ended:t("An organiser ended the game of {names} on its scores.",{names:o}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:o}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:le(n.slice(0,1)),newcomer:le(n.slice(1))}),table_reseated:t("An organiser had a table dealt again for {names}.",{names:o}),result_corrected:t("An organiser corrected the result of {names}.",{names:o})}[e.data.ruling]??t("An organiser made a ruling on {names}.",{names:o})}var kt=1e3,[Va,Qa]=[2,50],on={id:"",through:0,notices:[]};async function Fe(e){if(!e.organiser_id)return[];let{at:n,where:o}=oe(e),{id:s,through:a,notices:r}=on.id===e.id?on:{id:e.id,through:await Za(e),notices:[]},l=await W(`GET ${n}/feed`,{...o,after:String(a)},kt),m=l.filter(d=>d.type==="announced"||d.type==="ruling_made");return on={id:s,through:l.at(-1)?.seq??a,notices:[...m.reverse(),...r]},on.notices}async function Za(e){if("last_feed_seq"in e)return Math.max(0,e.last_feed_seq-kt);let n=async a=>{let r={ladder_id:e.id,after:String(a),limit:1};return(await p("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[o,s]=[0,kt];for(;await n(s);)[o,s]=[s,2*s];for(;s-o>kt/2;){let a=(o+s)/2;await n(a)?o=a:s=a}return Math.max(0,s-kt)}function ct(e){let n=e.find(({type:a})=>a==="announced"),o=e.filter((a,r)=>r<Va||a===n),s=e.filter(a=>!o.includes(a)).slice(0,Qa);return i`
    ${o.length?_(o,lo,""):c}
    ${s.length?i`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${_(s,lo,"")}
          </details>`:c}
  `}function as(e){let n=e.find(({type:o})=>o==="announced");return n?_([n],lo,""):c}var lo=e=>i`
  <div class="row">
    <span class="lines">
      <small>${tt(e.at)} · ${nn(e)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${e.type==="announced"?e.data.text:e.data.reason}
      ></span>
    </span>
  </div>
`;function sn(e){let{at:n,where:o}=oe(e),s=T(async r=>{let l=r.text("text").replaceAll(`\r
`,`
`);await p(`POST ${n}/announcements`,o,{text:l}),r.clear(),V(t("Your message is sent."))}),a=Re(t("It goes to every member's inbox, and anyone can read it"),"text","");return O(a,t("Send to all"),s,{button:""})}var rs=e=>[P(t("Private"),"private",{on:e?.private,hint:t("Only those who are invited can see it or join it. Children can play only in a private one. Once it has members or games, it cannot be made public again.")}),P(t("Allow chat"),"chat",{on:e?.chat??!0})],is=e=>({private:e.isOn("private"),chat:e.isOn("chat")});async function dt(e){e.private&&!ce(e)&&await F(ne(e)?"/ladders":"/tournaments",{replace:!0})}var an=t("When a leader of your group invites you to one, it shows here."),rn=()=>Pe(t("Not in kid mode"),t("Ask a leader of your group to start one, and to invite you."));var mo=e=>e.holds.map(n=>i`<p class="note"><span>${Xa(n,e)}</span></p>`);function Xa({reason:e,until:n},{season:o,table_size:s,member_count:a,you:r}){let l={when:n?E(n):"",number:o?.number??0};switch(e){case"ladder_paused":return t("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return t("Season {number} is nearly over, so no new game starts until it closes on {when}.",l);case"season_closing":return t("Season {number} is closing. Its last games are being scored.",l);case"too_few_members":return v("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return t("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return Se("You are on <link>vacation</link>, so you get no new game until {when}.",{...l,link:m=>i`<a href="/settings/vacation">${m}</a>`});case"resting":return t("You resigned too many games before your opponent had moved, so you get no new one until {when}.",l);case"enough_games":return v("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return t("No new game starts for now.")}}var ls=(e,n)=>i`
  <section class="card" aria-label=${t("Your membership")}>
    ${e.you&&rt(e.you)?nr(e,e.you,n):[er(e),mo(e)]}
  </section>
`;function er(e){let{id:n,you:o,access:s}=e,a=o?.status==="invited",r=s==="open"&&o?.status!=="removed";if(!a&&!r&&!ce(e))return tr(e);let l={ladder_id:n},m=()=>p("POST /v1/ladders/{ladder_id}/join",l,{}),d=()=>p("POST /v1/ladders/{ladder_id}/leave",{...l,if_status:"invited"}).then(()=>dt(e));return k()?.guest??!0?i`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${he("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${he("/sign-in")}>${t("Sign in")}</a>
      </div>
    `:i`
    <p>${a?t("You are invited to this ladder."):t("You are not in this ladder.")}</p>
    <div class="actions">
      ${z(t("Join the ladder"),m,{kind:"primary"})}
      ${a?z(t("Decline"),d):c}
    </div>
  `}function tr({organiser_username:e,you:n}){let o=k(),s=e?i`<a href=${ye(e)}><bdi>${e}</bdi></a>`:t("the organiser");if(o&&!o.guest){let a=i`<b><bdi>${o.username}</bdi></b>`;return i`<p>
      ${n?.status==="removed"?t("The organiser has removed you from this ladder."):c}
      ${Se("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${Se("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${he("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${he("/sign-in")}>${t("Sign in")}</a>
    </div>
  `}function nr(e,n,o){let{id:s,format:a,holds:r}=e,l={ladder_id:s,if_status:n.status},m=g=>p("POST /v1/ladders/{ladder_id}/join",l,g),d=n.status==="paused",u=S(t("Games at once"),"max_games",{type:"number",value:n.max_games,min:1,max:bt}),h=T(g=>m({max_games:g.number("max_games")})),f=i`<b>${n.rating}</b>`;return i`
    <p>
      ${n.provisional?Se("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):Se("Your rating is {rating}.",{rating:f})}
      ${r.length?c:or(a,o)}
    </p>
    ${mo(e)}
    ${a==="rated"&&!d?O(u,t("Set"),h,{kind:"inline",button:""}):c}
    <div class="actions">
      ${d?z(t("Come back"),()=>m({}),{kind:"primary"}):sr(e)}
      ${ar(e)}
    </div>
  `}function or(e,n){return e==="rated"?t("You get a game as soon as there is a new opponent, which can take until another game ends."):n?t("You are in first place, so the challenges come to you."):t("Challenge a member above you to climb.")}function sr({id:e,format:n}){let o=T(()=>p("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:t("Pause, and give up a place?"),text:t("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:t("Pause")};return w(t("Pause"),n==="rated"?o:()=>I(s,o))}function ar(e){let n=T(()=>p("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id}).then(()=>dt(e))),o=[t("Your running games go on, and your rating is kept."),e.format!=="rated"&&t("If you return, you start last."),e.access!=="open"&&!ce(e)&&t("You will need a new invitation to return.")],s={title:t("Leave this ladder?"),text:o.filter(Boolean).join(" "),yes:t("Leave")};return w(t("Leave"),()=>I(s,n),{kind:"quiet"})}var rr=2e3,co=({holds:e})=>e.some(({reason:n})=>n==="season_closing");function ln(e,n){co(e)&&setTimeout(()=>n.aborted||C(),rr)}var uo=({number:e})=>t("Season {number}",{number:e}),ir=({min_games:e})=>e?v("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):t("Every member gets a final place.");function po(e,n){let{number:o,status:s,started_at:a,closes_at:r}=n,l=s==="closed"?t("It ran from {start} to {end}.",{start:X(a),end:X(r)}):co(e)?t("Season {number} is closing.",{number:o}):t("Season {number} closes on {when}.",{number:o,when:E(r)});return i`<p class="faint">${l} ${ir(n)}</p>`}function ho(e,{number:n}){let o={ladder_id:e.id,season:n},s=()=>ot(Qe("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",o),`season-${n}.csv`),a=t("Final table of season {number} (CSV)",{number:n});return ce(e)?w(t("CSV"),s,{kind:"small",icon:"download",label:a}):c}function ms({id:e},n,o){let s=a=>i`<a
      href="/ladders/${e}${a?`?season=${a.number}`:""}"
      aria-current=${a===o?"page":c}
      >${a?uo(a):t("Now")}</a
    >`;return n.length?i`<nav class="tabs" aria-label=${t("Seasons")}>${[void 0,...n].map(s)}</nav>`:c}function cs(e,n){let{season:o}=e,s=n.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${r.number}">
        ${L(t("Season {number}: final table",{number:r.number}),t("Closed on {date}",{date:X(r.closes_at)}))}
      </a>
      ${ho(e,r)}
    </div>
  `;return!o&&!s.length?c:i`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${o?po(e,o):i`<p class="faint">${t("No season is running.")}</p>`}
      ${o&&!co(e)?i`<div class="actions">${lr(e,o)}</div>`:c}
      ${s.length?_(s,a,""):c}
    </section>
  `}function lr({id:e,seasons:n},{number:o}){let s={title:t("Close season {number} now?",{number:o}),text:[t("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),n?t("The next season begins at once, with the same ratings and places."):t("No other season follows.")].join(" "),yes:t("Close the season")},a=()=>p("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:o});return w(t("Close the season"),()=>I(s,T(a)))}var mn=(e,n)=>_(e,o=>i`
      <div class="row">
        <a class="lines" href="/games/${o.game_id}">
          ${o.players.toSorted((s,a)=>s.rank-a.rank).map(s=>cr(s,o))}
          <small>${[tt(o.finished_at),mr(o)].filter(Boolean).join(" · ")}</small>
        </a>
        ${o.annulled?c:n?.(o)}
      </div>
    `,t("No game has finished yet."));function mr({annulled:e,annulled_reason:n,correction_reason:o,reason:s}){return e?t("Annulled: {reason}",{reason:n??""}):o?t("Corrected: {reason}",{reason:o}):s==="cancelled"?t("Cancelled, so only leaving counts"):""}function cr({rank:e,username:n,status:o,rating_before:s,rating_after:a},{annulled:r,reason:l}){let m=a===null||s===null?null:a-s;return i`<span>
    ${r||l==="cancelled"?"":Z(e)}
    <b><bdi>${n}</bdi></b> ${jo({status:o})}
    ${m===null?c:fo(m)}
  </span>`}var fo=e=>i`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var dr={already_playing:t("playing you"),rematch_too_soon:t("played you lately"),too_many_incoming:t("busy defending"),too_many_outgoing:t("finish a challenge first")};function cn(e,n,o=s=>pr(e,s)){if(!n.length)return i`<p class="empty">${t("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===k()?.id?"mine":c}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Fo(e.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${ur(a)}</small>
          </span>
          ${o(a)}
        </span>
      </th>
      <td class="number"><b>${at(a)}</b></td>
      <td class="number">${a.season_wins??a.wins}/${a.season_games??a.games}</td>
    </tr>
  `;return i`
    <table class="card standings" aria-label=${t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          <th class="number">${t("Rating")}</th>
          <th class="number">${n[0].season_games===null?t("Won"):t("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${Mt(n,a=>a.account_id,s)}
      </tbody>
    </table>
    ${n.some(a=>a.provisional)?i`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:c}
  `}function ur(e){return"status"in e?[e.account_id===k()?.id&&t("you"),e.bot_account&&t("a program"),e.status==="paused"&&t("paused"),e.away_until&&t("away until {date}",{date:X(e.away_until)}),dr[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?t("too few games"):""}function pr({id:e,clock:n,allow_vacation:o},s){if(!("can_challenge"in s&&s.can_challenge))return c;let{username:a}=s,r=async()=>{let u=await p("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:a});await F(`/games/${u.id}`)},m=s.away_until&&o&&n.bank_seconds>=x?t("They are on vacation, so their clock stands still until they are back."):"",d={title:t("Challenge {username}?",{username:a}),text:[t("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:nt(n)}),m].join(" "),yes:t("Challenge"),kind:"primary"};return w(t("Challenge"),()=>I(d,r),{kind:"small primary",label:t("Challenge {username}",{username:a})})}async function hr({params:e,query:n,signal:o}){let s={ladder_id:e.id},a=Number(n.get("season")),r=await p("GET /v1/ladders/{ladder_id}",s),l=rt(r.you)&&!n.has("top")?r.you?.username:void 0,[m,d,u,h,f,g,$]=await Promise.all([j(),a?H("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):H("GET /v1/ladders/{ladder_id}/standings",{...s,around:l}),H("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),H("GET /v1/games",{...s,status:"running",limit:6}),r.you?W("GET /v1/games",{...s,status:"running",mine:!0}):[],W("GET /v1/ladders/{ladder_id}/seasons",s),Fe(r)]);Ze.whenAnyComes(C,o),ke(o),ln(r,o);let y=`/ladders/${r.id}`,R=g.filter(({status:pe})=>pe==="closed"),N=R.find(({number:pe})=>pe===a),te=N??r.season,b=()=>h.items.filter(({you:pe})=>pe===null),A=!a&&d.items.some(({position:pe,account_id:vt})=>pe===1&&vt===k()?.id),ie=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${Yt(r,m)}</p>
        </div>
        ${st(r)?i`<a class="button" href="${y}/organise"
                >${G("settings")}${t("Organise")}</a
              >`:c}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:c}
      <div class="columns">
        <div class="stack">
          ${N?c:fr(r,A,f,m)}
          ${$.length&&!N?i`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${ct($)}
                </section>`:c}
          ${ms(r,R,N)}
          <div class="heading">
            <h2>
              ${a?t("Season {number}: final table",{number:a}):t("Standings")}
            </h2>
            ${N?ho(r,N):c}
          </div>
          ${te?po(r,te):c}
          ${ie&&!a?i`<a href="${y}?top">${t("Show from the top")}</a>`:c}
          ${cn(r,d.items)} ${Q(d)}
        </div>
        <div class="stack">
          ${b().length?i`<h2>${t("In play")}</h2>
                  ${so(b(),m,"")}${Q(h)}`:c}
          <h2>${t("Results")}</h2>
          ${mn(u.items)} ${Q(u)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${gr(r,m)}
          </details>
        </div>
      </div>
    `}}var fr=(e,n,o,s)=>i`
  ${e.archived_at?i`<p class="note">${t("This ladder was archived on {date}. No more games start.",{date:X(e.archived_at)})}</p>`:ls(e,n)}
  ${o.length?i`<h2>${t("My games")}</h2>
          ${so(o,s,"")}`:c}
`;function gr(e,n){let{season:o,organiser_username:s}=e,a=n.find(({key:r})=>r===e.title);return i`
    <p>
      ${e.format==="rated"?t("The server pairs members of about the same rating, and waits for a new opponent if one may come."):v("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Me([...s?[[t("Organiser"),i`<a href=${ye(s)}><bdi>${s}</bdi></a>`]]:[],...e.co_organisers.length?[[t("Co-organisers"),U(e.co_organisers.map(({username:r})=>r))]]:[],...o?[[uo(o),t("Closes on {date}",{date:X(o.closes_at)})]]:[],[t("Clock"),nt(e.clock)],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...a?Gt(a,e.options):[]])}
  `}var ds=100,wr=250,dn="",us=0;async function vr({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,ds);n||(dn=o);let s={order:"active",search:o||void 0},[a,r,l]=await Promise.all([j(),H("GET /v1/ladders",s),k()?W("GET /v1/ladders",{...s,mine:!0}):[]]),m=h=>i`
    <a class="row" href="/ladders/${h.id}">
      ${Wt(h.title,"thumbnail")}
      ${L(i`<bdi>${h.name}</bdi>`,`${Yt(h,a)} · ${$r(h)}`)}
      ${br(h)}
    </a>
  `,d=()=>r.items.filter(({id:h})=>!l.some(f=>f.id===h)),u=!!o&&!l.length&&!r.items.length;return{title:t("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        ${be()?c:i`<a class="button primary" href="/ladders/new">${G("plus")}${t("New ladder")}</a>`}
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${ds}
          .value=${Rt(dn)}
          @input=${yr}
        />
        <div role="status">
          ${u?i`<p class="empty">${t("No ladder has “{search}” in its name.",{search:o})}</p>`:c}
        </div>
      </div>
      ${l.length?i`<h2>${t("Mine")}</h2>
              ${_(l,m,"")}`:c}
      ${l.length&&d().length?i`<h2>${t("Others")}</h2>`:c}
      ${d().length?_(d(),m,""):c} ${Q(r)}
      ${be()&&!o&&!l.length?i`<p class="empty">${an}</p>`:c}
    `}}function yr({target:e}){dn=e.value,clearTimeout(us),us=setTimeout(()=>{if(!e.isConnected)return;let n=dn.trim();history.replaceState(history.state,"",n?`?${new URLSearchParams({search:n})}`:location.pathname),C()},wr)}function $r({last_game_on:e}){if(!e)return t("no games yet");let n=Math.floor(-et(e)/x);return n<2?t("new games lately"):v("no new game for {count} day","no new game for {count} days",n)}function br(e){let{you:n}=e;return n?.status==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:n&&rt(n)?i`<b>${at(n)}</b>`:ce(e)?i`<span class="pill">${t("Organiser")}</span>`:c}var _r=1e3,se={width:420,height:220,left:40,right:12,top:12,bottom:26},kr=60,Tr=50;async function xr({params:{id:e,username:n}}){let[o,s]=await Promise.all([p("GET /v1/ladders/{ladder_id}",{ladder_id:e}),W("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:n},1e3)]),a=[_r,...s.map(m=>m.rating)],r=s.map((m,d)=>({...m,change:m.rating-a[d]})),l=m=>i`
    <a class="row" href="/games/${m.game_id}">
      ${L(t("{place} place",{place:Z(m.rank)}),X(m.at))}
      ${fo(m.change)}<b>${at(m)}</b>
    </a>
  `;return{title:t("{username} in {ladder}",{username:n,ladder:o.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${n}</bdi></h1>
            <p class="faint">
              ${Se("in {ladder}",{ladder:i`<a href="/ladders/${e}"><bdi>${o.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${ye(n)}>${t("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${Sr(a)}</div>`:c}
        ${_(r.slice(-Tr).toReversed(),l,t("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Sr(e){let n=e.length-1,[o,s]=[Math.min(...e),Math.max(...e)],a=[10,25,50,100,250].find(y=>s-o<=4*y)??500,[r,l]=[Math.floor(o/a)*a,(Math.floor(s/a)+1)*a],[m,d]=[se.height-se.bottom,se.width-se.right],u=y=>se.left+y/n*(d-se.left),h=y=>m-(y-r)/(l-r)*(m-se.top),f=Array.from({length:(l-r)/a+1},(y,R)=>r+R*a),g=e.map((y,R)=>`${u(R)},${h(y)}`).join(" "),$=v("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",n,{first:String(e[0]),last:String(e[n]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${se.width} ${se.height}"
      role="img"
      aria-label=${$}
    >
      ${f.map(y=>no`
          <path class="level" d="M${se.left} ${h(y)}H${d}" />
          <text x=${se.left-6} y=${h(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${se.left},${m} ${g} ${d},${m}" />
      <polyline points=${g} />
      ${n>kr?null:e.map((y,R)=>no`<circle cx=${u(R)} cy=${h(y)} r="3.5" />`)}
      <text x=${se.left} y=${se.height-6}>${t("Joined")}</text>
      <text x=${d} y=${se.height-6} text-anchor="end">
        ${v("After {count} game","After {count} games",n)}
      </text>
    </svg>
  `}function un(e){let{at:n,where:o}=oe(e),s=T(async l=>{let m=l.text("username");await p(`PUT ${n}/co-organisers/{username}`,{...o,username:m}),l.clear()}),a=l=>i`
    <div class="row">
      ${L(i`<bdi>${l.username}</bdi>`,t("Co-organiser"))} ${Or(e,l)}
    </div>
  `,r=S(t("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:e.organiser_username??""})}
    </p>
    ${e.co_organisers.length?_(e.co_organisers,a,""):c}
    ${We(e)?O(r,t("Appoint"),s,{kind:"inline",button:""}):c}
  `}function Or(e,{account_id:n,username:o}){let{at:s,where:a}=oe(e),r=()=>p(`DELETE ${s}/co-organisers/{username}`,{...a,username:o});if(n===k()?.id){let m={title:t("Step down as a co-organiser?"),text:t("Your webhooks for it are deleted. Only the organiser can name you again."),yes:t("Step down")},d=()=>r().then(()=>F(ge(e)));return w(t("Step down"),()=>I(m,d),{kind:"small"})}if(!We(e))return c;let l={title:t("Drop {username} as a co-organiser?",{username:o}),text:t("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:t("Drop")};return w(t("Drop"),()=>I(l,T(r)),{kind:"small quiet",label:t("Drop {username}",{username:o})})}function pn(e){let{at:n,where:o}=oe(e),s={title:ne(e)?t("Hand the ladder over?"):t("Hand the tournament over?"),text:t("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:t("Hand over"),fields:S(t("To this member"),"username")},a=async r=>{await p(`POST ${n}/organiser`,o,{username:r.text("username")}),await F(ge(e))};return w(t("Hand over"),()=>I(s,a))}var Ye=(e,n=c)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${ge(e)}><bdi>${e.name}</bdi></a>
      </p>
    </div>
    ${n}
  </header>
`,Ie=(e,n,o="")=>i`
  <section class="card ${o}" aria-label=${e}>
    <h2>${e}</h2>
    ${n}
  </section>
`,Ce=(e,n)=>i`
  <details class="card seldom">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>
`,hn=()=>i`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;var Ir=1e3,Tt=null,Ar=({starts_at:e})=>e!==null&&et(e)<=0;function ps(e,n){e?.starts_at&&setTimeout(()=>n.aborted||C(),Ir)}function fn(e,n,o=!1,s){let{at:a,where:r}=oe(e),{revision:l,byes:m}=n,d=[...n.tables.map(({usernames:b})=>b),m],u=Tt?.revision===l?Tt:null,h=({table:b})=>b===n.tables.length,f=!ne(e),g=b=>{let A=structuredClone(d);return b(A),Tt=null,p(`PUT ${a}/next-round`,r,{revision:l,tables:A.slice(0,-1)})},$=T((b,A)=>g(ie=>{ie[b.table][b.seat]=d[A.table][A.seat],ie[A.table][A.seat]=d[b.table][b.seat]})),y=({table:b,seat:A})=>g(ie=>ie[b].unshift(...ie[b].splice(A,1)));function R(b){let A=u?.table===b.table&&u.seat===b.seat,ie=()=>u&&!A?$(u,b):Tt=A?null:{...b,revision:l},pe=f&&b.seat===0&&!h(b),vt=i`<bdi>${d[b.table][b.seat]}</bdi>
      ${pe?i`<small>${t("moves first")}</small>`:c}`,Mo=o&&(h(b)||(u??b).table!==b.table);return w(vt,ie,{kind:"chip",pressed:A,disabled:Mo})}function N(b,A){if(!b.length)return c;let ie=h({table:A,seat:0})?t("No opponent"):t("Table {number}",{number:A+1}),pe=n.tables[A]&&s?.(n.tables[A]),vt=u?.table===A;return i`
      <div class="proposed" role="group" aria-label=${ie}>
        <h3>${ie} ${pe?i`<small>${pe}</small>`:c}</h3>
        <div class="chips">${b.map((Mo,Ta)=>R({table:A,seat:Ta}))}</div>
        ${vt?te(u):c}
      </div>
    `}function te(b){let A=d[b.table][b.seat],ie=f&&b.seat>0&&!h(b);return i`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.",{username:A})}</span>
      ${ie?z(t("Move first"),()=>y(b),{kind:"small"}):c}
      ${Go("x",t("Never mind"),()=>Tt=null)}
    </div>`}return Ar(n)?i`<p role="status">${t("The games are being dealt…")}</p>`:i`
    <p>${Er(n)}</p>
    <div class="actions">${me(l,Pr(e,n))}</div>
    <p class="faint">
      ${o?t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(N)}
  `}var Er=({starts_at:e})=>e?t("They start by themselves on {when} ({left}).",{when:E(e),left:Ne(e)}):t("They wait for an organiser to start them.");function Pr(e,{revision:n,tables:o}){let{at:s,where:a}=oe(e),r={title:t("Start these games?"),text:v("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",o.length),yes:t("Start"),kind:"primary"},l=T(()=>p(`POST ${s}/next-round/start`,a,{revision:n}));return w(t("Start now"),()=>I(r,l),{kind:"primary",icon:"play"})}var hs={kind:"inline",button:""};function gn(e,n,o){let{at:s,where:a}=oe(e),r=T(async y=>{await p(`POST ${s}/invitations`,a,{username:y.text("username")}),y.clear()}),l=T(y=>p(`POST ${s}/bots`,a,{level:y.text("level")})),m=y=>p(`DELETE ${s}/members/{username}`,{...a,username:y,if_status:"invited"}),d=({username:y})=>i`
    <div class="row">
      ${L(i`<bdi>${y}</bdi>`,t("Invited"))}
      ${z(t("Withdraw"),()=>m(y),{kind:"small",label:t("Withdraw the invitation of {username}",{username:y})})}
    </div>
  `,[u,h,f]=ne(e)?[t("The ladder's link"),t("The link shows the ladder, but lets nobody in. Invite each player by username."),t("A house bot, for when nobody else waits")]:[t("The tournament's link"),t("The link shows the tournament, but lets nobody in. Invite each player by username."),t("A house bot, to fill a table")],g=n.bot_levels.map(y=>q(y,Yo(y))),$=ne(e)||e.takes_entries;return i`
    ${Dt(u,location.origin+ge(e))}
    ${e.access==="open"?c:i`<small>${e.private?t("It is private, so the link works only for those whom you have invited."):h}</small>`}
    ${O(S(t("Invite a player"),"username"),t("Invite"),r,hs)}
    ${o.length?_(o,d,""):c}
    ${$?O(J(f,"level",g,{value:"normal"}),t("Add bot"),l,hs):c}
  `}var Nr=30*x;function Te(e,n){let o=[e.fields,S(t("Reason, which everyone sees"),"reason")],s=async a=>{await n(a.text("reason"),a),V(t("The ruling is made, and its players are told."))};I({...e,fields:o},T(s))}var je=(e,n,o,s=t("Choose…"))=>J(e,n,[q("",s),...o.map(a=>q(a,a))]);function ut(e,n){if(e.text(n))return e.text(n);throw new $e({status:422,faults:{[n]:{code:"nobody_chosen"}}})}function xt({competition:e,game_id:n}){let{at:o,where:s}=oe(e);return{at:o,where:{...s,game_id:n}}}function go(e,n){let{at:o,where:s}=xt(e),a=n?{title:t("{game}: pause the clocks?",{game:e.name}),text:ne(e.competition)?t("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):t("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:t("Pause clocks")}:{title:t("{game}: resume the clocks?",{game:e.name}),text:t("Each clock runs on from where it stopped."),yes:t("Resume clocks")},r=l=>p(`POST ${o}/games/{game_id}/clocks`,s,{paused:n,reason:l});return w(a.yes,()=>Te({...a,kind:"primary"},r))}function fs(e){let{at:n,where:o}=xt(e),a={value:e.competition.clock.bank_seconds>=x?x:5*M,min:1,max:Nr},r={title:t("{game}: add time?",{game:e.name}),text:t("It is added to what is left on the clock, and cannot be taken away again."),yes:t("Add time"),kind:"primary",fields:[je(t("For whom"),"username",e.people,t("Every player")),ee(t("Time to add"),"seconds",{...a,units:[M,D,x]})]};return w(r.yes,()=>Te(r,(l,m)=>p(`POST ${n}/games/{game_id}/time`,o,{reason:l,seconds:m.seconds("seconds")??0,username:m.text("username")||void 0})))}function gs(e){let{at:n,where:o}=xt(e),s=[t("The game ends now, and its players are placed by their scores as they stand."),ne(e.competition)&&t("If nobody has moved, it is dropped instead."),t("It cannot be played on, but you can correct the places.")],a={title:t("{game}: end it on its scores?",{game:e.name}),text:s.filter(Boolean).join(" "),yes:t("End the game")},r=l=>p(`POST ${n}/games/{game_id}/end`,o,{reason:l});return w(t("End on scores"),()=>Te(a,r))}function ws(e){let{at:n,where:o}=xt(e),s=[t("They rank below everyone who stays. If others play on, a bot takes their seat."),ne(e.competition)?t("They are paused in the ladder until they come back."):t("If they have made no move, they are also withdrawn from the tournament.")],a={title:t("{game}: have a player forfeit?",{game:e.name}),text:s.join(" "),yes:t("Forfeit"),fields:je(t("Who forfeits"),"username",e.people)};return w(a.yes,()=>Te(a,(r,l)=>p(`POST ${n}/games/{game_id}/forfeit`,o,{reason:r,username:ut(l,"username")})))}function wn(e,n=[],o=!1){let{at:s,where:a}=xt(e),r=[t("Those ticked start a new game, and this one counts for nothing."),!ne(e.competition)&&t("The others are withdrawn, unless you reseat them in this round."),o&&t("It gets deals of its own.")],l=d=>P(d,"usernames",{value:d,on:e.seated.includes(d)}),m={title:t("{game}: deal it again?",{game:e.name}),text:r.filter(Boolean).join(" "),yes:t("Deal again"),fields:i`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...e.seated,...n].map(l)}
    </fieldset>`};return w(t("Reseat"),()=>Te(m,(d,u)=>{let h=u.all("usernames");if(h.length<2)throw new $e({status:422,detail:t("Tick at least two players.")});return p(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:h})}))}function St(e,n,o,s="small"){let{at:a,where:r}=oe(e),l=o.map((h,f)=>q(String(f+1),Z(f+1))),m=({username:h,rank:f})=>J(h,`ranks.${h}`,l,{value:String(f)}),d={title:t("Correct this result?"),text:ne(e)?t("Ratings and places are worked out again. Players can share a place."):t("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:t("Correct"),kind:"primary",fields:i`<div class="pair places">${o.map(m)}</div>`},u=(h,f)=>{let g=Object.fromEntries(o.map(({username:$})=>[$,f.number(`ranks.${$}`)]));return p(`POST ${a}/results/{game_id}/correct`,{...r,game_id:n},{reason:h,ranks:g})};return w(t("Correct"),()=>Te(d,u),{kind:s})}var Rr=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Ae=e=>[S(t("Name"),"name",{value:e?.name}),Re(t("Description (optional)"),"description",e?.description??""),rs(e)],xe=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`),...is(e)}),yn=e=>i`
  ${Ht(e?.clock,Rr)} ${Mr(e)}
  ${P(t("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${P(t("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:t("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${P(t("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${P(t("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?t("Unticking this removes those that have joined."):""})}
`,$n=e=>({clock:zt(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function Mr(e){let{season:n,seasons:o}=e??{},s=n?t("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:n.number,date:X(n.closes_at)}):t("Leave it empty for no seasons. No game starts in a season's last sixth.");return[ee(t("Length of a season"),"seasons.length_seconds",{value:o?.length_seconds,units:[x,D],min:M,max:1100*x,optional:!0,hint:s}),vn(t("Games for a final place"),"seasons.min_games",o?.min_games??3,0,1e3)]}function bn(e){let n=e.seconds("seasons.length_seconds");return n?{length_seconds:n,min_games:e.number("seasons.min_games")}:null}function vs(e){return e.format==="rated"?[ee(t("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[M,1,D,x],min:0,max:30*x,hint:t("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),P(t("Review pairings"),"review_pairings",{on:e.review_pairings,hint:t("New games wait on this page until an organiser starts them.")})]:[vn(t("Members above that can be challenged"),"reach",e.reach,1,100),vn(t("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,bt),vn(t("Games at once as the defender"),"max_incoming",e.max_incoming,1,bt),ee(t("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[x,D],min:0,max:90*x})]}var ys=(e,{format:n})=>n==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0,review_pairings:e.isOn("review_pairings")}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},vn=(e,n,o,s,a)=>S(e,n,{type:"number",value:o,min:s,max:a});var Br=["options","clock","allow_vacation","allow_take_backs"];function kn(e,n){if(e.archived_at){let s=a=>$s(e,_n(xe(a),e));return O(Ae(e),t("Save settings"),s)}let o=i`
    ${Ae(e)} ${qt(n,e.options)} ${yn(e)}
    ${vs(e)}
    ${P(t("Paused"),"paused",{on:e.paused,hint:t("No new games. Running ones go on.")})}
  `;return O(o,t("Save settings"),async s=>{let a=_n(Be(n,s),e.options),r={...xe(s),...$n(s),...ys(s,e),paused:s.isOn("paused")};await $s(e,{..._n(r,e),...!wo(a)&&{options:a},...await Fr(bn(s),e)})})}var _n=(e,n)=>Object.fromEntries(Object.entries(e).filter(([o,s])=>JSON.stringify(s)!==JSON.stringify(n[o]))),wo=e=>Object.keys(e).length===0;async function Fr(e,{id:n,seasons:o}){if(!e)return o?{seasons:null}:{};let s=_n(e,o??{});if(wo(s))return{};let a=await p("GET /v1/ladders/{ladder_id}",{ladder_id:n}),r={...e,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function $s(e,n){if(wo(n))V(t("You changed nothing, so nothing was saved."));else{let o=await p("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},n),s=[t("Saved."),Br.some(a=>a in n)&&t("Running games keep their rules."),"seasons"in n&&Cr(e,o)];V(s.filter(Boolean).join(" "))}await C()}function Cr(e,{season:n,seasons:o}){if(!n)return"";let{number:s}=n;return e.season?o?t("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):t("Season {number} runs to its close, and no other follows it.",{number:s}):t("Season {number} has begun.",{number:s})}var bs=(e,n)=>({title:t("Organising {name}",{name:e.name}),view:()=>i`
    <div class="narrow stack">
      ${Ye(e)} ${hn()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${kn(e,n)}
      </section>
      ${e.organiser_id?i`<div class="actions">${vo(e)}</div>`:c}
    </div>
  `});function vo(e){let{id:n,archived_at:o}=e,s={ladder_id:n},a={title:t("Delete this ladder?"),text:t("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:t("Delete")},r=async()=>{await p("DELETE /v1/ladders/{ladder_id}",s),await F("/ladders")};return[pn(e),o?c:w(t("Delete the ladder"),()=>I(a,r))]}var Tn=({seats:e})=>e.flatMap(({username:n,status:o,bot_level:s})=>n&&o==="playing"&&!s?n:[]);function xn({seats:e,waiting_on:n}){let o=n.map(r=>e[r]);if(!o.length)return t("Being scored");let s=U(o.map(({username:r})=>r??"")),{deadline:a}=o[0];return[t("Waiting for {names}",{names:s}),a&&Ne(a)].filter(Boolean).join(" · ")}var Sn=(e,n)=>[n===!0?c:go(e,!0),n===!1?c:go(e,!1),fs(e),gs(e),e.people.length?ws(e):c],On=e=>i`<a class="button" href="/games/${e}">${t("Watch")}</a>`,In=({title:e,notes:n,arePaused:o},s)=>i`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${e}
          ${o?i`<span class="pill bright">${t("Clocks paused")}</span>`:c}</b
        >
        ${n.filter(Boolean).map(a=>i`<small>${a}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var _s=(e,n)=>n.items.length?i`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${_(n.items,o=>Lr(e,o),"")} ${Q(n)}
      </section>`:c;function Lr(e,n){let o=n.seats.map(({username:l})=>l??""),[s,a]=[U(o),n.clocks_paused],r={competition:e,game_id:n.id,name:s,seated:o,people:Tn(n)};return In({title:s,notes:[xn(n)],arePaused:a},[Sn(r,a),Gr(r),e.archived_at?c:wn(r),On(n.id)])}function Gr({competition:e,game_id:n,people:o}){let s={title:t("Substitute a player?"),text:t("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:t("Substitute"),fields:[je(t("Who goes"),"username",o),S(t("The member who takes their seat"),"substitute")]};return w(s.yes,()=>Te(s,(a,r)=>p("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:e.id,game_id:n},{reason:a,username:ut(r,"username"),substitute:r.text("substitute")})))}async function Wr({params:e,signal:n}){let o={ladder_id:e.id},s=await p("GET /v1/ladders/{ladder_id}",o);if(!k())return Oe(401);if(!st(s))return Oe(403,t("Only its organiser can do that."));let a=(await j()).find(({key:$})=>$===s.title);if(ke(n),!ce(s))return bs(s,a);let[r,l,m,d,u,h,f,g]=await Promise.all([H("GET /v1/ladders/{ladder_id}/standings",o),W("GET /v1/ladders/{ladder_id}/invitations",o),H("GET /v1/ladders/{ladder_id}/results",{...o,limit:8}),Jt(s.id),W("GET /v1/ladders/{ladder_id}/seasons",o),H("GET /v1/games",{...o,status:"running",limit:6}),jt(s),Fe(s)]);return Ze.whenAnyComes(C,n),ln(s,n),ps(f,n),{title:t("Organising {name}",{name:s.name}),view:()=>i`
      ${Ye(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?Dr(s,f):c}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${gn(s,a,l)}
          </section>
          ${_s(s,h)}
          ${Ie(t("Message all"),[sn(s),ct(g)])}
          ${cs(s,u)}
          <h2>${t("Members")}</h2>
          ${cn(s,r.items,$=>jr(o,$))}
          ${Q(r)}
          <h2>${t("Results")}</h2>
          ${mn(m.items,$=>Yr(s,$))}
          ${Q(m)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${qr(o,s)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Kt(d,o)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${kn(s,a)}
          </section>
          ${Ie(t("Co-organisers"),un(s))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${Hr(o,s)}
          </section>
        </div>
      </div>
    `}}var Dr=(e,n)=>Ie(t("Next pairings"),n?fn(e,n):i`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),Yr=(e,n)=>i`
  <span class="lines end">
    ${n.reason==="cancelled"?c:St(e,n.game_id,n.players,"small quiet")}
    ${Ur({ladder_id:e.id},n)}
  </span>
`;function jr(e,{username:n}){let o=t("Their running games go on. Only an invitation lets them back."),s=()=>I({title:t("Remove {username}?",{username:n}),text:o,yes:t("Remove")},T(()=>p("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:n})));return w(t("Remove"),s,{kind:"small quiet",label:t("Remove {username}",{username:n})})}function Ur(e,{game_id:n}){let o={title:t("Annul this result?"),text:t("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:t("Annul"),fields:S(t("Reason, which everyone sees"),"reason")},s=a=>p("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:n},{reason:a.text("reason")});return w(t("Annul"),()=>I(o,T(s)),{kind:"small quiet"})}function qr(e,{table_size:n}){let o=Array.from({length:n},(r,l)=>`usernames.${l}`),s=async r=>{let l=await p("POST /v1/ladders/{ladder_id}/games",e,{usernames:o.map(r.text)});await F(`/games/${l.id}`)},a=o.map((r,l)=>S(t("Player {number}",{number:l+1}),r));return O(i`<div class="pair">${a}</div>`,t("Start the game"),s,{button:""})}function Hr(e,n){let o=(s,a)=>w(s,()=>ot(Qe(`GET /v1/ladders/{ladder_id}/${a}.csv`,e),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${o(t("Standings (CSV)"),"standings")} ${o(t("Results (CSV)"),"results")}
      ${We(n)||k()?.admin?vo(n):c}
    </div>
  `}var zr=[q("rated",t("Rated: the server pairs the members")),q("challenge",t("Challenge: members pick whom to play"))];async function Jr(){if(be())return rn();let e=new Ut(await j(),null),n="rated",o=l=>{n=l,Ve()},s=()=>Array.from({length:e.title.max_players-1},(l,m)=>q(m+2,v("{count} player","{count} players",m+2))),a=()=>i`
    ${Ae()} ${e.titleField()}
    ${J(t("Format"),"format",zr,{value:n,onChange:o})}
    ${n==="rated"?J(t("Table size"),"table_size",s()):c}
    ${e.optionFields("ladder_presets")} ${yn()}
  `,r=async l=>{let m={...xe(l),...$n(l),options:Be(e.title,l),seasons:bn(l),title:e.title.key,format:n,table_size:l.number("table_size")||2},{id:d}=await p("POST /v1/ladders",{},m);await F(`/ladders/${d}`)};return{title:t("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${k()?.guest??!0?i`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${he("/sign-up")}>${t("Sign up")}</a>
              </p>`:O(a(),t("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var ks=2e3,xs=({id:e})=>p("GET /v1/tournaments/{tournament_id}",{tournament_id:e});function Ss(e,n){ke(n);let o=async()=>{if(n.aborted)return;let s=document.hidden?e:await xs(e).catch(()=>e);if(n.aborted)return;e.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(e)?C():setTimeout(o,ks)};e.finished_at||setTimeout(o,ks)}var yo=()=>new $e({status:409,detail:t("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Ts=({status:e,check_in_open:n,progress:o})=>[e,n,o?.stage,o?.round].join();async function Ot(e){if(Ts(await xs(e))!==Ts(e))throw yo()}var An={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},we=e=>e.toLocaleString($t,{maximumFractionDigits:2}),$o=e=>e.toLocaleString($t,{signDisplay:"exceptZero"}),En=({points:e})=>t("Points by place: {points}.",{points:e.map(we).join(" –⁠ ")}),B=(...e)=>e.filter(Boolean).join(" "),K=({account_id:e})=>e===k()?.id,Ue=({username:e})=>i`<a href=${ye(e)}><bdi>${e}</bdi></a>`,Le=({organiser_id:e,co_organisers:n})=>e===k()?.id||n.some(K),Pn=e=>Le(e)||k()?.admin,ve=({finished_at:e})=>e!==null,qe=({league:e,stages:n},o)=>n[e?0:o-1],He=(e,n)=>n===e.length-1&&e[n].format==="knockout"&&(e[n-1]?.advance??1/0)<=e[n].table_size;function ze({league:e,stages:n},o){return e?t("Season {number}",{number:o}):He(n,o-1)?t("Final"):t("Stage {number}",{number:o})}function Os(e,n){let{league:o,stages:s}=e;if(o||He(s,n-1))return ze(e,n);let a=An[s[n-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:n,format:a})}function ae({league:e,stages:n},o,s){return e?t("Season {stage}, round {round}",{stage:o,round:s}):n.length===1?t("Round {round}",{round:s}):He(n,o-1)?t("Final"):t("Stage {stage}, round {round}",{stage:o,round:s})}var pt=({league:e},n)=>e?t("Division {number}",{number:n}):t("Group {number}",{number:n});function ht(e,n){let o=n.some(({group:s})=>s>1);return({group:s})=>o?pt(e,s):""}var Nn=(e,n)=>[Do(n,e.title),e.league?t("League"):U([...new Set(e.stages.map(({format:o})=>An[o]))]),v("{count} player","{count} players",e.member_count).replace(" "," "),...e.private?[t("private")]:[]].join(" · ");var bo=20;function Is(e,n,o,s){let[a,r]=Kr(e,n,o,s);return Ie(a,r,"pressing")}function Kr(e,n,o,s){let{status:a,league:r,stages:l,winners:m,progress:d}=e,u=$=>i`<p>${$}</p>`;if(a==="registering")return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),Vr(e,n)];if(a==="cancelled")return[t("Cancelled"),u(t("No more games start."))];if(a==="finished"){let $=U(m.map(({username:R})=>R)),y=v("{names} won","{names} won",m.length,{names:$});return[m.length?y:t("Finished"),u(t("The tournament is over."))]}if(s)return[ae(e,s.stage,s.round),Zr(e,s)];if(!o&&d?.stage===1&&!d.round)return[t("About to begin"),u(t("The first round is being paired."))];if(!o)return[t("Between rounds"),u(t("The next pairings will show here."))];let[h,f]=[o.stage??1,o.round??1],g=l[r?0:h-1].format==="round_robin";return[t("{round}: pairings",{round:ae(e,h,f)}),fn(e,o,g,ht(e,o.tables))]}var As=e=>e.filter(({status:n})=>["active","waiting"].includes(n)),Es=({check_in_open:e},n)=>As(n).filter(({checked_in:o,bot_level:s})=>e&&!o&&!s).map(({username:o})=>o),Ps=e=>U(e.length>bo?[...e.slice(0,bo),v("{count} other","{count} others",e.length-bo)]:e);function Vr(e,n){let{member_count:o,waiting_count:s,check_in_open:a,starts_at:r}=e,l=Es(e,n),m=As(n).length-l.length,d=[v("{count} player has a place.","{count} players have a place.",o),s&&v("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&v("{count} has checked in.","{count} have checked in.",m),r?t("It starts by itself on {when}.",{when:E(r)}):t("It starts when you say."),m<2&&t("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${l.length?i`<p class="note">${t("Not checked in: {names}.",{names:Ps(l)})}</p>`:c}
    <div class="actions">${Qr(e,m,l)}</div>
  `}function Qr(e,n,o){let s={tournament_id:e.id},a=Math.min(n,e.max_players),r=[v("It starts with {count} player.","It starts with {count} players.",a),o.length&&v("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",o.length,{names:Ps(o)}),e.review_pairings?t("You see the first round's pairings before its games begin."):t("The first round's games begin at once.")],l={title:t("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:t("Start"),kind:o.length?"danger":"primary"},m=T(async()=>{await Ot(e);let u=await W("GET /v1/tournaments/{tournament_id}/members",s);if(Es(e,u).some(h=>!o.includes(h)))throw yo();await p("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:n<2};return w(t("Start the tournament"),()=>I(l,m),d)}function Zr(e,{tables:n,deadline:o}){let s=n.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${v("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:n.length})}</b
      >
      ${o?t("Games end on their scores on {when} ({left}).",{when:E(o),left:Ne(o)}):t("The round has no deadline.")}
    </p>
    <div class="actions">${Xr(e,o)}</div>
  `}function Xr(e,n){let o=T(async l=>{await Ot(e),await p("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:e.id},{deadline:l?new Date(Co()+1e3*l).toISOString():null})}),s=e.clock.bank_seconds<x?[M,D,x]:[x,D,M],a={title:t("When should this round end?"),text:t("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:t("Set the deadline"),kind:"primary",fields:ee(t("From now"),"deadline",{units:s,min:M,max:365*x})},r={title:t("Lift this round's deadline?"),text:t("The round then lasts until its last game ends. Every player is told."),yes:t("Lift the deadline"),kind:"primary"};return[w(n?t("Move the deadline"):t("Set a deadline"),()=>I(a,l=>o(l.seconds("deadline")))),n?w(t("Lift the deadline"),()=>I(r,()=>o(null))):c]}var ei={no_show:t("Withdrawn as absent"),not_checked_in:t("Did not check in"),removed:t("Removed"),replaced:t("Replaced by a substitute")};function Ns(e,n){let o=n.filter(({status:r})=>r==="waiting"),s=n.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${L(i`<bdi>${r.username}</bdi>`,ti(e,r))}
      ${_o(r)&&!e.finished_at?ni(e,r):c}
    </div>
  `;return i`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${e.status==="running"?oi(e,n):c}
      ${_(s,a,t("Nobody has signed up yet."))}
      ${o.length?i`<h3>${t("Waiting list")}</h3>
              ${_(o,a,"")}`:c}
    </section>
  `}var _o=({status:e})=>e==="active"||e==="waiting";function ti({check_in_open:e,status:n},o){if(!_o(o))return ei[o.left_reason??""]??t("Withdrawn");let s=o.checked_in?i`<span class="gained">${t("Checked in")}</span>`:i`<span class="lost">${t("Not checked in")}</span>`;return[o.bot_level?t("A house bot"):e&&s,n==="running"&&o.status==="active"&&!o.has_a_place&&t("Not seated yet"),o.seed&&t("Seed {number}",{number:o.seed})].filter(Boolean).map((r,l)=>[l?" · ":"",r])}function ni(e,{username:n,status:o,has_a_place:s}){let a=[s?t("Any game that they are playing is resigned, and they stand last in their stage."):t("They are taken off the list, and told."),t("Only an invitation lets them back.")],r={title:t("Remove {username}?",{username:n}),text:a.join(" "),yes:t("Remove")},l=T(async()=>{await Ot(e),await p("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:e.id,username:n,if_status:o})});return w(t("Remove"),()=>I(r,l),{kind:"small quiet",label:t("Remove {username}",{username:n})})}function oi({id:e,takes_entries:n,access:o},s){let a=u=>s.filter(u).map(({username:h})=>h),r=a(u=>u.has_a_place&&u.left_reason!=="replaced"),l=a(u=>_o(u)&&!u.has_a_place&&!u.bot_level);if(!l.length)return i`<p class="faint">
      ${n&&o==="open"?t("To substitute a player, first have someone new join. You can then give them the place here."):t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let m={title:t("Substitute a player?"),text:t("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:t("Substitute"),fields:[je(t("Who goes"),"username",r),je(t("Who takes their place"),"substitute",l)]},d=()=>Te(m,(u,h)=>p("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:e},{reason:u,username:ut(h,"username"),substitute:ut(h,"substitute")}));return i`<div class="actions">${w(t("Substitute a player"),d)}</div>`}var It=null,ko=()=>It=null;function Rs({id:e,seeding_ladder_id:n},o){let s=o.map(({username:d})=>d),a=o.filter(({seed:d})=>d).toSorted((d,u)=>(d.seed??0)-(u.seed??0)).map(({username:d})=>d),r=It?.filter(d=>s.includes(d))??a,l=d=>{let u=r.indexOf(d)+1,h=()=>It=u?r.filter(g=>g!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${u?i`<small>${t("Seed {number}",{number:u})}</small>`:c}`;return w(f,h,{kind:"chip",pressed:u>0})},m=async()=>{await p("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:e},{usernames:r}),ko(),V(t("Saved."))};return i`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${n?t("The rest follow by their places in the ladder, and then by lot."):t("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(l)}</div>
    <div class="actions">
      ${z(t("Save seeds"),m,{kind:"primary",disabled:!It})}
      ${w(t("Clear"),()=>It=[],{disabled:!r.length})}
    </div>
  `}var si=50;async function Ms({id:e,progress:n},o){let s={tournament_id:e},a=async h=>{if(!h)return[];let f=await H("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;f.next;)await f.extend();return f.items},r=n?n.stage-(n.round?0:1):0,[l,m]=await Promise.all([a(r),n?.round_running?p("GET /v1/games",{...s,status:"running",limit:si}):{items:[]}]),d=o>0&&o<r?o:r,u=d===r?l:await a(d);return{running:l.find(({finished_at:h})=>!h),games:m.items,finished:u.filter(({finished_at:h})=>h).toReversed(),stage:d,lastStage:r}}var Bs=({number:e})=>t("Table {number}",{number:e});function Fs(e,{running:n,games:o},s){if(!n||e.finished_at)return c;let a=n.tables.toSorted((m,d)=>+m.finished-+d.finished),r=ht(e,a),l=m=>{let d=o.find(({id:u})=>u===m.game_id);return ai(e,m,r(m),d,s)};return i`
    <section class="stack" aria-label=${t("Tables")}>
      <div>
        <h2>${t("Tables")}</h2>
        <p class="faint">
          ${t("Tap a table to make a ruling.")}
          ${a.some(({sealed:m})=>m)?t("The tables share their deals, so you cannot open a game until the round ends."):c}
        </p>
      </div>
      ${_(a,l,"")}
      ${n.byes.length?i`<small>${t("No opponent: {names}.",{names:U(n.byes.map(({username:m})=>m))})}</small>`:c}
    </section>
  `}function ai(e,n,o,s,a){let{game_id:r,usernames:l,finished:m,sealed:d}=n,u=s?Tn(s):l,h={competition:e,game_id:r,name:Bs(n),seated:l,people:u},f=n.unseated.map(({username:N})=>N),g=!m&&(s?.clocks_paused??ri(r,a)),$=m?t("Finished"):s?xn(s):t("In play"),y=[Cs(n),$,f.length?t("Dealt without {names}",{names:U(f)}):"",Ls(n)],R=[h.name,o].filter(Boolean).join(" · ");return In({title:R,notes:y,arePaused:g},[m?c:Sn(h,g),To(n)?St(e,r,n.players,""):c,wn(h,f,d),d?c:On(r)])}function ri(e,n){let s=n.flatMap(a=>a.type==="ruling_made"&&a.game_id===e?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var To=({players:e})=>e.every(({rank:n})=>n!==null),Cs=e=>To(e)?e.players.toSorted((n,o)=>(n.rank??0)-(o.rank??0)).map(({rank:n,username:o})=>`${Z(n??0)} ${o}`).join(", "):U(e.usernames),Ls=({correction_reason:e})=>e?t("Corrected: {reason}",{reason:e}):"";function Gs(e,{finished:n,stage:o,lastStage:s}){if(!n.length&&s<2)return c;let a=d=>i`<a
      href="${ge(e)}/organise?stage=${d}"
      aria-current=${d===o?"page":c}
      >${ze(e,d)}</a
    >`,r=d=>i`
    <div class="row">
      <a class="lines" href="/games/${d.game_id}">
        <b>${Bs(d)}</b><small>${Cs(d)}</small
        ><small>${Ls(d)}</small>
      </a>
      ${To(d)?St(e,d.game_id,d.players):c}
    </div>
  `,l=Array.from({length:s},(d,u)=>u+1),m=d=>{let u=ae(e,d.stage,d.round);return me(u,Ce(u,_(d.tables,r,t("No game was played."))))};return i`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${t("Stages")}>${l.map(a)}</nav>`:c}
      ${n.length?n.map(m):i`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function ii({params:e,query:n,signal:o,isReload:s}){let a={tournament_id:e.id},r=await p("GET /v1/tournaments/{tournament_id}",a);if(!k())return Oe(401);if(!st(r))return Oe(403,t("Only its organiser can do that."));let l=t("Organising {name}",{name:r.name});if(Ss(r,o),!ce(r))return{title:l,view:()=>li(r)};s||ko();let[m,d,u,h,f,g,$]=await Promise.all([j(),W("GET /v1/tournaments/{tournament_id}/members",a),W("GET /v1/tournaments/{tournament_id}/invitations",a),jt(r),Ms(r,Number(n.get("stage"))),Fe(r),Jt(r.id)]),y=m.find(({key:A})=>A===r.title),R=r.finished_at!==null,N=r.status==="registering",te=()=>gn(r,y,u),b=()=>i`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${Kt($,a)}
  `;return{title:l,view:()=>i`
      ${Ye(r,Ws(r))}
      <div class="columns">
        <div class="stack">
          ${Is(r,d,h,f.running)}
          ${N?Ie(t("Bring players in"),te()):c}
          ${Fs(r,f,g)}
          ${Ie(t("Message all"),[sn(r),ct(g)])}
          ${Gs(r,f)}
        </div>
        <div class="stack">
          ${Ns(r,d)}
          ${N&&d.length?Ce(t("Seeds"),Rs(r,d)):c}
          ${N||R?c:Ce(t("Bring players in"),te())}
          ${Ce(t("Co-organisers"),un(r))}
          ${Ce(t("Post to a chat"),b())}
          ${We(r)?Ce(R?t("Handover"):t("Hand over or cancel"),Ds(r)):c}
        </div>
      </div>
    `}}var Ws=e=>i`<a class="button" href="${ge(e)}/settings"
    >${G("settings")}${t("Settings")}</a
  >`,li=e=>i`
  <div class="narrow stack">
    ${Ye(e,Ws(e))} ${hn()} ${Ds(e)}
  </div>
`;function Ds(e){let n={title:t("Cancel this tournament?"),text:t("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:t("Cancel the tournament")},o=T(()=>p("DELETE /v1/tournaments/{tournament_id}",{tournament_id:e.id}));return i`<div class="actions">
    ${pn(e)}
    ${e.finished_at?c:w(n.yes,()=>I(n,o))}
  </div>`}async function mi(e){let n=lt(e),o={search:n||void 0},[s,a,r]=await Promise.all([j(),H("GET /v1/tournaments",o),k()?W("GET /v1/tournaments",{...o,mine:!0}):[]]);ke(e.signal),r.sort((u,h)=>Number(ve(u))-Number(ve(h)));let l=()=>a.items.filter(({id:u})=>!r.some(h=>h.id===u)),m=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${Wt(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${Nn(u,s)}</small>
        <small class="told">${ci(u)}</small>
      </span>
      ${ao(u)?i`<span class="pill bright">${ao(u)}</span>`:c}
    </a>
  `,d=n?t("No tournament has “{search}” in its name.",{search:n}):be()?an:t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        ${be()?c:i`<a class="button primary" href="/tournaments/new">${G("plus")}${t("New tournament")}</a>`}
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${mt(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${_(r,m,"")}`:c}
      ${r.length&&l().length?i`<h2>${t("Others")}</h2>`:c}
      ${l().length?_(l(),m,""):c} ${Q(a)}
    `}}function ci(e){let{status:n,progress:o,starts_at:s,winners:a,access:r}=e;return n==="cancelled"?t("Called off"):n==="finished"?t("Won by {names}",{names:le(a)}):o?ae(e,o.stage,o.round||1):s?t("Starts on {time}",{time:E(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var re=2e3,At=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function Rn({stages:e,league:n},o){let[s,a]=[e[o],o===e.length-1];return He(e,o)?t("The final is one game, and its winner takes the title."):B(n?pi(s,n):di(s,a),!a&&ui(s),s.format!=="knockout"&&En(s),s.duplicate&&At)}function di({format:e,table_size:n,rounds:o,group_size:s,advance_per_table:a},r){return e==="swiss"?o?v("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",o,{size:n}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:n}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:n}):t("Everyone meets everyone else, at tables of {size}.",{size:n}):r?v("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:n}):v("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:n})}function ui({format:e,advance:n}){return e==="knockout"?n&&v("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",n):n?v("The best player goes on.","The best {count} go on.",n):t("Everyone goes on.")}var pi=({group_size:e,table_size:n},{promoted:o,seasons:s,break_seconds:a})=>B(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:n}),o&&v("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",o),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:Xe(a)}),s&&v("It ends after {count} season.","It ends after {count} seasons.",s)),Mn=({clock:e,round_seconds:n,break_seconds:o,review_pairings:s})=>B(t("Each player has {clock}.",{clock:nt(e)}),n&&t("A game that is still going after {time} is decided as it stands.",{time:Xe(n)}),s?t("An organiser starts each round."):o?t("Each round starts by itself, after a break of {time}.",{time:Xe(o)}):t("Each round starts by itself, as soon as the last is over."));var hi=32,fi=3,js=(e,n,o)=>e.map((s,a)=>{if(o)return $i(s,n);let r=n;if(s.format==="knockout"){let l=a===e.length-1,m=wi(s,r,l);n=m.pop()??r;let d=m.map(u=>xo(u,s));return B(...d,!l&&gi(m))||Ys(r)}return n=Math.min(r,s.advance??r),r<2?Ys(r):s.format==="swiss"?vi(s,r):yi(s,r)}),Ys=e=>v("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e),gi=e=>e.length>1&&v("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",e.length,{places:e[1]});function Us(e,n){let o=Math.min(Math.ceil(e/n),Math.floor(e/2)),s=Math.min(e,o*n);return Array.from({length:o},(a,r)=>Math.ceil((s-r)/o))}var xo=(e,{table_size:n})=>B(v("{players} play at {count} table.","{players} play at {count} tables.",Us(e,n).length,{players:e}),n===2&&e%2&&t("One of them has a bye."));function wi({table_size:e,advance:n,advance_per_table:o},s,a){let r=[s];for(;s>(n??1);){let l=Us(s,e),m=a&&s<=e;for(let d of l)s-=d-Math.min(o,d-1);if(r.push(s=Math.max(s,n??1)),m||!a&&!n)break}return r}function vi(e,n){let o=Math.ceil(Math.log(n)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return xo(n,e);let s=Math.max(fi,o);return B(xo(n,e),v("There is {count} round.","There are {count} rounds.",s))}function yi({group_size:e},n){let o=Math.min(Math.ceil(n/(e??hi)),Math.floor(n/2));return v("{players} play in {count} group.","{players} play in {count} groups.",o,{players:n})}function $i({group_size:e},n){let o=e??n,s=Math.floor(n/o)+ +(n%o>=Math.max(2,o/2));return v("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:n})}var So=e=>Array.from({length:e},(n,o)=>e-1-o),de=(e,n,o={})=>({format:e,table_size:n,points:So(n),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...o}),Et={league:null,clock:{bank_seconds:x,increment_seconds:12*D,max_seconds:x},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:re,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},Bn=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...Et,stages:[de("swiss",4,{rounds:3,advance:4}),de("knockout",4)],clock:{bank_seconds:5*M,increment_seconds:30,max_seconds:5*M},round_seconds:45*M,break_seconds:2*M}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...Et,stages:[de("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...Et,stages:[de("round_robin",2,{group_size:4,advance:8}),de("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...Et,stages:[de("knockout",4,{advance:16}),de("knockout",4,{advance:4}),de("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...Et,stages:[de("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:x,seasons:null}}}];var Fn=366*x,qs=(e,n)=>Array.from({length:n-e+1},(o,s)=>e+s);function Hs(e,{index:n,isLast:o,isLeague:s,mostSeats:a,arriving:r}){let{format:l,table_size:m}=e,d=(g,$,y)=>S(g,`stages.${n}.${$}`,{type:"number",value:e[$],optional:!0,...y}),u=qs(2,Math.max(a,m)).map(g=>q(g,v("{count} player","{count} players",g))),h=qs(1,m-1).map(g=>q(g,v("The winner","The best {count}",g))),f=l==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?c:J(t("Format"),`stages.${n}.format`,Object.entries(An),{value:l})}
      ${J(t("Table size"),`stages.${n}.table_size`,u,{value:m})}
      ${l==="swiss"?d(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):c}
      ${s?d(t("Division size"),"group_size",{min:2,max:20,optional:!1}):c}
      ${l==="round_robin"&&!s?d(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):c}
      ${l==="knockout"&&m>2?J(t("From each table"),`stages.${n}.advance_per_table`,h,{value:e.advance_per_table}):c}
      ${o?c:d(t("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function zs({points:e,duplicate:n},o){let s=(r,l)=>S(t("Points for {place}",{place:Z(l+1)}),`stages.${o}.points.${l}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=B(At,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${me(e.length,e.map(s))}</div>
        ${P(t("Duplicate play"),`stages.${o}.duplicate`,{on:n,hint:a})}
      </div>
    </details>
  `}function Js(e,n,{format:o,table_size:s,points:a}){let r=l=>e.number(`stages.${n}.${l}`);return de(o,s,{points:o==="knockout"?a:a.map((l,m)=>r(`points.${m}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(re,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${n}.duplicate`)})}function Ks(e,n,o){let s=o.text(`stages.${n}.format`),a=o.number(`stages.${n}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:So(a)})}function Cn(e){let n=e.flatMap(({points:o},s)=>{let a=(l,m)=>l>o[m-1]||m===o.length-1&&l===o[0],r=o.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(n.length)throw new $e({status:422,faults:Object.fromEntries(n)})}var Vs=(e,n)=>i`
  <div class="pair">
    ${S(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(n/2),hint:t("From each division.")})}
    ${S(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${ee(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[x,D,M],min:0,max:Fn})}
`,Qs=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var Je={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>we(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":$o(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>$o(e.margin)}};function Zs(e){let{decided_by:n,games:o,seed:s}=e;if(!n||!o)return"";if(n==="seed")return t("tie-break: seed {seed}",{seed:s});let a=Je[n].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[n]}function Xs({tie_breaks:e,league:n},o,s){if(o.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>Je[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${En(o)}
      ${o.table_size>2?t("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${o.duplicate?At:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:l})=>i`<li><b>${r}</b><br />${l}</li>`)}
    </ol>
    ${s&&!n?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:c}
  `}var bi=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),ue=(e,n)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>`;function ea(e){if(!e)return"";let n=new Date(e);return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var Ln=({starts_at:e,check_in_seconds:n})=>[S(t("Start time"),"starts_at",{type:"datetime-local",value:ea(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),ee(t("Check-in before the start"),"check_in_seconds",{value:n||null,units:[M,D,x],min:0,max:7*x,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function Gn(e,{starts_at:n}){let o=e.text("starts_at");return{starts_at:o===ea(n)?n:o?new Date(o).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var Pt=({max_players:e,access:n,late_entry:o,allow_bots:s,league:a})=>[S(t("Most players"),"max_players",{type:"number",value:e<re?e:null,min:2,max:re,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),P(t("By invitation only"),"invitation",{on:n==="invitation"}),a?c:P(t("Allow late entries"),"late_entry",{on:o,hint:t("Only into a first stage that is Swiss, before its last round.")}),P(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],Wn=(e,{league:n,late_entry:o})=>({max_players:e.number("max_players")||re,access:e.isOn("invitation")?"invitation":"open",late_entry:n?o:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),Dn=e=>[Ht(e.clock,bi),ee(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[M,D,x],min:M,max:Fn,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),ee(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[M,D,x],min:0,max:Fn,optional:!0}),P(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),P(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),P(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],ft=e=>({clock:zt(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function Yn(){return(await Promise.all([!0,!1].map(n=>p("GET /v1/ladders",{order:"active",mine:n})))).flatMap(({items:n})=>n)}function jn({tie_breaks:e,seeding_ladder_id:n},o){let s=new Map([q("",t("By lot")),...o.map(({id:r,name:l})=>q(r,l))]);n&&!s.has(n)&&s.set(n,t("The ladder that was chosen"));let a=Object.entries(Je).map(([r,{name:l}])=>q(r,l));return[J(t("Seeding"),"seeding_ladder_id",[...s],{value:n??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,l)=>J(t("{place} tie-break",{place:Z(l+1)}),"tie_breaks",[...a,q("",t("None"))],{value:e[l]??""})),i`<ul class="plain">
      ${Object.values(Je).map(({name:r,meaning:l})=>i`<li>
            <small><b>${r}</b><br />${l}</small>
          </li>`)}
    </ul>`]}var Un=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var _i=8,Ke=class{constructor(n,o){this.settings=n,this.shown=structuredClone(n.stages),this.firstGuess=o,this.typed={...n,players:o}}stagesIn=n=>({stages:this.shown.map((o,s)=>Js(n,s,o)),league:this.settings.league&&Qs(n)});follow=()=>{let n=document.querySelector("form");this.shown.forEach((a,r)=>Ks(a,r,new oo(n))),yt();let o=new oo(n),s=Math.min(re,Math.max(2,Math.floor(o.number("players"))));this.typed={...this.settings,...this.stagesIn(o),...ft(o),players:s},Ve()};#e(n){this.shown=n,yt(),this.follow()}fields(n){let{shown:o,typed:s}=this,{league:a}=this.settings,r=(m,d)=>{let u=d+1,h=s.stages.slice(0,d).map(({advance:y})=>y??re),f={index:d,isLast:u===o.length,isLeague:!!a,mostSeats:n,arriving:Math.min(re,...h)},g=()=>this.#e(o.filter(y=>y!==m)),$=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${$}>
          <div class="heading">
            <h3>${$}</h3>
            ${o.length>1?w(t("Remove"),g,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):c}
          </div>
          ${Hs(m,f)}
          ${a?Vs(a,s.stages[0].group_size??0):c}
          ${m.format==="knockout"?c:zs(m,d)}
        </div>
      `},l=()=>this.#e([...o,de("knockout",o[0].table_size)]);return i`
      ${Mt(o,m=>m,r)}
      ${a||o.length===_i?c:w(t("Add a stage"),l,{icon:"plus"})}
    `}preview(){let{stages:n,league:o,players:s}=this.typed,a=(r,l)=>i`<li>${Rn(this.typed,l)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${S(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:re,optional:!0})}
        <ol class="stage-list">
          ${js(n,s,!!o).map(a)}
        </ol>
        <p>${Mn(this.typed)}</p>
      </section>
    `}};async function ki(){if(be())return rn();let e=k()?.guest??!0?Ti:await xi();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var Ti=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${he("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function xi(){let[e,n]=await Promise.all([j(),Yn()]),o=new Ut(e,null),s=new Ke(Bn[0].settings,Bn[0].players),a=({name:m,hint:d,settings:u,players:h})=>{let f=()=>{s=new Ke(u,h),yt()};return i`
      <label class="tick">
        <input
          type="radio"
          name="template"
          ?checked=${u===s.settings}
          @input=${f}
        />
        <span><span class="label">${m}</span><small>${d}</small></span>
      </label>
    `},r=()=>i`
    ${Ae()} ${o.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${Bn.map(a)}
    </fieldset>
    ${me(s,s.preview())}
    <div>
      ${ue(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(o.title.max_players))}
      ${ue(t("Start and sign-up"),[Ln(s.settings),Pt(s.settings)])}
      ${ue(t("Clock and rounds"),me(s,Dn(s.settings)))}
      ${ue(t("Seeding and tie-breaks"),jn(s.settings,n))}
      ${ue(t("Map and rules"),o.optionFields("ladder_presets"))}
    </div>
  `,l=async m=>{let d={...xe(m),...s.stagesIn(m),...Gn(m,s.settings),...Wn(m,s.settings),...ft(m),...Un(m),title:o.title.key,options:Be(o.title,m)};Cn(d.stages);let{id:u}=await p("POST /v1/tournaments",{},d);await F(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${O(r(),t("Create tournament"),l,{kind:"card"})}
    </div>`}var Si=12;async function Oi({params:e}){let n=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!Pn(n))return Pe(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[o,s]=await Promise.all([j(),Yn()]),a=o.find(({key:l})=>l===n.title),r=ve(n)||!a?Ii(n):Ai(n,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${n.id}"><bdi>${n.name}</bdi></a>
        </header>
        ${me(n,r())}
      </div>
    `}}var Ii=e=>()=>O(ta(e),t("Save settings"),n=>na(e,Oo(xe(n),e)),{kind:"card"}),ta=({name:e,description:n,chat:o,private:s})=>Ae({name:e,description:n,chat:o,private:s});function Ai(e,n,o){let{league:s,member_count:a}=e,r=e.status!=="registering",l=r&&!s?null:new Ke(e,a>1?a:Si),m=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${m}</p>`:c} ${ta(e)}
    ${l?.preview()}
    <div>
      ${l&&ue(s?t("Divisions and seasons"):t("Stages"),l.fields(n.max_players))}
      ${r?ue(t("Late sign-up"),Pt(e)):ue(t("Start and sign-up"),[Ln(e),Pt(e)])}
      ${ue(t("Clock and rounds"),Dn(e))}
      ${r?c:ue(t("Seeding and tie-breaks"),jn(e,o))}
      ${ue(t("Map and rules"),qt(n,e.options))}
    </div>
  `,u=h=>{let f={...xe(h),...l?.stagesIn(h),...Wn(h,e),...ft(h),...!r&&{...Gn(h,e),...Un(h)}};Cn(f.stages??[]);let g=Oo(Be(n,h),e.options);return na(e,{...Oo(f,e),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${l?.follow}>
      ${O(d(),t("Save settings"),u,{kind:"card"})}
    </div>`}function Oo(e,n){let o=([s,a])=>JSON.stringify(a)!==JSON.stringify(n[s]);return Object.fromEntries(Object.entries(e).filter(o))}async function na({id:e},n){if(!Object.keys(n).length)return V(t("You changed nothing, so nothing was saved."));await p("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},n),V(t("Saved.")),await F(`/tournaments/${e}`)}function oa(e,n){let{stages:o,league:s,organiser_id:a,organiser_username:r,co_organisers:l,starts_at:m}=e,d=n.find(({key:f})=>f===e.title),h=le([...a&&r?[{account_id:a,username:r}]:[],...l]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${o.map((f,g)=>i`<li>${Rn(e,g)}</li>`)}
        </ol>
        <p>${Mn(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${Me([...h?[[t("Organised by"),h]]:[],...m?[[t("Start time"),E(m)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...d?Gt(d,e.options):[]])}
    </details>
  `}function sa({id:e,name:n,private:o}){if(o)return c;let s=`${location.origin}/tournaments/${e}`,a=()=>navigator.share({title:n,url:s}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${Dt(t("Link to this tournament"),s)}
    ${"share"in navigator?w(t("Share"),a):c}
  `}var qn=0,Ge=({progress:e})=>Array.from({length:e?.stage??0},(n,o)=>o+1),gt=(e,n)=>n.find(o=>String(o)===e.get("stage"))??n[n.length-1];function wt(e,n,o,s){let a=m=>m===qn?t("Overall"):Os(e,m),r=m=>F(`?${new URLSearchParams({view:n,stage:m})}`),l=o.map(m=>q(m,a(m)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${o.length>1?i`<div class="chooser">${me(n,J(e.league?t("Season"):t("Stage"),"stage",l,{value:s,onChange:r}))}</div>`:c}
  `}var[aa,Io]=[50,200],Y=aa,ra=()=>Y=aa;function ia(){return Y=1/0,C()}function fe(e){let n=()=>(Y+=Io,C());return e?w(t("Show more"),n,{kind:"quiet"}):c}async function Ee(e,n,o=()=>!1){let s=[];for(let a;a!==null&&!o(s);){let r=await p(e,{limit:Io,...n,after:a});s.push(...r.items),a=r.next}return s}var Hn=(e,n)=>Ee(e,{...n,limit:Math.min(Io,Y+1)},({length:o})=>o>Y),zn=({id:e},n)=>Ee("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:n});async function Jn({id:e},n,o){let s={tournament_id:e,stage:n,after:`${n}-${o-1}`,limit:1},{items:a,next:r}=await p("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var Nt=e=>[...new Set(e.map(({group:n})=>n))].sort((n,o)=>n-o).map(n=>[n,e.filter(({group:o})=>o===n)]);var Kn=({players:e})=>e.some(K),Ao=e=>!e.sealed||Kn(e),Qn=({tables:e})=>[...e.filter(Kn),...e.filter(n=>!Kn(n))],Vn=({absent:e,rank:n})=>e?t("absent"):n?Z(n):"";function Zn(e,{group:n,hasPoints:o,wentOn:s}){let{number:a,players:r,unseated:l,correction_reason:m}=e,d=t("Table {number}",{number:a}),u=r.every(({rank:f,points:g})=>f===null&&g!==null),h=f=>i`
    <li class=${K(f)?"mine":c}>
      ${Vn(f)?i`<small>${Vn(f)}</small>`:c}
      <span class="sitter">${Ue(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${G("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:c}
      ${o&&f.points!==null?i`<b>${la(f.points)}</b>`:c}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${n?i`<small>${n}</small>`:c}</h3>
        ${Ei(e)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(h)}
      </ol>
      ${l.length?i`<small>${t("Dealt again without {names}.",{names:le(l)})}</small>`:c}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:c}
      ${m?i`<small>${t("Corrected by an organiser:")} <bdi>${m}</bdi></small>`:c}
    </section>
  `}var la=e=>v("{points} pt","{points} pts",e,{points:we(e)});function Ei(e){if(!Ao(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let n=e.finished?t("See the game"):Kn(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${n}</a>`}function Xn({byes:e,bye_points:n,format:o}){if(!e.length)return c;let s=o==="knockout"?c:i`<b>${la(n)}</b>`;return i`
    <section class="card seating">
      <h3>${v("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${K(a)?"mine":c}><span class="sitter">${Ue(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var Eo=e=>Ge(e).filter(n=>qe(e,n).format==="knockout");async function ma(e){let n=Eo(e),o=(await Promise.all(n.map(a=>zn(e,a)))).flat(),s=(a,r)=>{let l=Pi(o[r+1]),m=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${m?t("Final"):ae(e,a.stage,a.round)}</h2>
        ${Qn(a).slice(0,Y).map(d=>Zn(d,{wentOn:l}))}
        ${Xn(a)}
      </div>
    `};return{file:n.length>1?"rounds.csv":`rounds.csv?stage=${n[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${o.map(s)}
      </div>
      ${fe(o.some(({tables:a})=>a.length>Y))}
    `}}var Pi=e=>new Set([...(e?.byes??[]).map(({account_id:n})=>n),...(e?.tables??[]).flatMap(({players:n,unseated:o})=>[...n.map(({counts_for:s})=>s),...o.map(({account_id:s})=>s)])]);var Ni=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),Ri=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function ca(e,n){let o=Ge(e).filter(f=>qe(e,f).format!=="knockout"),s=gt(n,o),[a,r]=await Promise.all([Ee("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),zn(e,s)]),l=r.map(Mi),m=qe(e,s).format==="round_robin",d=Nt(a),u=Nt(d.flatMap(([,f])=>f).slice(0,Y)),h=([f,g],$)=>{let[,y]=d[$],R=d.length>1?pt(e,f):"",N=m?y.map(te=>Bi(te,l)):Ci(l,y);return i`${R?i`<h3>${R}</h3>`:c}
    ${Li(R||t("Cross table"),g,N)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${wt(e,"cross-table",o,s)}
      <p class="faint">${m?Ni:Ri}</p>
      ${u.map(h)} ${fe(a.length>Y)}
    `}}var Mi=e=>({round:e,sittings:new Map(e.tables.flatMap(n=>n.players.map(o=>[o.counts_for,{table:n,own:o}])))}),da=(e,n)=>Ao(e)?i`<a href="/games/${e.game_id}">${n}</a>`:n,Bi=(e,n)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:o=>o===e?i`<span class="faint" aria-hidden="true">×</span>`:n.map(({sittings:s})=>{let[a,r]=[o,e].map(({account_id:l})=>s.get(l));return a&&a.table===r?.table?da(a.table,Fi(a.own,r.own)):c})});function Fi(e,n){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let o=Number(n.absent)-Number(e.absent)||(n.rank??0)-(e.rank??0);return o>0?i`<b>${Bt("won, in one letter","W")}</b>`:o<0?i`<span class="lost">${Bt("lost, in one letter","L")}</span>`:Bt("drew, in one letter","D")}function Ci(e,n){let o=new Map(n.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let l=g=>g.some($=>$.account_id===r),m=a.get(r);if(l(s.byes))return`${t("Bye")} · ${we(s.bye_points)}`;if(!m)return s.tables.some(({unseated:g})=>l(g))?t("absent"):"–";let{table:d,own:u}=m,h=d.players.filter(g=>g!==u).map(({counts_for:g})=>o.get(g)),f=u.points===null?t("In play"):[Vn(u),we(u.points)].filter(Boolean).join(" · ");return i`${da(d,f)}<small
          >${t("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function Li(e,n,o){let s=a=>i`
    <tr class=${K(a)?"mine":c}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${Ue(a)}</span>
      </th>
      <td><b>${we(a.points)}</b></td>
      ${o.map(({cell:r})=>i`<td>${r(a)}</td>`)}
    </tr>
  `;return i`
    <div class="card sideways crossing" role="region" aria-label=${e} tabindex="0">
      <table>
        <thead>
          <tr>
            <th>${t("Player")}</th>
            <th>${t("Points")}</th>
            ${o.map(({heading:a})=>i`<th>${a}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${n.map(s)}
        </tbody>
      </table>
    </div>
  `}var Gi={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function pa(e,n){let{your_game_id:o}=e,[s,...a]=ve(e)?[Wi(e,n)]:qo(e)?Di(e,n):ji(e);return o&&a.unshift(i`<a class="button primary" href="/games/${o}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||c}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:c}
  `}function Wi({status:e,winners:n},{line:o}){return e!=="finished"||!o?"":n.some(K)?t("You won. Well played!"):t("You came {place}.",{place:Z(o.position)})}function Di(e,n){let o=()=>p("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=n.queuePlace&&t("You are {place} on the waiting list.",{place:Z(n.queuePlace)});if(Ho(e))return[B(s,t("Check in before the start, or it starts without you.")),z(t("Check in"),o,{kind:"primary"}),ua(e)];if(n.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[B(s||Yi(e,n),a),ua(e)]}function Yi({progress:e,league:n,your_game_id:o},{line:s,hasBye:a,isSeated:r}){return e?o?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&n?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function ji(e){let{id:n,you:o,access:s,takes_entries:a,league:r,member_count:l,max_players:m}=e,d={tournament_id:n},u=b=>z(b,()=>p("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),h=l>=m;if(o?.status==="invited"){let b=()=>p("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}).then(()=>dt(e)),A=(h||!a)&&t("If you accept, you go on the waiting list.");return[B(t("You are invited."),A),u(t("Accept")),z(t("Decline"),b)]}let f=o?.left_reason,g=f?Gi[f]:"",$=o?.has_a_place&&!r;if(f==="replaced"||o?.status==="removed"&&!Le(e))return[g];if(!a&&!$)return[B(g,t("Sign-up has closed."))];let R=s==="open"||f&&f!=="asked"||Le(e),N=k();if(!N||N.guest)return[R?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${he("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${he("/sign-in")}>${t("Sign in")}</a>`];if(!R)return[B(g,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:N.username}))];if($)return[B(g,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let te=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[B(g,e.progress&&te),u(h?t("Join the waiting list"):t("Join"))]}function ua(e){let{id:n,you:o,your_game_id:s,progress:a,access:r,waiting_count:l}=e,m=T(u=>p("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:n,if_status:o?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")}).then(()=>dt(e))),d={title:t("Withdraw from this tournament?"),text:B(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),l&&o?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!Le(e)&&t("You will need a new invitation to return.")),fields:s?P(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return w(t("Withdraw"),()=>I(d,m),{kind:"quiet"})}var eo=500,Po={id:"",stretches:new Map};async function ha(e){let n=[];for(let r=Math.floor(e.last_feed_seq/eo);r>=0&&n.length<=Y;r--)n.push(...await Ui(e,r));let o=n.slice(0,Y),s=n.length>o.length,a=r=>{let l=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${fa(e,r)}</span>
          ${l?i`<span class="said quoted" dir="auto" .textContent=${l}></span>`:c}
          <small
            >${E(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:c}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${_(o.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${fe(s)}
    `}}async function Ui(e,n){Po.id!==e.id&&(Po={id:e.id,stretches:new Map});let{stretches:o}=Po,s=o.get(n);if(s)return s;let a={tournament_id:e.id,after:String(n*eo),limit:eo},{items:r}=await p("GET /v1/tournaments/{tournament_id}/feed",a),l=r.filter(m=>fa(e,m)).reverse();return r.length===eo&&o.set(n,l),l}function fa(e,n){let o=le(n.players);switch(n.type){case"announced":case"ruling_made":return nn(n);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:o});case"member_left":return qi(n.data.reason,o);case"settings_changed":return Hi(n.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:ae(e,n.data.stage,n.data.round)});case"round_finished":return t("{round} ended.",{round:ae(e,n.data.stage,n.data.round)});case"stage_finished":return n.data.is_a_season&&t("Season {number} was won by {names}.",{number:n.data.stage,names:o});case"tournament_finished":return v("The winner is {names}.","The winners are {names}.",n.players.length,{names:o});case"tournament_cancelled":return t("The tournament was called off.")}}var qi=(e,n)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:n}),not_checked_in:t("{names} did not check in.",{names:n}),removed:t("{names} was removed.",{names:n}),replaced:t("{names} was replaced.",{names:n})})[e]??t("{names} withdrew.",{names:n});function Hi(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}function to(e,n,o,s,a=""){let r=`/v1/tournaments/${e.id}/${n}`,l=d=>{d.preventDefault();let u=`GET ${r}`;Wo(d,()=>ot(Qe(u,{}),o))},m=e.private?l:null;return i`<a class=${a} href=${r} download=${o} @click=${m}>${s}</a>`}var No={basis:"",part:{}};async function ga(e){let{you:n,progress:o,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,l=JSON.stringify([n,o,s,r,o?.round_running||a]);return l!==No.basis&&(No={basis:l,part:await zi(e)}),No.part}async function zi(e){let{id:n,you:o,progress:s,your_game_id:a}=e,r={tournament_id:n},l=u=>u.some(K);if(o?.status==="waiting")return{queuePlace:(await Ee("GET /v1/tournaments/{tournament_id}/members",r,l)).filter(({status:h})=>h==="waiting").findIndex(K)+1};if(!s||!o?.has_a_place||a)return{};let[m,d]=await Promise.all([Ee("GET /v1/tournaments/{tournament_id}/standings",r,l),s.round_running?Jn(e,s.stage,s.round):null]);return{line:m.find(K),hasBye:d?.round?.byes.some(K),isSeated:d?.round?.tables.some(({players:u})=>l(u))}}function wa(e){let{status:n,progress:o,starts_at:s}=e,[a,r]=Ji(e),l=o?o.round_deadline??o.next_round_at:s,m=l&&!ve(e)&&et(l)>0;return i`
    <div class="heading wrapping">
      <h2>${n==="finished"?G("trophy"):c} ${a}</h2>
      ${m?i`<span class="pill">${Ne(l)}</span>`:c}
    </div>
    <p>
      ${r}
      ${m?to(e,"calendar.ics","tournament.ics",t("Add to calendar")):c}
    </p>
  `}function Ji(e){let{status:n,progress:o,winners:s,finished_at:a}=e;if(a){let u={date:X(a)};return n==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:le(s)}),t("It ended on {date}.",u)]}if(!o)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),Ki(e)];let{stage:r,round:l,rounds:m,round_deadline:d}=o;return o.round_running?[m?t("Round {round} of {rounds}",{round:l,rounds:m}):ae(e,r,l),d?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:E(d)}):t("The round ends when its last game does.")]:[Vi(e,o),Qi(e,o)]}function Ki(e){let{starts_at:n,check_in_seconds:o,check_in_open:s,member_count:a,max_players:r,waiting_count:l}=e,m=n&&new Date(Date.parse(n)-1e3*o).toISOString();return B(r<re&&v("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),l&&v("{count} player waits for a place.","{count} players wait for a place.",l),n&&t("It starts on {time}, in your time zone.",{time:E(n)}),!n&&(Le(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),m&&o&&!s&&t("Players must check in, from {time}.",{time:E(m)}))}function Vi(e,{stage:n,round:o,stage_finished:s}){return!o&&!s?t("About to begin"):t("{round} is over",{round:s?ze(e,n):ae(e,n,o)})}function Qi(e,{next_round_at:n,next_round_paired:o,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:le(e.winners)});return n?B(r,a?t("The next season starts on {time}.",{time:E(n)}):t("The next round starts on {time}.",{time:E(n)})):!o||!e.review_pairings?B(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):B(r,Le(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var Zi={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function va({id:e,progress:n,check_in_open:o}){let s=await Hn("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,Y),r=l=>{let m=[K(l)&&t("you"),l.bot_level&&t("a house bot"),l.seed&&t("seed {seed}",{seed:l.seed}),l.status==="waiting"&&t("on the waiting list"),l.left_reason&&Zi[l.left_reason]];return i`
      <a class="row" href=${ye(l.username)}>
        <span class="lines"
          ><b><bdi>${l.username}</bdi></b
          ><small>${m.filter(Boolean).join(", ")}</small></span
        >
        ${o&&l.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:c}
      </a>
    `};return{file:n?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${_(a,r,t("Nobody has joined yet."))} ${fe(s.length>a.length)}
    `}}var Xi=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function ya(e,n){let o=Ge(e),s=gt(n,o),a=s===e.progress?.stage?e.progress.round:0,r=Number(n.get("round")?.match(/^\d{1,3}$/))||a||1,{round:l,hasNext:m}=await Jn(e,s,r),d=!e.league&&He(e.stages,s-1),u=(h,f,g)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${g}
      >${G(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${wt(e,"rounds",o,s)}
      <div class="heading">
        <h2>${d?t("Final"):t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?u(r-1,"chevron-left",t("Previous round")):c}
          ${m?u(r+1,"chevron-right",t("Next round")):c}
        </div>
      </div>
      ${l?el(e,l):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function el(e,n){let{tables:o,format:s}=n,a=ht(e,o),r=l=>Zn(l,{group:a(l),hasPoints:s!=="knockout"});return i`
    ${o.some(({sealed:l})=>l)?i`<p class="note">${Xi}</p>`:c}
    <div class="seatings">${Qn(n).slice(0,Y).map(r)} ${Xn(n)}</div>
    ${fe(o.length>Y)}
  `}var $a="GET /v1/tournaments/{tournament_id}/standings",tl={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},nl={left:t("withdrawn"),removed:t("removed")};async function _a(e,n){let{id:o,league:s,status:a}=e,r=Ge(e),l=!s&&r.length>1?[qn]:[],m=a==="finished"?[...r,...l]:[...l,...r],d=gt(n,m),u=d===qn?null:qe(e,d),h={tournament_id:o,stage:d||void 0},f=u?.format==="round_robin"&&!s,g=await(f?Ee($a,h):Hn($a,h));f&&g.sort((N,te)=>N.group-te.group);let $=!!u&&g.some(({group:N})=>N>1),y=g.slice(0,Y),R=([N,te])=>i`
    <h3>${pt(e,N)}</h3>
    ${ba(e,u,te,pt(e,N))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${wt(e,"standings",m,d)}
      ${$?Nt(y).map(R):ba(e,u,y)}
      ${fe(g.length>y.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?Xs(e,u,$):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function ba(e,n,o,s){let a=n&&n.format!=="knockout",r=a?e.tie_breaks.map(m=>Je[m]):[],l=m=>i`
    <tr class=${K(m)?"mine":c}>
      <td class="number">${s?m.group_position:m.position}</td>
      <th scope="row">
        ${Ue(m)} ${ol(m,!!n)}
        <small
          >${[nl[m.status],n&&Zs(m)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${we(m.points)}</b></td>`:c}
      ${n?i`<td class="number">${m.wins}/${m.games}</td>`:i`<td class="number faint"><small>${ze(e,m.stage)}</small></td>`}
      ${r.map(({valueOf:d})=>i`<td class="number roomy">${d(m)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          ${a?i`<th class="number">${t("Points")}</th>`:c}
          <th class="number">${n?t("Won"):t("Reached")}</th>
          ${r.map(({name:m})=>i`<th class="number roomy">${m}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${o.map(l)}
      </tbody>
    </table>
  `}function ol({has_won:e,fate:n},o){return e?i`<span class="pill bright">${t("winner")}</span>`:!n||!o?c:i`<span class="pill ${n==="advanced"||n==="promoted"?"gained":"faint"}"
    >${tl[n]}</span
  >`}var[sl,al]=[3e3,15e3],Ro=200;function ka(e,n){if(n.aborted)return;let o=async()=>{if(document.hidden)return;let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!n.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&C()},s=setInterval(o,rl(e)?sl:al);n.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",o,{signal:n}),Ze.whenAnyComes(o,n)}function rl({clock:e,progress:n,finished_at:o,member_count:s,review_pairings:a}){let r=n&&!n.round_running&&!n.next_round_at&&!(a&&n.next_round_paired);return!o&&s<=Ro&&(e.bank_seconds<=D||r)}function il(e){let{progress:n}=e,o=Eo(e).length;return[["standings",t("Standings"),_a,n],["rounds",t("Rounds"),ya,n],["bracket",t("Bracket"),ma,o],["cross-table",t("Cross table"),ca,n&&n.stage>o],["players",t("Players"),va,!0],["news",t("News"),ha,!0]].filter(([,,,a])=>a).map(([a,r,l])=>({key:a,name:r,read:l}))}async function ll({params:e,query:n,signal:o,isReload:s}){s||ra();let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=il(a),l=r.find(({key:$})=>$===n.get("view"))??r[0],[m,d,u,h]=await Promise.all([j(),ga(a),l.read(a,n),ve(a)||a.member_count>Ro?[]:Fe(a)]);ka(a,o);let f=$=>i`<a href="?view=${$.key}" aria-current=${$===l?"page":c}
      >${$.name}</a
    >`,g=i`<div class="stack aside">
    ${sa(a)} ${oa(a,m)}
  </div>`;return{title:a.name,view:()=>i`
      ${ml(a,m)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${wa(a)} ${pa(a,d)} ${as(h)}
        </section>
        ${a.progress?c:g}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${Bo(u.view)} ${cl(a,u)}
        </div>
        ${a.progress?g:c}
      </div>
    `}}function ml(e,n){let{id:o,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${Nn(e,n)}</p>
      </div>
      ${Pn(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${o}/organise"
                >${G("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${o}/settings"
                >${G("settings")}${t("Edit")}</a
              >
            </div>`:c}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:c}
  `}var cl=(e,{file:n})=>i`
  <div class="actions">
    ${n?to(e,n,n.split("?")[0],[G("download"),t("Download as CSV")],"button small"):c}
    ${w(t("Print"),()=>ia().then(()=>print()),{kind:"small"})}
  </div>
`;export{xa as openAbout,Ka as openAdmin,hr as openLadder,vr as openLadders,xr as openMember,Jr as openNewLadder,ki as openNewTournament,Wr as openOrganising,Pa as openSetup,ll as openTournament,ii as openTournamentOrganising,Oi as openTournamentSettings,mi as openTournaments};
