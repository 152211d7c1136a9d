// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as ze,$b as ce,A as we,Aa as de,B as J,C as Q,D as E,E as Z,Eb as pa,F as zn,Fa as B,G as ie,Ga as W,H as Ue,Ha as Ee,Hb as S,I as ft,Ia as v,Ib as De,J as qe,Ja as ea,K as Pe,Ka as F,Kc as Kn,L as G,La as b,Lb as ua,Lc as Dt,M as N,Ma as j,Mb as ha,Mc as bt,N as gt,Na as ta,Nc as wo,O as Vs,Oa as Hn,Ob as lo,Oc as _t,P as K,Pa as x,Pb as fa,Pc as yo,Qa as _,R as Js,Ra as se,Rb as ga,Rc as Ta,S as u,Sa as le,Sb as $e,Sc as $o,T as Ne,Ta as H,Tb as k,U as w,Ua as I,Ub as L,V as ye,Va as yt,Vb as po,Vc as bo,W as Ks,Wa as Ge,Wb as uo,Wc as xa,X as Qs,Xb as Ve,Xc as Sa,Y as Zs,Yb as ho,Yc as Qn,Zb as fo,_b as Y,ab as oa,ac as pe,ba as He,bc as me,c as qs,cc as tt,d as je,da as z,dc as _e,ea as q,ec as $t,f as i,fb as na,fc as va,g as qn,gb as ao,h as d,hb as sa,hc as wa,i as re,ic as Vn,j as so,ja as P,jb as ro,jc as ya,k as ht,ka as D,kb as io,lb as aa,m as xe,ma as ee,mb as ra,n as Gt,na as vt,nb as ia,nc as $a,o as zs,oa as Xs,ob as ca,pb as co,qb as mo,s as Se,sc as ba,t as Hs,tb as ma,tc as _a,u as ne,ua as wt,ub as la,uc as Jn,va as Ce,vc as ka,w as et,x as e,xa as Be,xc as go,y as V,ya as Oe,yb as da,z as $,za as Le,zc as vo}from"./chunk.js";var Oa={beforeTheDeal:({seats:t,opening:o})=>({state:{title:"first-journey",phase:"playing",first_seat:o.at(-1)?.seat??0,claims:[],trains_left:t.map(()=>20),card_counts:t.map(()=>0),ticket_counts:t.map(()=>0),completed_tickets:t.map(()=>[]),coast_bonus:t.map(()=>!1),scores:t.map(()=>0),deck_count:0,discard_count:0,ticket_deck_count:0,offered_ticket_count:0,turns_since_a_claim:0,golden_ticket:null,longest_routes:null,my_hand:{},my_tickets:[],my_offered_tickets:[]},secrets:{title:"first-journey",hands:t.map(()=>({})),tickets:t.map(()=>[]),offered_tickets:[],deck:[],ticket_deck:[]}}),follow({state:t,secrets:o},{type:n,seat:s,data:a}){function r(c,m){let l=o.hands[s];l[c]=(l[c]??0)+m,l[c]||delete l[c],t.card_counts[s]+=m}switch(n){case"turn_began":t.phase=a.phase;break;case"hand_dealt":case"cards_drawn":for(let c of a.cards)r(c,1);o.tickets[s].push(...a.tickets??[]);break;case"route_claimed":t.claims.push({route:a.route,seat:s});for(let[c,m]of Object.entries(a.cards))r(c,-m),t.trains_left[s]-=m;break;case"tickets_offered":t.phase="choosing_tickets",o.offered_tickets=a.tickets;break;case"tickets_kept":o.tickets[s].push(...a.tickets),o.offered_tickets=[];break;case"tickets_swapped":o.tickets[s]=[...a.tickets];break;case"ticket_completed":o.tickets[s]=o.tickets[s].filter(c=>c!==a.ticket),t.completed_tickets[s].push(a.ticket),t.scores[s]++;break;case"ticket_replaced":o.tickets[s].push(a.ticket);break;case"coast_bonus_earned":t.coast_bonus[s]=!0,t.scores[s]++;break;case"routes_measured":t.longest_routes=a.lengths}t.ticket_counts=o.tickets.map(c=>c.length),t.offered_ticket_count=o.offered_tickets.length},halt:t=>Object.assign(t,{phase:"over"})};var Ea={beforeTheDeal:({seats:t,options:o})=>({state:{title:"transamerica",phase:"markers",round:1,first_seat:0,scores:t.map(()=>o.starting_points),ending_score:0,markers:[],rails:[],completion_rails:[],budget:0,my_cities:[],cities:null,last_round:null},secrets:{title:"transamerica",cities:t.map(()=>[])}}),follow({state:t,secrets:o},{type:n,seat:s,data:a}){switch(n){case"round_started":Object.assign(t,a,{markers:t.scores.map(()=>null),rails:[],cities:null});break;case"cities_dealt":o.cities[s]=a.cities;break;case"turn_began":Object.assign(t,{phase:a.phase,budget:a.phase==="building"?2:0});break;case"marker_placed":t.markers[s]=a.point;break;case"rail_placed":t.rails.push({edge:a.edge,seat:s}),t.budget=a.budget;break;case"round_ended":Object.assign(t,{cities:a.cities,budget:0});break;case"completion_rail_placed":t.completion_rails.push({edge:a.edge,seat:s});break;case"round_scored":Object.assign(t,a,{completion_rails:[]})}},halt:t=>Object.assign(t,{phase:"over",budget:0})};var Ia={transamerica:Ea,"first-journey":Oa},Aa=({title:t})=>Object.hasOwn(Ia,t);function Ra({title:t,options:o,seats:n,turns:s,result:a,leavers:r=[],annulled_reason:c}){return{title:t,options:o,version:s.length+1,status:a.reason==="cancelled"?"cancelled":"finished",you:null,seats:n.map(({username:l,bot_level:p},h)=>({seat:h,username:l&&String(l),bot_level:p,status:r.find(f=>f.seat===h)?.how??"playing",time_outs:1})),time_outs_to_forfeit:1,result:a.reason==="cancelled"?null:a,annulled:!!c}}function Pa({opening:t,turns:o,leavers:n=[],result:s}){let a=(l,p=null)=>({type:l,seat:p,data:{}}),c=[{by:"server",content:null,events:[a("game_started"),...t]},...o].flatMap(({by:l,content:p,events:h},f)=>{let g=f+1,T={type:"turns_taken_back",seat:h.at(-1)?.seat,data:p},y=n.filter(A=>A.version===g);return[...p?.to_version?[T]:[],...h,...y.map(({how:A,seat:R})=>a(A,R))].map(A=>({...A,version:g,by:l}))}),m=a(s.reason==="cancelled"?"game_cancelled":"game_finished");return c.push({...m,version:o.length+1,by:"server"}),c.map((l,p)=>({...l,seq:p+1}))}function Na(t){let{beforeTheDeal:o,follow:n,halt:s}=Ia[t.title];function a(c,m){let l=structuredClone(c);for(let p of m)n(l,p);return l}let r=[a(o(t),t.opening)];for(let[c,{seat:m,content:l,events:p}]of t.turns.entries()){let[h,f]=[r[c],r[l.to_version-1]];m===null&&!f&&(h.state.phase="scoring"),r.push(f?a(f,[]):a(h,p))}return s(r[t.turns.length].state),r.map((c,m)=>{let l=t.turns[m]?.seat??null;return{...c,version:m+1,waiting_on:l===null?[]:[l]}})}var qi="trunkline-game-record",zi=2,Hi=64e6,Vi=5e4,Zn=null;async function Ba(){async function t(n){Zn=await Zi(await Ki(n.data.get("file"))),await B("/records/replay")}let o=e("The file stays on this device.");return{title:e("Watch a saved game"),view:()=>i`
      <section class="card narrow">
        <h1>${e("Watch a saved game")}</h1>
        <p>${e("Choose a game's record, from the bots' arena or from any Trunkline server.")}</p>
        ${x(_(e("The record"),"file",{type:"file",hint:o}),e("Watch the game"),t)}
      </section>
    `}}var Ji=t=>Zn?ga(Zn,t):Ba();async function Ki(t){if(t.size>Hi)throw Wt(e("That file is too large to be a game's record."));let o=new Uint8Array(await t.arrayBuffer()),n;try{n=JSON.parse(new TextDecoder(Qi(o)).decode(o))}catch{}if(n?.format!==qi)throw Wt(e("That file is not a whole record of a game."));if(n.format_version>zi||!Aa(n))throw Wt(e("A newer Trunkline made that record, so it cannot be shown here."));if(n.turns?.length>Vi)throw Wt(e("That file is too large to be a game's record."));return n}function Qi([t,o]){return t===255||o===0?"utf-16le":t===254||t===0?"utf-16be":"utf-8"}async function Zi(t){let[o]=await Promise.all([ee(),oa({...t,key:t.map?.key})]),n=o.find(({key:a})=>a===t.title),s=ua[t.title];return Ca(()=>{let[a,r,c]=[Ra(t),Pa(t),Na(t)],m=Xs(t.map,n);function l(p){let h=c[p-1],f={game:a,...h,news:[]};return s.scene(m,f),s.details(m,f),h}pa(a,r,s,m);for(let p of[1,a.version])l(p);return{game:a,isOnTheServer:!1,back:["/records",e("Watch another game")],load:async()=>({title:n,client:s,map:m,events:r}),positionAt:async p=>Ca(()=>l(p))}})}function Ca(t){try{return t()}catch{throw Wt(e("That record is damaged, so it cannot be shown."))}}var Wt=t=>new K({status:400,detail:t});var ot={terms:e("Terms of use"),privacy:e("Privacy notice")};async function Xi({params:{document:t}}){if(t)return tc(await u("GET /v1/server/documents/{document}",{document:t}));let{name:o,contact:n,documents:s}=await Ce(),a=e("About {name}",{name:o}),r=s.map(c=>i`<a class="button" href="/about/${c}">${ot[c]}</a>`);return{title:a,view:()=>i`
      <section class="card narrow">
        <h1>${a}</h1>
        <h2>${e("Whom to write to")}</h2>
        <p class="written">${n?ec(n):e("The host has named nobody yet.")}</p>
        ${r.length?i`<div class="actions">${r}</div>`:d}
      </section>
    `}}var ec=t=>t.split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/).map((o,n)=>n%2?i`<a href="mailto:${o}">${o}</a>`:o),tc=({name:t,text:o,changed_at:n})=>({title:ot[t],view:()=>i`
    <section class="card narrow">
      <h1>${ot[t]}</h1>
      <p class="faint">${e("Last changed on {date}",{date:G(n)})}</p>
      <p class="written" dir="auto">${o}</p>
    </section>
  `});async function kt(){let[{name:t=""},{url:o}]=await Promise.all([wt(),u("GET /v1/sign-in",{})]);return{name:t,url:o}}var _o=t=>v(t,()=>print(),{kind:"primary",icon:"printer"}),Xn=(t,{name:o,url:n})=>i`
  ${To(n)}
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
`,ko=(t,o)=>De(e("Sign-in card"),n=>i`
      <p>${e("Print it or write it down now. The password is not shown again.")}</p>
      ${Xn([t],o)}
      <div class="actions">${_o(e("Print"))}${v(e("Done"),n)}</div>
    `),es=({name:t,code:o,url:n,expires_at:s})=>De(e("Invitation link"),a=>i`
      ${To(n)}
      <figure class="poster to-print">
        <b><bdi>${t}</bdi></b>
        <img src="/v1/invitations/${o}/qr.svg" alt=${e("A QR code of the link")} />
        <figcaption>
          ${e("Scan it to join, until {date}.",{date:G(s)})}
          <span class="address">${n}</span>
        </figcaption>
      </figure>
      ${Be(e("The link"),n)}
      <div class="actions">${_o(e("Print"))}${v(e("Done"),a)}</div>
    `),To=t=>["localhost","127.0.0.1","[::1]"].includes(new URL(t).hostname)?i`<p class="note">
        ${e("This address works only on this computer, so cards and links will not work on a phone. Start the server with “--host 0.0.0.0” added to its command, then open the site by this computer's address on your network, and come back here.")}
      </p>`:d;var La={open:e("Anyone"),invitation:e("People whom a member invites"),closed:e("Only people whom an admin invites")},xo=({name:t,contact:o})=>[_(e("The site's name"),"name",{value:t,hint:e("It heads every page.")}),_(e("Whom players can write to"),"contact",{value:o,optional:!0,hint:e("Such as an email address. Everyone can read it, and it goes with every warning.")})],So=t=>({name:t.text("name"),contact:t.text("contact")}),Oo=t=>[t.registration_is_fixed?i`<p class="note">
        ${e("Who may sign up is fixed by the setting TRUNKLINE_REGISTRATION: {who}.",{who:La[t.registration]})}
      </p>`:H(e("Who may sign up"),"registration",Object.entries(La),{value:t.registration,hint:e("If only admins invite, only they can make pupils' accounts. To let each teacher do that, choose “People whom a member invites”.")}),I(e("Private"),"private",{on:t.private,hint:e("Nothing shows to anyone who is not signed in, and there are no guests.")}),I(e("Guests may play"),"guests",{on:t.guests,hint:e("They need no account.")}),I(e("Chat at tables"),"chat",{on:t.chat,hint:e("Children in kid mode have only set phrases in any case.")}),I(e("Ladders for bots"),"bot_ladders",{on:t.bot_ladders,hint:e("Programs that players have written can play each other, and the house bots.")})],Eo=t=>({registration:t.text("registration")||void 0,private:t.isOn("private"),guests:t.isOn("guests"),chat:t.isOn("chat"),bot_ladders:t.isOn("bot_ladders")});async function Yt(t,o){let n=Object.entries(o).filter(([s,a])=>a!==t[s]);return await u("PATCH /v1/admin/site",{},Object.fromEntries(n)),Ce()}var oc=1e3,nc=90,Tt=null;function Io(t){let o=async s=>{Tt=await u("POST /v1/admin/test-mails",{},{email:s.text("email")});for(let a=0;Tt.status==="pending"&&a<nc;a++)xe(),await je(oc),Tt=await u("GET /v1/admin/test-mails/{mail_id}",{mail_id:Tt.id});await t()},n=_(e("Send a test mail to"),"email",{type:"email",value:w()?.email,autocomplete:"email"});return i`
    ${x(n,e("Send a test mail"),o,{button:""})}
    <div role="status">
      ${Tt?i`<p class="note written">${sc(Tt)}</p>`:d}
    </div>
  `}function sc({status:t,address:o,error:n}){return t==="pending"?e("Waiting for the mail server…"):t==="failed"?e("It could not be sent: {error}",{error:n??""}):t==="sent"?e("The mail server has taken it. Look in {address}, and in its spam folder.",{address:o}):e("It was not sent, since no mail server is set up.")}var ts={name:ic,doors:cc,mail:mc};async function ac({params:{step:t}}){let o=w()&&await ze(),n=location.hash.slice(1);if(!o?.admin&&!n)return Le(e("This link is incomplete"),e("Open the whole link that the server printed when it started."));if(o?.admin&&t==="done")return lc();let s=t in ts?t:"name",[a,r]=o?.admin?await ts[s](await Ce()):rc(n,o),c=o?.admin?Object.keys(ts).indexOf(s)+2:1;return{title:a,view:()=>i`
      <div class="narrow stack">
        <p class="faint">${e("Setting up: step {number} of 4",{number:c})}</p>
        <h1>${a}</h1>
        <div class="card">${r()}</div>
      </div>
    `}}function rc(t,o){let n=()=>B("/setup/name",{replace:!0});if(o&&!o.guest){let r=()=>u("POST /v1/setup/promotion",{},{code:t}).then(n),c=i`<p>${e("You are signed in as {name}.",{name:o.username})}</p>`;return[e("Become the admin"),()=>x(c,e("Make this account the admin"),r)]}let s=async r=>{let c=r.text("username"),m=r.text("email")||null;await Zs({code:t,username:c,email:m,password:r.exact("password")}),await n()},a=[i`<p class="faint">
      ${e("This account will run the server, and can play too. If you have one already, sign in and open this link again.")}
    </p>`,_(e("Username"),"username",{autocomplete:"username"}),Ge("new"),_(e("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0})];return[e("Make the admin's account"),()=>x(a,e("Next"),s)]}function ic(t){let o=n=>Yt(t,So(n)).then(()=>B("/setup/doors"));return[e("Name your site"),()=>x(xo(t),e("Next"),o)]}function cc(t){let o=s=>Yt(t,Eo(s)).then(()=>B("/setup/mail")),n=i`<p class="faint">
    ${e("For a family or a school, choose “Only people whom an admin invites”, and tick Private. You can change all of this later.")}
  </p>`;return[e("Who may join?"),()=>x([n,Oo(t)],e("Next"),o)]}async function mc(){let{mail:t}=await vt(),o=i`
    <p>
      ${e("This server sends no mail yet. A family or a class can do without, since a parent or a teacher can reset passwords.")}
    </p>
    <p class="faint">
      ${e("To send mail, set TRUNKLINE_SMTP_URL and TRUNKLINE_MAIL_FROM to your mail provider's details, and start the server again. The Health page can then send a test.")}
    </p>
  `,n=()=>i`
    ${t==="sent"?Io(()=>{}):o}
    <div class="actions"><a class="button primary" href="/setup/done">${e("Finish")}</a></div>
  `;return[e("Try the mail"),n]}async function lc(){let{url:t}=await kt(),o=[["/groups",e("Set up a family or a class"),e("Accounts for children, with sign-in cards.")],["/admin/invitations",e("Invite people"),e("A link or a QR code, or a whole spreadsheet.")],["/admin/site",e("Write your terms and privacy notice"),e("There are drafts to start from.")],["/admin/health",e("See that all is well"),e("Backups, the disk, mail and the rest.")]],n=([s,a,r])=>i`<a class="row" href=${s}>${L(a,r)}${z("chevron-right")}</a>`;return{title:e("Your server is ready"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("Your server is ready")}</h1>
        <p>${e("The Admin button at the top leads to all of its settings.")}</p>
        ${To(t)} ${k(o,n,"")}
      </div>
    `}}var Ma=100,dc=250,Ao="",Fa=0;function Je({query:t,isReload:o}){let n=(t.get("search")??"").slice(0,Ma);return o||(Ao=n),n}var Ke=t=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${e("Search by name")}
      placeholder=${e("Search by name")}
      maxlength=${Ma}
      .value=${so(Ao)}
      @input=${pc}
    />
    <div role="status">${t?i`<p class="empty">${t}</p>`:d}</div>
  </div>
`;function pc({target:t}){Ao=t.value,clearTimeout(Fa),Fa=setTimeout(()=>{if(!t.isConnected)return;let o=Ao.trim(),n=o?`?${new URLSearchParams({search:o})}`:location.pathname;history.replaceState(history.state,"",n),W()},dc)}var nt=(t,o=d)=>i`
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
  </p>`;function Ga({username:t,kid:o}){let n=o?{title:e("Lift kid mode for {username}?",{username:t}),text:e("Anyone can then find them, invite them and write to them. Their past games stay private."),yes:e("Lift kid mode")}:{title:e("Put {username} in kid mode?",{username:t}),text:e("They will play only with bots and their groups, and chat only in set phrases. They leave public competitions, and resign their games with strangers."),yes:e("Set kid mode")},s=b(()=>u(o?"DELETE /v1/admin/kids/{username}":"PUT /v1/admin/kids/{username}",{username:t}));return v(n.yes,()=>S(n,s))}function Da(...t){let o=[Q,E,3*E,7*E,30*E].map(n=>[n,Ue(n)]);return H(e("For how long"),"seconds",[...o,...t],{value:E})}var Wa={warning:{verb:e("Warn"),title:t=>e("Warn {name}?",{name:t}),text:e("They get your message, and it goes in their history.")},mute:{verb:e("Mute"),title:t=>e("Mute {name}?",{name:t}),text:e("They can play, but cannot chat or write anything else for others to read."),fields:Da()},rename:{verb:e("Rename"),title:t=>e("Take away the name {name}?",{name:t}),text:e("They get a neutral name, and nobody can take the old one."),fields:I(e("Let them choose a new name"),"may_choose_name",{on:!0})},suspension:{verb:e("Suspend"),title:t=>e("Suspend {name}?",{name:t}),text:e("They can only download their data. They are withdrawn from their tournaments, and the clocks of their games run on."),fields:Da(["",e("Until it is lifted")])},deletion:{verb:e("Delete account"),title:t=>e("Delete the account of {name}?",{name:t}),text:e("It is suspended now, and deleted in 14 days. Until then they can download their data, and you can undo this.")}},Ro=(t,o)=>t!==w()?.id&&(!o||w()?.admin),os=()=>[_(e("What they are told"),"message",{hint:e("Do not say who reported them.")}),_(e("Note for staff (optional)"),"reason",{optional:!0})],ns=t=>({message:t.text("message"),reason:t.text("reason")||void 0});function Po(t,o,{without:n=[],fields:s}={}){return Object.keys(Wa).filter(r=>!n.includes(r)).map(r=>{let{verb:c,title:m,text:l,fields:p}=Wa[r],h=[p,os(),s],f=b(async g=>{let T=g.number("seconds")||void 0,y=r==="rename"?g.isOn("may_choose_name"):void 0;await o({sanction:r,seconds:T,may_choose_name:y,...ns(g)},g),q(e("Done, and {name} is told.",{name:t}))});return v(c,()=>S({title:m(t),text:l,yes:c,fields:h},f))})}var uc=80,ss=({id:t},o)=>u("POST /v1/admin/reports/{report_id}/close",{report_id:t},o);function Ya(t){let{account_id:o,current_username:n,is_staff:s}=t,a=Ro(o,s),r=a?[...n?hc(t):[],...fc(t)]:[],c=r.length?i`<fieldset>
        <legend>${e("Also remove")}</legend>
        ${r}
      </fieldset>`:d,m=(l,p)=>ss(t,{outcome:"upheld",...l,...ja(p)});return i`<div class="actions">
    ${r.length?gc(t,r):d}
    ${n&&a?Po(n,m,{fields:c}):d} ${vc(t)}
  </div>`}var hc=({messages:t,account_id:o})=>t.filter(n=>n.account_id===o).map(({game_id:n,id:s,text:a,reported:r})=>I([...a].slice(0,uc).join(""),"remove",{value:`${n}/${s}`,on:r}));function fc({competition:t}){return t?[["name",e("Its name"),t.name],["description",e("Its description"),t.description],["announcements",e("All their messages to its members"),t.announcements[0]]].flatMap(([n,s,a])=>a?I(s,"clear",{value:n}):[]):[]}var ja=t=>({remove_messages:t.all("remove").map(o=>{let[n,s]=o.split("/");return{game_id:n,id:s}}),clear:t.all("clear")});function gc(t,o){let n={title:e("Remove what they wrote?"),text:e("It goes for everyone. This report keeps its copy."),yes:e("Remove"),fields:[yt(e("What to remove"),o),os()]},s=b(async a=>{await ss(t,{outcome:"upheld",...ns(a),...ja(a)}),q(e("It is removed, and the report is closed."))});return v(e("Remove text"),()=>S(n,s))}function vc(t){let o={title:e("Close this report?"),text:e("Nothing is done to the player. The reporter hears that it has been read."),yes:e("Close report"),fields:[I(e("It has been dealt with in another way"),"upheld",{hint:e("The reporter then hears that it was acted on.")}),_(e("Note for staff (optional)"),"reason",{optional:!0})],kind:"primary"},n=b(async s=>{let a=s.isOn("upheld")?"upheld":"dismissed";await ss(t,{outcome:a,reason:s.text("reason")||void 0}),q(e("The report is closed."))});return v(e("No action"),()=>S(o,n))}var Ua=6,jt=t=>`/admin/accounts/${encodeURIComponent(t)}`,No=t=>ht(t,({id:o})=>o,wc);function wc(t){let{username:o,current_username:n,reporter_username:s,sealed_messages:a,outcome:r}=t,c=i`<bdi>${o}</bdi>`,m=$("{count} message is from a sealed game, and shows once its round ends.","{count} messages are from a sealed game, and show once its round ends.",a);return i`
    <article class="card report-card" aria-label=${e("Report about {name}",{name:o})}>
      <div class="lines">
        <h3>${n?i`<a href=${jt(n)}>${c}</a>`:c}</h3>
        <small>${yc(t)}</small>
      </div>
      <div class="lines">
        <small
          >${e("{name} reported, {time}:",{name:s??"",time:Pe(t.created_at)})}</small
        >
        <b class="said" dir="auto" .textContent=${t.reason}></b>
      </div>
      ${t.competition?bc(t.competition):d} ${_c(t)}
      ${a?i`<p class="note">${m}</p>`:d}
      ${r?i`<p>${$c(t)}</p>`:Ya(t)}
      <small>
        ${r?"":e("Each of these also closes the report.")}
        ${e("This copy is kept until {date}.",{date:G(t.expires_at)})}
      </small>
    </article>
  `}var yc=({username:t,current_username:o,earlier_sanctions:n,other_reports:s})=>[!o&&e("Has deleted their account"),o&&o!==t&&e("Now called {name}",{name:o}),o&&!n&&e("No sanctions so far"),n&&$("{count} sanction","{count} sanctions",n),s&&$("{count} other report","{count} other reports",s)].filter(Boolean).join(" · ");function $c({outcome:t,closed_by_username:o,closed_at:n}){let s={name:o??e("the host"),date:G(n??"")};return t==="upheld"?e("Acted on by {name}, on {date}.",s):e("Dismissed by {name}, on {date}.",s)}var bc=({id:t,kind:o,name:n,description:s,announcements:a})=>i`
  <div class="evidence">
    <p>
      <small>${o==="ladder"?e("Their ladder"):e("Their tournament")}</small>
      <a href="/${o}s/${t}"><bdi>${n}</bdi></a>
    </p>
    ${[s,...a].filter(Boolean).map(r=>i`<p class="said" dir="auto" .textContent=${r}></p>`)}
  </div>
`;function _c({messages:t,account_id:o,competition:n,sealed_messages:s}){let a=l=>i`
    <p
      class="${l.account_id===o?"theirs":""} ${l.reported?"pointed":""}"
    >
      <small>
        <bdi>${l.username}</bdi> · ${N(l.at)}
        ${l.reported?i`<span class="pill bright">${e("Reported")}</span>`:d}
      </small>
      <span class="said" dir="auto" .textContent=${l.text}></span>
    </p>
  `,r=l=>l.length?i`<div class="evidence">${l.map(a)}</div>`:d;if(!t.length)return n||s?d:i`<p class="faint">${e("There is no chat to show.")}</p>`;if(t.length<=Ua)return r(t);let c=t.filter(({reported:l})=>l),m=t.filter(l=>l.account_id===o);return i`
    ${r(c.length?c:m.slice(-Ua))}
    <details>
      <summary>${$("All {count} message","All {count} messages",t.length)}</summary>
      ${r(t)}
    </details>
  `}function kc({kind:t,until:o}){let n=o?N(o):"";return{warning:e("Warned"),mute:e("Muted until {time}",{time:n}),suspension:n?e("Suspended until {time}",{time:n}):e("Suspended until further notice"),rename:e("Username taken away"),deletion:e("To be deleted on {time}",{time:n}),removal:e("Something written was removed")}[t]??t}function Co(t,o=[]){let{kind:n,message:s,at:a,in_force:r}=t,c=["mute","suspension","deletion"].includes(n),m=i`<span class="pill ${r?"bright":""}"
    >${r?e("In force"):e("Over")}</span
  >`;return i`<div class="row">
    <span class="lines">
      <b>${kc(t)}</b>
      ${s?i`<span class="said" dir="auto" .textContent=${s}></span>`:d}
      ${[G(a),...o].filter(Boolean).map(l=>i`<small>${l}</small>`)}
    </span>
    ${c?m:d}
  </div>`}async function qa(t){let o=await u("GET /v1/admin/accounts/{username}",{username:t}),{username:n}=o;n!==t&&history.replaceState(history.state,"",jt(n));let[s,...a]=await Promise.all([P("GET /v1/admin/accounts/{username}/sanctions",{username:n}),P("GET /v1/admin/reports",{username:n,status:"open",limit:20}),P("GET /v1/admin/reports",{username:n,status:"closed",limit:5})]),r=Ro(o.id,o.admin||o.moderator);return()=>i`
    <section class="card">
      <div class="actions">
        <h2><bdi>${n}</bdi></h2>
        ${as(o)}
      </div>
      ${Tc(o)}
      <div class="actions">
        <a href=${Se(n)}>${e("Profile")}</a>
        ${w()?.admin?i`<a href="/admin/audit-log?${new URLSearchParams({about:n})}">${e("In the audit log")}</a>`:d}
      </div>
    </section>
    ${r?M(e("Actions"),Oc(o,s.items)):d}
    ${w()?.admin&&!o.guest?M(e("Roles"),Ec(o)):d}
    ${w()?.admin&&!o.guest?xc():d}
    <h2>${e("Sanctions")}</h2>
    ${k(s.items,Sc,e("None."))} ${j(s)}
    <h2>${e("Reports")}</h2>
    ${a.some(({items:c})=>c.length)?d:i`<p class="empty">${e("None.")}</p>`}
    ${a.map(c=>[No(c.items),j(c)])}
  `}function as({admin:t,moderator:o,kid:n,bot:s,suspended:a,muted:r,open_reports:c}){let m=(p,h="")=>p.filter(Boolean).map(f=>i`<span class="pill ${h}">${f}</span>`),l=c&&$("{count} open report","{count} open reports",c);return[m([t&&e("Admin"),o&&e("Moderator"),n&&e("Kid mode"),s&&e("Program")]),m([a&&e("Suspended"),r&&e("Muted"),l],"bright")]}var Tc=({created_at:t,email_verified:o,second_factor:n})=>$e([[e("Here since"),G(t)],[e("Confirmed email address"),o?e("Yes"):e("No")],[e("Second factor"),n?e("On"):e("Off")]]),xc=()=>ue(e("A lost password"),i`
      <p>
        ${e("If a group made this account, open that group, tap the name, and press New password.")}
      </p>
      <p>
        ${e("For any other, run “./run admin reset-password NAME --reason forgotten” on the server's own computer, with the same --data as the server. It prints a new one.")}
      </p>
      <a href="/admin/groups">${e("Find the group")}</a>
    `),Sc=t=>Co(t,[t.by_username?e("By {name}",{name:t.by_username}):"",t.reason?e("Note: {note}",{note:t.reason}):""]);function Oc({username:t,admin:o,guest:n,suspended:s,muted:a},r){let c={username:t},l=r.some(({kind:f,in_force:g})=>f==="deletion"&&g)?e("Undo the deletion"):e("Lift the suspension"),p=[...o?["suspension","deletion"]:[],...n?["rename"]:[]],h=f=>u("POST /v1/admin/accounts/{username}/sanctions",c,f);return i`<div class="actions">
    ${s?F(l,()=>u("DELETE /v1/admin/suspensions/{username}",c),{kind:"primary"}):d}
    ${a?F(e("Unmute"),()=>u("DELETE /v1/admin/accounts/{username}/mute",c),{kind:"primary"}):d}
    ${Po(t,h,{without:p})}
  </div>`}function Ec({username:t,admin:o,moderator:n,kid:s,bot:a,suspended:r}){let c={username:t},m=(p,h,f)=>v(p,()=>S({title:t,text:h,yes:p,kind:"primary"},b(f))),l=(...p)=>s||r?d:m(...p);return i`<div class="actions">
    ${n?m(e("Take away the moderator's role"),e("They will no longer deal with reports."),()=>u("DELETE /v1/admin/moderators/{username}",c)):l(e("Make a moderator"),e("A moderator reads reports, and can warn, mute, rename, suspend and delete players."),()=>u("PUT /v1/admin/moderators/{username}",c))}
    ${o?m(e("Take away the admin's role"),e("They will no longer run this server."),()=>u("DELETE /v1/admin/admins/{username}",c)):l(e("Make an admin"),e("An admin can do all that you can, and can take your own role away."),()=>u("PUT /v1/admin/admins/{username}",c))}
    ${o||n||a?d:Ga({username:t,kid:s})}
  </div>`}var Ic=[Y("",e("Everyone")),Y("reported",e("With an open report")),Y("muted",e("Muted")),Y("suspended",e("Suspended")),Y("staff",e("Admins and moderators")),Y("kids",e("In kid mode")),Y("members",e("Signed up")),Y("guests",e("Guests"))],Bo="";async function za(t){if(t.params.item)return qa(t.params.item);t.isReload||(Bo="");let[o,n]=[Je(t),w()?.admin],s=Bo||void 0,a=o.includes("@")&&!n,r=a?null:await P("GET /v1/admin/accounts",{search:o,show:s}),c=l=>{Bo=l,W()},m=a?e("Only an admin can search by email address."):e("Nobody fits.");return()=>i`
    ${Ke(!r?.items.length&&m)}
    ${n?i`<small>${e("You can also type a whole email address. That goes in the audit log.")}</small>`:d}
    ${H(e("Show"),"show",Ic,{value:Bo,onChange:c})}
    ${r?.items.length?[k(r.items,Ac,""),j(r)]:d}
  `}var Ac=t=>i`
  <a class="row" href=${jt(t.username)}>
    <span class="lines">
      <b><bdi>${t.username}</bdi></b>
      <small>${e("Since {date}",{date:G(t.created_at)})}</small>
    </span>
    <span class="lines end marks">${as(t)}</span>
  </a>
`;async function Ha(){let{announcements:t}=await Ce(),o=b(async s=>{let a={text:s.text("text"),seconds:s.seconds("seconds")??0};await u("POST /v1/admin/announcements",{},a),s.clear()}),n=[le(e("What to tell everyone"),"text",""),se(e("Show it for"),"seconds",{value:7*E,units:[E,Q],min:J,max:365*E})];return()=>i`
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
        ${k(t,Rc,e("Nothing is being announced."))}
      </section>
    </div>
  `}var Rc=({id:t,text:o,ends_at:n})=>i`
  <div class="row">
    ${L(i`<span class="written">${o}</span>`,e("Until {time}",{time:N(n)}))}
    ${F(e("Take down"),()=>u("DELETE /v1/admin/announcements/{announcement_id}",{announcement_id:t}),{kind:"small"})}
  </div>
`;var Ka={read_report:e("Read a report"),uphold_report:e("Acted on a report"),dismiss_report:e("Dismissed a report"),warn:e("Warned a player"),mute:e("Muted a player"),unmute:e("Ended a mute"),rename:e("Took a username away"),suspend:e("Suspended an account"),reinstate:e("Lifted a suspension"),delete_account:e("Set an account to be deleted"),remove_message:e("Removed a message"),clear_wording:e("Removed what an organiser wrote"),read_chat:e("Read a game's chat"),find_by_email:e("Found an account by its email address"),promote:e("Made an admin"),demote:e("Took away an admin's role"),name_moderator:e("Made a moderator"),drop_moderator:e("Took away a moderator's role"),reset_password:e("Reset a password"),clear_second_factor:e("Switched off a second factor"),end_game:e("Ended a game"),annul_game:e("Annulled a game"),change_ladder:e("Changed a ladder"),hand_over_ladder:e("Handed over a ladder"),delete_ladder:e("Deleted a ladder"),change_tournament:e("Changed a tournament"),hand_over_tournament:e("Handed over a tournament"),cancel_tournament:e("Cancelled a tournament"),change_site:e("Changed the site's settings"),change_document:e("Changed a document"),announce:e("Made an announcement"),end_announcement:e("Took an announcement down"),back_up:e("Asked for a backup"),send_test_mail:e("Sent a test mail"),set_kid_mode:e("Set kid mode"),lift_kid_mode:e("Lifted kid mode"),make_invitation:e("Made an invitation link"),revoke_invitation:e("Revoked an invitation link"),import_members:e("Imported members"),read_cards:e("Read sign-in cards"),change_group:e("Changed a group"),change_group_member:e("Changed a group's member"),delete_group:e("Deleted a group"),delete_ward:e("Deleted an account in a group's care"),change_words:e("Changed the list of words"),retry_job:e("Tried a parked job again")},Pc=["read_chat","remove_message","end_game","annul_game"],Nc=["make_invitation","revoke_invitation","import_members","read_cards","change_group"],Va={server:"",terms:e("Terms of use"),privacy:e("Privacy notice")},Cc=["action","by","about"],Ja=t=>Object.fromEntries(Cc.map(o=>[o,t(o)]).filter(([,o])=>o));async function Qa({query:t}){let o=Ja(c=>t.get(c)),n=await P("GET /v1/admin/audit-log",o).catch(c=>{if(!(c instanceof K&&c.status===404))throw c}),s=[Y("",e("Anything")),...Object.entries(Ka)],a=i`<div class="pair">
    ${H(e("What was done"),"action",s,{value:o.action??""})}
    ${_(e("By (username)"),"by",{value:o.by,optional:!0})}
    ${_(e("About (username)"),"about",{value:o.about,optional:!0})}
  </div>`,r=c=>B(`/admin/audit-log?${new URLSearchParams(Ja(c.text))}`);return()=>i`
    <details class="card" ?open=${Object.keys(o).length>0}>
      <summary>${e("Filter")}</summary>
      ${x(a,e("Show"),r,{button:""})}
    </details>
    ${n?[k(n.items,Bc,e("Nothing like that has been done.")),j(n)]:i`<p class="empty">${e("Nobody has that username. Check its spelling.")}</p>`}
  `}function Bc({action:t,admin_username:o,subject:n,subject_name:s,subject_username:a,reason:r,at:c}){let m=Pc.includes(t)&&n.split("/")[0],l=Nc.includes(t)&&!s&&!a&&!(n in Va),p=s??a??(m||l?"":Va[n]??n),h=Ka[t]??t.replaceAll("_"," ");return i`<div class="row">
    <span class="lines">
      <b>${p?e("{deed}: {about}",{deed:h,about:p}):h}</b>
      ${r?i`<span class="said" dir="auto" .textContent=${r}></span>`:d}
      <small><bdi>${o??e("The host")}</bdi> · ${N(c)}</small>
    </span>
    ${m?i`<a href="/admin/games/${m}">${V("one that is played","Game")}</a>`:d}
    ${l?i`<a href="/groups/${n}">${e("Group")}</a>`:d}
  </div>`}async function Za(t){let o=await P("GET /v1/admin/competitions",{search:Je(t)});return()=>i`
    ${Ke(!1)} ${k(o.items,Lc,e("Nothing has that name."))} ${j(o)}
  `}function Lc({id:t,kind:o,name:n,organiser_username:s,member_count:a,over:r,private:c}){let m=`/${o}s/${t}`,l=[o==="ladder"?e("Ladder"):e("Tournament"),$("{count} member","{count} members",a),s&&e("run by {name}",{name:s}),c&&e("private"),r&&e("over")],p=i`<a href=${m}><bdi>${n}</bdi></a>`,h=i`<a
    class="button small"
    href="${m}/organise"
    aria-label=${e("Manage {name}",{name:n})}
    >${e("Manage")}</a
  >`;return i`<div class="row">
    ${L(p,l.filter(Boolean).join(" · "))} ${w()?.admin?h:d}
  </div>`}var Xa={open:e("Waiting for players"),running:e("Being played"),finished:e("Finished"),cancelled:e("Cancelled")};async function er(t){let o=Object.fromEntries((await ee()).map(({key:m,name:l})=>[m,l]));if(t.params.item)return Fc(t.params.item,o);let n=Je(t),s=/\/games\/([^/?#\s]+)/.exec(n)?.[1],r=await P("GET /v1/admin/games",s?{game_id:s}:{username:n||void 0}).catch(m=>{if(m instanceof K&&[404,422].includes(m.status))return null;throw m}),c=m=>i`
    <a class="row" href="/admin/games/${m.id}">
      ${L(Z(m.usernames),[o[m.title],m.competition_name,Xa[m.status],Pe(m.updated_at)].filter(Boolean).join(" · "))}
      ${z("chevron-right")}
    </a>
  `;return()=>i`
    <p class="faint">${e("Type a player's whole name, or paste the address of a game.")}</p>
    ${Ke(!r&&e("No player has exactly that name."))}
    ${r?[k(r.items,c,e("No games.")),j(r)]:d}
  `}async function Fc(t,o){let[n]=(await u("GET /v1/admin/games",{game_id:t})).items;if(!n)throw new K({status:404});let s=null,a=async()=>s=await D("GET /v1/admin/games/{game_id}/messages",{game_id:t}),r=({id:m,username:l,text:p,at:h})=>{let f={title:e("Remove this message?"),text:p,yes:e("Remove")},g=rs(f,T=>u("POST /v1/admin/games/{game_id}/messages/{message_id}/remove",{game_id:t,message_id:Number(m)},T).then(a));return i`<div class="row">
      ${L(i`<span class="written">${p}</span>`,`${l} · ${N(h)}`)}
      ${v(e("Remove"),g,{kind:"small"})}
    </div>`},c=[[e("Game"),o[n.title]],[e("Status"),Xa[n.status]],[e("Part of"),n.competition_name??e("No ladder or tournament")],[e("Created"),N(n.created_at)]];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${Z(n.usernames)}</h2>
        ${$e(c)}
        <div class="actions">
          ${n.visibility==="public"?i`<a class="button" href="/games/${n.id}">${e("Watch")}</a>`:d}
          ${w()?.admin?Mc(n):d}
        </div>
      </section>
      <section class="card" ?hidden=${!w()?.admin}>
        <h2>${e("Chat")}</h2>
        <p class="faint">${e("Reading it goes in the audit log.")}</p>
        ${s?k(s,r,e("Nothing was said.")):i`<div class="actions">${v(e("Read the chat"),a)}</div>`}
      </section>
    </div>
  `}function Mc({id:t,status:o,competition_name:n}){let s=rs({title:e("End this game?"),text:e("The scores stand as they are, and the result counts."),yes:e("End the game")},b(c=>u("POST /v1/admin/games/{game_id}/end",{game_id:t},c))),a=rs({title:e("Annul this game?"),text:e("It will count for nothing. A ladder or tournament shows your reason to its members."),yes:e("Annul the game")},b(c=>u("POST /v1/admin/games/{game_id}/annul",{game_id:t},c))),r=["open","running"].includes(o)||o==="finished"&&n;return[o==="running"?v(e("End it now"),s):d,r?v(e("Annul"),a):d]}var rs=(t,o)=>()=>S({...t,fields:_(e("Why"),"reason")},n=>o({reason:n.text("reason")}));var Gc=2e3,tr={workers:e("Workers"),backups:e("Backups"),disk:e("Disk"),mail:e("Mail"),push:e("Push messages"),address:e("Address")},Dc={well:e("Well"),warning:e("Have a look"),failing:e("Failing")};async function or({signal:t}){let[{findings:o,backups:n},s,{mail:a}]=await Promise.all([u("GET /v1/admin/health",{}),u("GET /v1/admin/parked-jobs",{limit:20}),vt()]);Ee(t);let r=({part:m,code:l})=>m==="workers"&&s.items.length?Yc(s.items):m==="backups"&&l!=="off"?jc(n):m==="mail"&&a==="sent"?Io(W):d,c=o.filter(({status:m})=>m==="failing").length;return()=>i`
    <p role="status">
      ${c?$("{count} part of the server is failing.","{count} parts of the server are failing.",c):e("Nothing is failing.")}
    </p>
    <div class="columns">${o.map(m=>Wc(m,r(m)))}</div>
  `}var Wc=({part:t,status:o,summary:n,advice:s},a)=>i`
  <section class="card finding ${o}" aria-label=${tr[t]??t}>
    <header class="heading">
      <h2>${tr[t]??t}</h2>
      <span class="pill">${Dc[o]}</span>
    </header>
    <p>${n}</p>
    ${s?i`<p class="faint">${s}</p>`:d} ${a}
  </section>
`,Yc=t=>i`
  ${k(t,({key:o,last_error:n})=>i`<div class="row written">${L(o,n??e("Its worker died."))}</div>`,"")}
  <div class="actions">
    ${F(e("Try them again"),()=>u("POST /v1/admin/parked-jobs/retry",{},{}))}
  </div>
`;function jc(t){let o=async()=>{await u("POST /v1/admin/backups",{}),q(e("The backup will be listed here once it has been checked.")),await je(Gc)},n=s=>Math.max(.1,s/1e6).toLocaleString(et,{style:"unit",unit:"megabyte",maximumFractionDigits:1});return i`
    ${$e(t.slice(0,10).map(({made_at:s,bytes:a})=>[N(s),n(a)]))}
    <div class="actions">${F(e("Back up now"),o)}</div>
  `}async function nr({query:t,signal:o}){let n=t.get("status")==="closed"?"closed":"open",[s,a]=await Promise.all([P("GET /v1/admin/reports",{status:n,limit:20}),u("GET /v1/me/second-factor",{})]);He.whenAnyComes(W,o);let r=n==="open",c=i`<p class="note">
    <span>${e("Protect this account with a second factor.")}</span>
    <a href="/settings/safety">${e("Set it up")}</a>
  </p>`;return()=>i`
    ${a.on_since?d:c}
    <div class="heading">
      <h2>${r?e("Open reports"):e("Closed reports")}</h2>
      <a href="/admin/reports${r?"?status=closed":""}"
        >${r?e("Show closed"):e("Show open")}</a
      >
    </div>
    ${s.items.length?No(s.items):i`<p class="empty">${r?e("No report is waiting."):e("None has been closed lately.")}</p>`}
    ${j(s)}
  `}async function Uc(){if(!w())return de(401);let t=await P("GET /v1/groups",{});return{title:e("Groups"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("Groups")}</h1>
        ${is(t,e("You are in no group."))}
        ${w()?.kid?d:M(e("Start a group"),qc())}
      </div>
    `}}function is(t,o){let n=s=>i`
    <a class="row" href="/groups/${s.id}">
      ${L(i`<bdi>${s.name}</bdi>`,cs(s))}
      ${s.role==="invited"?i`<span class="pill bright">${e("Invited")}</span>`:d}
    </a>
  `;return[k(t.items,n,o),j(t)]}function cs({member_count:t,leaders:o}){let n=o.length?e("led by {names}",{names:Z(o)}):e("no leader");return`${$("{count} member","{count} members",t)} · ${n}`}function qc(){let t=i`<p class="faint">
    ${e("A group is a family, a class or a club. Its leaders can make accounts for children, and reset their passwords.")}
  </p>`;if(w()?.guest)return i`${t}
      <div class="actions">
        <a class="button primary" href=${ne("/sign-up")}>${e("Sign up first")}</a>
      </div>`;async function o(n){let{id:s}=await u("POST /v1/groups",{},{name:n.text("name")});await B(`/groups/${s}`)}return[t,x(_(e("Its name"),"name"),e("Create"),o,{kind:"inline"})]}var zc={closed:e("No longer takes anyone"),expired:e("Expired"),maker_gone:e("Its maker can no longer invite"),used_up:e("Used up")};function Lo(t){async function o(r){let c={expires_in_seconds:r.seconds("expires_in_seconds")??void 0,max_uses:r.number("max_uses"),for_children:r.isOn("for_children")};es(await u("POST /v1/invitation-links",{},{...t,...c}))}let n={value:14*E,units:[E,Q],min:J,max:365*E},s=I(e("For children's own accounts"),"for_children",{hint:e("An account that follows it goes into kid mode, which this group's leaders can lift.")}),a=i`
    <div class="pair link-limits">
      ${se(e("It works for"),"expires_in_seconds",n)}
      ${_(e("People"),"max_uses",{type:"number",value:50,min:1,max:1e4})}
    </div>
    ${t.to==="group"?s:d}
  `;return x(a,e("Make a link"),b(o),{button:""})}var Fo=(t,{named:o=!1}={})=>[t.items.length?k(t.items,n=>Hc(n,o),""):d,j(t)];function Hc(t,o){let n=zc[t.status]??e("Until {date}",{date:G(t.expires_at)}),s=t.status==="active",a=[o&&n,e("{uses} of {most} used",{uses:t.uses,most:t.max_uses}),e("made by {name}",{name:t.made_by}),t.for_children&&e("for children"),s&&!t.admits_newcomers&&e("only for those who have an account")],r={title:e("Revoke this link?"),text:e("It and its QR code stop working. Those who have come by it stay."),yes:e("Revoke")},c=()=>u("DELETE /v1/invitation-links/{link_id}",{link_id:t.id});return i`
    <div class="row wrapping">
      ${L(o?i`<bdi>${t.name}</bdi>`:n,a.filter(Boolean).join(" · "))}
      <div class="actions">
        ${s?v(e("Show"),()=>es(t),{kind:"small",icon:"qr-code"}):d}
        ${v(e("Revoke"),()=>S(r,b(c)),{kind:"small quiet"})}
      </div>
    </div>
  `}var Vc=2*1024*1024,Jc={running:e("Being imported"),done:e("Imported")};function Mo(t){async function o(a){let r=a.data.get("file");if(r.size>Vc)throw sr(e("That file is too large. Remove the columns that are not needed."));let c=r.name?{file:await Kc(r)}:{text:a.exact("text")},m={...t,...c,kid_mode:a.isOn("kid_mode")},{id:l}=await u("POST /v1/imports",{},m).catch(p=>{throw p instanceof K&&p.errors.list?sr(p.errors.list[0]):p});await B(`/imports/${l}`)}let n=I(e("They are children"),"kid_mode",{on:!0,hint:e("Their accounts start in kid mode, and each gets a sign-in card and no mail.")}),s=i`
    <p class="faint">
      ${e("One person to a row, with a name and perhaps an email address. You see what would happen before anything changes.")}
    </p>
    ${_(e("A CSV file"),"file",{type:"file",optional:!0,hint:e("In Excel, choose Save As, and then CSV.")})}
    ${le(e("Or paste the rows"),"text","")} ${t.to==="group"?n:d}
  `;return x(s,e("Preview the import"),o,{button:""})}function Go(t){let o=({id:n,status:s,counts:a,created_at:r})=>i`
    <a class="row" href="/imports/${n}">
      ${L($("A list of {count} person","A list of {count} people",a.rows),`${Jc[s]??e("Not imported yet")} · ${Pe(r)}`)}
    </a>
  `;return t.length?k(t,o,""):d}var sr=t=>new K({status:422,detail:t});async function Kc(t){let o=new Uint8Array(await t.arrayBuffer());return btoa(Array.from(o,n=>String.fromCharCode(n)).join(""))}var Do={to:"server"},St=t=>({to:ce(t)?"ladder":"tournament",to_id:t.id}),Ut=({to:t,to_id:o})=>o?`/${t}s/${o}`:"/";function ms(t){return t.to_id?t.to==="group"?Ut(t):`${Ut(t)}/organise`:"/admin/invitations"}async function ar(){let[t,o]=await Promise.all([P("GET /v1/admin/invitation-links",{}),u("GET /v1/imports",Do)]),n=e("Whoever opens it can sign up, even while the server is closed to others."),s=e("For children, import into a group, whose leaders can reset their passwords.");return()=>i`
    <div class="columns">
      <div class="stack">
        ${M(e("A link to the server"),[i`<p class="faint">${n}</p>`,Lo(Do)])}
        ${t.items.length?M(e("Everyone's links"),Fo(t,{named:!0})):d}
      </div>
      ${M(e("Import a list"),[Go(o.items),i`<p>${s}</p>`,Mo(Do)])}
    </div>
  `}async function rr(){let t=await P("GET /v1/admin/groups",{});return()=>i`
    ${is(t,e("Nobody has started a group yet."))}
    <div class="actions"><a class="button" href="/groups">${e("Start a group")}</a></div>
  `}function ir(t,{name:o,contact:n}){let s={name:o,contact:n||e("[whom to write to]")},a=[e("{name} is a place to play board games. Be kind to the people whom you meet here.",s),e("Do not insult, threaten or pester anyone. Do not use a name or write a message that is hateful or sexual, and never ask a child for personal details."),e("Play your own turns. A program may play only from an account that is marked as a bot."),e("If someone breaks these rules, use Report on their message or their profile. Moderators may warn, mute, rename, suspend or delete an account, and will say why."),e("Questions and appeals go to {contact}.",s)],r=[e("{name} is run by [your name or organisation]. Write to {contact} about your data.",s),e("The server keeps your username, a hash of your password, your email address if you give one, your games and messages, and the names of the devices on which you are signed in. It uses them only to run the games. There are no advertisements and no tracking."),e("Your internet address is used to limit how often a request can be made. One cookie keeps you signed in."),e("Other players see your username and your public games. Chat is read by those at the table. Moderators see what is reported. Admins can read any chat, and so can the organisers of a ladder or tournament in which it was written."),e("If you switch on mail or push messages, they pass through the companies that deliver them."),e("In Settings you can download all of your data, or delete your account. Your opponents then keep their games, without your name. Backups hold deleted data for about a week more, and a report keeps a copy of what was reported for 90 days.")];return(t==="terms"?a:r).join(`

`)}async function cr(){let t=await Ce(),o=await Promise.all(t.documents.map(r=>u("GET /v1/server/documents/{document}",{document:r}))),n=Object.fromEntries(o.map(({name:r,text:c})=>[r,c])),s=b(async r=>{await Yt(t,{...So(r),...Eo(r)}),q(e("Saved."))}),a=Object.keys(ot).map(r=>Qc(r,n[r]??"",t));return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${e("Name, and who may join")}</h2>
        ${x([xo(t),Oo(t)],e("Save"),s)}
      </section>
      <div class="stack">${a.map(r=>r())}</div>
    </div>
  `}function Qc(t,o,n){let s=o,a=b(async c=>{await u("PUT /v1/admin/documents/{document}",{document:t},{text:c.text("text")}),q(e("Saved."))}),r=v(e("Start from a draft"),()=>s=ir(t,n));return()=>i`
    <section class="card long-text">
      <h2>${ot[t]}</h2>
      <p class="faint">
        ${e("Plain text, linked from the foot of every page. Leave it empty to have none.")}
      </p>
      ${x(le(ot[t],"text",s),e("Publish"),a,{button:"",beside:s?d:r})}
    </section>
  `}async function mr(){let{words:t}=await u("GET /v1/admin/words",{}),o="",n=b(async c=>{let m=c.text("words").split(/[\n,]/).filter(p=>p.trim()),l=await u("PUT /v1/admin/words",{},{words:m});q($("Saved {count} word.","Saved {count} words.",l.words.length))}),s=async c=>{let{word:m}=await u("POST /v1/admin/words/try",{},{text:c.text("text")});o=m?e("Refused, because of “{word}”.",{word:m}):e("Allowed.")},a=()=>i`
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
  `;return()=>[M(e("Words that are not allowed"),a(),"word-list"),M(e("Try the saved list"),r())]}var lr=[["reports",e("Reports"),"moderator",nr],["accounts",e("Accounts"),"moderator",za],["groups",e("Groups"),"admin",rr],["invitations",e("Invitations"),"admin",ar],["games",e("Games"),"moderator",er],["competitions",e("Competitions"),"moderator",Za],["announcements",e("Announcements"),"admin",Ha],["words",e("Words"),"admin",mr],["site",e("Site"),"admin",cr],["health",e("Health"),"admin",or],["audit-log",e("Audit log"),"admin",Qa]];async function Zc(t){if(!w())return de(401);let o=await ze(),n=lr.filter(([,,g])=>o.admin||o[g]),{section:s=n[0]?.[0]}=t.params,[,a,,r]=n.find(([g])=>g===s)??[];if(s&&!lr.some(([g])=>g===s))return de(404);if(!a||!r)return Le(e("Not for this account"),e("This page is for those who run the server."));let c=await r(t),m=n.map(([g,T])=>i`<a href="/admin/${g}" aria-current=${g===s?"page":d}
        >${T}</a
      >`),l=o.admin?e("Admin"):e("Moderation"),p=!1,h=()=>{p=!p,xe()},f=()=>i`
    <button class="button unfolder" aria-expanded=${p} @click=${h}>
      ${a}${z("chevron-right")}
    </button>
  `;return{title:a,view:()=>i`
      <div class="stack admin">
        <header class="heading">
          <h1>${l}</h1>
          ${o.admin?f():d}
        </header>
        <nav class="tabs" aria-label=${l}>${m}</nav>
        ${c()}
      </div>
    `}}var Xc=700,em=[[["public","notify","read","play","organise"],e("See your username.")],[["public"],e("See what is public, as anyone can.")],[["notify"],e("Receive your notifications, and see your games without their secret cards or chat.")],[["read","play"],e("See your games with their secret cards, your chat, your inbox, whom you block, and any warnings from moderators.")],[["play"],e("Play as you: start games, take turns, resign, chat and join competitions.")],[["play"],e("Receive your notifications, start your vacation, and block or report players.")],[["organise"],e("Create, run and delete your ladders and tournaments.")]],Ot=(t,o)=>({title:t,view:()=>i`
    <div class="narrow slim stack">
      <h1>${t}</h1>
      <div class="card consent">${o()}</div>
    </div>
  `});async function Wo(){await io();let t=()=>i`
    <div class="actions">
      <a class="button primary" href=${ne("/sign-in")}>${e("Sign in")}</a>
      <a class="button" href=${ne("/sign-up")}>${e("Sign up")}</a>
      ${F(e("Go on as a guest"),ra,{kind:"quiet"})}
    </div>
  `;return Ot(e("Connect an app"),()=>i`
      <p>
        ${e("An app asks to use your account. Sign in here first. It never sees your password.")}
      </p>
      ${aa()?ca():t()}
    `)}function Yo({app:t,scopes:o},n,s,a){let r=tm(a),c=em.filter(([p])=>o.some(h=>p.includes(h))),m=i`<b><bdi>${t.name}</bdi></b>`,l=p=>i`<a href=${ne("/sign-in")}>${p}</a>`;return()=>i`
    <p>
      ${we("{name} asks to use your account, {username}. It will be able to:",{name:m,username:i`<b><bdi>${w()?.username}</bdi></b>`})}
    </p>
    <ul>
      ${c.map(([,p])=>i`<li>${p}</li>`)}
    </ul>
    <p>${e("It cannot see or change your password or your email address.")}</p>
    <p class="note">
      ${n}
      ${t.owner?e("The app was registered by {name}.",{name:t.owner}):d}
      ${e("Anyone can register an app under any name, and this server has not checked it.")}
      ${ye()?e("Ask a parent or a teacher first."):d}
    </p>
    <div class="actions">
      ${v(e("Allow"),()=>s(!0),{kind:"primary",disabled:!r()})}
      ${v(e("Decline"),()=>s(!1))}
    </div>
    <p class="faint">
      ${e("You can disconnect it in Settings.")}
      ${we("Not your account? <link>Sign in</link>",{link:l})}
    </p>
  `}function tm(t){let[o,n]=[!1,0],s=r=>{o=r,xe()},a=()=>{clearTimeout(n),s(!1),n=setTimeout(s,Xc,!0)};return a(),addEventListener("focus",a,{signal:t}),document.addEventListener("visibilitychange",a,{signal:t}),()=>o}async function om({signal:t}){if(!w())return Wo();let o=location.search.slice(1),{consent:n,unsound:s}=await u("POST /v1/oauth/authorization-checks",{},{query:o});if(!n)return Ot(e("This app's request is faulty"),()=>nm(s));let a=!1,r=async p=>{let{redirect_to:h}=await u("POST /v1/oauth/authorizations",{},{query:o,allow:p});a=!0,location.replace(h)},c=n.site?e("This lets in the website {site}.",{site:n.site}):e("This lets in a program on this device. Go on only if you have just opened it yourself."),m=Yo(n,c,r,t),l=i`<p role="status">${e("You can go back to the app now.")}</p>`;return Ot(e("Connect an app"),()=>a?l:m())}var nm=t=>i`
  <p>${e("Nothing has been shared. If the app's author asks, this is what went wrong:")}</p>
  <p class="note" lang="en"><code>${t?.error}</code> ${t?.error_description}</p>
  ${t?.redirect_to?i`<div class="actions">
          <a class="button" href=${t.redirect_to}>${e("Back to the app")}</a>
        </div>`:d}
`;async function sm({query:t,signal:o}){if(!w())return Wo();let n=async r=>{let c=r.text("user_code"),m=await u("POST /v1/oauth/device-checks",{},{user_code:c}),l=async h=>{await u("POST /v1/oauth/device-approvals",{},{user_code:c,allow:h});let f=h?e("You can go back to the app now."):e("The app was not let in.");a=()=>i`<p role="status">${f}</p>`},p=e("This lets in whoever has the code {code}. Go on only if you have just asked the app for it yourself.",{code:c.toUpperCase()});a=Yo(m,p,l,o)},s=_(e("The code that the app shows"),"user_code",{value:t.get("user_code")}),a=()=>x(s,e("Go on"),n);return Ot(e("Connect an app"),()=>a())}async function am(){let[t,o]=await Promise.all([D("GET /v1/me/connected-apps",{}),D("GET /v1/me/apps",{})]),n=s=>i`<a href="/device">${s}</a>`;return()=>i`
    <section class="card" aria-label=${e("Connected apps")}>
      <h2>${e("Connected apps")}</h2>
      ${k(t,rm,e("No app can use your account."))}
      <p class="faint">${we("Does an app show you a code? <link>Enter it</link>",{link:n})}</p>
    </section>
    ${ye()?d:im(o)}
  `}function rm(t){let{client_id:o,name:n,owner:s}=t.app,a=[s&&e("Registered by {name}",{name:s}),va(t.scopes),wa(t)],r=()=>u("DELETE /v1/me/connected-apps/{client_id}",{client_id:o}),c={title:e("Disconnect {name}?",{name:n}),text:e("It is signed out on every device, and gets no more of your notifications."),yes:e("Disconnect")},m={kind:"small",label:e("Disconnect {name}",{name:n})};return i`<div class="row">
    ${L(n,a.filter(Boolean).join(" · "))}
    ${v(e("Disconnect"),()=>S(c,b(r)),m)}
  </div>`}function im(t){let o=b(async n=>{await pr(n,s=>u("POST /v1/me/apps",{},{name:n.text("name"),redirect_uris:s})),n.clear()});return i`
    <section class="card" aria-label=${e("Apps that you write")}>
      <h2>${e("Apps that you write")}</h2>
      <p class="faint">
        ${e("Register one to get its client ID. It then signs people in by OAuth. One for a terminal or a television needs no redirect address.")}
      </p>
      ${t.length?k(t,cm,""):d}
      ${x([_(e("Name"),"name"),dr([])],e("Register app"),o)}
    </section>
  `}function cm({client_id:t,name:o,redirect_uris:n}){let s=m=>pr(m,l=>u("PATCH /v1/me/apps/{client_id}",{client_id:t},{redirect_uris:l})),a={title:o,text:e("A browser is sent back only to one of these."),fields:dr(n),yes:e("Save"),kind:"primary"},r=()=>u("DELETE /v1/me/apps/{client_id}",{client_id:t}),c={title:e("Delete {name}?",{name:o}),text:e("Everyone who uses it is signed out of it. This cannot be undone."),yes:e("Delete")};return i`<div class="row own-app">
    ${L(o,n.join(" · "))}
    ${Be(e("Client ID of {name}",{name:o}),t)}
    <div class="actions">
      ${v(e("Change"),()=>S(a,b(s)),{kind:"small",label:e("Change {name}",{name:o})})}
      ${v(e("Delete"),()=>S(c,b(r)),{kind:"small",label:e("Delete {name}",{name:o})})}
    </div>
  </div>`}var dr=t=>le(e("Redirect addresses, one on each line"),"redirect_uris",t.join(`
`));async function pr(t,o){try{await o(t.text("redirect_uris").match(/\S+/g)??[])}catch(n){let s=n instanceof K?n.faults:{};for(let[a,r]of Object.entries(s))delete s[a],s[a.split(".")[0]]=r;throw n}}async function Et(t){if(w()?.kid)return()=>d;let[o,n,s]=await Promise.all([P("GET /v1/invitation-links",{...t,limit:10}),u("GET /v1/imports",t),wt()]),a=ls(s)?mm(t,s):"",r=e("Whoever opens a link or scans its QR code can join, with no account beforehand."),c=t.to==="group"||n.items.length?M:ue;return()=>[M(e("Invitation links"),[a||i`<p class="faint">${r}</p>`,Fo(o),Lo(t)]),c(e("Import a list"),[a,Go(n.items),Mo(t)])]}var ls=t=>t.registration==="closed"&&!w()?.admin;function mm({to:t},{contact:o}){let n=t==="group"?e("For newcomers, ask an admin to open this page, and make a link or import your list."):e("For newcomers, ask an admin for a link to the server.");return i`<p class="note">
    ${e("This server is closed, so you can bring in only those who have an account.")} ${n}
    ${o&&e("To ask, write to {contact}",{contact:o})}
  </p>`}async function ur(t){let[o,n]=await Promise.all([D("GET /v1/ladders",{mine:!0}),D("GET /v1/tournaments",{mine:!0})]),s=[...o.filter(({archived_at:a})=>!a),...n.filter(({takes_entries:a})=>a)].filter(_e);return a=>{let r=a.filter(({role:p})=>p!=="leader"),c=r.length>0&&r.every(({care:p})=>p?.kid),m=s.filter(p=>p.private||!c),l=e("Start a private ladder or tournament, then enter the whole group here.");return M(e("Compete"),[m.length?lm(t,m):i`<p class="faint">${l}</p>`,i`<div class="actions">
        <a class="button small" href="/ladders/new?group=${t}">${e("New ladder")}</a>
        <a class="button small" href="/tournaments/new?group=${t}">${e("New tournament")}</a>
      </div>`])}}function lm(t,o){async function n(m){let l=o.find(({id:p})=>p===m.text("to_id"))??o[0];dm(l,await u("POST /v1/groups/{group_id}/entries",{group_id:t},St(l)))}let s=o.map(({id:m,name:l})=>Y(m,l)),a=e("The accounts in the group's care are entered, and the others are invited. Children can enter only a private one."),r=new URLSearchParams(location.search).get("enter")??void 0,c=H(e("Ladder or tournament"),"to_id",s,{hint:a,value:r});return x(c,e("Enter the group"),n)}function dm(t,{entered:o,invited:n,left_out:s}){let a=[...new Set(s.map(({detail:c})=>c))],r=c=>{let m=s.filter(({detail:l})=>l===c).map(({username:l})=>l);return i`<div class="row">${L(c,Z(m))}</div>`};De(t.name,c=>i`
      ${$e([[e("Entered"),o],[V("heading of a list of people","Invited"),n],[e("Left out"),s.length]])}
      ${s.length?k(a,r,""):d}
      <div class="actions">
        <a class="button primary" href=${pe(t)}>${V("to open a page","Open")}</a>
        ${v(e("Done"),c)}
      </div>
    `)}var st={kind:"small"},pm={in_care:e("In the group's care"),invited:e("Invited"),leader:e("Leader"),member:e("Member")};function hr(t,o,n){let{account_id:s,username:a,role:r,care:c}=o,m=c&&(c.kid?e("kid mode is on"):e("kid mode is off")),l=L(i`<bdi>${a}</bdi>`,[pm[r],m].filter(Boolean).join(" · "));if(!n||s===w()?.id)return i`<div class="row">${l}</div>`;let p={group_id:t.id,account_id:s};return i`
    <details class="group-member">
      <summary class="row">${l}${z("chevron-right")}</summary>
      <div class="actions">
        ${c?.full?gm(p,a,n,t.role==="leader"):d}
        ${c?fm(p,a,c):um(p,r)} ${hm(p,o)}
      </div>
    </details>
  `}var qt=(t,o)=>u("PATCH /v1/groups/{group_id}/members/{account_id}",t,o),zt=t=>u("DELETE /v1/groups/{group_id}/members/{account_id}",t),Ht=(t,o,n)=>v(t,()=>S({...o,yes:t},b(n)),st);function um(t,o){if(o==="invited")return d;if(o==="leader")return F(e("No longer a leader"),()=>qt(t,{leader:!1}),st);let n={title:e("Make them a leader?"),text:e("They can then do all that you can, with every account in the group's care too."),kind:"primary"};return Ht(e("Make a leader"),n,()=>qt(t,{leader:!0}))}function hm(t,{username:o,role:n,care:s}){if(n==="invited")return F(V("an invitation","Withdraw"),()=>zt(t),st);if(s?.kid)return d;let a={title:e("Remove {username}?",{username:o}),text:s?e("The account stays, and the group no longer looks after it."):e("No link lets them back. Only an invitation by name does.")};return Ht(e("Remove"),a,()=>zt(t))}function fm(t,o,{kid:n,other_groups:s}){let a={title:e("Switch kid mode off for {username}?",{username:o}),text:e("They can then chat, and play with anyone on this server.")};return[n?Ht(e("Switch kid mode off"),a,()=>qt(t,{kid:!1})):F(e("Switch kid mode on"),()=>qt(t,{kid:!0}),st),s.map(({id:r,name:c})=>F(e("Take out of {name}",{name:c}),()=>zt({...t,group_id:r}),st))]}function gm(t,o,n,s){let a={title:e("Give {username} a new password?",{username:o}),text:e("The old one stops working, and their devices are signed out. You get a new card."),kind:"primary",yes:e("New password")},r=async()=>ko(await u("POST /v1/groups/{group_id}/wards/{account_id}/password",t),n),c={title:e("Rename {username}",{username:o}),text:e("They sign in with the new name, and the same password."),kind:"primary",fields:_(e("Username"),"username",{value:o})},m={title:e("Delete the account of {username}?",{username:o}),text:e("It resigns its games and leaves its competitions. This cannot be undone.")},l=()=>Oe(Ne("GET /v1/groups/{group_id}/wards/{account_id}/export",t),"account.json");return[s?v(a.yes,()=>S(a,r),st):d,Ht(e("Rename"),c,p=>qt(t,{username:p.text("username")})),s?v(e("Export"),l,st):d,Ht(e("Delete"),m,()=>u("DELETE /v1/groups/{group_id}/wards/{account_id}",t))]}var fr={kind:"inline",button:""},vm=new Intl.Collator(et,{numeric:!0});async function wm({params:{id:t},signal:o}){if(!w())return de(401);let n=await u("GET /v1/groups/{group_id}",{group_id:t}),s=await(n.role==="invited"?()=>$m(n):ym(n));Ee(o);let a=n.role!=="invited"&&ds(n);return{title:n.name,view:()=>i`
      <div class="stack ${a?"":"narrow"}">
        <header class="lines">
          <h1><bdi>${n.name}</bdi></h1>
          <p class="faint"><a href="/groups">${e("Groups")}</a> · ${cs(n)}</p>
        </header>
        ${s()}
      </div>
    `}}var ds=({role:t})=>t==="leader"||!!w()?.admin;async function ym(t){let[o,n,s,a,r]=await Promise.all([D("GET /v1/groups/{group_id}/members",{group_id:t.id}),ds(t)?kt():null,ds(t)?Et({to:"group",to_id:t.id}):null,t.role==="leader"?ur(t.id):null,wt()]),c=({role:l})=>+(l==="leader");o.sort((l,p)=>c(p)-c(l)||vm.compare(l.username,p.username));let m=()=>k(o,l=>hr(t,l,n),e("Nobody."));return n?()=>i`
    ${t.role==="leader"?d:xt()}
    <div class="columns">
      <div class="stack">${o.length>1?a?.(o):d} ${m()}</div>
      <div class="stack">
        ${ls(r)||t.role!=="leader"?d:M(e("Add a child"),bm(t,n))}
        ${s?.()} ${ue(e("Invite by username"),_m(t))}
        ${ue(e("Rename, leave or delete"),km(t))}
      </div>
    </div>
  `:()=>[m(),i`<div class="actions">${vr(t)}</div>`]}var gr=({id:t})=>zt({group_id:t,account_id:w()?.id??""}).then(()=>B("/groups"));function $m(t){let o=()=>u("POST /v1/groups/{group_id}/join",{group_id:t.id});return i`
    <div class="card">
      <p>${e("You are invited to this group. Its members will see your name.")}</p>
      <div class="actions">
        ${F(e("Join"),o,{kind:"primary"})}
        ${v(e("Decline"),()=>gr(t))}
      </div>
    </div>
  `}function vr(t){if(!t.role||t.role==="in_care"||w()?.kid)return d;let o={title:e("Leave this group?"),text:e("To come back, you need an invitation."),yes:e("Leave")};return v(e("Leave the group"),()=>S(o,()=>gr(t)))}function bm({id:t},o){async function n(a){let r={username:a.text("username"),kid:a.isOn("kid")},c=await u("POST /v1/groups/{group_id}/wards",{group_id:t},r);a.clear(),c.password?ko(c,o):q(e("The account was made, but its card was lost. Give it a new password."))}let s=[_(e("Their username"),"username",{hint:e("A first name or a nickname is best. They get a sign-in card, and need no email.")}),I(e("Kid mode"),"kid",{on:!0})];return x(s,e("Make the account"),b(n))}function _m({id:t}){async function o(a){let r={username:a.text("username")};await u("POST /v1/groups/{group_id}/invitations",{group_id:t},r),a.clear()}let n=e("Once they have joined, you can make them a leader too."),s=_(e("Invite a player"),"username",{hint:n});return x(s,e("Invite"),b(o),fr)}function km(t){let o={group_id:t.id},n=r=>u("PATCH /v1/groups/{group_id}",o,{name:r.text("name")}),s={title:e("Delete this group?"),text:e("Its links stop working. Its members keep their accounts."),yes:e("Delete the group")},a=()=>u("DELETE /v1/groups/{group_id}",o).then(()=>B("/groups"));return i`
    ${x(_(e("Its name"),"name",{value:t.name}),e("Rename"),b(n),fr)}
    <div class="actions">
      ${vr(t)} ${v(s.yes,()=>S(s,a))}
    </div>
  `}var wr=(t,o,n)=>i`
  <div class="row wrapping">
    <span class="lines">
      <b><span class="row-number">${o.number}</span> <bdi>${o.name||e("No name")}</bdi></b>
      <small class=${o.plan==="problem"?"fault":d}>${Tm(o)}</small>
    </span>
    ${n?i`<div class="actions">${xm(t,o)}</div>`:d}
  </div>
`;function Tm({plan:t,name:o,username:n,email:s,by_mail:a,detail:r}){let c=a?e("A mail goes to {email}.",{email:s??""}):e("Gets a card."),m={username:n??""};return{create:`${n===o?e("A new account."):e("A new account, as {username}.",m)} ${c}`,rename:`${e("That name is taken, so the new account is {username}.",m)} ${c}`,invite:e("Has an account, and is only invited."),member:e("Is in already. If this is someone else, change the name."),skip:e("Left out."),problem:r??""}[t??""]??""}function xm({id:t,to:o},{number:n,name:s,email:a,plan:r}){let c=f=>u("PATCH /v1/imports/{import_id}/rows/{row}",{import_id:t,row:n},f),m=f=>({kind:"small quiet",label:e("Row {number}: {text}",{number:n,text:f})}),l=(f,g)=>F(f,()=>c({wish:g}),m(f));if(r==="skip")return l(e("Put back"),"create");let p={title:e("Row {number}",{number:n}),text:e("The name becomes their username, which other players see."),yes:e("Save"),kind:"primary",fields:[_(e("Name"),"name",{value:s}),a?_(e("Email"),"email",{value:a,optional:!0}):d]},h=b(f=>c({name:f.text("name"),email:f.text("email")}));return[r==="rename"&&o!=="server"?l(e("It is theirs: invite"),"invite"):d,r==="invite"?l(e("Not theirs: new account"),"create"):d,v(e("Change"),()=>S(p,h),m(e("Change"))),l(e("Leave out"),"skip")]}var Sm=1e3,Om=50;async function Em({params:t,signal:o}){if(!w())return de(401);let n={import_id:t.id},s=await u("GET /v1/imports/{import_id}",n),{status:a,counts:r}=s;(a==="checking"||a==="running")&&je(Sm).then(()=>o.aborted||W());let c=(O,C)=>O?P("GET /v1/imports/{import_id}/rows",{...n,plan:C}):null,m=a!=="running"&&r.rows===Im(r),l=r.rows>Om,[p,h,f,g,T]=await Promise.all([c(m&&r.problem>0&&(l||a==="done"),"problem"),c(m&&r.rename>0&&l,"rename"),c(m&&a!=="done",void 0),a==="done"?D("GET /v1/imports/{import_id}/cards",n):[],kt()]),y=a==="done"&&s.to==="group"&&r.create>r.by_mail&&(await u("GET /v1/groups/{group_id}",{group_id:s.to_id??""})).role!=="leader",A=s.maker_id===w()?.id&&a!=="done",R=(O,C)=>C&&i`<h2>${O}</h2>
      ${k(C.items,te=>wr(s,te,A),"")} ${j(C)}`,U={running:()=>Rm(s),done:()=>y?Nm(s):Pm(s,g.length)};return{title:e("Import"),view:()=>i`
      <div class="narrow stack import">
        <header class="lines">
          <h1>${e("Import")}</h1>
          <p>
            <a href=${ms(s)}><bdi>${s.name}</bdi></a>
          </p>
        </header>
        ${U[a]?.()??Am(s,m,A)}
        ${R(a==="done"?e("Not imported"):e("Rows that cannot be imported"),p)}
        ${R(e("Names that are taken"),h)} ${R(e("Every row"),f)}
        ${g.length?[i`<h2>${e("Sign-in cards")}</h2>`,Xn(g,T)]:d}
      </div>
    `}}var Im=({create:t,invite:o,member:n,skip:s,problem:a})=>t+o+n+s+a;function us({counts:t,kid_mode:o}){let n=[[o?e("New accounts, in kid mode"):e("New accounts"),t.create],[e("Of those, under another name"),t.rename],[e("Of those, told by mail"),t.by_mail],[e("Existing accounts, invited"),t.invite],[e("In already"),t.member],[e("Left out"),t.skip],[e("Rows with a problem, left out"),t.problem]];return $e(n.filter(([,s])=>s))}function Am(t,o,n){let s=t.counts.create+t.counts.invite,a=t.status==="ready",r=F($("Import {count} person","Import {count} people",s),()=>u("POST /v1/imports/{import_id}/start",{import_id:t.id}),{kind:"primary",disabled:!a||!s}),c=e("Only the person who gave this list can import it. To do it for them, go back and give the file or the rows yourself."),m=e("Row {number} was read as the headings.",{number:t.heading_row??0});return M(e("Preview"),i`
      <p class="faint" role="status">
        ${a?e("Nothing has changed yet."):e("Checking the list…")}
        ${t.heading_row?m:""}
      </p>
      ${us(t)} ${n?d:i`<p class="note">${c}</p>`}
      <div class="actions">
        ${n&&o?r:d} ${v(e("Discard"),()=>ps(t))}
      </div>
    `)}function Rm(t){let[o,n]=[t.counts.done,t.counts.create+t.counts.invite],s={title:e("Stop this import?"),text:e("The accounts made so far stay, and the other rows are left out."),yes:e("Stop")},a=()=>u("POST /v1/imports/{import_id}/stop",{import_id:t.id});return M(e("Importing"),i`
      <progress aria-label=${e("Importing")} max=${n} value=${o}></progress>
      <p>${e("{done} of {all} are done. It goes on if you leave this page.",{done:o,all:n})}</p>
      <div class="actions">${v(e("Stop"),()=>S(s,b(a)))}</div>
    `)}function Pm(t,o){let n={title:e("Forget the passwords?"),text:e("The cards go on working, but cannot be shown or printed again."),yes:e("Forget them")},s=i`
    <p>
      ${e("Print the cards and cut them out. They can be shown here until {time}.",{time:N(t.expires_at)})}
    </p>
    <div class="actions">
      ${_o($("Print {count} card","Print {count} cards",o))}
      ${v(e("I have printed them"),()=>S(n,()=>ps(t)))}
    </div>
  `,a=i`<div class="actions">${v(e("Done"),()=>ps(t))}</div>`;return M(e("Imported"),[us(t),o?s:a])}function Nm(t){let o=e("The group's leaders can print the sign-in cards from its page until {time}. Tell them so.",{time:N(t.expires_at)});return M(e("Imported"),[us(t),i`<p class="note">${o}</p>`])}async function ps(t){await u("DELETE /v1/imports/{import_id}",{import_id:t.id}),await B(ms(t),{replace:!0})}var Cm={group:t=>e("{by} invites you to this group.",t),ladder:t=>e("{by} invites you to this ladder.",t),server:t=>e("{by} invites you to play here.",t),tournament:t=>e("{by} invites you to this tournament.",t)};async function Bm({params:{code:t}}){let[o,{mail:n}]=await Promise.all([u("GET /v1/invitations/{invitation}",{invitation:t}).catch(Lm),vt(),io()]);if(o instanceof K)return Le(e("This link cannot be used"),o.message);let s={...o,code:t},a=!s.admits_newcomers;function r(){let c=a?e("I am new here"):e("I have an account"),m=v(c,()=>a=!a,{kind:"quiet"}),l=s.admits_newcomers?m:d;return re(a,a?Gm(s,l):Mm(s,n,l))}return{title:e("An invitation"),tellsOfSigningOut:!0,view:()=>i`
      <div class="narrow slim stack">
        <h1><bdi>${s.name}</bdi></h1>
        <p>${Cm[s.to]?.({by:s.invited_by})}</p>
        ${s.wards.length?M(e("Your children"),Wm(s)):d}
        <div class="card">
          ${s.for_children&&!s.joined?Fm():d}
          ${w()?.guest===!1?Dm(s):r()}
        </div>
      </div>
    `}}function Lm(t){if(t instanceof K&&[403,404,409].includes(t.status))return t;throw t}var Fm=()=>i`<p class="note">
    ${e("This link is for a child's account. It switches kid mode on, and only this group's leaders or the host can switch it off. Go on only if you know them.")}
  </p>`;function Mm(t,o,n){async function s(r){await Qs({...ba(r),invitation:t.code}),await yr(t)}let a=i`
    ${w()?i`<p class="faint">${e("Your games come with you.")}</p>`:d}
    ${Jn()} ${Ge("new")} ${t.for_children?d:_a(o)}
    ${$a()}
  `;return x(a,e("Sign up and join"),s,{beside:n,isCheckedByServer:!0})}function Gm(t,o){let n=ya(async(c,m)=>{await Ks(c.text("username"),c.exact("password"),{bringsGames:!0,code:m});try{let l=await u("GET /v1/invitations/{invitation}",{invitation:t.code});await(l.wards.length||l.for_children?W():hs(t))}catch(l){throw await W(),l}}),s=i`
    <p>${e("This link is for people who have an account. Only an admin can invite newcomers.")}</p>
    ${ia()}
  `,a=[t.admits_newcomers?d:s,Jn(),Ge("current")],r=t.for_children?e("Sign in"):e("Sign in and join");return x(a,r,n,{beside:o})}function Dm(t){let o=w()?.username??"";if(t.joined)return i`
      <p>${e("You are in already, as {name}.",{name:o})}</p>
      <div class="actions">
        <a class="button primary" href=${Ut(t)}>${e("Go on")}</a>
      </div>
    `;let n=i`<p>${e("You are signed in as {name}.",{name:o})}</p>`;if(!t.for_children){let a=t.wards.length?e("Join myself"):e("Join");return x(n,a,()=>hs(t))}let s=a=>hs(t,a.exact("password"));return x([n,Ge("current")],e("Put this account in kid mode"),s)}function Wm({code:t,wards:o}){async function n(a){let r={account_ids:a.all("account_ids")};await u("POST /v1/invitations/{invitation}/enrol",{invitation:t},r),q(e("They are enrolled.")),a.clear()}let s=o.map(a=>I(a.username,"account_ids",{value:a.account_id}));return x(yt(e("Who should join?"),s),e("Enrol them"),b(n))}async function hs(t,o){let n={invitation:t.code};await u("POST /v1/invitations/{invitation}/accept",n,{password:o}),t.for_children&&await ze(),await yr(t)}var yr=t=>B(Ut(t),{replace:!0});var fs=e("Unkind or rude words"),$r=e("It makes me feel unsafe"),br=e("Spam or advertising"),_r=e("A bad name"),gs=e("Something else");function Ym({message_id:t,competition_id:o}){return t?[fs,$r,br,gs]:o?[_r,fs,br,gs]:[fs,$r,_r,e("Cheating, or spoiling the game"),gs]}function jm(t){let{username:o,quote:n,competition_id:s}=t,a=m=>i`
    <label class="tick"><input type="radio" name="reason" value=${m} />${m}</label>
  `,r=[n?i`<blockquote class="said" dir="auto" .textContent=${n}></blockquote>`:d,yt(e("What is wrong?"),Ym(t).map(a)),w()?.kid?d:le(e("More about it (optional)"),"more",""),I(e("Block {name} too",{name:o}),"block",{hint:e("You then get no chat or invitations from them.")})],c={title:s?e("Report this page"):e("Report {name}",{name:o}),text:e("A moderator will look. {name} is never told who reported them.",{name:o}),yes:e("Send report"),fields:r,kind:"primary"};S(c,async m=>{let l=[m.text("reason"),m.text("more")].filter(Boolean).join(": "),p=await u("POST /v1/reports",{},{...t,reason:l});m.isOn("block")&&await Um(o),p.reaches_staff?q(e("Thank you. Your inbox will say when it is dealt with.")):qm(p.contact)})}async function Um(t){await u("PUT /v1/me/blocks/{username}",{username:t}).catch(o=>{if(!(o instanceof K&&o.status===404))throw o}),W()}var qm=t=>De(e("Your report is kept"),o=>i`
      <p>
        ${e("This server has no moderator who can deal with it, so only its host can read it.")}
        ${t?e("You can write to {contact}",{contact:t}):""}
      </p>
      <p>${e("If you feel unsafe, tell someone whom you trust.")}</p>
      <div class="actions">${v(e("Done"),o,{kind:"primary"})}</div>
    `);var at=null,vs=t=>({password:t.exact("password"),code:t.text("code")});function kr(t,{on_since:o,recovery_codes_left:n=0}){let{setup:s,codes:a}=at?.of===t.id?at:{},r=()=>s?Hm(t,s):zm(t),c=m=>a?Jm(a):Km(t,m,n);return i`<section class="card">
    <h2>${e("Second factor")}</h2>
    ${o?c(o):r()}
  </section>`}function zm({id:t,admin:o,moderator:n}){let s=async()=>{at={of:t,setup:await u("POST /v1/me/second-factor/setup",{})}};return i`
    <p>
      ${e("Signing in can ask for a code from an app on your phone, as well as your password.")}
    </p>
    ${o||n?i`<p class="note">${e("Your account can act on other people's, so please switch this on.")}</p>`:d}
    <div class="actions">${v(e("Set it up"),s,{kind:"primary"})}</div>
  `}function Hm({id:t},{secret:o,uri:n,qr_code:s}){let a=b(async m=>{let{recovery_codes:l}=await u("PUT /v1/me/second-factor",{},vs(m));at={of:t,codes:l}}),r=[Vn(e("It has six digits.")),Ge("current",e("Your password"))],c=v(e("Cancel"),()=>at=null);return i`
    <p>${e("Scan this with an authenticator app, or give the app the key below.")}</p>
    ${Vm(s)} ${Be(e("Key"),o)}
    <a href=${n}>${e("Open in an app on this device")}</a>
    ${x(r,e("Switch on"),a,{beside:c})}
  `}function Vm(t){let o=t.flatMap((n,s)=>[...n].flatMap((a,r)=>a==="1"?`M${r} ${s}h1v1h-1z`:[]));return i`<svg
    class="setup-code"
    viewBox="0 0 ${t.length} ${t.length}"
    role="img"
    aria-label=${e("QR code for your authenticator app")}
  >
    <path d=${o.join("")} />
  </svg>`}function Jm(t){let o=()=>Promise.resolve(new Response(`${t.join(`
`)}
`));return i`
    <p role="status">
      ${e("It is on. If you lose your phone, each of these recovery codes signs you in once. Keep them somewhere safe, as they are not shown again.")}
    </p>
    <ul class="recovery-codes">
      ${t.map(n=>i`<li><code>${n}</code></li>`)}
    </ul>
    <div class="actions">
      ${v(e("Download"),()=>Oe(o(),"recovery-codes.txt"),{icon:"download"})}
      ${v(e("I have kept them"),()=>at=null,{kind:"primary"})}
    </div>
  `}function Km({id:t},o,n){let s=[Vn(),Ge("current",e("Your password"))],a={title:e("Make new recovery codes?"),text:e("The old ones stop working."),yes:e("Make new codes"),fields:s,kind:"primary"},r=b(async l=>{let p=await u("POST /v1/me/second-factor/recovery-codes",{},vs(l));at={of:t,codes:p.recovery_codes}}),c={title:e("Switch the second factor off?"),text:e("Your password alone will then sign you in."),yes:e("Switch off"),fields:s},m=b(l=>u("POST /v1/me/second-factor/remove",{},vs(l)));return i`
    <p>
      ${e("On since {date}.",{date:G(o)})}
      ${$("You have {count} recovery code left.","You have {count} recovery codes left.",n)}
    </p>
    <div class="actions">
      ${v(e("New recovery codes"),()=>S(a,r))}
      ${v(e("Switch off"),()=>S(c,m))}
    </div>
  `}async function Qm(){let[t,o,{sanctions:n,contact:s}]=await Promise.all([ze(),u("GET /v1/me/second-factor",{}),u("GET /v1/me/conduct",{})]),a=!t.kid&&n.some(({kind:c,in_force:m})=>c==="rename"&&m),r=()=>i`
    <section class="card">
      <h2>${e("From the moderators")}</h2>
      ${k(n,c=>Co(c),"")}
      <p>${Vs(s)}</p>
    </section>
  `;return()=>i`
    ${a?Zm(t):d} ${n.length?r():d}
    ${t.guest||t.kid&&!o.on_since?d:kr(t,o)}
    <section class="card">
      <h2>${e("If someone is unkind")}</h2>
      <p>
        ${e("Press the flag beside a message, or Report on a player's page. A moderator will look, and the player is never told who reported them.")}
      </p>
    </section>
  `}function Zm({username:t}){return i`<section class="card">
    <h2>${e("Choose a new name")}</h2>
    <p>${e("For now you are {name}. You can choose another name, once.",{name:t})}</p>
    ${ka()}
  </section>`}var be=t=>Z(t.map(({username:o})=>`⁨${o}⁩`));function jo(t){let{players:o}=t,n=be(o);return t.type==="announced"?e("{names} wrote to everyone:",{names:n}):{clocks_paused:e("An organiser paused the clocks of {names}.",{names:n}),clocks_resumed:e("An organiser resumed the clocks of {names}.",{names:n}),time_added:e("An organiser gave {time} more to {names}.",{names:n,time:Ue(t.data.seconds??0)}),game_ended:e("An organiser ended the game of {names} on its scores.",{names:n}),player_forfeited:e("An organiser ruled that {names} forfeits a game.",{names:n}),player_substituted:e("{newcomer} took the place of {leaver}.",{leaver:be(o.slice(0,1)),newcomer:be(o.slice(1))}),table_reseated:e("An organiser had a table dealt again for {names}.",{names:n}),result_corrected:e("An organiser corrected the result of {names}.",{names:n})}[t.data.ruling]??e("An organiser made a ruling on {names}.",{names:n})}var Vt=1e3,[Xm,el]=[2,50],Uo={id:"",through:0,notices:[]};async function Qe(t){if(!t.organiser_id)return[];let{at:o,where:n}=me(t),{id:s,through:a,notices:r}=Uo.id===t.id?Uo:{id:t.id,through:await tl(t),notices:[]},c=await D(`GET ${o}/feed`,{...n,after:String(a)},Vt),m=c.filter(l=>l.type==="announced"||l.type==="ruling_made");return Uo={id:s,through:c.at(-1)?.seq??a,notices:[...m.reverse(),...r]},Uo.notices}async function tl(t){if("last_feed_seq"in t)return Math.max(0,t.last_feed_seq-Vt);let o=async a=>{let r={ladder_id:t.id,after:String(a),limit:1};return(await u("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[n,s]=[0,Vt];for(;await o(s);)[n,s]=[s,2*s];for(;s-n>Vt/2;){let a=(n+s)/2;await o(a)?n=a:s=a}return Math.max(0,s-Vt)}function It(t){let o=t.find(({type:a})=>a==="announced"),n=t.filter((a,r)=>r<Xm||a===o),s=t.filter(a=>!n.includes(a)).slice(0,el);return i`
    ${n.length?k(n,ws,""):d}
    ${s.length?i`<details>
            <summary>${e("Earlier messages and rulings")}</summary>
            ${k(s,ws,"")}
          </details>`:d}
  `}function Tr(t){let o=t.find(({type:n})=>n==="announced");return o?k([o],ws,""):d}var ws=t=>i`
  <div class="row">
    <span class="lines">
      <small>${Pe(t.at)} · ${jo(t)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${t.type==="announced"?t.data.text:t.data.reason}
      ></span>
    </span>
  </div>
`;function qo(t){let{at:o,where:n}=me(t),s=b(async r=>{let c=r.text("text").replaceAll(`\r
`,`
`);await u(`POST ${o}/announcements`,n,{text:c}),r.clear(),q(e("Your message is sent."))}),a=le(e("It goes to every member's inbox, and anyone can read it"),"text","");return x(a,e("Send to all"),s,{button:""})}var ys=()=>new URLSearchParams(location.search).get("group");function zo(t){let o=ys();return B(o?`/groups/${encodeURIComponent(o)}?enter=${t.id}`:pe(t))}var xr=t=>[I(e("Private"),"private",{on:t?.private??!!ys(),hint:e("Only those who are invited can see it or join it. Children can play only in a private one. Once it has members or games, it cannot be made public again.")}),I(e("Allow chat"),"chat",{on:t?.chat??!0})],Sr=t=>({private:t.isOn("private"),chat:t.isOn("chat")});async function At(t){t.private&&!_e(t)&&await B(ce(t)?"/ladders":"/tournaments",{replace:!0})}var Ho=e("When a leader of your group invites you to one, it shows here."),Vo=()=>Le(e("Not in kid mode"),e("Ask a leader of your group to start one, and to invite you."));function Or(){let[t,o]=[`python examples/bot.py ${location.origin}`,"--ladder"];return i`
    <p>
      ${e("Only programs play here. To enter yours, make a bot account for it through the API, and run the example bot with that account's token.")}
    </p>
    <p>
      <code class="command" dir="ltr">${t} <span>${o}</span></code>
    </p>
    <p class="faint">${e("The manual's page “Writing a bot” has every step.")}</p>
    <div class="actions">
      <a class="button" href="/docs" target="_blank">${e("API reference")}</a>
      <a class="button" href="/records">${e("Watch a saved game")}</a>
    </div>
  `}var $s=t=>t.holds.map(o=>i`<p class="note"><span>${ol(o,t)}</span></p>`);function ol({reason:t,until:o},{season:n,table_size:s,member_count:a,you:r,bots_only:c}){let m={when:o?N(o):"",number:n?.number??0};switch(t){case"ladder_paused":return e("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return e("Season {number} is nearly over, so no new game starts until it closes on {when}.",m);case"season_closing":return e("Season {number} is closing. Its last games are being scored.",m);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return e("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return we("You are on <link>vacation</link>, so you get no new game until {when}.",{...m,link:l=>i`<a href="/settings/vacation">${l}</a>`});case"resting":return c?e("Bots rest between games here. Your next can start at {when}.",m):e("You resigned too many games before your opponent had moved, so you get no new one until {when}.",m);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return e("No new game starts for now.")}}var Er=(t,o)=>i`
  <section class="card" aria-label=${e("Your membership")}>
    ${t.you&&_t(t.you)?al(t,t.you,o):[nl(t),$s(t)]}
  </section>
`;function nl(t){let{id:o,you:n,access:s}=t;if(t.bots_only&&!w()?.bot)return Or();let a=n?.status==="invited",r=s==="open"&&n?.status!=="removed";if(!a&&!r&&!_e(t))return sl(t);let c={ladder_id:o},m=()=>u("POST /v1/ladders/{ladder_id}/join",c,{}),l=()=>u("POST /v1/ladders/{ladder_id}/leave",{...c,if_status:"invited"}).then(()=>At(t));return w()?.guest??!0?i`
      <p>${e("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${ne("/sign-up")}>${e("Sign up to join")}</a>
        <a class="button" href=${ne("/sign-in")}>${e("Sign in")}</a>
      </div>
    `:i`
    <p>${a?e("You are invited to this ladder."):e("You are not in this ladder.")}</p>
    <div class="actions">
      ${F(e("Join the ladder"),m,{kind:"primary"})}
      ${a?F(e("Decline"),l):d}
    </div>
  `}function sl({organiser_username:t,you:o}){let n=w(),s=t?i`<a href=${Se(t)}><bdi>${t}</bdi></a>`:e("the organiser");if(n&&!n.guest){let a=i`<b><bdi>${n.username}</bdi></b>`;return i`<p>
      ${o?.status==="removed"?e("The organiser has removed you from this ladder."):d}
      ${we("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${we("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${ne("/sign-up")}>${e("Sign up")}</a>
      <a class="button" href=${ne("/sign-in")}>${e("Sign in")}</a>
    </div>
  `}function al(t,o,n){let{id:s,format:a,holds:r}=t,c={ladder_id:s,if_status:o.status},m=g=>u("POST /v1/ladders/{ladder_id}/join",c,g),l=o.status==="paused",p=_(e("Games at once"),"max_games",{type:"number",value:o.max_games,min:1,max:Dt}),h=b(g=>m({max_games:g.number("max_games")})),f=i`<b>${o.rating}</b>`;return i`
    <p>
      ${o.provisional?we("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):we("Your rating is {rating}.",{rating:f})}
      ${r.length?d:rl(a,n)}
    </p>
    ${$s(t)}
    ${a==="rated"&&!l?x(p,e("Set"),h,{kind:"inline",button:""}):d}
    <div class="actions">
      ${l?F(e("Come back"),()=>m({}),{kind:"primary"}):il(t)}
      ${cl(t)}
    </div>
  `}function rl(t,o){return t==="rated"?e("You get a game as soon as there is a new opponent, which can take until another game ends."):o?e("You are in first place, so the challenges come to you."):e("Challenge a member above you to climb.")}function il({id:t,format:o}){let n=b(()=>u("POST /v1/ladders/{ladder_id}/pause",{ladder_id:t})),s={title:e("Pause, and give up a place?"),text:e("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:e("Pause")};return v(e("Pause"),o==="rated"?n:()=>S(s,n))}function cl(t){let o=b(()=>u("POST /v1/ladders/{ladder_id}/leave",{ladder_id:t.id}).then(()=>At(t))),n=[e("Your running games go on, and your rating is kept."),t.format!=="rated"&&e("If you return, you start last."),t.access!=="open"&&!_e(t)&&e("You will need a new invitation to return.")],s={title:e("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:e("Leave")};return v(e("Leave"),()=>S(s,o),{kind:"quiet"})}var ml=2e3,bs=({holds:t})=>t.some(({reason:o})=>o==="season_closing");function Jo(t,o){bs(t)&&setTimeout(()=>o.aborted||W(),ml)}var _s=({number:t})=>e("Season {number}",{number:t}),ll=({min_games:t})=>t?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",t):e("Every member gets a final place.");function ks(t,o){let{number:n,status:s,started_at:a,closes_at:r}=o,c=s==="closed"?e("It ran from {start} to {end}.",{start:G(a),end:G(r)}):bs(t)?e("Season {number} is closing.",{number:n}):e("Season {number} closes on {when}.",{number:n,when:N(r)});return i`<p class="faint">${c} ${ll(o)}</p>`}function Ts(t,{number:o}){let n={ladder_id:t.id,season:o},s=()=>Oe(Ne("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${o}.csv`),a=e("Final table of season {number} (CSV)",{number:o});return v(e("CSV"),s,{kind:"small",icon:"download",label:a})}function Ir({id:t},o,n){let s=a=>i`<a
      href="/ladders/${t}${a?`?season=${a.number}`:""}"
      aria-current=${a===n?"page":d}
      >${a?_s(a):V("the current season","Now")}</a
    >`;return o.length?i`<nav class="tabs" aria-label=${e("Seasons")}>${[void 0,...o].map(s)}</nav>`:d}function Ar(t,o){let{season:n}=t,s=o.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${t.id}?season=${r.number}">
        ${L(e("Season {number}: final table",{number:r.number}),e("Closed on {date}",{date:G(r.closes_at)}))}
      </a>
      ${Ts(t,r)}
    </div>
  `;return!n&&!s.length?d:i`
    <section class="card" aria-label=${e("Seasons")}>
      <h2>${e("Seasons")}</h2>
      ${n?ks(t,n):i`<p class="faint">${e("No season is running.")}</p>`}
      ${n&&!bs(t)?i`<div class="actions">${dl(t,n)}</div>`:d}
      ${s.length?k(s,a,""):d}
    </section>
  `}function dl({id:t,seasons:o},{number:n}){let s={title:e("Close season {number} now?",{number:n}),text:[e("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),o?e("The next season begins at once, with the same ratings and places."):e("No other season follows.")].join(" "),yes:e("Close the season")},a=()=>u("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:t,season:n});return v(e("Close the season"),()=>S(s,b(a)))}var Ko=(t,o)=>k(t,n=>i`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,a)=>s.rank-a.rank).map(s=>ul(s,n))}
          <small>${[Pe(n.finished_at),pl(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?d:o?.(n)}
      </div>
    `,e("No game has finished yet."));function pl({annulled:t,annulled_reason:o,correction_reason:n,reason:s}){return t?e("Annulled: {reason}",{reason:o??""}):n?e("Corrected: {reason}",{reason:n}):s==="cancelled"?e("Cancelled, so only leaving counts"):""}function ul({rank:t,username:o,status:n,rating_before:s,rating_after:a},{annulled:r,reason:c}){let m=a===null||s===null?null:a-s;return i`<span>
    ${r||c==="cancelled"?"":ie(t)}
    <b><bdi>${o}</bdi></b> ${la({status:n})}
    ${m===null?d:xs(m)}
  </span>`}var xs=t=>i`<span class=${t<0?"lost":"gained"}
    >${t<0?"−":"+"}${Math.abs(t)}</span
  >`;var hl={already_playing:e("playing you"),rematch_too_soon:e("played you lately"),too_many_incoming:e("busy defending"),too_many_outgoing:e("finish a challenge first")};function Qo(t,o,n=s=>gl(t,s)){if(!o.length)return i`<p class="empty">${e("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===w()?.id?"mine":d}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Hs(t.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${fl(a)}</small>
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
    ${o.some(a=>a.provisional)?i`<small>${e("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:d}
  `}function fl(t){return"status"in t?[t.account_id===w()?.id&&e("you"),t.bot_account&&e("a program"),t.status==="paused"&&e("paused"),t.away_until&&e("away until {date}",{date:G(t.away_until)}),hl[t.why_not?.code??""]].filter(Boolean).join(", "):t.position===null?e("too few games"):""}function gl({id:t,clock:o,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return d;let{username:a}=s,r=async()=>{let p=await u("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:t},{username:a});await B(`/games/${p.id}`)},m=s.away_until&&n&&o.bank_seconds>=E?e("They are on vacation, so their clock stands still until they are back."):"",l={title:e("Challenge {username}?",{username:a}),text:[e("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:gt(o)}),m].join(" "),yes:e("Challenge"),kind:"primary"};return v(e("Challenge"),()=>S(l,r),{kind:"small primary",label:e("Challenge {username}",{username:a})})}async function vl({params:t,query:o,signal:n}){let s={ladder_id:t.id},a=Number(o.get("season")),r=await u("GET /v1/ladders/{ladder_id}",s),c=_t(r.you)&&!o.has("top")?r.you?.username:void 0,[m,l,p,h,f,g,T]=await Promise.all([ee(),a?P("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):P("GET /v1/ladders/{ladder_id}/standings",{...s,around:c}),P("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),P("GET /v1/games",{...s,status:"running",limit:6}),r.you?D("GET /v1/games",{...s,status:"running",mine:!0}):[],D("GET /v1/ladders/{ladder_id}/seasons",s),Qe(r)]);He.whenAnyComes(W,n),Ee(n),Jo(r,n);let y=`/ladders/${r.id}`,A=g.filter(({status:ve})=>ve==="closed"),R=A.find(({number:ve})=>ve===a),U=R??r.season,O=()=>h.items.filter(({you:ve})=>ve===null),C=!a&&l.items.some(({position:ve,account_id:Mt})=>ve===1&&Mt===w()?.id),te=(l.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${wo(r,m)}</p>
        </div>
        ${$t(r)?i`<a class="button" href="${y}/organise"
                >${z("settings")}${e("Organise")}</a
              >`:d}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:d}
      <div class="columns">
        <div class="stack">
          ${R?d:yl(r,C,f,m)}
          ${T.length&&!R?i`<section class="stack" aria-label=${e("From the organisers")}>
                  <h2>${e("From the organisers")}</h2>
                  ${It(T)}
                </section>`:d}
          ${Ir(r,A,R)}
          <div class="heading">
            <h2>
              ${a?e("Season {number}: final table",{number:a}):e("Standings")}
            </h2>
            ${R?Ts(r,R):d}
          </div>
          ${U?ks(r,U):d}
          ${te&&!a?i`<a href="${y}?top">${e("Show from the top")}</a>`:d}
          ${Qo(r,l.items)} ${j(l)}
          ${R?d:wl(r)}
        </div>
        <div class="stack">
          ${O().length?i`<h2>${e("In play")}</h2>
                  ${Kn(O(),m,"")}${j(h)}`:d}
          <h2>${e("Results")}</h2>
          ${Ko(p.items)} ${j(p)}
          <details class="card">
            <summary>${e("How this ladder works")}</summary>
            ${$l(r,m)}
          </details>
          ${vo(r)}
        </div>
      </div>
    `}}function wl({id:t,name:o,private:n}){let s=()=>Oe(Ne("GET /v1/ladders/{ladder_id}/standings.csv",{ladder_id:t}),"standings.csv");return i`<div class="actions">
    ${v(e("Download as CSV"),s,{kind:"small",icon:"download"})}
    ${n?d:go(`/ladders/${t}`,o,"small")}
  </div>`}var yl=(t,o,n,s)=>i`
  ${t.archived_at?i`<p class="note">${e("This ladder was archived on {date}. No more games start.",{date:G(t.archived_at)})}</p>`:Er(t,o)}
  ${n.length?i`<h2>${e("My games")}</h2>
          ${Kn(n,s,"")}`:d}
`;function $l(t,o){let{season:n,organiser_username:s}=t,a=o.find(({key:r})=>r===t.title);return i`
    <p>
      ${t.format==="rated"?e("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",t.reach)}
      ${e("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${$e([...s?[[e("Organiser"),i`<a href=${Se(s)}><bdi>${s}</bdi></a>`]]:[],...t.co_organisers.length?[[e("Co-organisers"),Z(t.co_organisers.map(({username:r})=>r))]]:[],...n?[[_s(n),e("Closes on {date}",{date:G(n.closes_at)})]]:[],[e("Clock"),gt(t.clock)],[e("Vacation stops clocks"),t.allow_vacation?e("Yes"):e("No")],[e("Take-backs"),t.allow_take_backs?e("If the others agree"):e("No")],...a?ro(a,t.options):[]])}
  `}var Rr=100,bl=250,Zo="",Pr=0;async function _l({query:t,isReload:o}){let n=(t.get("search")??"").slice(0,Rr);o||(Zo=n);let s={order:"active",search:n||void 0},[a,r,c,m]=await Promise.all([ee(),P("GET /v1/ladders",{...s,bots_only:!1}),D("GET /v1/ladders",{search:s.search,bots_only:!0}),w()?D("GET /v1/ladders",{...s,mine:!0}):[]]),l=g=>i`
    <a class="row" href="/ladders/${g.id}">
      ${co(g.title,"thumbnail")}
      ${L(i`<bdi>${g.name}</bdi>`,`${wo(g,a)} · ${Tl(g)}`)}
      ${xl(g)}
    </a>
  `,p=({id:g})=>!m.some(T=>T.id===g),h=()=>r.items.filter(p),f=!!n&&!m.length&&!r.items.length&&!c.length;return{title:e("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${e("Ladders")}</h1>
        ${ye()?d:i`<a class="button primary" href="/ladders/new">${z("plus")}${e("New ladder")}</a>`}
      </header>
      <p class="faint">${e("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${e("Search by name")}
          placeholder=${e("Search by name")}
          maxlength=${Rr}
          .value=${so(Zo)}
          @input=${kl}
        />
        <div role="status">
          ${f?i`<p class="empty">${e("No ladder has “{search}” in its name.",{search:n})}</p>`:d}
        </div>
      </div>
      ${m.length?i`<h2>${e("Mine")}</h2>
              ${k(m,l,"")}`:d}
      ${m.length&&h().length?i`<h2>${e("Others")}</h2>`:d}
      ${h().length?k(h(),l,""):d} ${j(r)}
      ${c.some(p)?i`<h2>${e("For bots")}</h2>
              ${k(c.filter(p),l,"")}`:d}
      ${ye()&&!n&&!m.length?i`<p class="empty">${Ho}</p>`:d}
    `}}function kl({target:t}){Zo=t.value,clearTimeout(Pr),Pr=setTimeout(()=>{if(!t.isConnected)return;let o=Zo.trim();history.replaceState(history.state,"",o?`?${new URLSearchParams({search:o})}`:location.pathname),W()},bl)}function Tl({last_game_on:t}){if(!t)return e("no games yet");let o=Math.floor(-ft(t)/E);return o<2?e("new games lately"):$("no new game for {count} day","no new game for {count} days",o)}function xl(t){let{you:o}=t;return o?.status==="invited"?i`<span class="pill bright">${e("Invited")}</span>`:o&&_t(o)?i`<b>${bt(o)}</b>`:_e(t)?i`<span class="pill">${e("Organiser")}</span>`:d}var Sl=1e3,he={width:420,height:220,left:40,right:12,top:12,bottom:26},Ol=60,El=50;async function Il({params:{id:t,username:o}}){let[n,s]=await Promise.all([u("GET /v1/ladders/{ladder_id}",{ladder_id:t}),D("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:t,username:o},1e3)]),a=[Sl,...s.map(m=>m.rating)],r=s.map((m,l)=>({...m,change:m.rating-a[l]})),c=m=>i`
    <a class="row" href="/games/${m.game_id}">
      ${L(e("{place} place",{place:ie(m.rank)}),G(m.at))}
      ${xs(m.change)}<b>${bt(m)}</b>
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
        ${s.length?i`<div class="card">${Al(a)}</div>`:d}
        ${k(r.slice(-El).toReversed(),c,e("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Al(t){let o=t.length-1,[n,s]=[Math.min(...t),Math.max(...t)],a=[10,25,50,100,250].find(y=>s-n<=4*y)??500,[r,c]=[Math.floor(n/a)*a,(Math.floor(s/a)+1)*a],[m,l]=[he.height-he.bottom,he.width-he.right],p=y=>he.left+y/o*(l-he.left),h=y=>m-(y-r)/(c-r)*(m-he.top),f=Array.from({length:(c-r)/a+1},(y,A)=>r+A*a),g=t.map((y,A)=>`${p(A)},${h(y)}`).join(" "),T=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",o,{first:String(t[0]),last:String(t[o]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${he.width} ${he.height}"
      role="img"
      aria-label=${T}
    >
      ${f.map(y=>qn`
          <path class="level" d="M${he.left} ${h(y)}H${l}" />
          <text x=${he.left-6} y=${h(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${he.left},${m} ${g} ${l},${m}" />
      <polyline points=${g} />
      ${o>Ol?null:t.map((y,A)=>qn`<circle cx=${p(A)} cy=${h(y)} r="3.5" />`)}
      <text x=${he.left} y=${he.height-6}>${e("Joined")}</text>
      <text x=${l} y=${he.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",o)}
      </text>
    </svg>
  `}function Xo(t){let{at:o,where:n}=me(t),s=b(async c=>{let m=c.text("username");await u(`PUT ${o}/co-organisers/{username}`,{...n,username:m}),c.clear()}),a=c=>i`
    <div class="row">
      ${L(i`<bdi>${c.username}</bdi>`,e("Co-organiser"))} ${Rl(t,c)}
    </div>
  `,r=_(e("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${e("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:t.organiser_username??""})}
    </p>
    ${t.co_organisers.length?k(t.co_organisers,a,""):d}
    ${tt(t)?x(r,e("Appoint"),s,{kind:"inline",button:""}):d}
  `}function Rl(t,{account_id:o,username:n}){let{at:s,where:a}=me(t),r=()=>u(`DELETE ${s}/co-organisers/{username}`,{...a,username:n});if(o===w()?.id){let m={title:e("Step down as a co-organiser?"),text:e("Your webhooks for it are deleted. Only the organiser can name you again."),yes:e("Step down")},l=()=>r().then(()=>B(pe(t)));return v(e("Step down"),()=>S(m,l),{kind:"small"})}if(!tt(t))return d;let c={title:e("Drop {username} as a co-organiser?",{username:n}),text:e("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:e("Drop")};return v(e("Drop"),()=>S(c,b(r)),{kind:"small quiet",label:e("Drop {username}",{username:n})})}function en(t){let{at:o,where:n}=me(t),s={title:ce(t)?e("Hand the ladder over?"):e("Hand the tournament over?"),text:e("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:e("Hand over"),fields:_(e("To this member"),"username")},a=async r=>{await u(`POST ${o}/organiser`,n,{username:r.text("username")}),await B(pe(t))};return v(e("Hand over"),()=>S(s,a))}var Pl=1e3,Jt=null,Nl=({starts_at:t})=>t!==null&&ft(t)<=0;function Nr(t,o){t?.starts_at&&setTimeout(()=>o.aborted||W(),Pl)}function tn(t,o,n=!1,s){let{at:a,where:r}=me(t),{revision:c,byes:m}=o,l=[...o.tables.map(({usernames:O})=>O),m],p=Jt?.revision===c?Jt:null,h=({table:O})=>O===o.tables.length,f=!ce(t),g=O=>{let C=structuredClone(l);return O(C),Jt=null,u(`PUT ${a}/next-round`,r,{revision:c,tables:C.slice(0,-1)})},T=b((O,C)=>g(te=>{te[O.table][O.seat]=l[C.table][C.seat],te[C.table][C.seat]=l[O.table][O.seat]})),y=({table:O,seat:C})=>g(te=>te[O].unshift(...te[O].splice(C,1)));function A(O){let C=p?.table===O.table&&p.seat===O.seat,te=()=>p&&!C?T(p,O):Jt=C?null:{...O,revision:c},ve=f&&O.seat===0&&!h(O),Mt=i`<bdi>${l[O.table][O.seat]}</bdi>
      ${ve?i`<small>${e("moves first")}</small>`:d}`,Us=n&&(h(O)||(p??O).table!==O.table);return v(Mt,te,{kind:"chip",pressed:C,disabled:Us})}function R(O,C){if(!O.length)return d;let te=h({table:C,seat:0})?e("No opponent"):e("Table {number}",{number:C+1}),ve=o.tables[C]&&s?.(o.tables[C]),Mt=p?.table===C;return i`
      <div class="proposed" role="group" aria-label=${te}>
        <h3>${te} ${ve?i`<small>${ve}</small>`:d}</h3>
        <div class="chips">${O.map((Us,Ui)=>A({table:C,seat:Ui}))}</div>
        ${Mt?U(p):d}
      </div>
    `}function U(O){let C=l[O.table][O.seat],te=f&&O.seat>0&&!h(O);return i`<div class="note compact choosing">
      <span role="status">${e("Tap a player to swap with {username}.",{username:C})}</span>
      ${te?F(e("Move first"),()=>y(O),{kind:"small"}):d}
      ${ea("x",e("Never mind"),()=>Jt=null)}
    </div>`}return Nl(o)?i`<p role="status">${e("The games are being dealt…")}</p>`:i`
    <p>${Cl(o)}</p>
    <div class="actions">${re(c,Bl(t,o))}</div>
    <p class="faint">
      ${n?e("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):e("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${l.map(R)}
  `}var Cl=({starts_at:t})=>t?e("They start by themselves on {when} ({left}).",{when:N(t),left:qe(t)}):e("They wait for an organiser to start them.");function Bl(t,{revision:o,tables:n}){let{at:s,where:a}=me(t),r={title:e("Start these games?"),text:$("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",n.length),yes:e("Start"),kind:"primary"},c=b(()=>u(`POST ${s}/next-round/start`,a,{revision:o}));return v(e("Start now"),()=>S(r,c),{kind:"primary",icon:"play"})}var Cr={kind:"inline",button:""};function on(t,o,n){let{at:s,where:a}=me(t),r=b(async y=>{await u(`POST ${s}/invitations`,a,{username:y.text("username")}),y.clear()}),c=b(y=>u(`POST ${s}/bots`,a,{level:y.text("level")})),m=y=>u(`DELETE ${s}/members/{username}`,{...a,username:y,if_status:"invited"}),l=({username:y})=>i`
    <div class="row">
      ${L(i`<bdi>${y}</bdi>`,e("Invited"))}
      ${F(V("an invitation","Withdraw"),()=>m(y),{kind:"small",label:e("Withdraw the invitation of {username}",{username:y})})}
    </div>
  `,[p,h,f]=ce(t)?[e("The ladder's link"),e("The link shows the ladder, but lets nobody in. Invite by username, or make an invitation link."),e("A house bot, for when nobody else waits")]:[e("The tournament's link"),e("The link shows the tournament, but lets nobody in. Invite by username, or make an invitation link."),e("A house bot, to fill a table")],g=o.bot_levels.map(y=>Y(y,ma(y))),T=ce(t)||t.takes_entries;return i`
    ${Be(p,location.origin+pe(t))}
    ${t.access==="open"?d:i`<small>${t.private?e("It is private, so the link works only for those whom you have invited."):h}</small>`}
    ${x(_(e("Invite a player"),"username"),e("Invite"),r,Cr)}
    ${n.length?k(n,l,""):d}
    ${T?x(H(f,"level",g,{value:"normal"}),e("Add bot"),c,Cr):d}
  `}var Ll=30*E;function Fe(t,o){let n=[t.fields,_(e("Reason, which everyone sees"),"reason")],s=async a=>{await o(a.text("reason"),a),q(e("The ruling is made, and its players are told."))};S({...t,fields:n},b(s))}var rt=(t,o,n,s=e("Choose…"))=>H(t,o,[Y("",s),...n.map(a=>Y(a,a))]);function Rt(t,o){if(t.text(o))return t.text(o);throw new K({status:422,faults:{[o]:{code:"nobody_chosen"}}})}function Kt({competition:t,game_id:o}){let{at:n,where:s}=me(t);return{at:n,where:{...s,game_id:o}}}function Ss(t,o){let{at:n,where:s}=Kt(t),a=o?{title:e("{game}: pause the clocks?",{game:t.name}),text:ce(t.competition)?e("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):e("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:e("Pause clocks")}:{title:e("{game}: resume the clocks?",{game:t.name}),text:e("Each clock runs on from where it stopped."),yes:e("Resume clocks")},r=c=>u(`POST ${n}/games/{game_id}/clocks`,s,{paused:o,reason:c});return v(a.yes,()=>Fe({...a,kind:"primary"},r))}function Br(t){let{at:o,where:n}=Kt(t),a={value:t.competition.clock.bank_seconds>=E?E:5*J,min:1,max:Ll},r={title:e("{game}: add time?",{game:t.name}),text:e("It is added to what is left on the clock, and cannot be taken away again."),yes:e("Add time"),kind:"primary",fields:[rt(e("For whom"),"username",t.people,e("Every player")),se(e("Time to add"),"seconds",{...a,units:[J,Q,E]})]};return v(r.yes,()=>Fe(r,(c,m)=>u(`POST ${o}/games/{game_id}/time`,n,{reason:c,seconds:m.seconds("seconds")??0,username:m.text("username")||void 0})))}function Lr(t){let{at:o,where:n}=Kt(t),s=[e("The game ends now, and its players are placed by their scores as they stand."),ce(t.competition)&&e("If nobody has moved, it is dropped instead."),e("It cannot be played on, but you can correct the places.")],a={title:e("{game}: end it on its scores?",{game:t.name}),text:s.filter(Boolean).join(" "),yes:e("End the game")},r=c=>u(`POST ${o}/games/{game_id}/end`,n,{reason:c});return v(e("End on scores"),()=>Fe(a,r))}function Fr(t){let{at:o,where:n}=Kt(t),s=[e("They rank below everyone who stays. If others play on, a bot takes their seat."),ce(t.competition)?e("They are paused in the ladder until they come back."):e("If they have made no move, they are also withdrawn from the tournament.")],a={title:e("{game}: have a player forfeit?",{game:t.name}),text:s.join(" "),yes:e("Forfeit"),fields:rt(e("Who forfeits"),"username",t.people)};return v(a.yes,()=>Fe(a,(r,c)=>u(`POST ${o}/games/{game_id}/forfeit`,n,{reason:r,username:Rt(c,"username")})))}function nn(t,o=[],n=!1){let{at:s,where:a}=Kt(t),r=[e("Those ticked start a new game, and this one counts for nothing."),!ce(t.competition)&&e("The others are withdrawn, unless you reseat them in this round."),n&&e("It gets deals of its own.")],c=l=>I(l,"usernames",{value:l,on:t.seated.includes(l)}),m={title:e("{game}: deal it again?",{game:t.name}),text:r.filter(Boolean).join(" "),yes:e("Deal again"),fields:i`<fieldset>
      <legend>${e("Who plays")}</legend>
      ${[...t.seated,...o].map(c)}
    </fieldset>`};return v(e("Reseat"),()=>Fe(m,(l,p)=>{let h=p.all("usernames");if(h.length<2)throw new K({status:422,detail:e("Tick at least two players.")});return u(`POST ${s}/games/{game_id}/reseat`,a,{reason:l,usernames:h})}))}function Qt(t,o,n,s="small"){let{at:a,where:r}=me(t),c=n.map((h,f)=>Y(String(f+1),ie(f+1))),m=({username:h,rank:f})=>H(h,`ranks.${h}`,c,{value:String(f)}),l={title:e("Correct this result?"),text:ce(t)?e("Ratings and places are worked out again. Players can share a place."):e("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:e("Correct"),kind:"primary",fields:i`<div class="pair places">${n.map(m)}</div>`},p=(h,f)=>{let g=Object.fromEntries(n.map(({username:T})=>[T,f.number(`ranks.${T}`)]));return u(`POST ${a}/results/{game_id}/correct`,{...r,game_id:o},{reason:h,ranks:g})};return v(e("Correct"),()=>Fe(l,p),{kind:s})}var it=(t,o,n="")=>v(e("Read the chat"),()=>Fl(t,o),{kind:n});async function Fl(t,o){let{at:n,where:s}=me(t),a=`GET ${n}/games/{game_id}/messages`,c=(await D(a,{...s,game_id:o},1e3)).map(m=>Ta(m,{id:o,you:null}));De(e("Chat"),m=>i`
      ${c.length?i`<div>${c}</div>`:i`<p class="empty">${e("There is nothing to read.")}</p>`}
      <div class="actions">${v(e("Close"),m)}</div>
    `)}var Ml=e("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),We=t=>[_(e("Name"),"name",{value:t?.name}),le(e("Description (optional)"),"description",t?.description??""),xr(t)],Me=t=>({name:t.text("name"),description:t.text("description").replaceAll(`\r
`,`
`),...Sr(t)}),an=t=>i`
  ${ho(t?.clock,Ml)} ${Gl(t)}
  ${I(e("By invitation only"),"invitation",{on:t?.access==="invitation"})}
  ${I(e("Vacation stops the clocks"),"allow_vacation",{on:t?.allow_vacation??!0,hint:e("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${I(e("Allow take-backs"),"allow_take_backs",{on:t?.allow_take_backs,hint:e("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${I(e("Players' own programs may join"),"allow_bots",{on:t?.allow_bots,hint:t?.allow_bots?e("Unticking this removes those that have joined."):""})}
`,rn=t=>({clock:fo(t),access:t.isOn("invitation")?"invitation":"open",allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs"),allow_bots:t.isOn("allow_bots")});function Gl(t){let{season:o,seasons:n}=t??{},s=o?e("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:o.number,date:G(o.closes_at)}):e("Leave it empty for no seasons. No game starts in a season's last sixth.");return[se(e("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[E,Q],min:J,max:1100*E,optional:!0,hint:s}),sn(e("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function cn(t){let o=t.seconds("seasons.length_seconds");return o?{length_seconds:o,min_games:t.number("seasons.min_games")}:null}function Mr(t){return t.format==="rated"?[se(e("Wait for a better pairing"),"pairing_wait_seconds",{value:t.pairing_wait_seconds,units:[J,1,Q,E],min:0,max:30*E,hint:e("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),I(e("Review pairings"),"review_pairings",{on:t.review_pairings,hint:e("New games wait on this page until an organiser starts them.")})]:[sn(e("Members above that can be challenged"),"reach",t.reach,1,100),sn(e("Games at once as the challenger"),"max_outgoing",t.max_outgoing,1,Dt),sn(e("Games at once as the defender"),"max_incoming",t.max_incoming,1,Dt),se(e("Wait before a pair can play again"),"rematch_wait_seconds",{value:t.rematch_wait_seconds,units:[E,Q],min:0,max:90*E})]}var Gr=(t,{format:o})=>o==="rated"?{pairing_wait_seconds:t.seconds("pairing_wait_seconds")??0,review_pairings:t.isOn("review_pairings")}:{reach:t.number("reach"),max_outgoing:t.number("max_outgoing"),max_incoming:t.number("max_incoming"),rematch_wait_seconds:t.seconds("rematch_wait_seconds")??0},sn=(t,o,n,s,a)=>_(t,o,{type:"number",value:n,min:s,max:a});var Dl=["options","clock","allow_vacation","allow_take_backs"];function ln(t,o){if(t.archived_at){let s=a=>Dr(t,mn(Me(a),t));return x(We(t),e("Save settings"),s)}let n=i`
    ${We(t)} ${uo(o,t.options)} ${an(t)}
    ${Mr(t)}
    ${I(e("Paused"),"paused",{on:t.paused,hint:e("No new games. Running ones go on.")})}
  `;return x(n,e("Save settings"),async s=>{let a=mn(Ve(o,s),t.options),r={...Me(s),...rn(s),...Gr(s,t),paused:s.isOn("paused")};await Dr(t,{...mn(r,t),...!Os(a)&&{options:a},...await Wl(cn(s),t)})})}var mn=(t,o)=>Object.fromEntries(Object.entries(t).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(o[n]))),Os=t=>Object.keys(t).length===0;async function Wl(t,{id:o,seasons:n}){if(!t)return n?{seasons:null}:{};let s=mn(t,n??{});if(Os(s))return{};let a=await u("GET /v1/ladders/{ladder_id}",{ladder_id:o}),r={...t,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function Dr(t,o){if(Os(o))q(e("You changed nothing, so nothing was saved."));else{let n=await u("PATCH /v1/ladders/{ladder_id}",{ladder_id:t.id},o),s=[e("Saved."),Dl.some(a=>a in o)&&e("Running games keep their rules."),"seasons"in o&&Yl(t,n)];q(s.filter(Boolean).join(" "))}await W()}function Yl(t,{season:o,seasons:n}){if(!o)return"";let{number:s}=o;return t.season?n?e("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):e("Season {number} runs to its close, and no other follows it.",{number:s}):e("Season {number} has begun.",{number:s})}var Wr=(t,o)=>({title:e("Organising {name}",{name:t.name}),view:()=>i`
    <div class="narrow stack">
      ${nt(t)} ${xt()}
      <section class="card">
        <h2>${e("Settings")}</h2>
        ${ln(t,o)}
      </section>
      ${t.organiser_id?i`<div class="actions">${Es(t)}</div>`:d}
    </div>
  `});function Es(t){let{id:o,archived_at:n}=t,s={ladder_id:o},a={title:e("Delete this ladder?"),text:e("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:e("Delete")},r=async()=>{await u("DELETE /v1/ladders/{ladder_id}",s),await B("/ladders")};return[en(t),n?d:v(e("Delete the ladder"),()=>S(a,r))]}var dn=({seats:t})=>t.flatMap(({username:o,status:n,bot_level:s})=>o&&n==="playing"&&!s?o:[]);function pn({seats:t,waiting_on:o}){let n=o.map(r=>t[r]);if(!n.length)return e("Being scored");let s=Z(n.map(({username:r})=>r??"")),{deadline:a}=n[0];return[e("Waiting for {names}",{names:s}),a&&qe(a)].filter(Boolean).join(" · ")}var un=(t,o)=>[o===!0?d:Ss(t,!0),o===!1?d:Ss(t,!1),Br(t),Lr(t),t.people.length?Fr(t):d],hn=t=>i`<a class="button" href="/games/${t}">${e("Watch")}</a>`,fn=({title:t,notes:o,arePaused:n},s)=>i`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${t}
          ${n?i`<span class="pill bright">${e("Clocks paused")}</span>`:d}</b
        >
        ${o.filter(Boolean).map(a=>i`<small>${a}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var Yr=(t,o)=>o.items.length?i`<section class="stack" aria-label=${e("In play")}>
        <div>
          <h2>${e("In play")}</h2>
          <p class="faint">${e("Tap a game to make a ruling.")}</p>
        </div>
        ${k(o.items,n=>jl(t,n),"")} ${j(o)}
      </section>`:d;function jl(t,o){let n=o.seats.map(({username:c})=>c??""),[s,a]=[Z(n),o.clocks_paused],r={competition:t,game_id:o.id,name:s,seated:n,people:dn(o)};return fn({title:s,notes:[pn(o)],arePaused:a},[un(r,a),Ul(r),t.archived_at?d:nn(r),it(t,o.id),hn(o.id)])}function Ul({competition:t,game_id:o,people:n}){let s={title:e("Substitute a player?"),text:e("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:V("to bring one in","Substitute"),fields:[rt(e("Who goes"),"username",n),_(e("The member who takes their seat"),"substitute")]};return v(s.yes,()=>Fe(s,(a,r)=>u("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:t.id,game_id:o},{reason:a,username:Rt(r,"username"),substitute:r.text("substitute")})))}async function ql({params:t,signal:o}){let n={ladder_id:t.id},s=await u("GET /v1/ladders/{ladder_id}",n);if(!w())return de(401);if(!$t(s))return de(403,e("Only its organiser can do that."));let a=(await ee()).find(({key:y})=>y===s.title);if(Ee(o),!_e(s))return Wr(s,a);let[r,c,m,l,p,h,f,g,T]=await Promise.all([P("GET /v1/ladders/{ladder_id}/standings",n),D("GET /v1/ladders/{ladder_id}/invitations",n),P("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),$o(s.id),D("GET /v1/ladders/{ladder_id}/seasons",n),P("GET /v1/games",{...n,status:"running",limit:6}),yo(s),Qe(s),s.archived_at?null:Et(St(s))]);return He.whenAnyComes(W,o),Jo(s,o),Nr(f,o),{title:e("Organising {name}",{name:s.name}),view:()=>i`
      ${nt(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?zl(s,f):d}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${e("Bring players in")}</h2>
            ${on(s,a,c)}
          </section>
          ${T?.()} ${Yr(s,h)}
          ${M(e("Message all"),[qo(s),It(g)])}
          ${Ar(s,p)}
          <h2>${e("Members")}</h2>
          ${Qo(s,r.items,y=>Vl(n,y))}
          ${j(r)}
          <h2>${e("Results")}</h2>
          ${Ko(m.items,y=>Hl(s,y))}
          ${j(m)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${e("Set a game")}</h2>
            ${Kl(n,s)}
          </section>
          <section class="card">
            <h2>${e("Post to a chat")}</h2>
            <p class="faint">
              ${e("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${bo(l,n)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${e("Settings")}</h2>
            ${ln(s,a)}
          </section>
          ${M(e("Co-organisers"),Xo(s))}
          <section class="card">
            <h2>${e("Records and handover")}</h2>
            ${Ql(n,s)}
          </section>
        </div>
      </div>
    `}}var zl=(t,o)=>M(e("Next pairings"),o?tn(t,o):i`<p>
          ${e("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),Hl=(t,o)=>i`
  <span class="lines end">
    ${o.reason==="cancelled"?d:Qt(t,o.game_id,o.players,"small quiet")}
    ${Jl({ladder_id:t.id},o)}
    ${it(t,o.game_id,"small quiet")}
  </span>
`;function Vl(t,{username:o}){let n=e("Their running games go on. Only an invitation lets them back."),s=()=>S({title:e("Remove {username}?",{username:o}),text:n,yes:e("Remove")},b(()=>u("DELETE /v1/ladders/{ladder_id}/members/{username}",{...t,username:o})));return v(e("Remove"),s,{kind:"small quiet",label:e("Remove {username}",{username:o})})}function Jl(t,{game_id:o}){let n={title:e("Annul this result?"),text:e("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:e("Annul"),fields:_(e("Reason, which everyone sees"),"reason")},s=a=>u("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...t,game_id:o},{reason:a.text("reason")});return v(e("Annul"),()=>S(n,b(s)),{kind:"small quiet"})}function Kl(t,{table_size:o}){let n=Array.from({length:o},(r,c)=>`usernames.${c}`),s=async r=>{let c=await u("POST /v1/ladders/{ladder_id}/games",t,{usernames:n.map(r.text)});await B(`/games/${c.id}`)},a=n.map((r,c)=>_(e("Player {number}",{number:c+1}),r));return x(i`<div class="pair">${a}</div>`,e("Start the game"),s,{button:""})}function Ql(t,o){let n=(s,a)=>v(s,()=>Oe(Ne(`GET /v1/ladders/{ladder_id}/${a}.csv`,t),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${n(e("Standings (CSV)"),"standings")} ${n(e("Results (CSV)"),"results")}
      ${tt(o)||w()?.admin?Es(o):d}
    </div>
  `}var Zl=[Y("rated",e("Rated: the server pairs the members")),Y("challenge",e("Challenge: members pick whom to play"))];async function Xl(){if(ye())return Vo();let t=new po(await ee(),null),o="rated",n=c=>{o=c,xe()},s=()=>Array.from({length:t.title.max_players-1},(c,m)=>Y(m+2,$("{count} player","{count} players",m+2))),a=()=>i`
    ${We()} ${t.titleField()}
    ${H(e("Format"),"format",Zl,{value:o,onChange:n})}
    ${o==="rated"?H(e("Table size"),"table_size",s()):d}
    ${t.optionFields("ladder_presets")} ${an()}
  `,r=async c=>{let m={...Me(c),...rn(c),options:Ve(t.title,c),seasons:cn(c),title:t.title.key,format:o,table_size:c.number("table_size")||2},l=await u("POST /v1/ladders",{},m);await zo(l)};return{title:e("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${e("New ladder")}</h1>
        ${w()?.guest??!0?i`<p class="note">
                <span>${e("An organiser needs an account.")}</span>
                <a class="button small" href=${ne("/sign-up")}>${e("Sign up")}</a>
              </p>`:x(a(),e("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var jr=2e3,qr=({id:t})=>u("GET /v1/tournaments/{tournament_id}",{tournament_id:t});function zr(t,o){Ee(o);let n=async()=>{if(o.aborted)return;let s=document.hidden?t:await qr(t).catch(()=>t);if(o.aborted)return;t.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(t)?W():setTimeout(n,jr)};t.finished_at||setTimeout(n,jr)}var Is=()=>new K({status:409,detail:e("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Ur=({status:t,check_in_open:o,progress:n})=>[t,o,n?.stage,n?.round].join();async function Zt(t){if(Ur(await qr(t))!==Ur(t))throw Is()}var gn={swiss:e("Swiss"),round_robin:e("Round robin"),knockout:e("Knockout")},Ae=t=>t.toLocaleString(et,{maximumFractionDigits:2}),As=t=>t.toLocaleString(et,{signDisplay:"exceptZero"}),vn=({points:t})=>e("Points by place: {points}.",{points:t.map(Ae).join(" –⁠ ")}),X=(...t)=>t.filter(Boolean).join(" "),ae=({account_id:t})=>t===w()?.id,ct=({username:t})=>i`<a href=${Se(t)}><bdi>${t}</bdi></a>`,Ze=({organiser_id:t,co_organisers:o})=>t===w()?.id||o.some(ae),wn=t=>Ze(t)||w()?.admin,Re=({finished_at:t})=>t!==null,mt=({league:t,stages:o},n)=>o[t?0:n-1],lt=(t,o)=>o===t.length-1&&t[o].format==="knockout"&&(t[o-1]?.advance??1/0)<=t[o].table_size;function dt({league:t,stages:o},n){return t?e("Season {number}",{number:n}):lt(o,n-1)?e("Final"):e("Stage {number}",{number:n})}function Hr(t,o){let{league:n,stages:s}=t;if(n||lt(s,o-1))return dt(t,o);let a=gn[s[o-1].format];return s.length===1?a:e("Stage {number}: {format}",{number:o,format:a})}function fe({league:t,stages:o},n,s){return t?e("Season {stage}, round {round}",{stage:n,round:s}):o.length===1?e("Round {round}",{round:s}):lt(o,n-1)?e("Final"):e("Stage {stage}, round {round}",{stage:n,round:s})}var Pt=({league:t},o)=>t?e("Division {number}",{number:o}):e("Group {number}",{number:o});function Nt(t,o){let n=o.some(({group:s})=>s>1);return({group:s})=>n?Pt(t,s):""}var yn=(t,o)=>[sa(o,t.title),t.league?e("League"):Z([...new Set(t.stages.map(({format:n})=>gn[n]))]),$("{count} player","{count} players",t.member_count).replace(" "," "),...t.private?[e("private")]:[]].join(" · ");var Rs=20;function Vr(t,o,n,s){let[a,r]=ed(t,o,n,s);return M(a,r,"pressing")}function ed(t,o,n,s){let{status:a,league:r,stages:c,winners:m,progress:l}=t,p=T=>i`<p>${T}</p>`;if(a==="registering")return[t.check_in_open?e("Check-in is open"):e("Sign-up is open"),td(t,o)];if(a==="cancelled")return[V("a tournament","Cancelled"),p(e("No more games start."))];if(a==="finished"){let T=Z(m.map(({username:A})=>A)),y=$("{names} won","{names} won",m.length,{names:T});return[m.length?y:V("a tournament","Finished"),p(e("The tournament is over."))]}if(s)return[fe(t,s.stage,s.round),nd(t,s)];if(!n&&l?.stage===1&&!l.round)return[e("About to begin"),p(e("The first round is being paired."))];if(!n)return[e("Between rounds"),p(e("The next pairings will show here."))];let[h,f]=[n.stage??1,n.round??1],g=c[r?0:h-1].format==="round_robin";return[e("{round}: pairings",{round:fe(t,h,f)}),tn(t,n,g,Nt(t,n.tables))]}var Jr=t=>t.filter(({status:o})=>["active","waiting"].includes(o)),Kr=({check_in_open:t},o)=>Jr(o).filter(({checked_in:n,bot_level:s})=>t&&!n&&!s).map(({username:n})=>n),Qr=t=>Z(t.length>Rs?[...t.slice(0,Rs),$("{count} other","{count} others",t.length-Rs)]:t);function td(t,o){let{member_count:n,waiting_count:s,check_in_open:a,starts_at:r}=t,c=Kr(t,o),m=Jr(o).length-c.length,l=[$("{count} player has a place.","{count} players have a place.",n),s&&$("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&$("{count} has checked in.","{count} have checked in.",m),r?e("It starts by itself on {when}.",{when:N(r)}):e("It starts when you say."),m<2&&e("It needs at least two players.")];return i`
    <p>${l.filter(Boolean).join(" ")}</p>
    ${c.length?i`<p class="note">${e("Not checked in: {names}.",{names:Qr(c)})}</p>`:d}
    <div class="actions">${od(t,m,c)}</div>
  `}function od(t,o,n){let s={tournament_id:t.id},a=Math.min(o,t.max_players),r=[$("It starts with {count} player.","It starts with {count} players.",a),n.length&&$("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",n.length,{names:Qr(n)}),t.review_pairings?e("You see the first round's pairings before its games begin."):e("The first round's games begin at once.")],c={title:e("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:e("Start"),kind:n.length?"danger":"primary"},m=b(async()=>{await Zt(t);let p=await D("GET /v1/tournaments/{tournament_id}/members",s);if(Kr(t,p).some(h=>!n.includes(h)))throw Is();await u("POST /v1/tournaments/{tournament_id}/start",s)}),l={kind:"primary",icon:"play",disabled:o<2};return v(e("Start the tournament"),()=>S(c,m),l)}function nd(t,{tables:o,deadline:n}){let s=o.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${$("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:o.length})}</b
      >
      ${n?e("Games end on their scores on {when} ({left}).",{when:N(n),left:qe(n)}):e("The round has no deadline.")}
    </p>
    <div class="actions">${sd(t,n)}</div>
  `}function sd(t,o){let n=b(async c=>{await Zt(t),await u("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:t.id},{deadline:c?new Date(Js()+1e3*c).toISOString():null})}),s=t.clock.bank_seconds<E?[J,Q,E]:[E,Q,J],a={title:e("When should this round end?"),text:e("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:e("Set the deadline"),kind:"primary",fields:se(e("From now"),"deadline",{units:s,min:J,max:365*E})},r={title:e("Lift this round's deadline?"),text:e("The round then lasts until its last game ends. Every player is told."),yes:e("Lift the deadline"),kind:"primary"};return[v(o?e("Move the deadline"):e("Set a deadline"),()=>S(a,c=>n(c.seconds("deadline")))),o?v(e("Lift the deadline"),()=>S(r,()=>n(null))):d]}var ad={no_show:e("Withdrawn as absent"),not_checked_in:e("Did not check in"),removed:e("Removed"),replaced:e("Replaced by a substitute")};function Zr(t,o){let n=o.filter(({status:r})=>r==="waiting"),s=o.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${L(i`<bdi>${r.username}</bdi>`,rd(t,r))}
      ${Ps(r)&&!t.finished_at?id(t,r):d}
    </div>
  `;return i`
    <section class="stack" aria-label=${e("Players")}>
      <h2>${e("Players")}</h2>
      ${t.status==="running"?cd(t,o):d}
      ${k(s,a,e("Nobody has signed up yet."))}
      ${n.length?i`<h3>${e("Waiting list")}</h3>
              ${k(n,a,"")}`:d}
    </section>
  `}var Ps=({status:t})=>t==="active"||t==="waiting";function rd({check_in_open:t,status:o},n){if(!Ps(n))return ad[n.left_reason??""]??e("Withdrawn");let s=n.checked_in?i`<span class="gained">${e("Checked in")}</span>`:i`<span class="lost">${e("Not checked in")}</span>`;return[n.bot_level?e("A house bot"):t&&s,o==="running"&&n.status==="active"&&!n.has_a_place&&e("Not seated yet"),n.seed&&e("Seed {number}",{number:n.seed})].filter(Boolean).map((r,c)=>[c?" · ":"",r])}function id(t,{username:o,status:n,has_a_place:s}){let a=[s?e("Any game that they are playing is resigned, and they stand last in their stage."):e("They are taken off the list, and told."),e("Only an invitation lets them back.")],r={title:e("Remove {username}?",{username:o}),text:a.join(" "),yes:e("Remove")},c=b(async()=>{await Zt(t),await u("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:t.id,username:o,if_status:n})});return v(e("Remove"),()=>S(r,c),{kind:"small quiet",label:e("Remove {username}",{username:o})})}function cd({id:t,takes_entries:o,access:n},s){let a=p=>s.filter(p).map(({username:h})=>h),r=a(p=>p.has_a_place&&p.left_reason!=="replaced"),c=a(p=>Ps(p)&&!p.has_a_place&&!p.bot_level);if(!c.length)return i`<p class="faint">
      ${o&&n==="open"?e("To substitute a player, first have someone new join. You can then give them the place here."):e("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let m={title:e("Substitute a player?"),text:e("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:V("to bring one in","Substitute"),fields:[rt(e("Who goes"),"username",r),rt(e("Who takes their place"),"substitute",c)]},l=()=>Fe(m,(p,h)=>u("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:t},{reason:p,username:Rt(h,"username"),substitute:Rt(h,"substitute")}));return i`<div class="actions">${v(e("Substitute a player"),l)}</div>`}var Xt=null,Ns=()=>Xt=null;function Xr({id:t,seeding_ladder_id:o},n){let s=n.map(({username:l})=>l),a=n.filter(({seed:l})=>l).toSorted((l,p)=>(l.seed??0)-(p.seed??0)).map(({username:l})=>l),r=Xt?.filter(l=>s.includes(l))??a,c=l=>{let p=r.indexOf(l)+1,h=()=>Xt=p?r.filter(g=>g!==l):[...r,l],f=i`<bdi>${l}</bdi>
      ${p?i`<small>${e("Seed {number}",{number:p})}</small>`:d}`;return v(f,h,{kind:"chip",pressed:p>0})},m=async()=>{await u("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:t},{usernames:r}),Ns(),q(e("Saved."))};return i`
    <p class="faint">
      ${e("Tap the top seeds in order, the strongest first.")}
      ${o?e("The rest follow by their places in the ladder, and then by lot."):e("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(c)}</div>
    <div class="actions">
      ${F(e("Save seeds"),m,{kind:"primary",disabled:!Xt})}
      ${v(e("Clear"),()=>Xt=[],{disabled:!r.length})}
    </div>
  `}var md=50;async function ei({id:t,progress:o},n){let s={tournament_id:t},a=async h=>{if(!h)return[];let f=await P("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;f.next;)await f.extend();return f.items},r=o?o.stage-(o.round?0:1):0,[c,m]=await Promise.all([a(r),o?.round_running?u("GET /v1/games",{...s,status:"running",limit:md}):{items:[]}]),l=n>0&&n<r?n:r,p=l===r?c:await a(l);return{running:c.find(({finished_at:h})=>!h),games:m.items,finished:p.filter(({finished_at:h})=>h).toReversed(),stage:l,lastStage:r}}var ti=({number:t})=>e("Table {number}",{number:t});function oi(t,{running:o,games:n},s){if(!o||t.finished_at)return d;let a=o.tables.toSorted((m,l)=>+m.finished-+l.finished),r=Nt(t,a),c=m=>{let l=n.find(({id:p})=>p===m.game_id);return ld(t,m,r(m),l,s)};return i`
    <section class="stack" aria-label=${e("Tables")}>
      <div>
        <h2>${e("Tables")}</h2>
        <p class="faint">
          ${e("Tap a table to make a ruling.")}
          ${a.some(({sealed:m})=>m)?e("The tables share their deals, so you cannot open a game until the round ends."):d}
        </p>
      </div>
      ${k(a,c,"")}
      ${o.byes.length?i`<small>${e("No opponent: {names}.",{names:Z(o.byes.map(({username:m})=>m))})}</small>`:d}
    </section>
  `}function ld(t,o,n,s,a){let{game_id:r,usernames:c,finished:m,sealed:l}=o,p=s?dn(s):c,h={competition:t,game_id:r,name:ti(o),seated:c,people:p},f=o.unseated.map(({username:R})=>R),g=!m&&(s?.clocks_paused??dd(r,a)),T=m?e("Finished"):s?pn(s):e("In play"),y=[ni(o),T,f.length?e("Dealt without {names}",{names:Z(f)}):"",si(o)],A=[h.name,n].filter(Boolean).join(" · ");return fn({title:A,notes:y,arePaused:g},[m?d:un(h,g),Cs(o)?Qt(t,r,o.players,""):d,nn(h,f,l),l?d:[it(t,r),hn(r)]])}function dd(t,o){let s=o.flatMap(a=>a.type==="ruling_made"&&a.game_id===t?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var Cs=({players:t})=>t.every(({rank:o})=>o!==null),ni=t=>Cs(t)?t.players.toSorted((o,n)=>(o.rank??0)-(n.rank??0)).map(({rank:o,username:n})=>`${ie(o??0)} ${n}`).join(", "):Z(t.usernames),si=({correction_reason:t})=>t?e("Corrected: {reason}",{reason:t}):"";function ai(t,{finished:o,stage:n,lastStage:s}){if(!o.length&&s<2)return d;let a=l=>i`<a
      href="${pe(t)}/organise?stage=${l}"
      aria-current=${l===n?"page":d}
      >${dt(t,l)}</a
    >`,r=l=>i`
    <div class="row wrapping">
      <a class="lines" href="/games/${l.game_id}">
        <b>${ti(l)}</b><small>${ni(l)}</small
        ><small>${si(l)}</small>
      </a>
      ${Cs(l)?Qt(t,l.game_id,l.players):d}
      ${it(t,l.game_id,"small")}
    </div>
  `,c=Array.from({length:s},(l,p)=>p+1),m=l=>{let p=fe(t,l.stage,l.round);return re(p,ue(p,k(l.tables,r,e("No game was played."))))};return i`
    <section class="stack" aria-label=${e("Results")}>
      <h2>${e("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${e("Stages")}>${c.map(a)}</nav>`:d}
      ${o.length?o.map(m):i`<p class="empty">${e("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function pd({params:t,query:o,signal:n,isReload:s}){let a={tournament_id:t.id},r=await u("GET /v1/tournaments/{tournament_id}",a);if(!w())return de(401);if(!$t(r))return de(403,e("Only its organiser can do that."));let c=e("Organising {name}",{name:r.name});if(zr(r,n),!_e(r))return{title:c,view:()=>ud(r)};s||Ns();let[m,l,p,h,f,g,T,y]=await Promise.all([ee(),D("GET /v1/tournaments/{tournament_id}/members",a),D("GET /v1/tournaments/{tournament_id}/invitations",a),yo(r),ei(r,Number(o.get("stage"))),Qe(r),$o(r.id),r.takes_entries?Et(St(r)):null]),A=m.find(({key:te})=>te===r.title),R=r.finished_at!==null,U=r.status==="registering",O=()=>on(r,A,p),C=()=>i`
    <p class="faint">${e("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${bo(T,a)}
  `;return{title:c,view:()=>i`
      ${nt(r,ri(r))}
      <div class="columns">
        <div class="stack">
          ${Vr(r,l,h,f.running)}
          ${U?M(e("Bring players in"),O()):d}
          ${U?y?.():d} ${oi(r,f,g)}
          ${M(e("Message all"),[qo(r),It(g)])}
          ${ai(r,f)}
        </div>
        <div class="stack">
          ${Zr(r,l)}
          ${U&&l.length?ue(e("Seeds"),Xr(r,l)):d}
          ${U||R?d:ue(e("Bring players in"),O())}
          ${U?d:y?.()}
          ${ue(e("Co-organisers"),Xo(r))}
          ${ue(e("Post to a chat"),C())}
          ${tt(r)?ue(R?e("Handover"):e("Hand over or cancel"),ii(r)):d}
        </div>
      </div>
    `}}var ri=t=>i`<a class="button" href="${pe(t)}/settings"
    >${z("settings")}${e("Settings")}</a
  >`,ud=t=>i`
  <div class="narrow stack">
    ${nt(t,ri(t))} ${xt()} ${ii(t)}
  </div>
`;function ii(t){let o={title:e("Cancel this tournament?"),text:e("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:e("Cancel the tournament")},n=b(()=>u("DELETE /v1/tournaments/{tournament_id}",{tournament_id:t.id}));return i`<div class="actions">
    ${en(t)}
    ${t.finished_at?d:v(o.yes,()=>S(o,n))}
  </div>`}async function hd(t){let o=Je(t),n={search:o||void 0},[s,a,r]=await Promise.all([ee(),P("GET /v1/tournaments",n),w()?D("GET /v1/tournaments",{...n,mine:!0}):[]]);Ee(t.signal),r.sort((p,h)=>Number(Re(p))-Number(Re(h)));let c=()=>a.items.filter(({id:p})=>!r.some(h=>h.id===p)),m=p=>i`
    <a class="row" href="/tournaments/${p.id}">
      ${co(p.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${p.name}</bdi></b>
        <small>${yn(p,s)}</small>
        <small class="told">${fd(p)}</small>
      </span>
      ${Qn(p)?i`<span class="pill bright">${Qn(p)}</span>`:d}
    </a>
  `,l=o?e("No tournament has “{search}” in its name.",{search:o}):ye()?Ho:e("There is no tournament yet. Anyone with an account can start one.");return{title:e("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${e("Tournaments")}</h1>
        ${ye()?d:i`<a class="button primary" href="/tournaments/new">${z("plus")}${e("New tournament")}</a>`}
      </header>
      <p class="faint">${e("Cups and leagues, played in an evening or over months.")}</p>
      ${Ke(!r.length&&!a.items.length&&l)}
      ${r.length?i`<h2>${e("Mine")}</h2>
              ${k(r,m,"")}`:d}
      ${r.length&&c().length?i`<h2>${e("Others")}</h2>`:d}
      ${c().length?k(c(),m,""):d} ${j(a)}
    `}}function fd(t){let{status:o,progress:n,starts_at:s,winners:a,access:r}=t;return o==="cancelled"?e("Called off"):o==="finished"?e("Won by {names}",{names:be(a)}):n?fe(t,n.stage,n.round||1):s?e("Starts on {time}",{time:N(s)}):r==="open"?e("Open for sign-up"):e("By invitation only")}var ge=2e3,eo=e("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function $n({stages:t,league:o},n){let[s,a]=[t[n],n===t.length-1];return lt(t,n)?e("The final is one game, and its winner takes the title."):X(o?wd(s,o):gd(s,a),!a&&vd(s),s.format!=="knockout"&&vn(s),s.duplicate&&eo)}function gd({format:t,table_size:o,rounds:n,group_size:s,advance_per_table:a},r){return t==="swiss"?n?$("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",n,{size:o}):e("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:o}):t==="round_robin"?s?e("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:o}):e("Everyone meets everyone else, at tables of {size}.",{size:o}):r?$("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:o}):$("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:o})}function vd({format:t,advance:o}){return t==="knockout"?o&&$("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",o):o?$("The best player goes on.","The best {count} go on.",o):e("Everyone goes on.")}var wd=({group_size:t,table_size:o},{promoted:n,seasons:s,break_seconds:a})=>X(e("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:t??0,size:o}),n&&$("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",n),e("Newcomers start at the bottom."),a&&e("The break between seasons is {time}.",{time:Ue(a)}),s&&$("It ends after {count} season.","It ends after {count} seasons.",s)),bn=({clock:t,round_seconds:o,break_seconds:n,review_pairings:s})=>X(e("Each player has {clock}.",{clock:gt(t)}),o&&e("A game that is still going after {time} is decided as it stands.",{time:Ue(o)}),s?e("An organiser starts each round."):n?e("Each round starts by itself, after a break of {time}.",{time:Ue(n)}):e("Each round starts by itself, as soon as the last is over."));var yd=32,$d=3,mi=(t,o,n)=>t.map((s,a)=>{if(n)return xd(s,o);let r=o;if(s.format==="knockout"){let c=a===t.length-1,m=_d(s,r,c);o=m.pop()??r;let l=m.map(p=>Bs(p,s));return X(...l,!c&&bd(m))||ci(r)}return o=Math.min(r,s.advance??r),r<2?ci(r):s.format==="swiss"?kd(s,r):Td(s,r)}),ci=t=>$("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",t),bd=t=>t.length>1&&$("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",t.length,{places:t[1]});function li(t,o){let n=Math.min(Math.ceil(t/o),Math.floor(t/2)),s=Math.min(t,n*o);return Array.from({length:n},(a,r)=>Math.ceil((s-r)/n))}var Bs=(t,{table_size:o})=>X($("{players} play at {count} table.","{players} play at {count} tables.",li(t,o).length,{players:t}),o===2&&t%2&&e("One of them has a bye."));function _d({table_size:t,advance:o,advance_per_table:n},s,a){let r=[s];for(;s>(o??1);){let c=li(s,t),m=a&&s<=t;for(let l of c)s-=l-Math.min(n,l-1);if(r.push(s=Math.max(s,o??1)),m||!a&&!o)break}return r}function kd(t,o){let n=Math.ceil(Math.log(o)/Math.log(t.table_size)-1e-9)+1;if(t.rounds)return Bs(o,t);let s=Math.max($d,n);return X(Bs(o,t),$("There is {count} round.","There are {count} rounds.",s))}function Td({group_size:t},o){let n=Math.min(Math.ceil(o/(t??yd)),Math.floor(o/2));return $("{players} play in {count} group.","{players} play in {count} groups.",n,{players:o})}function xd({group_size:t},o){let n=t??o,s=Math.floor(o/n)+ +(o%n>=Math.max(2,n/2));return $("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:o})}var Ls=t=>Array.from({length:t},(o,n)=>t-1-n),ke=(t,o,n={})=>({format:t,table_size:o,points:Ls(o),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...n}),to={league:null,clock:{bank_seconds:E,increment_seconds:12*Q,max_seconds:E},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:ge,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},_n=[{name:e("Club evening"),hint:e("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...to,stages:[ke("swiss",4,{rounds:3,advance:4}),ke("knockout",4)],clock:{bank_seconds:5*J,increment_seconds:30,max_seconds:5*J},round_seconds:45*J,break_seconds:2*J}},{name:e("Knockout"),hint:e("One against one, over days. Lose, and you are out."),players:16,settings:{...to,stages:[ke("knockout",2)]}},{name:e("Groups, then a knockout"),hint:e("Everyone gets a few games, and the best eight play on."),players:16,settings:{...to,stages:[ke("round_robin",2,{group_size:4,advance:8}),ke("knockout",2)]}},{name:e("Heats, semi-finals and a final"),hint:e("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...to,stages:[ke("knockout",4,{advance:16}),ke("knockout",4,{advance:4}),ke("knockout",4)]}},{name:e("League"),hint:e("Divisions with promotion and relegation, season after season."),players:18,settings:{...to,stages:[ke("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:E,seasons:null}}}];var kn=366*E,di=(t,o)=>Array.from({length:o-t+1},(n,s)=>t+s);function pi(t,{index:o,isLast:n,isLeague:s,mostSeats:a,arriving:r}){let{format:c,table_size:m}=t,l=(g,T,y)=>_(g,`stages.${o}.${T}`,{type:"number",value:t[T],optional:!0,...y}),p=di(2,Math.max(a,m)).map(g=>Y(g,$("{count} player","{count} players",g))),h=di(1,m-1).map(g=>Y(g,$("The winner","The best {count}",g))),f=c==="knockout"?e("Empty for one round, with no runners-up."):e("Empty for all.");return i`
    <div class="pair">
      ${s?d:H(e("Format"),`stages.${o}.format`,Object.entries(gn),{value:c})}
      ${H(e("Table size"),`stages.${o}.table_size`,p,{value:m})}
      ${c==="swiss"?l(e("Rounds"),"rounds",{min:1,max:30,hint:e("Empty to suit the turnout.")}):d}
      ${s?l(e("Division size"),"group_size",{min:2,max:20,optional:!1}):d}
      ${c==="round_robin"&&!s?l(e("Group size"),"group_size",{min:2,max:32,hint:e("Empty for up to 32.")}):d}
      ${c==="knockout"&&m>2?H(e("From each table"),`stages.${o}.advance_per_table`,h,{value:t.advance_per_table}):d}
      ${n?d:l(e("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function ui({points:t,duplicate:o},n){let s=(r,c)=>_(e("Points for {place}",{place:ie(c+1)}),`stages.${n}.points.${c}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=X(eo,e("It is worth it from about four tables."));return i`
    <details>
      <summary>${e("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${re(t.length,t.map(s))}</div>
        ${I(e("Duplicate play"),`stages.${n}.duplicate`,{on:o,hint:a})}
      </div>
    </details>
  `}function hi(t,o,{format:n,table_size:s,points:a}){let r=c=>t.number(`stages.${o}.${c}`);return ke(n,s,{points:n==="knockout"?a:a.map((c,m)=>r(`points.${m}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(ge,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:t.isOn(`stages.${o}.duplicate`)})}function fi(t,o,n){let s=n.text(`stages.${o}.format`),a=n.number(`stages.${o}.table_size`);s&&(t.format=s),a&&a!==t.table_size&&Object.assign(t,{table_size:a,points:Ls(a)})}function Tn(t){let o=t.flatMap(({points:n},s)=>{let a=(c,m)=>c>n[m-1]||m===n.length-1&&c===n[0],r=n.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(o.length)throw new K({status:422,faults:Object.fromEntries(o)})}var gi=(t,o)=>i`
  <div class="pair">
    ${_(e("Up and down"),"league.promoted",{type:"number",value:t.promoted,min:0,max:Math.floor(o/2),hint:e("From each division.")})}
    ${_(e("Seasons"),"league.seasons",{type:"number",value:t.seasons,min:1,max:1e4,optional:!0,hint:e("Empty for no end.")})}
  </div>
  ${se(e("Break between seasons"),"league.break_seconds",{value:t.break_seconds,units:[E,Q,J],min:0,max:kn})}
`,vi=t=>({promoted:t.number("league.promoted"),break_seconds:t.seconds("league.break_seconds")??0,seasons:t.number("league.seasons")||null});var pt={opponents_points:{name:e("Opponents' points"),meaning:e("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:t=>Ae(t.opponents_points)},head_to_head:{name:e("Head to head"),meaning:e("How often you came above the players who are still level with you, less how often below."),valueOf:t=>t.head_to_head===null?"":As(t.head_to_head)},margin:{name:e("Margin"),meaning:e("Your score less that of your best rival, added up over your games."),valueOf:t=>As(t.margin)}};function wi(t){let{decided_by:o,games:n,seed:s}=t;if(!o||!n)return"";if(o==="seed")return e("tie-break: seed {seed}",{seed:s});let a=pt[o].valueOf(t);return{opponents_points:e("tie-break: opponents' points {value}",{value:a}),head_to_head:e("tie-break: head to head {value}",{value:a}),margin:e("tie-break: margin {value}",{value:a})}[o]}function yi({tie_breaks:t,league:o},n,s){if(n.format==="knockout")return i`<p>
      ${e("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...t.map(r=>pt[r]),{name:e("Seed"),meaning:e("The order in which the players began the stage.")}];return i`
    <p>
      ${vn(n)}
      ${n.table_size>2?e("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${e("Players who tie share their points, and a bye earns a winner's.")}
      ${n.duplicate?eo:""}
    </p>
    <p>${e("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:c})=>i`<li><b>${r}</b><br />${c}</li>`)}
    </ol>
    ${s&&!o?i`<p>${e("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:d}
  `}var Sd=e("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),Te=(t,o)=>i`<details class="folded">
    <summary>${t}</summary>
    <div class="stack">${o}</div>
  </details>`;function $i(t){if(!t)return"";let o=new Date(t);return new Date(o.getTime()-o.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var xn=({starts_at:t,check_in_seconds:o})=>[_(e("Start time"),"starts_at",{type:"datetime-local",value:$i(t),optional:!0,hint:e("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),se(e("Check-in before the start"),"check_in_seconds",{value:o||null,units:[J,Q,E],min:0,max:7*E,optional:!0,hint:e("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function Sn(t,{starts_at:o}){let n=t.text("starts_at");return{starts_at:n===$i(o)?o:n?new Date(n).toISOString():null,check_in_seconds:t.seconds("check_in_seconds")??0}}var oo=({max_players:t,access:o,late_entry:n,allow_bots:s,league:a})=>[_(e("Most players"),"max_players",{type:"number",value:t<ge?t:null,min:2,max:ge,optional:!0,hint:e("Those who come later go on a waiting list. Leave it empty for as many as come.")}),I(e("By invitation only"),"invitation",{on:o==="invitation"}),a?d:I(e("Allow late entries"),"late_entry",{on:n,hint:e("Only into a first stage that is Swiss, before its last round.")}),I(e("Players' own programs may join"),"allow_bots",{on:s,hint:s?e("Unticking this removes those that have joined."):""})],On=(t,{league:o,late_entry:n})=>({max_players:t.number("max_players")||ge,access:t.isOn("invitation")?"invitation":"open",late_entry:o?n:t.isOn("late_entry"),allow_bots:t.isOn("allow_bots")}),En=t=>[ho(t.clock,Sd),se(e("Deadline for each round"),"round_seconds",{value:t.round_seconds,units:[J,Q,E],min:J,max:kn,optional:!0,hint:e("Games that are still going then are decided as they stand. Leave it empty for none.")}),se(e("Break between rounds"),"break_seconds",{value:t.break_seconds||null,units:[J,Q,E],min:0,max:kn,optional:!0}),I(e("Let me look at each round's pairings first"),"review_pairings",{on:t.review_pairings,hint:e("No round starts until an organiser starts it.")}),I(e("Vacation stops the clocks"),"allow_vacation",{on:t.allow_vacation,hint:e("The whole round then waits for a player who is away.")}),I(e("Allow take-backs"),"allow_take_backs",{on:t.allow_take_backs,hint:e("A player may take back a turn that revealed nothing, if the others agree.")})],Ct=t=>({clock:fo(t),round_seconds:t.seconds("round_seconds"),break_seconds:t.seconds("break_seconds")??0,review_pairings:t.isOn("review_pairings"),allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs")});async function In(){return(await Promise.all([!0,!1].map(o=>u("GET /v1/ladders",{order:"active",mine:o})))).flatMap(({items:o})=>o)}function An({tie_breaks:t,seeding_ladder_id:o},n){let s=new Map([Y("",e("By lot")),...n.map(({id:r,name:c})=>Y(r,c))]);o&&!s.has(o)&&s.set(o,e("The ladder that was chosen"));let a=Object.entries(pt).map(([r,{name:c}])=>Y(r,c));return[H(e("Seeding"),"seeding_ladder_id",[...s],{value:o??"",hint:e("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,c)=>H(e("{place} tie-break",{place:ie(c+1)}),"tie_breaks",[...a,Y("",e("None"))],{value:t[c]??""})),i`<ul class="plain">
      ${Object.values(pt).map(({name:r,meaning:c})=>i`<li>
            <small><b>${r}</b><br />${c}</small>
          </li>`)}
    </ul>`]}var Rn=t=>({seeding_ladder_id:t.text("seeding_ladder_id")||null,tie_breaks:[...new Set(t.all("tie_breaks"))].filter(Boolean)});var Od=8,ut=class{constructor(o,n){this.settings=o,this.shown=structuredClone(o.stages),this.firstGuess=n,this.typed={...o,players:n}}stagesIn=o=>({stages:this.shown.map((n,s)=>hi(o,s,n)),league:this.settings.league&&vi(o)});follow=()=>{let o=document.querySelector("form");this.shown.forEach((a,r)=>fi(a,r,new Hn(o))),Gt();let n=new Hn(o),s=Math.min(ge,Math.max(2,Math.floor(n.number("players"))));this.typed={...this.settings,...this.stagesIn(n),...Ct(n),players:s},xe()};#e(o){this.shown=o,Gt(),this.follow()}fields(o){let{shown:n,typed:s}=this,{league:a}=this.settings,r=(m,l)=>{let p=l+1,h=s.stages.slice(0,l).map(({advance:y})=>y??ge),f={index:l,isLast:p===n.length,isLeague:!!a,mostSeats:o,arriving:Math.min(ge,...h)},g=()=>this.#e(n.filter(y=>y!==m)),T=a?e("Each season"):e("Stage {number}",{number:p});return i`
        <div class="stage" role="group" aria-label=${T}>
          <div class="heading">
            <h3>${T}</h3>
            ${n.length>1?v(e("Remove"),g,{kind:"quiet small",label:e("Remove stage {number}",{number:p})}):d}
          </div>
          ${pi(m,f)}
          ${a?gi(a,s.stages[0].group_size??0):d}
          ${m.format==="knockout"?d:ui(m,l)}
        </div>
      `},c=()=>this.#e([...n,ke("knockout",n[0].table_size)]);return i`
      ${ht(n,m=>m,r)}
      ${a||n.length===Od?d:v(e("Add a stage"),c,{icon:"plus"})}
    `}preview(){let{stages:o,league:n,players:s}=this.typed,a=(r,c)=>i`<li>${$n(this.typed,c)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${e("What will happen")}>
        <h2>${e("What will happen")}</h2>
        ${_(e("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:ge,optional:!0})}
        <ol class="stage-list">
          ${mi(o,s,!!n).map(a)}
        </ol>
        <p>${bn(this.typed)}</p>
      </section>
    `}};async function Ed(){if(ye())return Vo();let t=w()?.guest??!0?Id:await Ad();return{title:e("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${e("New tournament")}</h1>
        ${t()}
      </div>`}}var Id=()=>i`
  <p class="note">
    <span>${e("An organiser needs an account.")}</span>
    <a class="button small" href=${ne("/sign-up")}>${e("Sign up")}</a>
  </p>
`;async function Ad(){let[t,o]=await Promise.all([ee(),In()]),n=new po(t,null),s=new ut(_n[0].settings,_n[0].players),a=({name:m,hint:l,settings:p,players:h})=>{let f=()=>{s=new ut(p,h),Gt()};return i`
      <label class="tick">
        <input
          type="radio"
          name="template"
          ?checked=${p===s.settings}
          @input=${f}
        />
        <span><span class="label">${m}</span><small>${l}</small></span>
      </label>
    `},r=()=>i`
    ${We()} ${n.titleField()}
    <fieldset>
      <legend>${e("Begin from")}</legend>
      ${_n.map(a)}
    </fieldset>
    ${re(s,s.preview())}
    <div>
      ${Te(s.settings.league?e("Divisions and seasons"):e("Stages"),s.fields(n.title.max_players))}
      ${Te(e("Start and sign-up"),[xn(s.settings),oo(s.settings)])}
      ${Te(e("Clock and rounds"),re(s,En(s.settings)))}
      ${Te(e("Seeding and tie-breaks"),An(s.settings,o))}
      ${Te(e("Map and rules"),n.optionFields("ladder_presets"))}
    </div>
  `,c=async m=>{let l={...Me(m),...s.stagesIn(m),...Sn(m,s.settings),...On(m,s.settings),...Ct(m),...Rn(m),title:n.title.key,options:Ve(n.title,m)};Tn(l.stages);let p=await u("POST /v1/tournaments",{},l);await zo(p)};return()=>i`<div @input=${()=>s.follow()}>
      ${x(r(),e("Create tournament"),c,{kind:"card"})}
    </div>`}var Rd=12;async function Pd({params:t}){let o=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id});if(!wn(o))return Le(e("For organisers only"),e("Only a tournament's organisers can change its settings."));let[n,s]=await Promise.all([ee(),In()]),a=n.find(({key:c})=>c===o.title),r=Re(o)||!a?Nd(o):Cd(o,a,s);return{title:e("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${e("Tournament settings")}</h1>
          <a href="/tournaments/${o.id}"><bdi>${o.name}</bdi></a>
        </header>
        ${re(o,r())}
      </div>
    `}}var Nd=t=>()=>x(bi(t),e("Save settings"),o=>_i(t,Fs(Me(o),t)),{kind:"card"}),bi=({name:t,description:o,chat:n,private:s})=>We({name:t,description:o,chat:n,private:s});function Cd(t,o,n){let{league:s,member_count:a}=t,r=t.status!=="registering",c=r&&!s?null:new ut(t,a>1?a:Rd),m=s?e("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):e("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),l=()=>i`
    ${r?i`<p class="note">${m}</p>`:d} ${bi(t)}
    ${c?.preview()}
    <div>
      ${c&&Te(s?e("Divisions and seasons"):e("Stages"),c.fields(o.max_players))}
      ${r?Te(e("Late sign-up"),oo(t)):Te(e("Start and sign-up"),[xn(t),oo(t)])}
      ${Te(e("Clock and rounds"),En(t))}
      ${r?d:Te(e("Seeding and tie-breaks"),An(t,n))}
      ${Te(e("Map and rules"),uo(o,t.options))}
    </div>
  `,p=h=>{let f={...Me(h),...c?.stagesIn(h),...On(h,t),...Ct(h),...!r&&{...Sn(h,t),...Rn(h)}};Tn(f.stages??[]);let g=Fs(Ve(o,h),t.options);return _i(t,{...Fs(f,t),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${c?.follow}>
      ${x(l(),e("Save settings"),p,{kind:"card"})}
    </div>`}function Fs(t,o){let n=([s,a])=>JSON.stringify(a)!==JSON.stringify(o[s]);return Object.fromEntries(Object.entries(t).filter(n))}async function _i({id:t},o){if(!Object.keys(o).length)return q(e("You changed nothing, so nothing was saved."));await u("PATCH /v1/tournaments/{tournament_id}",{tournament_id:t},o),q(e("Saved.")),await B(`/tournaments/${t}`)}function ki(t,o){let{stages:n,league:s,organiser_id:a,organiser_username:r,co_organisers:c,starts_at:m}=t,l=o.find(({key:f})=>f===t.title),h=be([...a&&r?[{account_id:a,username:r}]:[],...c]);return i`
    <details class="card explained" ?open=${!t.progress}>
      <summary>${s?e("How this league works"):e("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${n.map((f,g)=>i`<li>${$n(t,g)}</li>`)}
        </ol>
        <p>${bn(t)} ${e("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${e("Rules and organisers")}</summary>
      ${$e([...h?[[e("Organised by"),h]]:[],...m?[[e("Start time"),N(m)]]:[],[e("Vacation stops clocks"),t.allow_vacation?e("Yes"):e("No")],[e("Take-backs"),t.allow_take_backs?e("If the others agree"):e("No")],...l?ro(l,t.options):[]])}
    </details>
  `}function Ti({id:t,name:o,private:n}){if(n)return d;let s=`${location.origin}/tournaments/${t}`,a=()=>navigator.share({title:o,url:s}).catch(()=>{});return i`
    <h3>${e("Share this tournament")}</h3>
    ${Be(e("Link to this tournament"),s)}
    ${"share"in navigator?v(e("Share"),a):d}
  `}var Pn=0,Xe=({progress:t})=>Array.from({length:t?.stage??0},(o,n)=>n+1),Bt=(t,o)=>o.find(n=>String(n)===t.get("stage"))??o[o.length-1];function Lt(t,o,n,s){let a=m=>m===Pn?e("Overall"):Hr(t,m),r=m=>B(`?${new URLSearchParams({view:o,stage:m})}`),c=n.map(m=>Y(m,a(m)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${n.length>1?i`<div class="chooser">${re(o,H(t.league?e("Season"):e("Stage"),"stage",c,{value:s,onChange:r}))}</div>`:d}
  `}var[xi,Ms]=[50,200],oe=xi,Si=()=>oe=xi;function Oi(){return oe=1/0,W()}function Ie(t){let o=()=>(oe+=Ms,W());return t?v(e("Show more"),o,{kind:"quiet"}):d}async function Ye(t,o,n=()=>!1){let s=[];for(let a;a!==null&&!n(s);){let r=await u(t,{limit:Ms,...o,after:a});s.push(...r.items),a=r.next}return s}var Nn=(t,o)=>Ye(t,{...o,limit:Math.min(Ms,oe+1)},({length:n})=>n>oe),Cn=({id:t},o)=>Ye("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:t,stage:o});async function Bn({id:t},o,n){let s={tournament_id:t,stage:o,after:`${o}-${n-1}`,limit:1},{items:a,next:r}=await u("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var no=t=>[...new Set(t.map(({group:o})=>o))].sort((o,n)=>o-n).map(o=>[o,t.filter(({group:n})=>n===o)]);var Ln=({players:t})=>t.some(ae),Gs=t=>!t.sealed||Ln(t),Mn=({tables:t})=>[...t.filter(Ln),...t.filter(o=>!Ln(o))],Fn=({absent:t,rank:o})=>t?e("absent"):o?ie(o):"";function Gn(t,{group:o,hasPoints:n,wentOn:s}){let{number:a,players:r,unseated:c,correction_reason:m}=t,l=e("Table {number}",{number:a}),p=r.every(({rank:f,points:g})=>f===null&&g!==null),h=f=>i`
    <li class=${ae(f)?"mine":d}>
      ${Fn(f)?i`<small>${Fn(f)}</small>`:d}
      <span class="sitter">${ct(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${z("arrow-right")}<span class="unseen">${e("goes on")}</span></span>`:d}
      ${n&&f.points!==null?i`<b>${Ei(f.points)}</b>`:d}
    </li>
  `;return i`
    <section class="card seating" aria-label=${l}>
      <div class="heading">
        <h3>${l} ${o?i`<small>${o}</small>`:d}</h3>
        ${Bd(t)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(h)}
      </ol>
      ${c.length?i`<small>${e("Dealt again without {names}.",{names:be(c)})}</small>`:d}
      ${p?i`<small>${e("This game counts for nothing, so its players are level.")}</small>`:d}
      ${m?i`<small>${e("Corrected by an organiser:")} <bdi>${m}</bdi></small>`:d}
    </section>
  `}var Ei=t=>$("{points} pt","{points} pts",t,{points:Ae(t)});function Bd(t){if(!Gs(t))return i`<small
      >${t.finished?e("Over, and sealed"):e("In play, and sealed")}</small
    >`;let o=t.finished?e("See the game"):Ln(t)?e("Play"):e("Watch");return i`<a href="/games/${t.game_id}">${o}</a>`}function Dn({byes:t,bye_points:o,format:n}){if(!t.length)return d;let s=n==="knockout"?d:i`<b>${Ei(o)}</b>`;return i`
    <section class="card seating">
      <h3>${$("With a bye","With byes",t.length)}</h3>
      <ol>
        ${t.map(a=>i`<li class=${ae(a)?"mine":d}><span class="sitter">${ct(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var Ds=t=>Xe(t).filter(o=>mt(t,o).format==="knockout");async function Ii(t){let o=Ds(t),n=(await Promise.all(o.map(a=>Cn(t,a)))).flat(),s=(a,r)=>{let c=Ld(n[r+1]),m=a.stage===t.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${m?e("Final"):fe(t,a.stage,a.round)}</h2>
        ${Mn(a).slice(0,oe).map(l=>Gn(l,{wentOn:c}))}
        ${Dn(a)}
      </div>
    `};return{file:o.length>1?"rounds.csv":`rounds.csv?stage=${o[0]}`,view:()=>i`
      <p class="faint">
        ${e("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${e("Bracket")} tabindex="0">
        ${n.map(s)}
      </div>
      ${Ie(n.some(({tables:a})=>a.length>oe))}
    `}}var Ld=t=>new Set([...(t?.byes??[]).map(({account_id:o})=>o),...(t?.tables??[]).flatMap(({players:o,unseated:n})=>[...o.map(({counts_for:s})=>s),...n.map(({account_id:s})=>s)])]);var Fd=e("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),Md=e("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function Ai(t,o){let n=Xe(t).filter(f=>mt(t,f).format!=="knockout"),s=Bt(o,n),[a,r]=await Promise.all([Ye("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:t.id,stage:s}),Cn(t,s)]),c=r.map(Gd),m=mt(t,s).format==="round_robin",l=no(a),p=no(l.flatMap(([,f])=>f).slice(0,oe)),h=([f,g],T)=>{let[,y]=l[T],A=l.length>1?Pt(t,f):"",R=m?y.map(U=>Dd(U,c)):Yd(c,y);return i`${A?i`<h3>${A}</h3>`:d}
    ${jd(A||e("Cross table"),g,R)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${Lt(t,"cross-table",n,s)}
      <p class="faint">${m?Fd:Md}</p>
      ${p.map(h)} ${Ie(a.length>oe)}
    `}}var Gd=t=>({round:t,sittings:new Map(t.tables.flatMap(o=>o.players.map(n=>[n.counts_for,{table:o,own:n}])))}),Ri=(t,o)=>Gs(t)?i`<a href="/games/${t.game_id}">${o}</a>`:o,Dd=(t,o)=>({heading:i`${t.group_position}<span class="unseen"> ${t.username}</span>`,cell:n=>n===t?i`<span class="faint" aria-hidden="true">×</span>`:o.map(({sittings:s})=>{let[a,r]=[n,t].map(({account_id:c})=>s.get(c));return a&&a.table===r?.table?Ri(a.table,Wd(a.own,r.own)):d})});function Wd(t,o){if(t.points===null)return i`•<span class="unseen">${e("In play")}</span>`;let n=Number(o.absent)-Number(t.absent)||(o.rank??0)-(t.rank??0);return n>0?i`<b>${V("won, in one letter","W")}</b>`:n<0?i`<span class="lost">${V("lost, in one letter","L")}</span>`:V("drew, in one letter","D")}function Yd(t,o){let n=new Map(o.map(s=>[s.account_id,s.group_position]));return t.map(({round:s,sittings:a})=>({heading:e("Round {round}",{round:s.round}),cell({account_id:r}){let c=g=>g.some(T=>T.account_id===r),m=a.get(r);if(c(s.byes))return`${e("Bye")} · ${Ae(s.bye_points)}`;if(!m)return s.tables.some(({unseated:g})=>c(g))?e("absent"):"–";let{table:l,own:p}=m,h=l.players.filter(g=>g!==p).map(({counts_for:g})=>n.get(g)),f=p.points===null?e("In play"):[Fn(p),Ae(p.points)].filter(Boolean).join(" · ");return i`${Ri(l,f)}<small
          >${e("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function jd(t,o,n){let s=a=>i`
    <tr class=${ae(a)?"mine":d}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${ct(a)}</span>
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
  `}var Ud={asked:e("You have withdrawn."),no_show:e("You made no move in your game, so you were withdrawn."),not_checked_in:e("You did not check in, so it started without you."),removed:e("The organiser has removed you from this tournament."),replaced:e("Another player has taken your place."),suspended:e("You were withdrawn while your account was suspended.")};function Ni(t,o){let{your_game_id:n}=t,[s,...a]=Re(t)?[qd(t,o)]:xa(t)?zd(t,o):Vd(t);return n&&a.unshift(i`<a class="button primary" href="/games/${n}">${e("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||d}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:d}
  `}function qd({status:t,winners:o},{line:n}){return t!=="finished"||!n?"":o.some(ae)?e("You won. Well played!"):e("You came {place}.",{place:ie(n.position)})}function zd(t,o){let n=()=>u("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:t.id}),s=o.queuePlace&&e("You are {place} on the waiting list.",{place:ie(o.queuePlace)});if(Sa(t))return[X(s,e("Check in before the start, or it starts without you.")),F(e("Check in"),n,{kind:"primary"}),Pi(t)];if(o.line?.fate==="eliminated")return[e("You are out. Thank you for playing.")];let a=t.check_in_open&&e("You have checked in.");return[X(s||Hd(t,o),a),Pi(t)]}function Hd({progress:t,league:o,your_game_id:n},{line:s,hasBye:a,isSeated:r}){return t?n?e("Your game is on."):a?e("You have a bye in this round, which counts as a win."):r?e("Your game is over. The round goes on until every table has finished."):!s&&o?e("You play from the next season, in the bottom division."):t.round_running?e("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?e("You go on to the next stage."):s?.fate==="promoted"?e("You go up a division."):s?.fate==="relegated"?e("You go down a division."):e("You will be told when you have a game."):e("You have a place.")}function Vd(t){let{id:o,you:n,access:s,takes_entries:a,league:r,member_count:c,max_players:m}=t,l={tournament_id:o},p=O=>F(O,()=>u("POST /v1/tournaments/{tournament_id}/join",l),{kind:"primary"}),h=c>=m;if(n?.status==="invited"){let O=()=>u("POST /v1/tournaments/{tournament_id}/leave",{...l,if_status:"invited"}).then(()=>At(t)),C=(h||!a)&&e("If you accept, you go on the waiting list.");return[X(e("You are invited."),C),p(e("Accept")),F(e("Decline"),O)]}let f=n?.left_reason,g=f?Ud[f]:"",T=n?.has_a_place&&!r;if(f==="replaced"||n?.status==="removed"&&!Ze(t))return[g];if(!a&&!T)return[X(g,e("Sign-up has closed."))];let A=s==="open"||f&&f!=="asked"||Ze(t),R=w();if(!R||R.guest)return[A?e("Tournaments are for players with an account."):e("You need an account and an invitation to join."),i`<a class="button primary" href=${ne("/sign-up")}>${e("Sign up")}</a>`,i`<a class="button" href=${ne("/sign-in")}>${e("Sign in")}</a>`];if(!A)return[X(g,e("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:R.username}))];if(T)return[X(g,e("You can rejoin, and your results stand.")),p(e("Rejoin"))];let U=r?e("Newcomers play from the next season."):e("You can still join, from the next round.");return[X(g,t.progress&&U),p(h?e("Join the waiting list"):V("a tournament","Join"))]}function Pi(t){let{id:o,you:n,your_game_id:s,progress:a,access:r,waiting_count:c}=t,m=b(p=>u("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:o,if_status:n?.status==="waiting"?"waiting":"active",after_this_game:!s||p.isOn("after_this_game")}).then(()=>At(t))),l={title:e("Withdraw from this tournament?"),text:X(s&&e("This resigns your running game, unless you finish it first."),a?e("You get no more games, and your results so far stand."):e("You give up your place."),c&&n?.status==="active"&&t.takes_entries&&e("Someone on the waiting list takes it."),r!=="open"&&!Ze(t)&&e("You will need a new invitation to return.")),fields:s?I(e("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:V("from a tournament","Withdraw")};return v(V("from a tournament","Withdraw"),()=>S(l,m),{kind:"quiet"})}var Wn=500,Ws={id:"",stretches:new Map};async function Ci(t){let o=[];for(let r=Math.floor(t.last_feed_seq/Wn);r>=0&&o.length<=oe;r--)o.push(...await Jd(t,r));let n=o.slice(0,oe),s=o.length>n.length,a=r=>{let c=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${Bi(t,r)}</span>
          ${c?i`<span class="said quoted" dir="auto" .textContent=${c}></span>`:d}
          <small
            >${N(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${e("See the game")}</a>`:d}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${e("News")}</h2>
      ${k(n.map(r=>({...r,id:r.seq})),a,e("Nothing has happened yet."))}
      ${Ie(s)}
    `}}async function Jd(t,o){Ws.id!==t.id&&(Ws={id:t.id,stretches:new Map});let{stretches:n}=Ws,s=n.get(o);if(s)return s;let a={tournament_id:t.id,after:String(o*Wn),limit:Wn},{items:r}=await u("GET /v1/tournaments/{tournament_id}/feed",a),c=r.filter(m=>Bi(t,m)).reverse();return r.length===Wn&&n.set(o,c),c}function Bi(t,o){let n=be(o.players);switch(o.type){case"announced":case"ruling_made":return jo(o);case"result_annulled":return e("A result was struck out.");case"game_dropped":return e("A game was cancelled, and counts for nothing.");case"member_joined":return e("{names} joined.",{names:n});case"member_left":return Kd(o.data.reason,n);case"settings_changed":return Qd(o.data.fields);case"check_in_opened":return e("Check-in opened.");case"tournament_started":return e("Play began.");case"round_started":return e("{round} started.",{round:fe(t,o.data.stage,o.data.round)});case"round_finished":return e("{round} ended.",{round:fe(t,o.data.stage,o.data.round)});case"stage_finished":return o.data.is_a_season&&e("Season {number} was won by {names}.",{number:o.data.stage,names:n});case"tournament_finished":return $("The winner is {names}.","The winners are {names}.",o.players.length,{names:n});case"tournament_cancelled":return e("The tournament was called off.")}}var Kd=(t,o)=>({no_show:e("{names} did not turn up, and was withdrawn.",{names:o}),not_checked_in:e("{names} did not check in.",{names:o}),removed:e("{names} was removed.",{names:o}),replaced:e("{names} was replaced.",{names:o})})[t]??e("{names} withdrew.",{names:o});function Qd(t){return t.includes("round_deadline")?e("The round's deadline was changed."):t.includes("starts_at")?e("The start time was changed."):t.includes("seeds")?e("The seeds were set."):e("The settings were changed.")}function Yn(t,o,n,s,a=""){let r=`/v1/tournaments/${t.id}/${o}`,c=l=>{l.preventDefault();let p=`GET ${r}`;ta(l,()=>Oe(Ne(p,{}),n))},m=t.private?c:null;return i`<a class=${a} href=${r} download=${n} @click=${m}>${s}</a>`}var Ys={basis:"",part:{}};async function Li(t){let{you:o,progress:n,waiting_count:s,last_feed_seq:a,your_game_id:r}=t,c=JSON.stringify([o,n,s,r,n?.round_running||a]);return c!==Ys.basis&&(Ys={basis:c,part:await Zd(t)}),Ys.part}async function Zd(t){let{id:o,you:n,progress:s,your_game_id:a}=t,r={tournament_id:o},c=p=>p.some(ae);if(n?.status==="waiting")return{queuePlace:(await Ye("GET /v1/tournaments/{tournament_id}/members",r,c)).filter(({status:h})=>h==="waiting").findIndex(ae)+1};if(!s||!n?.has_a_place||a)return{};let[m,l]=await Promise.all([Ye("GET /v1/tournaments/{tournament_id}/standings",r,c),s.round_running?Bn(t,s.stage,s.round):null]);return{line:m.find(ae),hasBye:l?.round?.byes.some(ae),isSeated:l?.round?.tables.some(({players:p})=>c(p))}}function Fi(t){let{status:o,progress:n,starts_at:s}=t,[a,r]=Xd(t),c=n?n.round_deadline??n.next_round_at:s,m=c&&!Re(t)&&ft(c)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?z("trophy"):d} ${a}</h2>
      ${m?i`<span class="pill">${qe(c)}</span>`:d}
    </div>
    <p>
      ${r}
      ${m?Yn(t,"calendar.ics","tournament.ics",e("Add to calendar")):d}
    </p>
  `}function Xd(t){let{status:o,progress:n,winners:s,finished_at:a}=t;if(a){let p={date:G(a)};return o==="cancelled"?[e("Called off"),e("It was called off on {date}.",p)]:[e("Won by {names}",{names:be(s)}),e("It ended on {date}.",p)]}if(!n)return[t.check_in_open?e("Check-in is open"):t.access==="open"?e("Sign-up is open"):e("By invitation only"),ep(t)];let{stage:r,round:c,rounds:m,round_deadline:l}=n;return n.round_running?[m?e("Round {round} of {rounds}",{round:c,rounds:m}):fe(t,r,c),l?e("The round ends by {time}. Unfinished games are then decided as they stand.",{time:N(l)}):e("The round ends when its last game does.")]:[tp(t,n),op(t,n)]}function ep(t){let{starts_at:o,check_in_seconds:n,check_in_open:s,member_count:a,max_players:r,waiting_count:c}=t,m=o&&new Date(Date.parse(o)-1e3*n).toISOString();return X(r<ge&&$("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),c&&$("{count} player waits for a place.","{count} players wait for a place.",c),o&&e("It starts on {time}, in your time zone.",{time:N(o)}),!o&&(Ze(t)?e("Share the link below. When everyone has joined, start it from Organise."):e("It starts when the organiser says so.")),m&&n&&!s&&e("Players must check in, from {time}.",{time:N(m)}))}function tp(t,{stage:o,round:n,stage_finished:s}){return!n&&!s?e("About to begin"):e("{round} is over",{round:s?dt(t,o):fe(t,o,n)})}function op(t,{next_round_at:o,next_round_paired:n,stage_finished:s}){let a=t.league&&s,r=a&&t.winners.length&&e("It was won by {names}.",{names:be(t.winners)});return o?X(r,a?e("The next season starts on {time}.",{time:N(o)}):e("The next round starts on {time}.",{time:N(o)})):!n||!t.review_pairings?X(r,a?e("The next season is paired once it has enough players."):e("The next round is being paired.")):X(r,Ze(t)?e("The next round's pairings wait for you, in Organise."):e("The next round waits for the organiser to start it."))}var np={asked:e("withdrawn"),no_show:e("did not turn up"),not_checked_in:e("did not check in"),removed:e("removed"),replaced:e("replaced"),suspended:e("withdrawn")};async function Mi({id:t,progress:o,check_in_open:n}){let s=await Nn("GET /v1/tournaments/{tournament_id}/members",{tournament_id:t}),a=s.slice(0,oe),r=c=>{let m=[ae(c)&&e("you"),c.bot_level&&e("a house bot"),c.seed&&e("seed {seed}",{seed:c.seed}),c.status==="waiting"&&e("on the waiting list"),c.left_reason&&np[c.left_reason]];return i`
      <a class="row" href=${Se(c.username)}>
        <span class="lines"
          ><b><bdi>${c.username}</bdi></b
          ><small>${m.filter(Boolean).join(", ")}</small></span
        >
        ${n&&c.checked_in?i`<span class="pill gained">${e("checked in")}</span>`:d}
      </a>
    `};return{file:o?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${e("Players")}</h2>
      ${k(a,r,e("Nobody has joined yet."))} ${Ie(s.length>a.length)}
    `}}var sp=e("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function Gi(t,o){let n=Xe(t),s=Bt(o,n),a=s===t.progress?.stage?t.progress.round:0,r=Number(o.get("round")?.match(/^\d{1,3}$/))||a||1,{round:c,hasNext:m}=await Bn(t,s,r),l=!t.league&&lt(t.stages,s-1),p=(h,f,g)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${g}
      >${z(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${Lt(t,"rounds",n,s)}
      <div class="heading">
        <h2>${l?e("Final"):e("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?p(r-1,"chevron-left",e("Previous round")):d}
          ${m?p(r+1,"chevron-right",e("Next round")):d}
        </div>
      </div>
      ${c?ap(t,c):i`<p class="empty">${e("This round has not been played.")}</p>`}
    `}}function ap(t,o){let{tables:n,format:s}=o,a=Nt(t,n),r=c=>Gn(c,{group:a(c),hasPoints:s!=="knockout"});return i`
    ${n.some(({sealed:c})=>c)?i`<p class="note">${sp}</p>`:d}
    <div class="seatings">${Mn(o).slice(0,oe).map(r)} ${Dn(o)}</div>
    ${Ie(n.length>oe)}
  `}var Di="GET /v1/tournaments/{tournament_id}/standings",rp={advanced:e("goes on"),eliminated:e("out"),promoted:e("goes up"),relegated:e("goes down")},ip={left:e("withdrawn"),removed:e("removed")};async function Yi(t,o){let{id:n,league:s,status:a}=t,r=Xe(t),c=!s&&r.length>1?[Pn]:[],m=a==="finished"?[...r,...c]:[...c,...r],l=Bt(o,m),p=l===Pn?null:mt(t,l),h={tournament_id:n,stage:l||void 0},f=p?.format==="round_robin"&&!s,g=await(f?Ye(Di,h):Nn(Di,h));f&&g.sort((R,U)=>R.group-U.group);let T=!!p&&g.some(({group:R})=>R>1),y=g.slice(0,oe),A=([R,U])=>i`
    <h3>${Pt(t,R)}</h3>
    ${Wi(t,p,U,Pt(t,R))}
  `;return{file:l?`standings.csv?stage=${l}`:"standings.csv",view:()=>i`
      ${Lt(t,"standings",m,l)}
      ${T?no(y).map(A):Wi(t,p,y)}
      ${Ie(g.length>y.length)}
      <section class="stack explained faint">
        <h3>${e("How the order is decided")}</h3>
        ${p?yi(t,p,T):i`<p>${e("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Wi(t,o,n,s){let a=o&&o.format!=="knockout",r=a?t.tie_breaks.map(m=>pt[m]):[],c=m=>i`
    <tr class=${ae(m)?"mine":d}>
      <td class="number">${s?m.group_position:m.position}</td>
      <th scope="row">
        ${ct(m)} ${cp(m,!!o)}
        <small
          >${[ip[m.status],o&&wi(m)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${Ae(m.points)}</b></td>`:d}
      ${o?i`<td class="number">${m.wins}/${m.games}</td>`:i`<td class="number faint"><small>${dt(t,m.stage)}</small></td>`}
      ${r.map(({valueOf:l})=>i`<td class="number roomy">${l(m)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??e("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${e("Place")}</span></th>
          <th>${e("Player")}</th>
          ${a?i`<th class="number">${e("Points")}</th>`:d}
          <th class="number">${o?e("Won"):e("Reached")}</th>
          ${r.map(({name:m})=>i`<th class="number roomy">${m}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${n.map(c)}
      </tbody>
    </table>
  `}function cp({has_won:t,fate:o},n){return t?i`<span class="pill bright">${e("winner")}</span>`:!o||!n?d:i`<span class="pill ${o==="advanced"||o==="promoted"?"gained":"faint"}"
    >${rp[o]}</span
  >`}var[mp,lp]=[3e3,15e3],js=200;function ji(t,o){if(o.aborted)return;let n=async()=>{if(document.hidden)return;let a=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id}).catch(()=>t);!o.aborted&&JSON.stringify(a)!==JSON.stringify(t)&&W()},s=setInterval(n,dp(t)?mp:lp);o.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",n,{signal:o}),He.whenAnyComes(n,o)}function dp({clock:t,progress:o,finished_at:n,member_count:s,review_pairings:a}){let r=o&&!o.round_running&&!o.next_round_at&&!(a&&o.next_round_paired);return!n&&s<=js&&(t.bank_seconds<=Q||r)}function pp(t){let{progress:o}=t,n=Ds(t).length;return[["standings",e("Standings"),Yi,o],["rounds",e("Rounds"),Gi,o],["bracket",e("Bracket"),Ii,n],["cross-table",e("Cross table"),Ai,o&&o.stage>n],["players",e("Players"),Mi,!0],["news",e("News"),Ci,!0]].filter(([,,,a])=>a).map(([a,r,c])=>({key:a,name:r,read:c}))}async function up({params:t,query:o,signal:n,isReload:s}){s||Si();let a=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:t.id}),r=pp(a),c=r.find(({key:T})=>T===o.get("view"))??r[0],[m,l,p,h]=await Promise.all([ee(),Li(a),c.read(a,o),Re(a)||a.member_count>js?[]:Qe(a)]);ji(a,n);let f=T=>i`<a href="?view=${T.key}" aria-current=${T===c?"page":d}
      >${T.name}</a
    >`,g=i`<div class="stack aside">
    ${Ti(a)} ${ki(a,m)}
  </div>`;return{title:a.name,view:()=>i`
      ${hp(a,m)}
      <div class="tournament">
        <section class="card now" aria-label=${e("Now")}>
          ${Fi(a)} ${Ni(a,l)} ${Tr(h)}
        </section>
        ${a.progress?d:g}
        <div class="stack results">
          <nav class="tabs" aria-label=${e("Views of the tournament")}>${r.map(f)}</nav>
          ${zs(p.view)} ${fp(a,p)}
        </div>
        ${a.progress?g:d}
      </div>
    `}}function hp(t,o){let{id:n,name:s,description:a}=t;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${yn(t,o)}</p>
      </div>
      ${wn(t)?i`<div class="actions">
              <a class="button" href="/tournaments/${n}/organise"
                >${z("users")}${e("Organise")}</a
              >
              <a class="button" href="/tournaments/${n}/settings"
                >${z("settings")}${e("Edit")}</a
              >
            </div>`:d}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:d}
  `}var fp=(t,{file:o})=>i`
  <div class="actions">
    ${o?Yn(t,o,o.split("?")[0],[z("download"),e("Download as CSV")],"button small"):d}
    ${o?.startsWith("standings")&&!t.private?go(`/tournaments/${t.id}`,t.name,"small"):d}
    ${v(e("Print"),()=>Oi().then(()=>print()),{kind:"small"})}
    ${vo(t)}
  </div>
`;var gp=400,Ft=class extends ha{attempt=null;constructor(o,n,s){super(o,[],s,new Map),this.judge=n}async sendTurn(o){this.isSending=!0;try{let n=await this.judge.send(o);for(;n.status==="pending";)await je(gp),this.signal.throwIfAborted(),n=await qs(()=>this.judge.read(n.id),this.signal);if(n.status!=="ready")throw new K({status:500,detail:e("The coach is stuck. Ask again.")});this.attempt=n}finally{this.isSending=!1,this.settle(),xe()}}startOver(){this.attempt=null,this.staged=void 0,this.settle()}};function jn(t,o){let n=Array.from({length:t.seat_count},(a,r)=>{let{username:c,bot_level:m}=o?.[r]??{bot_level:"normal"};return{seat:r,username:c,bot_level:m,status:"playing",last_turn_seq:0}});return{...t,seats:n,status:"running",version:1,waiting_on:[t.you],last_event_seq:0}}async function Un(t,o){let{game:n}=t,{title:s,client:a,map:r}=await fa(n),c=a.play(t,r),m=h=>a.turnInWords(r,h),l=(h,{actions:f,win_chance:g,reason:T,drawback:y})=>lo(h,e("Your try"),m(f),g??0,T??y);function p(h,f,g){let T=c.scene([]);t.guidance=T.targets.some(({chosen:R})=>R)?null:o,t.isSending&&(t.guidance=e("The coach is thinking…"));let y=g&&{...g,version:n.version,seat:n.you??0},A=y?a.scene(r,{game:n,state:n.state,news:[],verdict:y}):f?{...T,targets:[],choose:void 0}:T;return i`
      <div class="table exercise">
        ${h} ${da(n,n.state,n.waiting_on,a)}
        ${na({...A,beacon:void 0})}
        <section class="dock" aria-label=${e("Your move")}>${f||c.dock()}</section>
      </div>
    `}return{title:s,inWords:m,attemptLine:l,view:p}}async function vp({params:t,signal:o}){let n={game_id:t.id,version:Number(t.version)},[s,a]=await Promise.all([u("GET /v1/games/{game_id}",{game_id:t.id}),u("GET /v1/games/{game_id}/review/mistakes/{version}",n)]),r={send:g=>u("POST /v1/games/{game_id}/review/mistakes/{version}/attempts",n,{actions:g}),read:g=>u("GET /v1/games/{game_id}/review/mistakes/{version}/attempts/{attempt_id}",{...n,attempt_id:g})},c=new Ft(jn(a,s.seats),r,o),m=await Un(c,e("Look for a better turn than the one you played.")),l=`/games/${s.id}/replay?turn=${n.version}&review`;function p(){let{attempt:g,isBusy:T}=c;if(!g?.best||!g.played)return null;let{best:y,played:A}=g,R=y.attempt_is!=="worse"&&A.attempt_is!=="same",U={played:zn(A.win_chance),best:zn(y.win_chance)};return i`
      <h2 role="status">${wp(y.attempt_is,A.attempt_is)}</h2>
      <div class="verdict">${m.attemptLine(R?"better":"played",g)}</div>
      <small
        >${e("Your turn in the game gave {played}, and the coach's gives {best}.",U)}</small
      >
      <div class="actions">
        <a class="button wraps ${R?"primary":""}" href=${l}
          >${e("Back to the review")}</a
        >
        ${v(e("Try again"),()=>c.startOver(),{kind:`push ${R?"":"primary"}`,disabled:T})}
      </div>
    `}let h=e("Turn {number}",{number:n.version}),f=()=>mo(l,e("Back to the review"),ao(m.title),h,null);return{title:e("Try again"),fullScreen:!0,view:()=>m.view(f(),p())}}function wp(t,o){return o==="same"?e("That is the turn you played."):t==="same"?e("That is the coach's turn!"):t!=="worse"?e("That is as good as the coach's turn!"):o==="better"?e("Better than before, but not the best."):o==="worse"?e("That is worse than before."):e("That is no better than before.")}async function yp({params:t,signal:o}){let n=await(t.id?u("GET /v1/puzzles/{puzzle_id}",{puzzle_id:t.id}):u("GET /v1/titles/{title}/puzzle",{title:t.title})),s={puzzle_id:n.id},a={send:U=>u("POST /v1/puzzles/{puzzle_id}/attempts",s,{actions:U}),read:U=>u("GET /v1/puzzles/{puzzle_id}/attempts/{attempt_id}",{...s,attempt_id:U})},r=new Ft(jn(n.exercise),a,o),c=await Un(r,e("One turn is clearly best here. Can you find it?")),m=null,l=()=>!!(r.attempt&&r.attempt.best?.attempt_is!=="worse"),p=async()=>m=await u("GET /v1/puzzles/{puzzle_id}/solution",s),h=()=>{m=null,r.startOver()};function f(){return l()?r.attempt?.best?.attempt_is==="same"?e("Solved!"):e("Solved! That is as good as the coach's turn."):m?e("The solution"):e("There is a better turn.")}function g(){let{attempt:U,isBusy:O}=r;if(!U)return null;let C=m||l(),te=!m&&U.best?.attempt_is!=="same",ve=[te?v(e("Show the solution"),p,{kind:"wraps",disabled:O}):d,C?i`<a class="button primary push" href="/">${e("Done")}</a>`:v(e("Try again"),h,{kind:"primary push",disabled:O})];return i`
      <h2 role="status">${l()?z("trophy"):d}${f()}</h2>
      <div class="verdict">
        ${c.attemptLine(l()&&!m?"better":"played",U)}
        ${m?lo("better",e("The coach"),c.inWords(m.actions),m.win_chance,m.reason):d}
      </div>
      <div class="actions">${re(te,ve)}</div>
    `}let T=n.previous_id?i`<a
        class="button quiet square"
        href="/puzzles/${c.title.key}/${n.previous_id}"
        aria-label=${e("The puzzle before")}
        title=${e("The puzzle before")}
        >${z("history")}</a
      >`:d,y=e("{title} puzzle",{title:ao(c.title)}),A=()=>mo("/",e("Leave the puzzle"),y,G(`${n.day}T12:00`),T),R=()=>m?{played:r.attempt?.actions??[],better:m.actions}:void 0;return{title:y,fullScreen:!0,view:()=>c.view(A(),g(),R())}}export{am as appsSection,jm as askToReport,Xi as openAbout,Zc as openAdmin,om as openAuthorization,sm as openDeviceApproval,wm as openGroup,Uc as openGroups,Em as openImport,Bm as openInvitationLink,vl as openLadder,_l as openLadders,Il as openMember,vp as openMistake,Xl as openNewLadder,Ed as openNewTournament,ql as openOrganising,yp as openPuzzle,Ji as openRecordedGame,Ba as openRecords,ac as openSetup,up as openTournament,pd as openTournamentOrganising,Pd as openTournamentSettings,hd as openTournaments,Qm as safetySection};
