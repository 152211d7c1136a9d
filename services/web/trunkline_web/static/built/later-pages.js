// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as V,$b as q,A as Pt,Aa as T,Ab as me,B as v,Ba as Q,Bb as fe,C as xe,Cb as ne,D as ye,Da as Bo,Db as Le,Eb as ge,Fa as Ft,Fb as tt,H as No,Ha as Ct,I as p,Ia as M,J as Nt,Ja as Y,Ka as x,L as Rt,La as U,N as k,Oa as Z,Pa as Qe,Qa as Ze,Qb as Xn,R as Ro,Ra as Ee,Rb as wt,Sa as Xe,Sb as nt,Ta as X,Tb as Wt,U as Mt,Ua as E,Ub as ot,Va as et,Vb as Yt,Wb as Dt,Xb as jt,Y as Ke,Yb as Re,Za as Fo,Zb as Ut,_ as L,_a as Co,_b as qt,ac as Ht,ba as H,ca as G,dc as zt,ea as j,ec as Go,f as i,fa as Bt,fc as Wo,g as Qn,gc as eo,h as c,ja as be,k as le,kb as Zn,l as At,lb as O,m as Et,mb as S,na as Ve,nb as ee,o as Je,oa as Se,ob as Pe,p as ft,pb as J,q as Eo,qb as R,sb as Lo,ta as W,tb as Lt,u as $e,ua as F,ub as Gt,v as Po,va as _e,vb as I,w as pe,wa as w,xb as Ne,y as gt,ya as Mo,yb as _,z as t,za as z,zb as C}from"./chunk.js";var Ge={terms:t("Terms of use"),privacy:t("Privacy notice")};async function wa({params:{document:e}}){if(e)return $a(await p("GET /v1/server/documents/{document}",{document:e}));let{name:n,contact:o,documents:s}=await be(),a=t("About {name}",{name:n}),r=s.map(l=>i`<a class="button" href="/about/${l}">${Ge[l]}</a>`);return{title:a,view:()=>i`
      <section class="card narrow">
        <h1>${a}</h1>
        <h2>${t("Whom to write to")}</h2>
        <p class="written">${o?va(o):t("The host has named nobody yet.")}</p>
        ${r.length?i`<div class="actions">${r}</div>`:c}
      </section>
    `}}var va=e=>e.split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/).map((n,o)=>o%2?i`<a href="mailto:${n}">${n}</a>`:n),$a=({name:e,text:n,changed_at:o})=>({title:Ge[e],view:()=>i`
    <section class="card narrow">
      <h1>${Ge[e]}</h1>
      <p class="faint">${t("Last changed on {date}",{date:X(o)})}</p>
      <p class="written" dir="auto">${n}</p>
    </section>
  `});var Yo={open:t("Anyone"),invitation:t("People whom a member invites"),closed:t("Only people whom an admin invites")},Jt=({name:e,contact:n})=>[S(t("The site's name"),"name",{value:e,hint:t("It heads every page.")}),S(t("Whom players can write to"),"contact",{value:n,optional:!0,hint:t("Such as an email address. Everyone can read it, and it goes with every warning.")})],Kt=e=>({name:e.text("name"),contact:e.text("contact")}),Vt=e=>[e.registration_is_fixed?i`<p class="note">
        ${t("Who may sign up is fixed by the setting TRUNKLINE_REGISTRATION: {who}.",{who:Yo[e.registration]})}
      </p>`:J(t("Who may sign up"),"registration",Object.entries(Yo),{value:e.registration}),R(t("Private"),"private",{on:e.private,hint:t("Nothing shows to anyone who is not signed in, and there are no guests.")}),R(t("Guests may play"),"guests",{on:e.guests,hint:t("They need no account.")}),R(t("Chat at tables"),"chat",{on:e.chat,hint:t("Children in kid mode have only set phrases in any case.")})],Qt=e=>({registration:e.text("registration")||void 0,private:e.isOn("private"),guests:e.isOn("guests"),chat:e.isOn("chat")});async function vt(e,n){let o=Object.entries(n).filter(([s,a])=>a!==e[s]);return await p("PATCH /v1/admin/site",{},Object.fromEntries(o)),be()}var ya=1e3,ba=90,st=null;function Zt(e){let n=async s=>{st=await p("POST /v1/admin/test-mails",{},{email:s.text("email")});for(let a=0;st.status==="pending"&&a<ba;a++)Je(),await Rt(ya),st=await p("GET /v1/admin/test-mails/{mail_id}",{mail_id:st.id});await e()},o=S(t("Send a test mail to"),"email",{type:"email",value:k()?.email,autocomplete:"email"});return i`
    ${O(o,t("Send a test mail"),n,{button:""})}
    <div role="status">
      ${st?i`<p class="note written">${_a(st)}</p>`:c}
    </div>
  `}function _a({status:e,address:n,error:o}){return e==="pending"?t("Waiting for the mail server…"):e==="failed"?t("It could not be sent: {error}",{error:o??""}):e==="sent"?t("The mail server has taken it. Look in {address}, and in its spam folder.",{address:n}):t("It was not sent, since no mail server is set up.")}var to={name:xa,doors:Sa,mail:Oa};async function ka({params:{step:e}}){let n=k()&&await Mt(),o=location.hash.slice(1);if(!n?.admin&&!o)return Ve(t("This link is incomplete"),t("Open the whole link that the server printed when it started."));if(n?.admin&&e==="done")return Ia();let s=e in to?e:"name",[a,r]=n?.admin?await to[s](await be()):Ta(o,n),l=n?.admin?Object.keys(to).indexOf(s)+2:1;return{title:a,view:()=>i`
      <div class="narrow stack">
        <p class="faint">${t("Setting up: step {number} of 4",{number:l})}</p>
        <h1>${a}</h1>
        <div class="card">${r()}</div>
      </div>
    `}}function Ta(e,n){let o=()=>W("/setup/name",{replace:!0});if(n&&!n.guest){let r=()=>p("POST /v1/setup/promotion",{},{code:e}).then(o),l=i`<p>${t("You are signed in as {name}.",{name:n.username})}</p>`;return[t("Become the admin"),()=>O(l,t("Make this account the admin"),r)]}let s=async r=>{let l=r.text("username"),m=r.text("email")||null;await Ro({code:e,username:l,email:m,password:r.exact("password")}),await o()},a=[i`<p class="faint">
      ${t("This account will run the server, and can play too. If you have one already, sign in and open this link again.")}
    </p>`,S(t("Username"),"username",{autocomplete:"username"}),Lo("new"),S(t("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0})];return[t("Make the admin's account"),()=>O(a,t("Next"),s)]}function xa(e){let n=o=>vt(e,Kt(o)).then(()=>W("/setup/doors"));return[t("Name your site"),()=>O(Jt(e),t("Next"),n)]}function Sa(e){let n=s=>vt(e,Qt(s)).then(()=>W("/setup/mail")),o=i`<p class="faint">
    ${t("For a family or a school, choose “Only people whom an admin invites”, and tick Private. You can change all of this later.")}
  </p>`;return[t("Who may join?"),()=>O([o,Vt(e)],t("Next"),n)]}async function Oa(){let{mail:e}=await Bt(),n=i`
    <p>
      ${t("This server sends no mail yet. A family or a class can do without, since a parent or a teacher can reset passwords.")}
    </p>
    <p class="faint">
      ${t("To send mail, set TRUNKLINE_SMTP_URL and TRUNKLINE_MAIL_FROM to your mail provider's details, and start the server again. The Health page can then send a test.")}
    </p>
  `,o=()=>i`
    ${e==="sent"?Zt(()=>{}):n}
    <div class="actions"><a class="button primary" href="/setup/done">${t("Finish")}</a></div>
  `;return[t("Try the mail"),o]}function Ia(){let e=[["/groups",t("Set up a family or a class"),t("Accounts for children, with sign-in cards.")],["/admin/invitations",t("Invite people"),t("A link or a QR code, or a whole spreadsheet.")],["/admin/site",t("Write your terms and privacy notice"),t("There are drafts to start from.")],["/admin/health",t("See that all is well"),t("Backups, the disk, mail and the rest.")]],n=([o,s,a])=>i`<a class="row" href=${o}>${C(s,a)}${L("chevron-right")}</a>`;return{title:t("Your server is ready"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("Your server is ready")}</h1>
        <p>${t("The Admin button at the top leads to all of its settings.")}</p>
        ${_(e,n,"")}
      </div>
    `}}async function Do(){let{announcements:e}=await be(),n=T(async s=>{let a={text:s.text("text"),seconds:s.seconds("seconds")??0};await p("POST /v1/admin/announcements",{},a),s.clear()}),o=[Pe(t("What to tell everyone"),"text",""),ee(t("Show it for"),"seconds",{value:7*x,units:[x,Y],min:M,max:365*x})];return()=>i`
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
        ${_(e,Aa,t("Nothing is being announced."))}
      </section>
    </div>
  `}var Aa=({id:e,text:n,ends_at:o})=>i`
  <div class="row">
    ${C(i`<span class="written">${n}</span>`,t("Until {time}",{time:E(o)}))}
    ${z(t("Take down"),()=>p("DELETE /v1/admin/announcements/{announcement_id}",{announcement_id:e}),{kind:"small"})}
  </div>
`;var Uo=100,Ea=250,Xt="",jo=0;function at({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,Uo);return n||(Xt=o),o}var rt=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${Uo}
      .value=${At(Xt)}
      @input=${Pa}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:c}</div>
  </div>
`;function Pa({target:e}){Xt=e.value,clearTimeout(jo),jo=setTimeout(()=>{if(!e.isConnected)return;let n=Xt.trim(),o=n?`?${new URLSearchParams({search:n})}`:location.pathname;history.replaceState(history.state,"",o),F()},Ea)}async function qo(e){let n=await H("GET /v1/admin/competitions",{search:at(e)});return()=>i`
    ${rt(!1)} ${_(n.items,Na,t("Nothing has that name."))} ${Q(n)}
  `}function Na({id:e,kind:n,name:o,organiser_username:s,member_count:a,over:r,private:l}){let m=`/${n}s/${e}`,d=[n==="ladder"?t("Ladder"):t("Tournament"),v("{count} member","{count} members",a),s&&t("run by {name}",{name:s}),l&&t("private"),r&&t("over")],u=i`<a href=${m}><bdi>${o}</bdi></a>`,h=i`<a
    class="button small"
    href="${m}/organise"
    aria-label=${t("Manage {name}",{name:o})}
    >${t("Manage")}</a
  >`;return i`<div class="row">
    ${C(u,d.filter(Boolean).join(" · "))} ${k()?.admin?h:c}
  </div>`}var Ho={open:t("Waiting for players"),running:t("Being played"),finished:t("Finished"),cancelled:t("Cancelled")};async function zo(e){let n=Object.fromEntries((await j()).map(({key:m,name:d})=>[m,d]));if(e.params.item)return Ra(e.params.item,n);let o=at(e),s=/\/games\/([^/?#\s]+)/.exec(o)?.[1],r=await H("GET /v1/admin/games",s?{game_id:s}:{username:o||void 0}).catch(m=>{if(m instanceof ye&&[404,422].includes(m.status))return null;throw m}),l=m=>i`
    <a class="row" href="/admin/games/${m.id}">
      ${C(U(m.usernames),[n[m.title],m.competition_name,Ho[m.status],Xe(m.updated_at)].filter(Boolean).join(" · "))}
      ${L("chevron-right")}
    </a>
  `;return()=>i`
    <p class="faint">${t("Type a player's whole name, or paste the address of a game.")}</p>
    ${rt(!r&&t("No player has exactly that name."))}
    ${r?[_(r.items,l,t("No games.")),Q(r)]:c}
  `}async function Ra(e,n){let[o]=(await p("GET /v1/admin/games",{game_id:e})).items;if(!o)throw new ye({status:404});let s=null,a=async()=>s=await G("GET /v1/admin/games/{game_id}/messages",{game_id:e}),r=({id:m,username:d,text:u,at:h})=>{let f={title:t("Remove this message?"),text:u,yes:t("Remove")},g=no(f,y=>p("POST /v1/admin/games/{game_id}/messages/{message_id}/remove",{game_id:e,message_id:Number(m)},y).then(a));return i`<div class="row">
      ${C(i`<span class="written">${u}</span>`,`${d} · ${E(h)}`)}
      ${w(t("Remove"),g,{kind:"small"})}
    </div>`},l=[[t("Game"),n[o.title]],[t("Status"),Ho[o.status]],[t("Part of"),o.competition_name??t("No ladder or tournament")],[t("Created"),E(o.created_at)]];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${U(o.usernames)}</h2>
        ${Ne(l)}
        <div class="actions">
          ${o.visibility==="public"?i`<a class="button" href="/games/${o.id}">${t("Watch")}</a>`:c}
          ${k()?.admin?Ma(o):c}
        </div>
      </section>
      <section class="card">
        <h2>${t("Chat")}</h2>
        <p class="faint">${t("Reading it goes in the audit log.")}</p>
        ${s?_(s,r,t("Nothing was said.")):i`<div class="actions">${w(t("Read the chat"),a)}</div>`}
      </section>
    </div>
  `}function Ma({id:e,status:n,competition_name:o}){let s=no({title:t("End this game?"),text:t("The scores stand as they are, and the result counts."),yes:t("End the game")},T(l=>p("POST /v1/admin/games/{game_id}/end",{game_id:e},l))),a=no({title:t("Annul this game?"),text:t("It will count for nothing. A ladder or tournament shows your reason to its members."),yes:t("Annul the game")},T(l=>p("POST /v1/admin/games/{game_id}/annul",{game_id:e},l))),r=["open","running"].includes(n)||n==="finished"&&o;return[n==="running"?w(t("End it now"),s):c,r?w(t("Annul"),a):c]}var no=(e,n)=>()=>I({...e,fields:S(t("Why"),"reason")},o=>n({reason:o.text("reason")}));var Ba=2e3,Jo={workers:t("Workers"),backups:t("Backups"),disk:t("Disk"),mail:t("Mail"),push:t("Push messages"),address:t("Address")},Fa={well:t("Well"),warning:t("Have a look"),failing:t("Failing")};async function Ko({signal:e}){let[{findings:n,backups:o},s,{mail:a}]=await Promise.all([p("GET /v1/admin/health",{}),p("GET /v1/admin/parked-jobs",{limit:20}),Bt()]);_e(e);let r=({part:m,code:d})=>m==="workers"&&s.items.length?La(s.items):m==="backups"&&d!=="off"?Ga(o):m==="mail"&&a==="sent"?Zt(F):c,l=n.filter(({status:m})=>m==="failing").length;return()=>i`
    <p role="status">
      ${l?v("{count} part of the server is failing.","{count} parts of the server are failing.",l):t("Nothing is failing.")}
    </p>
    <div class="columns">${n.map(m=>Ca(m,r(m)))}</div>
  `}var Ca=({part:e,status:n,summary:o,advice:s},a)=>i`
  <section class="card finding ${n}" aria-label=${Jo[e]??e}>
    <header class="heading">
      <h2>${Jo[e]??e}</h2>
      <span class="pill">${Fa[n]}</span>
    </header>
    <p>${o}</p>
    ${s?i`<p class="faint">${s}</p>`:c} ${a}
  </section>
`,La=e=>i`
  ${_(e,({key:n,last_error:o})=>i`<div class="row written">${C(n,o??t("Its worker died."))}</div>`,"")}
  <div class="actions">
    ${z(t("Try them again"),()=>p("POST /v1/admin/parked-jobs/retry",{},{}))}
  </div>
`;function Ga(e){let n=async()=>{await p("POST /v1/admin/backups",{}),V(t("The backup will be listed here once it has been checked.")),await Rt(Ba)},o=s=>Math.max(.1,s/1e6).toLocaleString(gt,{style:"unit",unit:"megabyte",maximumFractionDigits:1});return i`
    ${Ne(e.slice(0,10).map(({made_at:s,bytes:a})=>[E(s),o(a)]))}
    <div class="actions">${z(t("Back up now"),n)}</div>
  `}function Vo(e,{name:n,contact:o}){let s={name:n,contact:o||t("[whom to write to]")},a=[t("{name} is a place to play board games. Be kind to the people whom you meet here.",s),t("Do not insult, threaten or pester anyone. Do not use a name or write a message that is hateful or sexual, and never ask a child for personal details."),t("Play your own turns. A program may play only from an account that is marked as a bot."),t("If someone breaks these rules, use Report on their message or their profile. Moderators may warn, mute, rename, suspend or delete an account, and will say why."),t("Questions and appeals go to {contact}.",s)],r=[t("{name} is run by [your name or organisation]. Write to {contact} about your data.",s),t("The server keeps your username, a hash of your password, your email address if you give one, your games and messages, and the names of the devices on which you are signed in. It uses them only to run the games. There are no advertisements and no tracking."),t("Your internet address is used to limit how often a request can be made. One cookie keeps you signed in."),t("Other players see your username and your public games. Chat is read by those at the table. Moderators can read it too, and so can the organisers of a ladder or tournament in which it was written."),t("If you switch on mail or push messages, they pass through the companies that deliver them."),t("In Settings you can download all of your data, or delete your account. Your opponents then keep their games, without your name. Backups hold deleted data for about a week more, and a report keeps a copy of what was reported until some time after it is dealt with.")];return(e==="terms"?a:r).join(`

`)}async function Qo(){let e=await be(),n=await Promise.all(e.documents.map(r=>p("GET /v1/server/documents/{document}",{document:r}))),o=Object.fromEntries(n.map(({name:r,text:l})=>[r,l])),s=T(async r=>{await vt(e,{...Kt(r),...Qt(r)}),V(t("Saved."))}),a=Object.keys(Ge).map(r=>Wa(r,o[r]??"",e));return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${t("Name, and who may join")}</h2>
        ${O([Jt(e),Vt(e)],t("Save"),s)}
      </section>
      <div class="stack">${a.map(r=>r())}</div>
    </div>
  `}function Wa(e,n,o){let s=n,a=T(async l=>{await p("PUT /v1/admin/documents/{document}",{document:e},{text:l.text("text")}),V(t("Saved."))}),r=w(t("Start from a draft"),()=>s=Vo(e,o));return()=>i`
    <section class="card long-text">
      <h2>${Ge[e]}</h2>
      <p class="faint">
        ${t("Plain text, linked from the foot of every page. Leave it empty to have none.")}
      </p>
      ${O(Pe(Ge[e],"text",s),t("Publish"),a,{button:"",beside:s?c:r})}
    </section>
  `}var Zo=[["games",t("Games"),"moderator",zo],["competitions",t("Competitions"),"moderator",qo],["announcements",t("Announcements"),"admin",Do],["site",t("Site"),"admin",Qo],["health",t("Health"),"admin",Ko]];async function Ya(e){if(!k())return Se(401);let n=await Mt(),o=Zo.filter(([,,u])=>n.admin||n[u]),{section:s=o[0]?.[0]}=e.params,[,a,,r]=o.find(([u])=>u===s)??[];if(s&&!Zo.some(([u])=>u===s))return Se(404);if(!a||!r)return Ve(t("Not for this account"),t("This page is for those who run the server."));let l=await r(e),m=o.map(([u,h])=>i`<a href="/admin/${u}" aria-current=${u===s?"page":c}
        >${h}</a
      >`),d=n.admin?t("Admin"):t("Moderation");return{title:a,view:()=>i`
      <div class="stack admin">
        <h1>${d}</h1>
        <nav class="tabs" aria-label=${d}>${m}</nav>
        ${l()}
      </div>
    `}}var ie=e=>U(e.map(({username:n})=>`⁨${n}⁩`));function en(e){let{players:n}=e,o=ie(n);return e.type==="announced"?t("{names} wrote to everyone:",{names:o}):{clocks_paused:t("An organiser paused the clocks of {names}.",{names:o}),clocks_resumed:t("An organiser resumed the clocks of {names}.",{names:o}),time_added:t("An organiser gave {time} more to {names}.",{names:o,time:Qe(e.data.seconds??0)}),game_ended:t("An organiser ended the game of {names} on its scores.",{names:o}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:o}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:ie(n.slice(0,1)),newcomer:ie(n.slice(1))}),table_reseated:t("An organiser had a table dealt again for {names}.",{names:o}),result_corrected:t("An organiser corrected the result of {names}.",{names:o})}[e.data.ruling]??t("An organiser made a ruling on {names}.",{names:o})}var $t=1e3,[Da,ja]=[2,50],tn={id:"",through:0,notices:[]};async function Me(e){if(!e.organiser_id)return[];let{at:n,where:o}=ne(e),{id:s,through:a,notices:r}=tn.id===e.id?tn:{id:e.id,through:await Ua(e),notices:[]},l=await G(`GET ${n}/feed`,{...o,after:String(a)},$t),m=l.filter(d=>d.type==="announced"||d.type==="ruling_made");return tn={id:s,through:l.at(-1)?.seq??a,notices:[...m.reverse(),...r]},tn.notices}async function Ua(e){if("last_feed_seq"in e)return Math.max(0,e.last_feed_seq-$t);let n=async a=>{let r={ladder_id:e.id,after:String(a),limit:1};return(await p("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[o,s]=[0,$t];for(;await n(s);)[o,s]=[s,2*s];for(;s-o>$t/2;){let a=(o+s)/2;await n(a)?o=a:s=a}return Math.max(0,s-$t)}function it(e){let n=e.find(({type:a})=>a==="announced"),o=e.filter((a,r)=>r<Da||a===n),s=e.filter(a=>!o.includes(a)).slice(0,ja);return i`
    ${o.length?_(o,oo,""):c}
    ${s.length?i`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${_(s,oo,"")}
          </details>`:c}
  `}function Xo(e){let n=e.find(({type:o})=>o==="announced");return n?_([n],oo,""):c}var oo=e=>i`
  <div class="row">
    <span class="lines">
      <small>${Xe(e.at)} · ${en(e)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${e.type==="announced"?e.data.text:e.data.reason}
      ></span>
    </span>
  </div>
`;function nn(e){let{at:n,where:o}=ne(e),s=T(async r=>{let l=r.text("text").replaceAll(`\r
`,`
`);await p(`POST ${n}/announcements`,o,{text:l}),r.clear(),V(t("Your message is sent."))}),a=Pe(t("It goes to every member's inbox, and anyone can read it"),"text","");return O(a,t("Send to all"),s,{button:""})}var so=e=>e.holds.map(n=>i`<p class="note"><span>${qa(n,e)}</span></p>`);function qa({reason:e,until:n},{season:o,table_size:s,member_count:a,you:r}){let l={when:n?E(n):"",number:o?.number??0};switch(e){case"ladder_paused":return t("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return t("Season {number} is nearly over, so no new game starts until it closes on {when}.",l);case"season_closing":return t("Season {number} is closing. Its last games are being scored.",l);case"too_few_members":return v("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return t("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return xe("You are on <link>vacation</link>, so you get no new game until {when}.",{...l,link:m=>i`<a href="/settings/vacation">${m}</a>`});case"resting":return t("You resigned too many games before your opponent had moved, so you get no new one until {when}.",l);case"enough_games":return v("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return t("No new game starts for now.")}}var es=(e,n)=>i`
  <section class="card" aria-label=${t("Your membership")}>
    ${e.you&&ot(e.you)?Ja(e,e.you,n):[Ha(e),so(e)]}
  </section>
`;function Ha(e){let{id:n,you:o,access:s}=e,a=o?.status==="invited",r=s==="open"&&o?.status!=="removed";if(!a&&!r&&!ge(e))return za(e);let l={ladder_id:n},m=()=>p("POST /v1/ladders/{ladder_id}/join",l,{}),d=()=>p("POST /v1/ladders/{ladder_id}/leave",{...l,if_status:"invited"});return k()?.guest??!0?i`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${pe("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${pe("/sign-in")}>${t("Sign in")}</a>
      </div>
    `:i`
    <p>${a?t("You are invited to this ladder."):t("You are not in this ladder.")}</p>
    <div class="actions">
      ${z(t("Join the ladder"),m,{kind:"primary"})}
      ${a?z(t("Decline"),d):c}
    </div>
  `}function za({organiser_username:e,you:n}){let o=k(),s=e?i`<a href=${$e(e)}><bdi>${e}</bdi></a>`:t("the organiser");if(o&&!o.guest){let a=i`<b><bdi>${o.username}</bdi></b>`;return i`<p>
      ${n?.status==="removed"?t("The organiser has removed you from this ladder."):c}
      ${xe("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${xe("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${pe("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${pe("/sign-in")}>${t("Sign in")}</a>
    </div>
  `}function Ja(e,n,o){let{id:s,format:a,holds:r}=e,l={ladder_id:s,if_status:n.status},m=g=>p("POST /v1/ladders/{ladder_id}/join",l,g),d=n.status==="paused",u=S(t("Games at once"),"max_games",{type:"number",value:n.max_games,min:1,max:wt}),h=T(g=>m({max_games:g.number("max_games")})),f=i`<b>${n.rating}</b>`;return i`
    <p>
      ${n.provisional?xe("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):xe("Your rating is {rating}.",{rating:f})}
      ${r.length?c:Ka(a,o)}
    </p>
    ${so(e)}
    ${a==="rated"&&!d?O(u,t("Set"),h,{kind:"inline",button:""}):c}
    <div class="actions">
      ${d?z(t("Come back"),()=>m({}),{kind:"primary"}):Va(e)}
      ${Qa(e)}
    </div>
  `}function Ka(e,n){return e==="rated"?t("You get a game as soon as there is a new opponent, which can take until another game ends."):n?t("You are in first place, so the challenges come to you."):t("Challenge a member above you to climb.")}function Va({id:e,format:n}){let o=T(()=>p("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:t("Pause, and give up a place?"),text:t("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:t("Pause")};return w(t("Pause"),n==="rated"?o:()=>I(s,o))}function Qa(e){let n=T(()=>p("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),o=[t("Your running games go on, and your rating is kept."),e.format!=="rated"&&t("If you return, you start last."),e.access!=="open"&&!ge(e)&&t("You will need a new invitation to return.")],s={title:t("Leave this ladder?"),text:o.filter(Boolean).join(" "),yes:t("Leave")};return w(t("Leave"),()=>I(s,n),{kind:"quiet"})}var Za=2e3,ao=({holds:e})=>e.some(({reason:n})=>n==="season_closing");function on(e,n){ao(e)&&setTimeout(()=>n.aborted||F(),Za)}var ro=({number:e})=>t("Season {number}",{number:e}),Xa=({min_games:e})=>e?v("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):t("Every member gets a final place.");function io(e,n){let{number:o,status:s,started_at:a,closes_at:r}=n,l=s==="closed"?t("It ran from {start} to {end}.",{start:X(a),end:X(r)}):ao(e)?t("Season {number} is closing.",{number:o}):t("Season {number} closes on {when}.",{number:o,when:E(r)});return i`<p class="faint">${l} ${Xa(n)}</p>`}function lo(e,{number:n}){let o={ladder_id:e.id,season:n},s=()=>Gt(Nt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",o),`season-${n}.csv`),a=t("Final table of season {number} (CSV)",{number:n});return ge(e)?w(t("CSV"),s,{kind:"small",icon:"download",label:a}):c}function ts({id:e},n,o){let s=a=>i`<a
      href="/ladders/${e}${a?`?season=${a.number}`:""}"
      aria-current=${a===o?"page":c}
      >${a?ro(a):t("Now")}</a
    >`;return n.length?i`<nav class="tabs" aria-label=${t("Seasons")}>${[void 0,...n].map(s)}</nav>`:c}function ns(e,n){let{season:o}=e,s=n.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${r.number}">
        ${C(t("Season {number}: final table",{number:r.number}),t("Closed on {date}",{date:X(r.closes_at)}))}
      </a>
      ${lo(e,r)}
    </div>
  `;return!o&&!s.length?c:i`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${o?io(e,o):i`<p class="faint">${t("No season is running.")}</p>`}
      ${o&&!ao(e)?i`<div class="actions">${er(e,o)}</div>`:c}
      ${s.length?_(s,a,""):c}
    </section>
  `}function er({id:e,seasons:n},{number:o}){let s={title:t("Close season {number} now?",{number:o}),text:[t("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),n?t("The next season begins at once, with the same ratings and places."):t("No other season follows.")].join(" "),yes:t("Close the season")},a=()=>p("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:o});return w(t("Close the season"),()=>I(s,T(a)))}var sn=(e,n)=>_(e,o=>i`
      <div class="row">
        <a class="lines" href="/games/${o.game_id}">
          ${o.players.toSorted((s,a)=>s.rank-a.rank).map(s=>nr(s,o))}
          <small>${[Xe(o.finished_at),tr(o)].filter(Boolean).join(" · ")}</small>
        </a>
        ${o.annulled?c:n?.(o)}
      </div>
    `,t("No game has finished yet."));function tr({annulled:e,annulled_reason:n,correction_reason:o,reason:s}){return e?t("Annulled: {reason}",{reason:n??""}):o?t("Corrected: {reason}",{reason:o}):s==="cancelled"?t("Cancelled, so only leaving counts"):""}function nr({rank:e,username:n,status:o,rating_before:s,rating_after:a},{annulled:r,reason:l}){let m=a===null||s===null?null:a-s;return i`<span>
    ${r||l==="cancelled"?"":Z(e)}
    <b><bdi>${n}</bdi></b> ${Co({status:o})}
    ${m===null?c:mo(m)}
  </span>`}var mo=e=>i`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var or={already_playing:t("playing you"),rematch_too_soon:t("played you lately"),too_many_incoming:t("busy defending"),too_many_outgoing:t("finish a challenge first")};function an(e,n,o=s=>ar(e,s)){if(!n.length)return i`<p class="empty">${t("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===k()?.id?"mine":c}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Po(e.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${sr(a)}</small>
          </span>
          ${o(a)}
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
          <th class="number">${n[0].season_games===null?t("Won"):t("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${Et(n,a=>a.account_id,s)}
      </tbody>
    </table>
    ${n.some(a=>a.provisional)?i`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:c}
  `}function sr(e){return"status"in e?[e.account_id===k()?.id&&t("you"),e.bot_account&&t("a program"),e.status==="paused"&&t("paused"),e.away_until&&t("away until {date}",{date:X(e.away_until)}),or[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?t("too few games"):""}function ar({id:e,clock:n,allow_vacation:o},s){if(!("can_challenge"in s&&s.can_challenge))return c;let{username:a}=s,r=async()=>{let u=await p("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:a});await W(`/games/${u.id}`)},m=s.away_until&&o&&n.bank_seconds>=x?t("They are on vacation, so their clock stands still until they are back."):"",d={title:t("Challenge {username}?",{username:a}),text:[t("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:et(n)}),m].join(" "),yes:t("Challenge"),kind:"primary"};return w(t("Challenge"),()=>I(d,r),{kind:"small primary",label:t("Challenge {username}",{username:a})})}async function rr({params:e,query:n,signal:o}){let s={ladder_id:e.id},a=Number(n.get("season")),r=await p("GET /v1/ladders/{ladder_id}",s),l=ot(r.you)&&!n.has("top")?r.you?.username:void 0,[m,d,u,h,f,g,y]=await Promise.all([j(),a?H("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):H("GET /v1/ladders/{ladder_id}/standings",{...s,around:l}),H("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),H("GET /v1/games",{...s,status:"running",limit:6}),r.you?G("GET /v1/games",{...s,status:"running",mine:!0}):[],G("GET /v1/ladders/{ladder_id}/seasons",s),Me(r)]);Ke.whenAnyComes(F,o),_e(o),on(r,o);let $=`/ladders/${r.id}`,N=g.filter(({status:ue})=>ue==="closed"),P=N.find(({number:ue})=>ue===a),te=P??r.season,b=()=>h.items.filter(({you:ue})=>ue===null),A=!a&&d.items.some(({position:ue,account_id:ht})=>ue===1&&ht===k()?.id),re=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${Wt(r,m)}</p>
        </div>
        ${tt(r)?i`<a class="button" href="${$}/organise"
                >${L("settings")}${t("Organise")}</a
              >`:c}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:c}
      <div class="columns">
        <div class="stack">
          ${P?c:ir(r,A,f,m)}
          ${y.length&&!P?i`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${it(y)}
                </section>`:c}
          ${ts(r,N,P)}
          <div class="heading">
            <h2>
              ${a?t("Season {number}: final table",{number:a}):t("Standings")}
            </h2>
            ${P?lo(r,P):c}
          </div>
          ${te?io(r,te):c}
          ${re&&!a?i`<a href="${$}?top">${t("Show from the top")}</a>`:c}
          ${an(r,d.items)} ${Q(d)}
        </div>
        <div class="stack">
          ${b().length?i`<h2>${t("In play")}</h2>
                  ${Xn(b(),m,"")}${Q(h)}`:c}
          <h2>${t("Results")}</h2>
          ${sn(u.items)} ${Q(u)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${lr(r,m)}
          </details>
        </div>
      </div>
    `}}var ir=(e,n,o,s)=>i`
  ${e.archived_at?i`<p class="note">${t("This ladder was archived on {date}. No more games start.",{date:X(e.archived_at)})}</p>`:es(e,n)}
  ${o.length?i`<h2>${t("My games")}</h2>
          ${Xn(o,s,"")}`:c}
`;function lr(e,n){let{season:o,organiser_username:s}=e,a=n.find(({key:r})=>r===e.title);return i`
    <p>
      ${e.format==="rated"?t("The server pairs members of about the same rating, and waits for a new opponent if one may come."):v("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Ne([...s?[[t("Organiser"),i`<a href=${$e(s)}><bdi>${s}</bdi></a>`]]:[],...e.co_organisers.length?[[t("Co-organisers"),U(e.co_organisers.map(({username:r})=>r))]]:[],...o?[[ro(o),t("Closes on {date}",{date:X(o.closes_at)})]]:[],[t("Clock"),et(e.clock)],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...a?Ft(a,e.options):[]])}
  `}var os=100,mr=250,rn="",ss=0;async function cr({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,os);n||(rn=o);let s={order:"active",search:o||void 0},[a,r,l]=await Promise.all([j(),H("GET /v1/ladders",s),k()?G("GET /v1/ladders",{...s,mine:!0}):[]]),m=h=>i`
    <a class="row" href="/ladders/${h.id}">
      ${Ct(h.title,"thumbnail")}
      ${C(i`<bdi>${h.name}</bdi>`,`${Wt(h,a)} · ${ur(h)}`)}
      ${pr(h)}
    </a>
  `,d=()=>r.items.filter(({id:h})=>!l.some(f=>f.id===h)),u=!!o&&!l.length&&!r.items.length;return{title:t("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${L("plus")}${t("New ladder")}</a>
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${os}
          .value=${At(rn)}
          @input=${dr}
        />
        <div role="status">
          ${u?i`<p class="empty">${t("No ladder has “{search}” in its name.",{search:o})}</p>`:c}
        </div>
      </div>
      ${l.length?i`<h2>${t("Mine")}</h2>
              ${_(l,m,"")}`:c}
      ${l.length&&d().length?i`<h2>${t("Others")}</h2>`:c}
      ${d().length?_(d(),m,""):c} ${Q(r)}
    `}}function dr({target:e}){rn=e.value,clearTimeout(ss),ss=setTimeout(()=>{if(!e.isConnected)return;let n=rn.trim();history.replaceState(history.state,"",n?`?${new URLSearchParams({search:n})}`:location.pathname),F()},mr)}function ur({last_game_on:e}){if(!e)return t("no games yet");let n=Math.floor(-Ze(e)/x);return n<2?t("new games lately"):v("no new game for {count} day","no new game for {count} days",n)}function pr(e){let{you:n}=e;return n?.status==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:n&&ot(n)?i`<b>${nt(n)}</b>`:ge(e)?i`<span class="pill">${t("Organiser")}</span>`:c}var hr=1e3,oe={width:420,height:220,left:40,right:12,top:12,bottom:26},fr=60,gr=50;async function wr({params:{id:e,username:n}}){let[o,s]=await Promise.all([p("GET /v1/ladders/{ladder_id}",{ladder_id:e}),G("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:n},1e3)]),a=[hr,...s.map(m=>m.rating)],r=s.map((m,d)=>({...m,change:m.rating-a[d]})),l=m=>i`
    <a class="row" href="/games/${m.game_id}">
      ${C(t("{place} place",{place:Z(m.rank)}),X(m.at))}
      ${mo(m.change)}<b>${nt(m)}</b>
    </a>
  `;return{title:t("{username} in {ladder}",{username:n,ladder:o.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${n}</bdi></h1>
            <p class="faint">
              ${xe("in {ladder}",{ladder:i`<a href="/ladders/${e}"><bdi>${o.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${$e(n)}>${t("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${vr(a)}</div>`:c}
        ${_(r.slice(-gr).toReversed(),l,t("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function vr(e){let n=e.length-1,[o,s]=[Math.min(...e),Math.max(...e)],a=[10,25,50,100,250].find($=>s-o<=4*$)??500,[r,l]=[Math.floor(o/a)*a,(Math.floor(s/a)+1)*a],[m,d]=[oe.height-oe.bottom,oe.width-oe.right],u=$=>oe.left+$/n*(d-oe.left),h=$=>m-($-r)/(l-r)*(m-oe.top),f=Array.from({length:(l-r)/a+1},($,N)=>r+N*a),g=e.map(($,N)=>`${u(N)},${h($)}`).join(" "),y=v("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",n,{first:String(e[0]),last:String(e[n]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${oe.width} ${oe.height}"
      role="img"
      aria-label=${y}
    >
      ${f.map($=>Qn`
          <path class="level" d="M${oe.left} ${h($)}H${d}" />
          <text x=${oe.left-6} y=${h($)+4} text-anchor="end">${$}</text>
        `)}
      <polygon points="${oe.left},${m} ${g} ${d},${m}" />
      <polyline points=${g} />
      ${n>fr?null:e.map(($,N)=>Qn`<circle cx=${u(N)} cy=${h($)} r="3.5" />`)}
      <text x=${oe.left} y=${oe.height-6}>${t("Joined")}</text>
      <text x=${d} y=${oe.height-6} text-anchor="end">
        ${v("After {count} game","After {count} games",n)}
      </text>
    </svg>
  `}function ln(e){let{at:n,where:o}=ne(e),s=T(async l=>{let m=l.text("username");await p(`PUT ${n}/co-organisers/{username}`,{...o,username:m}),l.clear()}),a=l=>i`
    <div class="row">
      ${C(i`<bdi>${l.username}</bdi>`,t("Co-organiser"))} ${$r(e,l)}
    </div>
  `,r=S(t("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:e.organiser_username??""})}
    </p>
    ${e.co_organisers.length?_(e.co_organisers,a,""):c}
    ${Le(e)?O(r,t("Appoint"),s,{kind:"inline",button:""}):c}
  `}function $r(e,{account_id:n,username:o}){let{at:s,where:a}=ne(e),r=()=>p(`DELETE ${s}/co-organisers/{username}`,{...a,username:o});if(n===k()?.id){let m={title:t("Step down as a co-organiser?"),text:t("Your webhooks for it are deleted. Only the organiser can name you again."),yes:t("Step down")},d=()=>r().then(()=>W(fe(e)));return w(t("Step down"),()=>I(m,d),{kind:"small"})}if(!Le(e))return c;let l={title:t("Drop {username} as a co-organiser?",{username:o}),text:t("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:t("Drop")};return w(t("Drop"),()=>I(l,T(r)),{kind:"small quiet",label:t("Drop {username}",{username:o})})}function mn(e){let{at:n,where:o}=ne(e),s={title:me(e)?t("Hand the ladder over?"):t("Hand the tournament over?"),text:t("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:t("Hand over"),fields:S(t("To this member"),"username")},a=async r=>{await p(`POST ${n}/organiser`,o,{username:r.text("username")}),await W(fe(e))};return w(t("Hand over"),()=>I(s,a))}var We=(e,n=c)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${fe(e)}><bdi>${e.name}</bdi></a>
      </p>
    </div>
    ${n}
  </header>
`,Oe=(e,n,o="")=>i`
  <section class="card ${o}" aria-label=${e}>
    <h2>${e}</h2>
    ${n}
  </section>
`,Be=(e,n)=>i`
  <details class="card seldom">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>
`,cn=()=>i`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;var yr=1e3,yt=null,br=({starts_at:e})=>e!==null&&Ze(e)<=0;function as(e,n){e?.starts_at&&setTimeout(()=>n.aborted||F(),yr)}function dn(e,n,o=!1,s){let{at:a,where:r}=ne(e),{revision:l,byes:m}=n,d=[...n.tables.map(({usernames:b})=>b),m],u=yt?.revision===l?yt:null,h=({table:b})=>b===n.tables.length,f=!me(e),g=b=>{let A=structuredClone(d);return b(A),yt=null,p(`PUT ${a}/next-round`,r,{revision:l,tables:A.slice(0,-1)})},y=T((b,A)=>g(re=>{re[b.table][b.seat]=d[A.table][A.seat],re[A.table][A.seat]=d[b.table][b.seat]})),$=({table:b,seat:A})=>g(re=>re[b].unshift(...re[b].splice(A,1)));function N(b){let A=u?.table===b.table&&u.seat===b.seat,re=()=>u&&!A?y(u,b):yt=A?null:{...b,revision:l},ue=f&&b.seat===0&&!h(b),ht=i`<bdi>${d[b.table][b.seat]}</bdi>
      ${ue?i`<small>${t("moves first")}</small>`:c}`,Ao=o&&(h(b)||(u??b).table!==b.table);return w(ht,re,{kind:"chip",pressed:A,disabled:Ao})}function P(b,A){if(!b.length)return c;let re=h({table:A,seat:0})?t("No opponent"):t("Table {number}",{number:A+1}),ue=n.tables[A]&&s?.(n.tables[A]),ht=u?.table===A;return i`
      <div class="proposed" role="group" aria-label=${re}>
        <h3>${re} ${ue?i`<small>${ue}</small>`:c}</h3>
        <div class="chips">${b.map((Ao,ga)=>N({table:A,seat:ga}))}</div>
        ${ht?te(u):c}
      </div>
    `}function te(b){let A=d[b.table][b.seat],re=f&&b.seat>0&&!h(b);return i`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.",{username:A})}</span>
      ${re?z(t("Move first"),()=>$(b),{kind:"small"}):c}
      ${Mo("x",t("Never mind"),()=>yt=null)}
    </div>`}return br(n)?i`<p role="status">${t("The games are being dealt…")}</p>`:i`
    <p>${_r(n)}</p>
    <div class="actions">${le(l,kr(e,n))}</div>
    <p class="faint">
      ${o?t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(P)}
  `}var _r=({starts_at:e})=>e?t("They start by themselves on {when} ({left}).",{when:E(e),left:Ee(e)}):t("They wait for an organiser to start them.");function kr(e,{revision:n,tables:o}){let{at:s,where:a}=ne(e),r={title:t("Start these games?"),text:v("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",o.length),yes:t("Start"),kind:"primary"},l=T(()=>p(`POST ${s}/next-round/start`,a,{revision:n}));return w(t("Start now"),()=>I(r,l),{kind:"primary",icon:"play"})}var rs={kind:"inline",button:""};function un(e,n,o){let{at:s,where:a}=ne(e),r=T(async $=>{await p(`POST ${s}/invitations`,a,{username:$.text("username")}),$.clear()}),l=T($=>p(`POST ${s}/bots`,a,{level:$.text("level")})),m=$=>p(`DELETE ${s}/members/{username}`,{...a,username:$,if_status:"invited"}),d=({username:$})=>i`
    <div class="row">
      ${C(i`<bdi>${$}</bdi>`,t("Invited"))}
      ${z(t("Withdraw"),()=>m($),{kind:"small",label:t("Withdraw the invitation of {username}",{username:$})})}
    </div>
  `,[u,h,f]=me(e)?[t("The ladder's link"),t("The link shows the ladder, but lets nobody in. Invite each player by username."),t("A house bot, for when nobody else waits")]:[t("The tournament's link"),t("The link shows the tournament, but lets nobody in. Invite each player by username."),t("A house bot, to fill a table")],g=n.bot_levels.map($=>q($,Fo($))),y=me(e)||e.takes_entries;return i`
    ${Lt(u,location.origin+fe(e))}
    ${e.access==="open"?c:i`<small>${h}</small>`}
    ${O(S(t("Invite a player"),"username"),t("Invite"),r,rs)}
    ${o.length?_(o,d,""):c}
    ${y?O(J(f,"level",g,{value:"normal"}),t("Add bot"),l,rs):c}
  `}var Tr=30*x;function ke(e,n){let o=[e.fields,S(t("Reason, which everyone sees"),"reason")],s=async a=>{await n(a.text("reason"),a),V(t("The ruling is made, and its players are told."))};I({...e,fields:o},T(s))}var Ye=(e,n,o,s=t("Choose…"))=>J(e,n,[q("",s),...o.map(a=>q(a,a))]);function lt(e,n){if(e.text(n))return e.text(n);throw new ye({status:422,faults:{[n]:{code:"nobody_chosen"}}})}function bt({competition:e,game_id:n}){let{at:o,where:s}=ne(e);return{at:o,where:{...s,game_id:n}}}function co(e,n){let{at:o,where:s}=bt(e),a=n?{title:t("{game}: pause the clocks?",{game:e.name}),text:me(e.competition)?t("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):t("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:t("Pause clocks")}:{title:t("{game}: resume the clocks?",{game:e.name}),text:t("Each clock runs on from where it stopped."),yes:t("Resume clocks")},r=l=>p(`POST ${o}/games/{game_id}/clocks`,s,{paused:n,reason:l});return w(a.yes,()=>ke({...a,kind:"primary"},r))}function is(e){let{at:n,where:o}=bt(e),a={value:e.competition.clock.bank_seconds>=x?x:5*M,min:1,max:Tr},r={title:t("{game}: add time?",{game:e.name}),text:t("It is added to what is left on the clock, and cannot be taken away again."),yes:t("Add time"),kind:"primary",fields:[Ye(t("For whom"),"username",e.people,t("Every player")),ee(t("Time to add"),"seconds",{...a,units:[M,Y,x]})]};return w(r.yes,()=>ke(r,(l,m)=>p(`POST ${n}/games/{game_id}/time`,o,{reason:l,seconds:m.seconds("seconds")??0,username:m.text("username")||void 0})))}function ls(e){let{at:n,where:o}=bt(e),s=[t("The game ends now, and its players are placed by their scores as they stand."),me(e.competition)&&t("If nobody has moved, it is dropped instead."),t("It cannot be played on, but you can correct the places.")],a={title:t("{game}: end it on its scores?",{game:e.name}),text:s.filter(Boolean).join(" "),yes:t("End the game")},r=l=>p(`POST ${n}/games/{game_id}/end`,o,{reason:l});return w(t("End on scores"),()=>ke(a,r))}function ms(e){let{at:n,where:o}=bt(e),s=[t("They rank below everyone who stays. If others play on, a bot takes their seat."),me(e.competition)?t("They are paused in the ladder until they come back."):t("If they have made no move, they are also withdrawn from the tournament.")],a={title:t("{game}: have a player forfeit?",{game:e.name}),text:s.join(" "),yes:t("Forfeit"),fields:Ye(t("Who forfeits"),"username",e.people)};return w(a.yes,()=>ke(a,(r,l)=>p(`POST ${n}/games/{game_id}/forfeit`,o,{reason:r,username:lt(l,"username")})))}function pn(e,n=[],o=!1){let{at:s,where:a}=bt(e),r=[t("Those ticked start a new game, and this one counts for nothing."),!me(e.competition)&&t("The others are withdrawn, unless you reseat them in this round."),o&&t("It gets deals of its own.")],l=d=>R(d,"usernames",{value:d,on:e.seated.includes(d)}),m={title:t("{game}: deal it again?",{game:e.name}),text:r.filter(Boolean).join(" "),yes:t("Deal again"),fields:i`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...e.seated,...n].map(l)}
    </fieldset>`};return w(t("Reseat"),()=>ke(m,(d,u)=>{let h=u.all("usernames");if(h.length<2)throw new ye({status:422,detail:t("Tick at least two players.")});return p(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:h})}))}function _t(e,n,o,s="small"){let{at:a,where:r}=ne(e),l=o.map((h,f)=>q(String(f+1),Z(f+1))),m=({username:h,rank:f})=>J(h,`ranks.${h}`,l,{value:String(f)}),d={title:t("Correct this result?"),text:me(e)?t("Ratings and places are worked out again. Players can share a place."):t("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:t("Correct"),kind:"primary",fields:i`<div class="pair places">${o.map(m)}</div>`},u=(h,f)=>{let g=Object.fromEntries(o.map(({username:y})=>[y,f.number(`ranks.${y}`)]));return p(`POST ${a}/results/{game_id}/correct`,{...r,game_id:n},{reason:h,ranks:g})};return w(t("Correct"),()=>ke(d,u),{kind:s})}var xr=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Ie=e=>[S(t("Name"),"name",{value:e?.name}),Pe(t("Description (optional)"),"description",e?.description??"")],Te=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),fn=e=>i`
  ${Ut(e?.clock,xr)} ${Sr(e)}
  ${R(t("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${R(t("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:t("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${R(t("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${R(t("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?t("Unticking this removes those that have joined."):""})}
`,gn=e=>({clock:qt(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function Sr(e){let{season:n,seasons:o}=e??{},s=n?t("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:n.number,date:X(n.closes_at)}):t("Leave it empty for no seasons. No game starts in a season's last sixth.");return[ee(t("Length of a season"),"seasons.length_seconds",{value:o?.length_seconds,units:[x,Y],min:M,max:1100*x,optional:!0,hint:s}),hn(t("Games for a final place"),"seasons.min_games",o?.min_games??3,0,1e3)]}function wn(e){let n=e.seconds("seasons.length_seconds");return n?{length_seconds:n,min_games:e.number("seasons.min_games")}:null}function cs(e){return e.format==="rated"?[ee(t("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[M,1,Y,x],min:0,max:30*x,hint:t("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),R(t("Review pairings"),"review_pairings",{on:e.review_pairings,hint:t("New games wait on this page until an organiser starts them.")})]:[hn(t("Members above that can be challenged"),"reach",e.reach,1,100),hn(t("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,wt),hn(t("Games at once as the defender"),"max_incoming",e.max_incoming,1,wt),ee(t("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[x,Y],min:0,max:90*x})]}var ds=(e,{format:n})=>n==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0,review_pairings:e.isOn("review_pairings")}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},hn=(e,n,o,s,a)=>S(e,n,{type:"number",value:o,min:s,max:a});var Or=["options","clock","allow_vacation","allow_take_backs"];function $n(e,n){if(e.archived_at){let s=a=>us(e,vn(Te(a),e));return O(Ie(e),t("Save settings"),s)}let o=i`
    ${Ie(e)} ${jt(n,e.options)} ${fn(e)}
    ${cs(e)}
    ${R(t("Paused"),"paused",{on:e.paused,hint:t("No new games. Running ones go on.")})}
  `;return O(o,t("Save settings"),async s=>{let a=vn(Re(n,s),e.options),r={...Te(s),...gn(s),...ds(s,e),paused:s.isOn("paused")};await us(e,{...vn(r,e),...!uo(a)&&{options:a},...await Ir(wn(s),e)})})}var vn=(e,n)=>Object.fromEntries(Object.entries(e).filter(([o,s])=>JSON.stringify(s)!==JSON.stringify(n[o]))),uo=e=>Object.keys(e).length===0;async function Ir(e,{id:n,seasons:o}){if(!e)return o?{seasons:null}:{};let s=vn(e,o??{});if(uo(s))return{};let a=await p("GET /v1/ladders/{ladder_id}",{ladder_id:n}),r={...e,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function us(e,n){if(uo(n))V(t("You changed nothing, so nothing was saved."));else{let o=await p("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},n),s=[t("Saved."),Or.some(a=>a in n)&&t("Running games keep their rules."),"seasons"in n&&Ar(e,o)];V(s.filter(Boolean).join(" "))}await F()}function Ar(e,{season:n,seasons:o}){if(!n)return"";let{number:s}=n;return e.season?o?t("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):t("Season {number} runs to its close, and no other follows it.",{number:s}):t("Season {number} has begun.",{number:s})}var ps=(e,n)=>({title:t("Organising {name}",{name:e.name}),view:()=>i`
    <div class="narrow stack">
      ${We(e)} ${cn()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${$n(e,n)}
      </section>
      ${e.organiser_id?i`<div class="actions">${po(e)}</div>`:c}
    </div>
  `});function po(e){let{id:n,archived_at:o}=e,s={ladder_id:n},a={title:t("Delete this ladder?"),text:t("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:t("Delete")},r=async()=>{await p("DELETE /v1/ladders/{ladder_id}",s),await W("/ladders")};return[mn(e),o?c:w(t("Delete the ladder"),()=>I(a,r))]}var yn=({seats:e})=>e.flatMap(({username:n,status:o,bot_level:s})=>n&&o==="playing"&&!s?n:[]);function bn({seats:e,waiting_on:n}){let o=n.map(r=>e[r]);if(!o.length)return t("Being scored");let s=U(o.map(({username:r})=>r??"")),{deadline:a}=o[0];return[t("Waiting for {names}",{names:s}),a&&Ee(a)].filter(Boolean).join(" · ")}var _n=(e,n)=>[n===!0?c:co(e,!0),n===!1?c:co(e,!1),is(e),ls(e),e.people.length?ms(e):c],kn=e=>i`<a class="button" href="/games/${e}">${t("Watch")}</a>`,Tn=({title:e,notes:n,arePaused:o},s)=>i`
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
`;var hs=(e,n)=>n.items.length?i`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${_(n.items,o=>Er(e,o),"")} ${Q(n)}
      </section>`:c;function Er(e,n){let o=n.seats.map(({username:l})=>l??""),[s,a]=[U(o),n.clocks_paused],r={competition:e,game_id:n.id,name:s,seated:o,people:yn(n)};return Tn({title:s,notes:[bn(n)],arePaused:a},[_n(r,a),Pr(r),e.archived_at?c:pn(r),kn(n.id)])}function Pr({competition:e,game_id:n,people:o}){let s={title:t("Substitute a player?"),text:t("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:t("Substitute"),fields:[Ye(t("Who goes"),"username",o),S(t("The member who takes their seat"),"substitute")]};return w(s.yes,()=>ke(s,(a,r)=>p("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:e.id,game_id:n},{reason:a,username:lt(r,"username"),substitute:r.text("substitute")})))}async function Nr({params:e,signal:n}){let o={ladder_id:e.id},s=await p("GET /v1/ladders/{ladder_id}",o);if(!k())return Se(401);if(!tt(s))return Se(403,t("Only its organiser can do that."));let a=(await j()).find(({key:y})=>y===s.title);if(_e(n),!ge(s))return ps(s,a);let[r,l,m,d,u,h,f,g]=await Promise.all([H("GET /v1/ladders/{ladder_id}/standings",o),G("GET /v1/ladders/{ladder_id}/invitations",o),H("GET /v1/ladders/{ladder_id}/results",{...o,limit:8}),Ht(s.id),G("GET /v1/ladders/{ladder_id}/seasons",o),H("GET /v1/games",{...o,status:"running",limit:6}),Yt(s),Me(s)]);return Ke.whenAnyComes(F,n),on(s,n),as(f,n),{title:t("Organising {name}",{name:s.name}),view:()=>i`
      ${We(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?Rr(s,f):c}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${un(s,a,l)}
          </section>
          ${hs(s,h)}
          ${Oe(t("Message all"),[nn(s),it(g)])}
          ${ns(s,u)}
          <h2>${t("Members")}</h2>
          ${an(s,r.items,y=>Br(o,y))}
          ${Q(r)}
          <h2>${t("Results")}</h2>
          ${sn(m.items,y=>Mr(s,y))}
          ${Q(m)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${Cr(o,s)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${zt(d,o)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${$n(s,a)}
          </section>
          ${Oe(t("Co-organisers"),ln(s))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${Lr(o,s)}
          </section>
        </div>
      </div>
    `}}var Rr=(e,n)=>Oe(t("Next pairings"),n?dn(e,n):i`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),Mr=(e,n)=>i`
  <span class="lines end">
    ${n.reason==="cancelled"?c:_t(e,n.game_id,n.players,"small quiet")}
    ${Fr({ladder_id:e.id},n)}
  </span>
`;function Br(e,{username:n}){let o=t("Their running games go on. Only an invitation lets them back."),s=()=>I({title:t("Remove {username}?",{username:n}),text:o,yes:t("Remove")},T(()=>p("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:n})));return w(t("Remove"),s,{kind:"small quiet",label:t("Remove {username}",{username:n})})}function Fr(e,{game_id:n}){let o={title:t("Annul this result?"),text:t("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:t("Annul"),fields:S(t("Reason, which everyone sees"),"reason")},s=a=>p("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:n},{reason:a.text("reason")});return w(t("Annul"),()=>I(o,T(s)),{kind:"small quiet"})}function Cr(e,{table_size:n}){let o=Array.from({length:n},(r,l)=>`usernames.${l}`),s=async r=>{let l=await p("POST /v1/ladders/{ladder_id}/games",e,{usernames:o.map(r.text)});await W(`/games/${l.id}`)},a=o.map((r,l)=>S(t("Player {number}",{number:l+1}),r));return O(i`<div class="pair">${a}</div>`,t("Start the game"),s,{button:""})}function Lr(e,n){let o=(s,a)=>w(s,()=>Gt(Nt(`GET /v1/ladders/{ladder_id}/${a}.csv`,e),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${o(t("Standings (CSV)"),"standings")} ${o(t("Results (CSV)"),"results")}
      ${Le(n)||k()?.admin?po(n):c}
    </div>
  `}var Gr=[q("rated",t("Rated: the server pairs the members")),q("challenge",t("Challenge: members pick whom to play"))];async function Wr(){let e=new Dt(await j(),null),n="rated",o=l=>{n=l,Je()},s=()=>Array.from({length:e.title.max_players-1},(l,m)=>q(m+2,v("{count} player","{count} players",m+2))),a=()=>i`
    ${Ie()} ${e.titleField()}
    ${J(t("Format"),"format",Gr,{value:n,onChange:o})}
    ${n==="rated"?J(t("Table size"),"table_size",s()):c}
    ${e.optionFields("ladder_presets")} ${fn()}
  `,r=async l=>{let m={...Te(l),...gn(l),options:Re(e.title,l),seasons:wn(l),title:e.title.key,format:n,table_size:l.number("table_size")||2},{id:d}=await p("POST /v1/ladders",{},m);await W(`/ladders/${d}`)};return{title:t("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${k()?.guest??!0?i`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${pe("/sign-up")}>${t("Sign up")}</a>
              </p>`:O(a(),t("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var fs=2e3,ws=({id:e})=>p("GET /v1/tournaments/{tournament_id}",{tournament_id:e});function vs(e,n){_e(n);let o=async()=>{if(n.aborted)return;let s=document.hidden?e:await ws(e).catch(()=>e);if(n.aborted)return;e.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(e)?F():setTimeout(o,fs)};e.finished_at||setTimeout(o,fs)}var ho=()=>new ye({status:409,detail:t("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),gs=({status:e,check_in_open:n,progress:o})=>[e,n,o?.stage,o?.round].join();async function kt(e){if(gs(await ws(e))!==gs(e))throw ho()}var xn={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},we=e=>e.toLocaleString(gt,{maximumFractionDigits:2}),fo=e=>e.toLocaleString(gt,{signDisplay:"exceptZero"}),Sn=({points:e})=>t("Points by place: {points}.",{points:e.map(we).join(" –⁠ ")}),B=(...e)=>e.filter(Boolean).join(" "),K=({account_id:e})=>e===k()?.id,De=({username:e})=>i`<a href=${$e(e)}><bdi>${e}</bdi></a>`,Fe=({organiser_id:e,co_organisers:n})=>e===k()?.id||n.some(K),On=e=>Fe(e)||k()?.admin,ve=({finished_at:e})=>e!==null,je=({league:e,stages:n},o)=>n[e?0:o-1],Ue=(e,n)=>n===e.length-1&&e[n].format==="knockout"&&(e[n-1]?.advance??1/0)<=e[n].table_size;function qe({league:e,stages:n},o){return e?t("Season {number}",{number:o}):Ue(n,o-1)?t("Final"):t("Stage {number}",{number:o})}function $s(e,n){let{league:o,stages:s}=e;if(o||Ue(s,n-1))return qe(e,n);let a=xn[s[n-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:n,format:a})}function se({league:e,stages:n},o,s){return e?t("Season {stage}, round {round}",{stage:o,round:s}):n.length===1?t("Round {round}",{round:s}):Ue(n,o-1)?t("Final"):t("Stage {stage}, round {round}",{stage:o,round:s})}var mt=({league:e},n)=>e?t("Division {number}",{number:n}):t("Group {number}",{number:n});function ct(e,n){let o=n.some(({group:s})=>s>1);return({group:s})=>o?mt(e,s):""}var In=(e,n)=>[Bo(n,e.title),e.league?t("League"):U([...new Set(e.stages.map(({format:o})=>xn[o]))]),v("{count} player","{count} players",e.member_count).replace(" "," ")].join(" · ");var go=20;function ys(e,n,o,s){let[a,r]=Yr(e,n,o,s);return Oe(a,r,"pressing")}function Yr(e,n,o,s){let{status:a,league:r,stages:l,winners:m,progress:d}=e,u=y=>i`<p>${y}</p>`;if(a==="registering")return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),Dr(e,n)];if(a==="cancelled")return[t("Cancelled"),u(t("No more games start."))];if(a==="finished"){let y=U(m.map(({username:N})=>N)),$=v("{names} won","{names} won",m.length,{names:y});return[m.length?$:t("Finished"),u(t("The tournament is over."))]}if(s)return[se(e,s.stage,s.round),Ur(e,s)];if(!o&&d?.stage===1&&!d.round)return[t("About to begin"),u(t("The first round is being paired."))];if(!o)return[t("Between rounds"),u(t("The next pairings will show here."))];let[h,f]=[o.stage??1,o.round??1],g=l[r?0:h-1].format==="round_robin";return[t("{round}: pairings",{round:se(e,h,f)}),dn(e,o,g,ct(e,o.tables))]}var bs=e=>e.filter(({status:n})=>["active","waiting"].includes(n)),_s=({check_in_open:e},n)=>bs(n).filter(({checked_in:o,bot_level:s})=>e&&!o&&!s).map(({username:o})=>o),ks=e=>U(e.length>go?[...e.slice(0,go),v("{count} other","{count} others",e.length-go)]:e);function Dr(e,n){let{member_count:o,waiting_count:s,check_in_open:a,starts_at:r}=e,l=_s(e,n),m=bs(n).length-l.length,d=[v("{count} player has a place.","{count} players have a place.",o),s&&v("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&v("{count} has checked in.","{count} have checked in.",m),r?t("It starts by itself on {when}.",{when:E(r)}):t("It starts when you say."),m<2&&t("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${l.length?i`<p class="note">${t("Not checked in: {names}.",{names:ks(l)})}</p>`:c}
    <div class="actions">${jr(e,m,l)}</div>
  `}function jr(e,n,o){let s={tournament_id:e.id},a=Math.min(n,e.max_players),r=[v("It starts with {count} player.","It starts with {count} players.",a),o.length&&v("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",o.length,{names:ks(o)}),e.review_pairings?t("You see the first round's pairings before its games begin."):t("The first round's games begin at once.")],l={title:t("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:t("Start"),kind:o.length?"danger":"primary"},m=T(async()=>{await kt(e);let u=await G("GET /v1/tournaments/{tournament_id}/members",s);if(_s(e,u).some(h=>!o.includes(h)))throw ho();await p("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:n<2};return w(t("Start the tournament"),()=>I(l,m),d)}function Ur(e,{tables:n,deadline:o}){let s=n.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${v("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:n.length})}</b
      >
      ${o?t("Games end on their scores on {when} ({left}).",{when:E(o),left:Ee(o)}):t("The round has no deadline.")}
    </p>
    <div class="actions">${qr(e,o)}</div>
  `}function qr(e,n){let o=T(async l=>{await kt(e),await p("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:e.id},{deadline:l?new Date(No()+1e3*l).toISOString():null})}),s=e.clock.bank_seconds<x?[M,Y,x]:[x,Y,M],a={title:t("When should this round end?"),text:t("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:t("Set the deadline"),kind:"primary",fields:ee(t("From now"),"deadline",{units:s,min:M,max:365*x})},r={title:t("Lift this round's deadline?"),text:t("The round then lasts until its last game ends. Every player is told."),yes:t("Lift the deadline"),kind:"primary"};return[w(n?t("Move the deadline"):t("Set a deadline"),()=>I(a,l=>o(l.seconds("deadline")))),n?w(t("Lift the deadline"),()=>I(r,()=>o(null))):c]}var Hr={no_show:t("Withdrawn as absent"),not_checked_in:t("Did not check in"),removed:t("Removed"),replaced:t("Replaced by a substitute")};function Ts(e,n){let o=n.filter(({status:r})=>r==="waiting"),s=n.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${C(i`<bdi>${r.username}</bdi>`,zr(e,r))}
      ${wo(r)&&!e.finished_at?Jr(e,r):c}
    </div>
  `;return i`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${e.status==="running"?Kr(e,n):c}
      ${_(s,a,t("Nobody has signed up yet."))}
      ${o.length?i`<h3>${t("Waiting list")}</h3>
              ${_(o,a,"")}`:c}
    </section>
  `}var wo=({status:e})=>e==="active"||e==="waiting";function zr({check_in_open:e,status:n},o){if(!wo(o))return Hr[o.left_reason??""]??t("Withdrawn");let s=o.checked_in?i`<span class="gained">${t("Checked in")}</span>`:i`<span class="lost">${t("Not checked in")}</span>`;return[o.bot_level?t("A house bot"):e&&s,n==="running"&&o.status==="active"&&!o.has_a_place&&t("Not seated yet"),o.seed&&t("Seed {number}",{number:o.seed})].filter(Boolean).map((r,l)=>[l?" · ":"",r])}function Jr(e,{username:n,status:o,has_a_place:s}){let a=[s?t("Any game that they are playing is resigned, and they stand last in their stage."):t("They are taken off the list, and told."),t("Only an invitation lets them back.")],r={title:t("Remove {username}?",{username:n}),text:a.join(" "),yes:t("Remove")},l=T(async()=>{await kt(e),await p("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:e.id,username:n,if_status:o})});return w(t("Remove"),()=>I(r,l),{kind:"small quiet",label:t("Remove {username}",{username:n})})}function Kr({id:e,takes_entries:n,access:o},s){let a=u=>s.filter(u).map(({username:h})=>h),r=a(u=>u.has_a_place&&u.left_reason!=="replaced"),l=a(u=>wo(u)&&!u.has_a_place&&!u.bot_level);if(!l.length)return i`<p class="faint">
      ${n&&o==="open"?t("To substitute a player, first have someone new join. You can then give them the place here."):t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let m={title:t("Substitute a player?"),text:t("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:t("Substitute"),fields:[Ye(t("Who goes"),"username",r),Ye(t("Who takes their place"),"substitute",l)]},d=()=>ke(m,(u,h)=>p("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:e},{reason:u,username:lt(h,"username"),substitute:lt(h,"substitute")}));return i`<div class="actions">${w(t("Substitute a player"),d)}</div>`}var Tt=null,vo=()=>Tt=null;function xs({id:e,seeding_ladder_id:n},o){let s=o.map(({username:d})=>d),a=o.filter(({seed:d})=>d).toSorted((d,u)=>(d.seed??0)-(u.seed??0)).map(({username:d})=>d),r=Tt?.filter(d=>s.includes(d))??a,l=d=>{let u=r.indexOf(d)+1,h=()=>Tt=u?r.filter(g=>g!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${u?i`<small>${t("Seed {number}",{number:u})}</small>`:c}`;return w(f,h,{kind:"chip",pressed:u>0})},m=async()=>{await p("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:e},{usernames:r}),vo(),V(t("Saved."))};return i`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${n?t("The rest follow by their places in the ladder, and then by lot."):t("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(l)}</div>
    <div class="actions">
      ${z(t("Save seeds"),m,{kind:"primary",disabled:!Tt})}
      ${w(t("Clear"),()=>Tt=[],{disabled:!r.length})}
    </div>
  `}var Vr=50;async function Ss({id:e,progress:n},o){let s={tournament_id:e},a=async h=>{if(!h)return[];let f=await H("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;f.next;)await f.extend();return f.items},r=n?n.stage-(n.round?0:1):0,[l,m]=await Promise.all([a(r),n?.round_running?p("GET /v1/games",{...s,status:"running",limit:Vr}):{items:[]}]),d=o>0&&o<r?o:r,u=d===r?l:await a(d);return{running:l.find(({finished_at:h})=>!h),games:m.items,finished:u.filter(({finished_at:h})=>h).toReversed(),stage:d,lastStage:r}}var Os=({number:e})=>t("Table {number}",{number:e});function Is(e,{running:n,games:o},s){if(!n||e.finished_at)return c;let a=n.tables.toSorted((m,d)=>+m.finished-+d.finished),r=ct(e,a),l=m=>{let d=o.find(({id:u})=>u===m.game_id);return Qr(e,m,r(m),d,s)};return i`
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
  `}function Qr(e,n,o,s,a){let{game_id:r,usernames:l,finished:m,sealed:d}=n,u=s?yn(s):l,h={competition:e,game_id:r,name:Os(n),seated:l,people:u},f=n.unseated.map(({username:P})=>P),g=!m&&(s?.clocks_paused??Zr(r,a)),y=m?t("Finished"):s?bn(s):t("In play"),$=[As(n),y,f.length?t("Dealt without {names}",{names:U(f)}):"",Es(n)],N=[h.name,o].filter(Boolean).join(" · ");return Tn({title:N,notes:$,arePaused:g},[m?c:_n(h,g),$o(n)?_t(e,r,n.players,""):c,pn(h,f,d),d?c:kn(r)])}function Zr(e,n){let s=n.flatMap(a=>a.type==="ruling_made"&&a.game_id===e?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var $o=({players:e})=>e.every(({rank:n})=>n!==null),As=e=>$o(e)?e.players.toSorted((n,o)=>(n.rank??0)-(o.rank??0)).map(({rank:n,username:o})=>`${Z(n??0)} ${o}`).join(", "):U(e.usernames),Es=({correction_reason:e})=>e?t("Corrected: {reason}",{reason:e}):"";function Ps(e,{finished:n,stage:o,lastStage:s}){if(!n.length&&s<2)return c;let a=d=>i`<a
      href="${fe(e)}/organise?stage=${d}"
      aria-current=${d===o?"page":c}
      >${qe(e,d)}</a
    >`,r=d=>i`
    <div class="row">
      <a class="lines" href="/games/${d.game_id}">
        <b>${Os(d)}</b><small>${As(d)}</small
        ><small>${Es(d)}</small>
      </a>
      ${$o(d)?_t(e,d.game_id,d.players):c}
    </div>
  `,l=Array.from({length:s},(d,u)=>u+1),m=d=>{let u=se(e,d.stage,d.round);return le(u,Be(u,_(d.tables,r,t("No game was played."))))};return i`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${t("Stages")}>${l.map(a)}</nav>`:c}
      ${n.length?n.map(m):i`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function Xr({params:e,query:n,signal:o,isReload:s}){let a={tournament_id:e.id},r=await p("GET /v1/tournaments/{tournament_id}",a);if(!k())return Se(401);if(!tt(r))return Se(403,t("Only its organiser can do that."));let l=t("Organising {name}",{name:r.name});if(vs(r,o),!ge(r))return{title:l,view:()=>ei(r)};s||vo();let[m,d,u,h,f,g,y]=await Promise.all([j(),G("GET /v1/tournaments/{tournament_id}/members",a),G("GET /v1/tournaments/{tournament_id}/invitations",a),Yt(r),Ss(r,Number(n.get("stage"))),Me(r),Ht(r.id)]),$=m.find(({key:A})=>A===r.title),N=r.finished_at!==null,P=r.status==="registering",te=()=>un(r,$,u),b=()=>i`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${zt(y,a)}
  `;return{title:l,view:()=>i`
      ${We(r,Ns(r))}
      <div class="columns">
        <div class="stack">
          ${ys(r,d,h,f.running)}
          ${P?Oe(t("Bring players in"),te()):c}
          ${Is(r,f,g)}
          ${Oe(t("Message all"),[nn(r),it(g)])}
          ${Ps(r,f)}
        </div>
        <div class="stack">
          ${Ts(r,d)}
          ${P&&d.length?Be(t("Seeds"),xs(r,d)):c}
          ${P||N?c:Be(t("Bring players in"),te())}
          ${Be(t("Co-organisers"),ln(r))}
          ${Be(t("Post to a chat"),b())}
          ${Le(r)?Be(N?t("Handover"):t("Hand over or cancel"),Rs(r)):c}
        </div>
      </div>
    `}}var Ns=e=>i`<a class="button" href="${fe(e)}/settings"
    >${L("settings")}${t("Settings")}</a
  >`,ei=e=>i`
  <div class="narrow stack">
    ${We(e,Ns(e))} ${cn()} ${Rs(e)}
  </div>
`;function Rs(e){let n={title:t("Cancel this tournament?"),text:t("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:t("Cancel the tournament")},o=T(()=>p("DELETE /v1/tournaments/{tournament_id}",{tournament_id:e.id}));return i`<div class="actions">
    ${mn(e)}
    ${e.finished_at?c:w(n.yes,()=>I(n,o))}
  </div>`}async function ti(e){let n=at(e),o={search:n||void 0},[s,a,r]=await Promise.all([j(),H("GET /v1/tournaments",o),k()?G("GET /v1/tournaments",{...o,mine:!0}):[]]);_e(e.signal),r.sort((u,h)=>Number(ve(u))-Number(ve(h)));let l=()=>a.items.filter(({id:u})=>!r.some(h=>h.id===u)),m=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${Ct(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${In(u,s)}</small>
        <small class="told">${ni(u)}</small>
      </span>
      ${eo(u)?i`<span class="pill bright">${eo(u)}</span>`:c}
    </a>
  `,d=n?t("No tournament has “{search}” in its name.",{search:n}):t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        <a class="button primary" href="/tournaments/new">${L("plus")}${t("New tournament")}</a>
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${rt(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${_(r,m,"")}`:c}
      ${r.length&&l().length?i`<h2>${t("Others")}</h2>`:c}
      ${l().length?_(l(),m,""):c} ${Q(a)}
    `}}function ni(e){let{status:n,progress:o,starts_at:s,winners:a,access:r}=e;return n==="cancelled"?t("Called off"):n==="finished"?t("Won by {names}",{names:ie(a)}):o?se(e,o.stage,o.round||1):s?t("Starts on {time}",{time:E(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var ae=2e3,xt=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function An({stages:e,league:n},o){let[s,a]=[e[o],o===e.length-1];return Ue(e,o)?t("The final is one game, and its winner takes the title."):B(n?ai(s,n):oi(s,a),!a&&si(s),s.format!=="knockout"&&Sn(s),s.duplicate&&xt)}function oi({format:e,table_size:n,rounds:o,group_size:s,advance_per_table:a},r){return e==="swiss"?o?v("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",o,{size:n}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:n}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:n}):t("Everyone meets everyone else, at tables of {size}.",{size:n}):r?v("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:n}):v("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:n})}function si({format:e,advance:n}){return e==="knockout"?n&&v("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",n):n?v("The best player goes on.","The best {count} go on.",n):t("Everyone goes on.")}var ai=({group_size:e,table_size:n},{promoted:o,seasons:s,break_seconds:a})=>B(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:n}),o&&v("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",o),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:Qe(a)}),s&&v("It ends after {count} season.","It ends after {count} seasons.",s)),En=({clock:e,round_seconds:n,break_seconds:o,review_pairings:s})=>B(t("Each player has {clock}.",{clock:et(e)}),n&&t("A game that is still going after {time} is decided as it stands.",{time:Qe(n)}),s?t("An organiser starts each round."):o?t("Each round starts by itself, after a break of {time}.",{time:Qe(o)}):t("Each round starts by itself, as soon as the last is over."));var ri=32,ii=3,Bs=(e,n,o)=>e.map((s,a)=>{if(o)return ui(s,n);let r=n;if(s.format==="knockout"){let l=a===e.length-1,m=mi(s,r,l);n=m.pop()??r;let d=m.map(u=>yo(u,s));return B(...d,!l&&li(m))||Ms(r)}return n=Math.min(r,s.advance??r),r<2?Ms(r):s.format==="swiss"?ci(s,r):di(s,r)}),Ms=e=>v("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e),li=e=>e.length>1&&v("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",e.length,{places:e[1]});function Fs(e,n){let o=Math.min(Math.ceil(e/n),Math.floor(e/2)),s=Math.min(e,o*n);return Array.from({length:o},(a,r)=>Math.ceil((s-r)/o))}var yo=(e,{table_size:n})=>B(v("{players} play at {count} table.","{players} play at {count} tables.",Fs(e,n).length,{players:e}),n===2&&e%2&&t("One of them has a bye."));function mi({table_size:e,advance:n,advance_per_table:o},s,a){let r=[s];for(;s>(n??1);){let l=Fs(s,e),m=a&&s<=e;for(let d of l)s-=d-Math.min(o,d-1);if(r.push(s=Math.max(s,n??1)),m||!a&&!n)break}return r}function ci(e,n){let o=Math.ceil(Math.log(n)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return yo(n,e);let s=Math.max(ii,o);return B(yo(n,e),v("There is {count} round.","There are {count} rounds.",s))}function di({group_size:e},n){let o=Math.min(Math.ceil(n/(e??ri)),Math.floor(n/2));return v("{players} play in {count} group.","{players} play in {count} groups.",o,{players:n})}function ui({group_size:e},n){let o=e??n,s=Math.floor(n/o)+ +(n%o>=Math.max(2,o/2));return v("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:n})}var bo=e=>Array.from({length:e},(n,o)=>e-1-o),ce=(e,n,o={})=>({format:e,table_size:n,points:bo(n),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...o}),St={league:null,clock:{bank_seconds:x,increment_seconds:12*Y,max_seconds:x},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:ae,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},Pn=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...St,stages:[ce("swiss",4,{rounds:3,advance:4}),ce("knockout",4)],clock:{bank_seconds:5*M,increment_seconds:30,max_seconds:5*M},round_seconds:45*M,break_seconds:2*M}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...St,stages:[ce("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...St,stages:[ce("round_robin",2,{group_size:4,advance:8}),ce("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...St,stages:[ce("knockout",4,{advance:16}),ce("knockout",4,{advance:4}),ce("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...St,stages:[ce("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:x,seasons:null}}}];var Nn=366*x,Cs=(e,n)=>Array.from({length:n-e+1},(o,s)=>e+s);function Ls(e,{index:n,isLast:o,isLeague:s,mostSeats:a,arriving:r}){let{format:l,table_size:m}=e,d=(g,y,$)=>S(g,`stages.${n}.${y}`,{type:"number",value:e[y],optional:!0,...$}),u=Cs(2,Math.max(a,m)).map(g=>q(g,v("{count} player","{count} players",g))),h=Cs(1,m-1).map(g=>q(g,v("The winner","The best {count}",g))),f=l==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?c:J(t("Format"),`stages.${n}.format`,Object.entries(xn),{value:l})}
      ${J(t("Table size"),`stages.${n}.table_size`,u,{value:m})}
      ${l==="swiss"?d(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):c}
      ${s?d(t("Division size"),"group_size",{min:2,max:20,optional:!1}):c}
      ${l==="round_robin"&&!s?d(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):c}
      ${l==="knockout"&&m>2?J(t("From each table"),`stages.${n}.advance_per_table`,h,{value:e.advance_per_table}):c}
      ${o?c:d(t("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function Gs({points:e,duplicate:n},o){let s=(r,l)=>S(t("Points for {place}",{place:Z(l+1)}),`stages.${o}.points.${l}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=B(xt,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${le(e.length,e.map(s))}</div>
        ${R(t("Duplicate play"),`stages.${o}.duplicate`,{on:n,hint:a})}
      </div>
    </details>
  `}function Ws(e,n,{format:o,table_size:s,points:a}){let r=l=>e.number(`stages.${n}.${l}`);return ce(o,s,{points:o==="knockout"?a:a.map((l,m)=>r(`points.${m}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(ae,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${n}.duplicate`)})}function Ys(e,n,o){let s=o.text(`stages.${n}.format`),a=o.number(`stages.${n}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:bo(a)})}function Rn(e){let n=e.flatMap(({points:o},s)=>{let a=(l,m)=>l>o[m-1]||m===o.length-1&&l===o[0],r=o.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(n.length)throw new ye({status:422,faults:Object.fromEntries(n)})}var Ds=(e,n)=>i`
  <div class="pair">
    ${S(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(n/2),hint:t("From each division.")})}
    ${S(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${ee(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[x,Y,M],min:0,max:Nn})}
`,js=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var He={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>we(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":fo(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>fo(e.margin)}};function Us(e){let{decided_by:n,games:o,seed:s}=e;if(!n||!o)return"";if(n==="seed")return t("tie-break: seed {seed}",{seed:s});let a=He[n].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[n]}function qs({tie_breaks:e,league:n},o,s){if(o.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>He[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${Sn(o)}
      ${o.table_size>2?t("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${o.duplicate?xt:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:l})=>i`<li><b>${r}</b><br />${l}</li>`)}
    </ol>
    ${s&&!n?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:c}
  `}var pi=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),de=(e,n)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>`;function Hs(e){if(!e)return"";let n=new Date(e);return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var Mn=({starts_at:e,check_in_seconds:n})=>[S(t("Start time"),"starts_at",{type:"datetime-local",value:Hs(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),ee(t("Check-in before the start"),"check_in_seconds",{value:n||null,units:[M,Y,x],min:0,max:7*x,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function Bn(e,{starts_at:n}){let o=e.text("starts_at");return{starts_at:o===Hs(n)?n:o?new Date(o).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var Ot=({max_players:e,access:n,late_entry:o,allow_bots:s,league:a})=>[S(t("Most players"),"max_players",{type:"number",value:e<ae?e:null,min:2,max:ae,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),R(t("By invitation only"),"invitation",{on:n==="invitation"}),a?c:R(t("Allow late entries"),"late_entry",{on:o,hint:t("Only into a first stage that is Swiss, before its last round.")}),R(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],Fn=(e,{league:n,late_entry:o})=>({max_players:e.number("max_players")||ae,access:e.isOn("invitation")?"invitation":"open",late_entry:n?o:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),Cn=e=>[Ut(e.clock,pi),ee(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[M,Y,x],min:M,max:Nn,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),ee(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[M,Y,x],min:0,max:Nn,optional:!0}),R(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),R(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),R(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],dt=e=>({clock:qt(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function Ln(){return(await Promise.all([!0,!1].map(n=>p("GET /v1/ladders",{order:"active",mine:n})))).flatMap(({items:n})=>n)}function Gn({tie_breaks:e,seeding_ladder_id:n},o){let s=new Map([q("",t("By lot")),...o.map(({id:r,name:l})=>q(r,l))]);n&&!s.has(n)&&s.set(n,t("The ladder that was chosen"));let a=Object.entries(He).map(([r,{name:l}])=>q(r,l));return[J(t("Seeding"),"seeding_ladder_id",[...s],{value:n??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,l)=>J(t("{place} tie-break",{place:Z(l+1)}),"tie_breaks",[...a,q("",t("None"))],{value:e[l]??""})),i`<ul class="plain">
      ${Object.values(He).map(({name:r,meaning:l})=>i`<li>
            <small><b>${r}</b><br />${l}</small>
          </li>`)}
    </ul>`]}var Wn=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var hi=8,ze=class{constructor(n,o){this.settings=n,this.shown=structuredClone(n.stages),this.firstGuess=o,this.typed={...n,players:o}}stagesIn=n=>({stages:this.shown.map((o,s)=>Ws(n,s,o)),league:this.settings.league&&js(n)});follow=()=>{let n=document.querySelector("form");this.shown.forEach((a,r)=>Ys(a,r,new Zn(n))),ft();let o=new Zn(n),s=Math.min(ae,Math.max(2,Math.floor(o.number("players"))));this.typed={...this.settings,...this.stagesIn(o),...dt(o),players:s},Je()};#e(n){this.shown=n,ft(),this.follow()}fields(n){let{shown:o,typed:s}=this,{league:a}=this.settings,r=(m,d)=>{let u=d+1,h=s.stages.slice(0,d).map(({advance:$})=>$??ae),f={index:d,isLast:u===o.length,isLeague:!!a,mostSeats:n,arriving:Math.min(ae,...h)},g=()=>this.#e(o.filter($=>$!==m)),y=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${y}>
          <div class="heading">
            <h3>${y}</h3>
            ${o.length>1?w(t("Remove"),g,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):c}
          </div>
          ${Ls(m,f)}
          ${a?Ds(a,s.stages[0].group_size??0):c}
          ${m.format==="knockout"?c:Gs(m,d)}
        </div>
      `},l=()=>this.#e([...o,ce("knockout",o[0].table_size)]);return i`
      ${Et(o,m=>m,r)}
      ${a||o.length===hi?c:w(t("Add a stage"),l,{icon:"plus"})}
    `}preview(){let{stages:n,league:o,players:s}=this.typed,a=(r,l)=>i`<li>${An(this.typed,l)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${S(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:ae,optional:!0})}
        <ol class="stage-list">
          ${Bs(n,s,!!o).map(a)}
        </ol>
        <p>${En(this.typed)}</p>
      </section>
    `}};async function fi(){let e=k()?.guest??!0?gi:await wi();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var gi=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${pe("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function wi(){let[e,n]=await Promise.all([j(),Ln()]),o=new Dt(e,null),s=new ze(Pn[0].settings,Pn[0].players),a=({name:m,hint:d,settings:u,players:h})=>{let f=()=>{s=new ze(u,h),ft()};return i`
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
    ${Ie()} ${o.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${Pn.map(a)}
    </fieldset>
    ${le(s,s.preview())}
    <div>
      ${de(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(o.title.max_players))}
      ${de(t("Start and sign-up"),[Mn(s.settings),Ot(s.settings)])}
      ${de(t("Clock and rounds"),le(s,Cn(s.settings)))}
      ${de(t("Seeding and tie-breaks"),Gn(s.settings,n))}
      ${de(t("Map and rules"),o.optionFields("ladder_presets"))}
    </div>
  `,l=async m=>{let d={...Te(m),...s.stagesIn(m),...Bn(m,s.settings),...Fn(m,s.settings),...dt(m),...Wn(m),title:o.title.key,options:Re(o.title,m)};Rn(d.stages);let{id:u}=await p("POST /v1/tournaments",{},d);await W(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${O(r(),t("Create tournament"),l,{kind:"card"})}
    </div>`}var vi=12;async function $i({params:e}){let n=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!On(n))return Ve(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[o,s]=await Promise.all([j(),Ln()]),a=o.find(({key:l})=>l===n.title),r=ve(n)||!a?yi(n):bi(n,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${n.id}"><bdi>${n.name}</bdi></a>
        </header>
        ${le(n,r())}
      </div>
    `}}var yi=e=>()=>O(zs(e),t("Save settings"),n=>Js(e,_o(Te(n),e)),{kind:"card"}),zs=({name:e,description:n})=>Ie({name:e,description:n});function bi(e,n,o){let{league:s,member_count:a}=e,r=e.status!=="registering",l=r&&!s?null:new ze(e,a>1?a:vi),m=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${m}</p>`:c} ${zs(e)}
    ${l?.preview()}
    <div>
      ${l&&de(s?t("Divisions and seasons"):t("Stages"),l.fields(n.max_players))}
      ${r?de(t("Late sign-up"),Ot(e)):de(t("Start and sign-up"),[Mn(e),Ot(e)])}
      ${de(t("Clock and rounds"),Cn(e))}
      ${r?c:de(t("Seeding and tie-breaks"),Gn(e,o))}
      ${de(t("Map and rules"),jt(n,e.options))}
    </div>
  `,u=h=>{let f={...Te(h),...l?.stagesIn(h),...Fn(h,e),...dt(h),...!r&&{...Bn(h,e),...Wn(h)}};Rn(f.stages??[]);let g=_o(Re(n,h),e.options);return Js(e,{..._o(f,e),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${l?.follow}>
      ${O(d(),t("Save settings"),u,{kind:"card"})}
    </div>`}function _o(e,n){let o=([s,a])=>JSON.stringify(a)!==JSON.stringify(n[s]);return Object.fromEntries(Object.entries(e).filter(o))}async function Js({id:e},n){if(!Object.keys(n).length)return V(t("You changed nothing, so nothing was saved."));await p("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},n),V(t("Saved.")),await W(`/tournaments/${e}`)}function Ks(e,n){let{stages:o,league:s,organiser_id:a,organiser_username:r,co_organisers:l,starts_at:m}=e,d=n.find(({key:f})=>f===e.title),h=ie([...a&&r?[{account_id:a,username:r}]:[],...l]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${o.map((f,g)=>i`<li>${An(e,g)}</li>`)}
        </ol>
        <p>${En(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${Ne([...h?[[t("Organised by"),h]]:[],...m?[[t("Start time"),E(m)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...d?Ft(d,e.options):[]])}
    </details>
  `}function Vs({id:e,name:n}){let o=`${location.origin}/tournaments/${e}`,s=()=>navigator.share({title:n,url:o}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${Lt(t("Link to this tournament"),o)}
    ${"share"in navigator?w(t("Share"),s):c}
  `}var Yn=0,Ce=({progress:e})=>Array.from({length:e?.stage??0},(n,o)=>o+1),ut=(e,n)=>n.find(o=>String(o)===e.get("stage"))??n[n.length-1];function pt(e,n,o,s){let a=m=>m===Yn?t("Overall"):$s(e,m),r=m=>W(`?${new URLSearchParams({view:n,stage:m})}`),l=o.map(m=>q(m,a(m)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${o.length>1?i`<div class="chooser">${le(n,J(e.league?t("Season"):t("Stage"),"stage",l,{value:s,onChange:r}))}</div>`:c}
  `}var[Qs,ko]=[50,200],D=Qs,Zs=()=>D=Qs;function Xs(){return D=1/0,F()}function he(e){let n=()=>(D+=ko,F());return e?w(t("Show more"),n,{kind:"quiet"}):c}async function Ae(e,n,o=()=>!1){let s=[];for(let a;a!==null&&!o(s);){let r=await p(e,{limit:ko,...n,after:a});s.push(...r.items),a=r.next}return s}var Dn=(e,n)=>Ae(e,{...n,limit:Math.min(ko,D+1)},({length:o})=>o>D),jn=({id:e},n)=>Ae("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:n});async function Un({id:e},n,o){let s={tournament_id:e,stage:n,after:`${n}-${o-1}`,limit:1},{items:a,next:r}=await p("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var It=e=>[...new Set(e.map(({group:n})=>n))].sort((n,o)=>n-o).map(n=>[n,e.filter(({group:o})=>o===n)]);var qn=({players:e})=>e.some(K),To=e=>!e.sealed||qn(e),zn=({tables:e})=>[...e.filter(qn),...e.filter(n=>!qn(n))],Hn=({absent:e,rank:n})=>e?t("absent"):n?Z(n):"";function Jn(e,{group:n,hasPoints:o,wentOn:s}){let{number:a,players:r,unseated:l,correction_reason:m}=e,d=t("Table {number}",{number:a}),u=r.every(({rank:f,points:g})=>f===null&&g!==null),h=f=>i`
    <li class=${K(f)?"mine":c}>
      ${Hn(f)?i`<small>${Hn(f)}</small>`:c}
      <span class="sitter">${De(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${L("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:c}
      ${o&&f.points!==null?i`<b>${ea(f.points)}</b>`:c}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${n?i`<small>${n}</small>`:c}</h3>
        ${_i(e)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(h)}
      </ol>
      ${l.length?i`<small>${t("Dealt again without {names}.",{names:ie(l)})}</small>`:c}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:c}
      ${m?i`<small>${t("Corrected by an organiser:")} <bdi>${m}</bdi></small>`:c}
    </section>
  `}var ea=e=>v("{points} pt","{points} pts",e,{points:we(e)});function _i(e){if(!To(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let n=e.finished?t("See the game"):qn(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${n}</a>`}function Kn({byes:e,bye_points:n,format:o}){if(!e.length)return c;let s=o==="knockout"?c:i`<b>${ea(n)}</b>`;return i`
    <section class="card seating">
      <h3>${v("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${K(a)?"mine":c}><span class="sitter">${De(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var xo=e=>Ce(e).filter(n=>je(e,n).format==="knockout");async function ta(e){let n=xo(e),o=(await Promise.all(n.map(a=>jn(e,a)))).flat(),s=(a,r)=>{let l=ki(o[r+1]),m=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${m?t("Final"):se(e,a.stage,a.round)}</h2>
        ${zn(a).slice(0,D).map(d=>Jn(d,{wentOn:l}))}
        ${Kn(a)}
      </div>
    `};return{file:n.length>1?"rounds.csv":`rounds.csv?stage=${n[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${o.map(s)}
      </div>
      ${he(o.some(({tables:a})=>a.length>D))}
    `}}var ki=e=>new Set([...(e?.byes??[]).map(({account_id:n})=>n),...(e?.tables??[]).flatMap(({players:n,unseated:o})=>[...n.map(({counts_for:s})=>s),...o.map(({account_id:s})=>s)])]);var Ti=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),xi=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function na(e,n){let o=Ce(e).filter(f=>je(e,f).format!=="knockout"),s=ut(n,o),[a,r]=await Promise.all([Ae("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),jn(e,s)]),l=r.map(Si),m=je(e,s).format==="round_robin",d=It(a),u=It(d.flatMap(([,f])=>f).slice(0,D)),h=([f,g],y)=>{let[,$]=d[y],N=d.length>1?mt(e,f):"",P=m?$.map(te=>Oi(te,l)):Ai(l,$);return i`${N?i`<h3>${N}</h3>`:c}
    ${Ei(N||t("Cross table"),g,P)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${pt(e,"cross-table",o,s)}
      <p class="faint">${m?Ti:xi}</p>
      ${u.map(h)} ${he(a.length>D)}
    `}}var Si=e=>({round:e,sittings:new Map(e.tables.flatMap(n=>n.players.map(o=>[o.counts_for,{table:n,own:o}])))}),oa=(e,n)=>To(e)?i`<a href="/games/${e.game_id}">${n}</a>`:n,Oi=(e,n)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:o=>o===e?i`<span class="faint" aria-hidden="true">×</span>`:n.map(({sittings:s})=>{let[a,r]=[o,e].map(({account_id:l})=>s.get(l));return a&&a.table===r?.table?oa(a.table,Ii(a.own,r.own)):c})});function Ii(e,n){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let o=Number(n.absent)-Number(e.absent)||(n.rank??0)-(e.rank??0);return o>0?i`<b>${Pt("won, in one letter","W")}</b>`:o<0?i`<span class="lost">${Pt("lost, in one letter","L")}</span>`:Pt("drew, in one letter","D")}function Ai(e,n){let o=new Map(n.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let l=g=>g.some(y=>y.account_id===r),m=a.get(r);if(l(s.byes))return`${t("Bye")} · ${we(s.bye_points)}`;if(!m)return s.tables.some(({unseated:g})=>l(g))?t("absent"):"–";let{table:d,own:u}=m,h=d.players.filter(g=>g!==u).map(({counts_for:g})=>o.get(g)),f=u.points===null?t("In play"):[Hn(u),we(u.points)].filter(Boolean).join(" · ");return i`${oa(d,f)}<small
          >${t("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function Ei(e,n,o){let s=a=>i`
    <tr class=${K(a)?"mine":c}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${De(a)}</span>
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
  `}var Pi={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function aa(e,n){let{your_game_id:o}=e,[s,...a]=ve(e)?[Ni(e,n)]:Go(e)?Ri(e,n):Bi(e);return o&&a.unshift(i`<a class="button primary" href="/games/${o}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||c}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:c}
  `}function Ni({status:e,winners:n},{line:o}){return e!=="finished"||!o?"":n.some(K)?t("You won. Well played!"):t("You came {place}.",{place:Z(o.position)})}function Ri(e,n){let o=()=>p("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=n.queuePlace&&t("You are {place} on the waiting list.",{place:Z(n.queuePlace)});if(Wo(e))return[B(s,t("Check in before the start, or it starts without you.")),z(t("Check in"),o,{kind:"primary"}),sa(e)];if(n.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[B(s||Mi(e,n),a),sa(e)]}function Mi({progress:e,league:n,your_game_id:o},{line:s,hasBye:a,isSeated:r}){return e?o?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&n?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function Bi(e){let{id:n,you:o,access:s,takes_entries:a,league:r,member_count:l,max_players:m}=e,d={tournament_id:n},u=b=>z(b,()=>p("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),h=l>=m;if(o?.status==="invited"){let b=()=>p("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}),A=(h||!a)&&t("If you accept, you go on the waiting list.");return[B(t("You are invited."),A),u(t("Accept")),z(t("Decline"),b)]}let f=o?.left_reason,g=f?Pi[f]:"",y=o?.has_a_place&&!r;if(f==="replaced"||o?.status==="removed"&&!Fe(e))return[g];if(!a&&!y)return[B(g,t("Sign-up has closed."))];let N=s==="open"||f&&f!=="asked"||Fe(e),P=k();if(!P||P.guest)return[N?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${pe("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${pe("/sign-in")}>${t("Sign in")}</a>`];if(!N)return[B(g,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:P.username}))];if(y)return[B(g,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let te=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[B(g,e.progress&&te),u(h?t("Join the waiting list"):t("Join"))]}function sa(e){let{id:n,you:o,your_game_id:s,progress:a,access:r,waiting_count:l}=e,m=T(u=>p("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:n,if_status:o?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")})),d={title:t("Withdraw from this tournament?"),text:B(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),l&&o?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!Fe(e)&&t("You will need a new invitation to return.")),fields:s?R(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return w(t("Withdraw"),()=>I(d,m),{kind:"quiet"})}var Vn=500,So={id:"",stretches:new Map};async function ra(e){let n=[];for(let r=Math.floor(e.last_feed_seq/Vn);r>=0&&n.length<=D;r--)n.push(...await Fi(e,r));let o=n.slice(0,D),s=n.length>o.length,a=r=>{let l=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${ia(e,r)}</span>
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
      ${he(s)}
    `}}async function Fi(e,n){So.id!==e.id&&(So={id:e.id,stretches:new Map});let{stretches:o}=So,s=o.get(n);if(s)return s;let a={tournament_id:e.id,after:String(n*Vn),limit:Vn},{items:r}=await p("GET /v1/tournaments/{tournament_id}/feed",a),l=r.filter(m=>ia(e,m)).reverse();return r.length===Vn&&o.set(n,l),l}function ia(e,n){let o=ie(n.players);switch(n.type){case"announced":case"ruling_made":return en(n);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:o});case"member_left":return Ci(n.data.reason,o);case"settings_changed":return Li(n.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:se(e,n.data.stage,n.data.round)});case"round_finished":return t("{round} ended.",{round:se(e,n.data.stage,n.data.round)});case"stage_finished":return n.data.is_a_season&&t("Season {number} was won by {names}.",{number:n.data.stage,names:o});case"tournament_finished":return v("The winner is {names}.","The winners are {names}.",n.players.length,{names:o});case"tournament_cancelled":return t("The tournament was called off.")}}var Ci=(e,n)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:n}),not_checked_in:t("{names} did not check in.",{names:n}),removed:t("{names} was removed.",{names:n}),replaced:t("{names} was replaced.",{names:n})})[e]??t("{names} withdrew.",{names:n});function Li(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}var Oo={basis:"",part:{}};async function la(e){let{you:n,progress:o,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,l=JSON.stringify([n,o,s,r,o?.round_running||a]);return l!==Oo.basis&&(Oo={basis:l,part:await Gi(e)}),Oo.part}async function Gi(e){let{id:n,you:o,progress:s,your_game_id:a}=e,r={tournament_id:n},l=u=>u.some(K);if(o?.status==="waiting")return{queuePlace:(await Ae("GET /v1/tournaments/{tournament_id}/members",r,l)).filter(({status:h})=>h==="waiting").findIndex(K)+1};if(!s||!o?.has_a_place||a)return{};let[m,d]=await Promise.all([Ae("GET /v1/tournaments/{tournament_id}/standings",r,l),s.round_running?Un(e,s.stage,s.round):null]);return{line:m.find(K),hasBye:d?.round?.byes.some(K),isSeated:d?.round?.tables.some(({players:u})=>l(u))}}function ma(e){let{id:n,status:o,progress:s,starts_at:a}=e,[r,l]=Wi(e),m=s?s.round_deadline??s.next_round_at:a,d=m&&!ve(e)&&Ze(m)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?L("trophy"):c} ${r}</h2>
      ${d?i`<span class="pill">${Ee(m)}</span>`:c}
    </div>
    <p>
      ${l}
      ${d?i`<a href="/v1/tournaments/${n}/calendar.ics" download="tournament.ics">${t("Add to calendar")}</a>`:c}
    </p>
  `}function Wi(e){let{status:n,progress:o,winners:s,finished_at:a}=e;if(a){let u={date:X(a)};return n==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:ie(s)}),t("It ended on {date}.",u)]}if(!o)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),Yi(e)];let{stage:r,round:l,rounds:m,round_deadline:d}=o;return o.round_running?[m?t("Round {round} of {rounds}",{round:l,rounds:m}):se(e,r,l),d?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:E(d)}):t("The round ends when its last game does.")]:[Di(e,o),ji(e,o)]}function Yi(e){let{starts_at:n,check_in_seconds:o,check_in_open:s,member_count:a,max_players:r,waiting_count:l}=e,m=n&&new Date(Date.parse(n)-1e3*o).toISOString();return B(r<ae&&v("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),l&&v("{count} player waits for a place.","{count} players wait for a place.",l),n&&t("It starts on {time}, in your time zone.",{time:E(n)}),!n&&(Fe(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),m&&o&&!s&&t("Players must check in, from {time}.",{time:E(m)}))}function Di(e,{stage:n,round:o,stage_finished:s}){return!o&&!s?t("About to begin"):t("{round} is over",{round:s?qe(e,n):se(e,n,o)})}function ji(e,{next_round_at:n,next_round_paired:o,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:ie(e.winners)});return n?B(r,a?t("The next season starts on {time}.",{time:E(n)}):t("The next round starts on {time}.",{time:E(n)})):!o||!e.review_pairings?B(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):B(r,Fe(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var Ui={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function ca({id:e,progress:n,check_in_open:o}){let s=await Dn("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,D),r=l=>{let m=[K(l)&&t("you"),l.bot_level&&t("a house bot"),l.seed&&t("seed {seed}",{seed:l.seed}),l.status==="waiting"&&t("on the waiting list"),l.left_reason&&Ui[l.left_reason]];return i`
      <a class="row" href=${$e(l.username)}>
        <span class="lines"
          ><b><bdi>${l.username}</bdi></b
          ><small>${m.filter(Boolean).join(", ")}</small></span
        >
        ${o&&l.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:c}
      </a>
    `};return{file:n?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${_(a,r,t("Nobody has joined yet."))} ${he(s.length>a.length)}
    `}}var qi=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function da(e,n){let o=Ce(e),s=ut(n,o),a=s===e.progress?.stage?e.progress.round:0,r=Number(n.get("round")?.match(/^\d{1,3}$/))||a||1,{round:l,hasNext:m}=await Un(e,s,r),d=!e.league&&Ue(e.stages,s-1),u=(h,f,g)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${g}
      >${L(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${pt(e,"rounds",o,s)}
      <div class="heading">
        <h2>${d?t("Final"):t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?u(r-1,"chevron-left",t("Previous round")):c}
          ${m?u(r+1,"chevron-right",t("Next round")):c}
        </div>
      </div>
      ${l?Hi(e,l):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function Hi(e,n){let{tables:o,format:s}=n,a=ct(e,o),r=l=>Jn(l,{group:a(l),hasPoints:s!=="knockout"});return i`
    ${o.some(({sealed:l})=>l)?i`<p class="note">${qi}</p>`:c}
    <div class="seatings">${zn(n).slice(0,D).map(r)} ${Kn(n)}</div>
    ${he(o.length>D)}
  `}var ua="GET /v1/tournaments/{tournament_id}/standings",zi={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},Ji={left:t("withdrawn"),removed:t("removed")};async function ha(e,n){let{id:o,league:s,status:a}=e,r=Ce(e),l=!s&&r.length>1?[Yn]:[],m=a==="finished"?[...r,...l]:[...l,...r],d=ut(n,m),u=d===Yn?null:je(e,d),h={tournament_id:o,stage:d||void 0},f=u?.format==="round_robin"&&!s,g=await(f?Ae(ua,h):Dn(ua,h));f&&g.sort((P,te)=>P.group-te.group);let y=!!u&&g.some(({group:P})=>P>1),$=g.slice(0,D),N=([P,te])=>i`
    <h3>${mt(e,P)}</h3>
    ${pa(e,u,te,mt(e,P))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${pt(e,"standings",m,d)}
      ${y?It($).map(N):pa(e,u,$)}
      ${he(g.length>$.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?qs(e,u,y):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function pa(e,n,o,s){let a=n&&n.format!=="knockout",r=a?e.tie_breaks.map(m=>He[m]):[],l=m=>i`
    <tr class=${K(m)?"mine":c}>
      <td class="number">${s?m.group_position:m.position}</td>
      <th scope="row">
        ${De(m)} ${Ki(m,!!n)}
        <small
          >${[Ji[m.status],n&&Us(m)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${we(m.points)}</b></td>`:c}
      ${n?i`<td class="number">${m.wins}/${m.games}</td>`:i`<td class="number faint"><small>${qe(e,m.stage)}</small></td>`}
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
  `}function Ki({has_won:e,fate:n},o){return e?i`<span class="pill bright">${t("winner")}</span>`:!n||!o?c:i`<span class="pill ${n==="advanced"||n==="promoted"?"gained":"faint"}"
    >${zi[n]}</span
  >`}var[Vi,Qi]=[3e3,15e3],Io=200;function fa(e,n){if(n.aborted)return;let o=async()=>{if(document.hidden)return;let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!n.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&F()},s=setInterval(o,Zi(e)?Vi:Qi);n.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",o,{signal:n}),Ke.whenAnyComes(o,n)}function Zi({clock:e,progress:n,finished_at:o,member_count:s,review_pairings:a}){let r=n&&!n.round_running&&!n.next_round_at&&!(a&&n.next_round_paired);return!o&&s<=Io&&(e.bank_seconds<=Y||r)}function Xi(e){let{progress:n}=e,o=xo(e).length;return[["standings",t("Standings"),ha,n],["rounds",t("Rounds"),da,n],["bracket",t("Bracket"),ta,o],["cross-table",t("Cross table"),na,n&&n.stage>o],["players",t("Players"),ca,!0],["news",t("News"),ra,!0]].filter(([,,,a])=>a).map(([a,r,l])=>({key:a,name:r,read:l}))}async function el({params:e,query:n,signal:o,isReload:s}){s||Zs();let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=Xi(a),l=r.find(({key:y})=>y===n.get("view"))??r[0],[m,d,u,h]=await Promise.all([j(),la(a),l.read(a,n),ve(a)||a.member_count>Io?[]:Me(a)]);fa(a,o);let f=y=>i`<a href="?view=${y.key}" aria-current=${y===l?"page":c}
      >${y.name}</a
    >`,g=i`<div class="stack aside">
    ${Vs(a)} ${Ks(a,m)}
  </div>`;return{title:a.name,view:()=>i`
      ${tl(a,m)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${ma(a)} ${aa(a,d)} ${Xo(h)}
        </section>
        ${a.progress?c:g}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${Eo(u.view)} ${nl(a,u)}
        </div>
        ${a.progress?g:c}
      </div>
    `}}function tl(e,n){let{id:o,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${In(e,n)}</p>
      </div>
      ${On(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${o}/organise"
                >${L("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${o}/settings"
                >${L("settings")}${t("Edit")}</a
              >
            </div>`:c}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:c}
  `}var nl=({id:e},{file:n})=>i`
  <div class="actions">
    ${n?i`<a class="button small" href="/v1/tournaments/${e}/${n}" download=${n.split("?")[0]}>${L("download")}${t("Download as CSV")}</a>`:c}
    ${w(t("Print"),()=>Xs().then(()=>print()),{kind:"small"})}
  </div>
`;export{wa as openAbout,Ya as openAdmin,rr as openLadder,cr as openLadders,wr as openMember,Wr as openNewLadder,fi as openNewTournament,Nr as openOrganising,ka as openSetup,el as openTournament,Xr as openTournamentOrganising,$i as openTournamentSettings,ti as openTournaments};
