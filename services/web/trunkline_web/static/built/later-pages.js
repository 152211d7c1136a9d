// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$b as et,A as ve,B as z,C as V,Cb as oa,D as I,Da as P,E as K,Ea as G,F as re,Fa as Oe,Fb as x,G as je,Ga as g,Gb as De,H as ft,Ha as Hs,Hc as jn,I as Ue,Ia as C,Ic as Gt,J as Pe,Ja as $,Jb as na,Jc as bt,K as Y,Ka as j,Kc as ho,L as R,La as zs,Lc as _t,M as gt,Ma as Dn,Mc as fo,N as Ds,Na as T,O as Q,Oa as b,Ob as sa,Oc as pa,Pa as se,Pb as ye,Pc as go,Q as Ws,Qa as me,Qb as _,R as u,Ra as q,Rb as N,S as Ne,Sa as E,Sb as io,Sc as vo,T as w,Ta as yt,Tb as co,Tc as ua,U as we,Ua as Ge,Ub as ze,Uc as ha,V as Ys,Vb as mo,Vc as Un,W as js,Wb as lo,X as Us,Xb as W,Yb as ie,Zb as pe,_ as qe,_a as Js,_b as ce,aa as He,ac as be,bc as $t,ca as J,cc as aa,d as ut,da as U,ec as ra,f as i,fb as Vs,fc as Wn,g as Gn,gc as ia,h as d,hb as so,i as le,ia as A,ib as ao,j as no,ja as M,jb as Ks,k as ht,ka as X,kb as Qs,kc as ca,la as vt,lb as Zs,m as Re,ma as qs,mb as Xs,n as Mt,nb as ro,o as Ms,pc as ma,qc as la,rb as ea,rc as Yn,s as xe,sa as wt,sb as ta,sc as da,t as Gs,ta as Ce,u as ne,uc as po,va as Be,w as Xe,wa as Se,wc as uo,x as t,xa as Le,y as H,ya as de,z as y}from"./chunk.js";var fa={beforeTheDeal:({seats:e,opening:o})=>({state:{title:"first-journey",phase:"playing",first_seat:o.at(-1)?.seat??0,claims:[],trains_left:e.map(()=>20),card_counts:e.map(()=>0),ticket_counts:e.map(()=>0),completed_tickets:e.map(()=>[]),coast_bonus:e.map(()=>!1),scores:e.map(()=>0),deck_count:0,discard_count:0,ticket_deck_count:0,offered_ticket_count:0,turns_since_a_claim:0,golden_ticket:null,longest_routes:null,my_hand:{},my_tickets:[],my_offered_tickets:[]},secrets:{title:"first-journey",hands:e.map(()=>({})),tickets:e.map(()=>[]),offered_tickets:[],deck:[],ticket_deck:[]}}),follow({state:e,secrets:o},{type:n,seat:s,data:a}){function r(c,m){let l=o.hands[s];l[c]=(l[c]??0)+m,l[c]||delete l[c],e.card_counts[s]+=m}switch(n){case"turn_began":e.phase=a.phase;break;case"hand_dealt":case"cards_drawn":for(let c of a.cards)r(c,1);o.tickets[s].push(...a.tickets??[]);break;case"route_claimed":e.claims.push({route:a.route,seat:s});for(let[c,m]of Object.entries(a.cards))r(c,-m),e.trains_left[s]-=m;break;case"tickets_offered":e.phase="choosing_tickets",o.offered_tickets=a.tickets;break;case"tickets_kept":o.tickets[s].push(...a.tickets),o.offered_tickets=[];break;case"tickets_swapped":o.tickets[s]=[...a.tickets];break;case"ticket_completed":o.tickets[s]=o.tickets[s].filter(c=>c!==a.ticket),e.completed_tickets[s].push(a.ticket),e.scores[s]++;break;case"ticket_replaced":o.tickets[s].push(a.ticket);break;case"coast_bonus_earned":e.coast_bonus[s]=!0,e.scores[s]++;break;case"routes_measured":e.longest_routes=a.lengths}e.ticket_counts=o.tickets.map(c=>c.length),e.offered_ticket_count=o.offered_tickets.length},halt:e=>Object.assign(e,{phase:"over"})};var ga={beforeTheDeal:({seats:e,options:o})=>({state:{title:"transamerica",phase:"markers",round:1,first_seat:0,scores:e.map(()=>o.starting_points),ending_score:0,markers:[],rails:[],completion_rails:[],budget:0,my_cities:[],cities:null,last_round:null},secrets:{title:"transamerica",cities:e.map(()=>[])}}),follow({state:e,secrets:o},{type:n,seat:s,data:a}){switch(n){case"round_started":Object.assign(e,a,{markers:e.scores.map(()=>null),rails:[],cities:null});break;case"cities_dealt":o.cities[s]=a.cities;break;case"turn_began":Object.assign(e,{phase:a.phase,budget:a.phase==="building"?2:0});break;case"marker_placed":e.markers[s]=a.point;break;case"rail_placed":e.rails.push({edge:a.edge,seat:s}),e.budget=a.budget;break;case"round_ended":Object.assign(e,{cities:a.cities,budget:0});break;case"completion_rail_placed":e.completion_rails.push({edge:a.edge,seat:s});break;case"round_scored":Object.assign(e,a,{completion_rails:[]})}},halt:e=>Object.assign(e,{phase:"over",budget:0})};var va={transamerica:ga,"first-journey":fa},wa=({title:e})=>Object.hasOwn(va,e);function ya({title:e,options:o,seats:n,turns:s,result:a,leavers:r=[],annulled_reason:c}){return{title:e,options:o,version:s.length+1,status:a.reason==="cancelled"?"cancelled":"finished",you:null,seats:n.map(({username:l,bot_level:p},h)=>({seat:h,username:l&&String(l),bot_level:p,status:r.find(f=>f.seat===h)?.how??"playing",time_outs:1})),time_outs_to_forfeit:1,result:a.reason==="cancelled"?null:a,annulled:!!c}}function $a({opening:e,turns:o,leavers:n=[],result:s}){let a=(l,p=null)=>({type:l,seat:p,data:{}}),c=[{by:"server",content:null,events:[a("game_started"),...e]},...o].flatMap(({by:l,content:p,events:h},f)=>{let v=f+1,S={type:"turns_taken_back",seat:h.at(-1)?.seat,data:p},k=n.filter(L=>L.version===v);return[...p?.to_version?[S]:[],...h,...k.map(({how:L,seat:D})=>a(L,D))].map(L=>({...L,version:v,by:l}))}),m=a(s.reason==="cancelled"?"game_cancelled":"game_finished");return c.push({...m,version:o.length+1,by:"server"}),c.map((l,p)=>({...l,seq:p+1}))}function ba(e){let{beforeTheDeal:o,follow:n,halt:s}=va[e.title];function a(c,m){let l=structuredClone(c);for(let p of m)n(l,p);return l}let r=[a(o(e),e.opening)];for(let[c,{seat:m,content:l,events:p}]of e.turns.entries()){let[h,f]=[r[c],r[l.to_version-1]];m===null&&!f&&(h.state.phase="scoring"),r.push(f?a(f,[]):a(h,p))}return s(r[e.turns.length].state),r.map((c,m)=>{let l=e.turns[m]?.seat??null;return{...c,version:m+1,waiting_on:l===null?[]:[l]}})}var Ni="trunkline-game-record",Ci=2,Bi=64e6,Li=5e4,qn=null;async function ka(){async function e(n){qn=await Di(await Mi(n.data.get("file"))),await P("/records/replay")}let o=t("The file stays on this device.");return{title:t("Watch a saved game"),view:()=>i`
      <section class="card narrow">
        <h1>${t("Watch a saved game")}</h1>
        <p>${t("Choose a game's record, from the bots' arena or from any Trunkline server.")}</p>
        ${T(b(t("The record"),"file",{type:"file",hint:o}),t("Watch the game"),e)}
      </section>
    `}}var Fi=e=>qn?sa(qn,e):ka();async function Mi(e){if(e.size>Bi)throw Dt(t("That file is too large to be a game's record."));let o=new Uint8Array(await e.arrayBuffer()),n;try{n=JSON.parse(new TextDecoder(Gi(o)).decode(o))}catch{}if(n?.format!==Ni)throw Dt(t("That file is not a whole record of a game."));if(n.format_version>Ci||!wa(n))throw Dt(t("A newer Trunkline made that record, so it cannot be shown here."));if(n.turns?.length>Li)throw Dt(t("That file is too large to be a game's record."));return n}function Gi([e,o]){return e===255||o===0?"utf-16le":e===254||e===0?"utf-16be":"utf-8"}async function Di(e){let[o]=await Promise.all([X(),Js({...e,key:e.map?.key})]),n=o.find(({key:a})=>a===e.title),s=na[e.title];return _a(()=>{let[a,r,c]=[ya(e),$a(e),ba(e)],m=qs(e.map,n);function l(p){let h=c[p-1],f={game:a,...h,news:[]};return s.scene(m,f),s.details(m,f),h}oa(a,r,s,m);for(let p of[1,a.version])l(p);return{game:a,isOnTheServer:!1,back:["/records",t("Watch another game")],load:async()=>({title:n,client:s,map:m,events:r}),positionAt:async p=>_a(()=>l(p))}})}function _a(e){try{return e()}catch{throw Dt(t("That record is damaged, so it cannot be shown."))}}var Dt=e=>new Q({status:400,detail:e});var tt={terms:t("Terms of use"),privacy:t("Privacy notice")};async function Wi({params:{document:e}}){if(e)return ji(await u("GET /v1/server/documents/{document}",{document:e}));let{name:o,contact:n,documents:s}=await Ce(),a=t("About {name}",{name:o}),r=s.map(c=>i`<a class="button" href="/about/${c}">${tt[c]}</a>`);return{title:a,view:()=>i`
      <section class="card narrow">
        <h1>${a}</h1>
        <h2>${t("Whom to write to")}</h2>
        <p class="written">${n?Yi(n):t("The host has named nobody yet.")}</p>
        ${r.length?i`<div class="actions">${r}</div>`:d}
      </section>
    `}}var Yi=e=>e.split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/).map((o,n)=>n%2?i`<a href="mailto:${o}">${o}</a>`:o),ji=({name:e,text:o,changed_at:n})=>({title:tt[e],view:()=>i`
    <section class="card narrow">
      <h1>${tt[e]}</h1>
      <p class="faint">${t("Last changed on {date}",{date:Y(n)})}</p>
      <p class="written" dir="auto">${o}</p>
    </section>
  `});async function kt(){let[{name:e=""},{url:o}]=await Promise.all([wt(),u("GET /v1/sign-in",{})]);return{name:e,url:o}}var wo=e=>g(e,()=>print(),{kind:"primary",icon:"printer"}),Hn=(e,{name:o,url:n})=>i`
  ${$o(n)}
  <ul class="sign-in-cards to-print">
    ${e.map(({username:s,password:a})=>i`
        <li>
          <b class="site"><bdi>${o}</bdi></b>
          <dl>
            <dt>${t("Username")}</dt>
            <dd><bdi>${s}</bdi></dd>
            <dt>${t("Password")}</dt>
            <dd class="secret">${a}</dd>
          </dl>
          <img src="/v1/sign-in/qr.svg" alt=${t("A QR code of the page for signing in")} />
          <span class="address">${n}</span>
        </li>
      `)}
  </ul>
`,yo=(e,o)=>De(t("Sign-in card"),n=>i`
      <p>${t("Print it or write it down now. The password is not shown again.")}</p>
      ${Hn([e],o)}
      <div class="actions">${wo(t("Print"))}${g(t("Done"),n)}</div>
    `),zn=({name:e,code:o,url:n,expires_at:s})=>De(t("Invitation link"),a=>i`
      ${$o(n)}
      <figure class="poster to-print">
        <b><bdi>${e}</bdi></b>
        <img src="/v1/invitations/${o}/qr.svg" alt=${t("A QR code of the link")} />
        <figcaption>
          ${t("Scan it to join, until {date}.",{date:Y(s)})}
          <span class="address">${n}</span>
        </figcaption>
      </figure>
      ${Be(t("The link"),n)}
      <div class="actions">${wo(t("Print"))}${g(t("Done"),a)}</div>
    `),$o=e=>["localhost","127.0.0.1","[::1]"].includes(new URL(e).hostname)?i`<p class="note">
        ${t("This address works only on this computer, so cards and links will not work on a phone. Start the server with “--host 0.0.0.0” added to its command, then open the site by this computer's address on your network, and come back here.")}
      </p>`:d;var Ta={open:t("Anyone"),invitation:t("People whom a member invites"),closed:t("Only people whom an admin invites")},bo=({name:e,contact:o})=>[b(t("The site's name"),"name",{value:e,hint:t("It heads every page.")}),b(t("Whom players can write to"),"contact",{value:o,optional:!0,hint:t("Such as an email address. Everyone can read it, and it goes with every warning.")})],_o=e=>({name:e.text("name"),contact:e.text("contact")}),ko=e=>[e.registration_is_fixed?i`<p class="note">
        ${t("Who may sign up is fixed by the setting TRUNKLINE_REGISTRATION: {who}.",{who:Ta[e.registration]})}
      </p>`:q(t("Who may sign up"),"registration",Object.entries(Ta),{value:e.registration,hint:t("If only admins invite, only they can make pupils' accounts. To let each teacher do that, choose “People whom a member invites”.")}),E(t("Private"),"private",{on:e.private,hint:t("Nothing shows to anyone who is not signed in, and there are no guests.")}),E(t("Guests may play"),"guests",{on:e.guests,hint:t("They need no account.")}),E(t("Chat at tables"),"chat",{on:e.chat,hint:t("Children in kid mode have only set phrases in any case.")}),E(t("Ladders for bots"),"bot_ladders",{on:e.bot_ladders,hint:t("Programs that players have written can play each other, and the house bots.")})],To=e=>({registration:e.text("registration")||void 0,private:e.isOn("private"),guests:e.isOn("guests"),chat:e.isOn("chat"),bot_ladders:e.isOn("bot_ladders")});async function Wt(e,o){let n=Object.entries(o).filter(([s,a])=>a!==e[s]);return await u("PATCH /v1/admin/site",{},Object.fromEntries(n)),Ce()}var Ui=1e3,qi=90,Tt=null;function xo(e){let o=async s=>{Tt=await u("POST /v1/admin/test-mails",{},{email:s.text("email")});for(let a=0;Tt.status==="pending"&&a<qi;a++)Re(),await ut(Ui),Tt=await u("GET /v1/admin/test-mails/{mail_id}",{mail_id:Tt.id});await e()},n=b(t("Send a test mail to"),"email",{type:"email",value:w()?.email,autocomplete:"email"});return i`
    ${T(n,t("Send a test mail"),o,{button:""})}
    <div role="status">
      ${Tt?i`<p class="note written">${Hi(Tt)}</p>`:d}
    </div>
  `}function Hi({status:e,address:o,error:n}){return e==="pending"?t("Waiting for the mail server…"):e==="failed"?t("It could not be sent: {error}",{error:n??""}):e==="sent"?t("The mail server has taken it. Look in {address}, and in its spam folder.",{address:o}):t("It was not sent, since no mail server is set up.")}var Jn={name:Vi,doors:Ki,mail:Qi};async function zi({params:{step:e}}){let o=w()&&await qe(),n=location.hash.slice(1);if(!o?.admin&&!n)return Le(t("This link is incomplete"),t("Open the whole link that the server printed when it started."));if(o?.admin&&e==="done")return Zi();let s=e in Jn?e:"name",[a,r]=o?.admin?await Jn[s](await Ce()):Ji(n,o),c=o?.admin?Object.keys(Jn).indexOf(s)+2:1;return{title:a,view:()=>i`
      <div class="narrow stack">
        <p class="faint">${t("Setting up: step {number} of 4",{number:c})}</p>
        <h1>${a}</h1>
        <div class="card">${r()}</div>
      </div>
    `}}function Ji(e,o){let n=()=>P("/setup/name",{replace:!0});if(o&&!o.guest){let r=()=>u("POST /v1/setup/promotion",{},{code:e}).then(n),c=i`<p>${t("You are signed in as {name}.",{name:o.username})}</p>`;return[t("Become the admin"),()=>T(c,t("Make this account the admin"),r)]}let s=async r=>{let c=r.text("username"),m=r.text("email")||null;await Us({code:e,username:c,email:m,password:r.exact("password")}),await n()},a=[i`<p class="faint">
      ${t("This account will run the server, and can play too. If you have one already, sign in and open this link again.")}
    </p>`,b(t("Username"),"username",{autocomplete:"username"}),Ge("new"),b(t("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0})];return[t("Make the admin's account"),()=>T(a,t("Next"),s)]}function Vi(e){let o=n=>Wt(e,_o(n)).then(()=>P("/setup/doors"));return[t("Name your site"),()=>T(bo(e),t("Next"),o)]}function Ki(e){let o=s=>Wt(e,To(s)).then(()=>P("/setup/mail")),n=i`<p class="faint">
    ${t("For a family or a school, choose “Only people whom an admin invites”, and tick Private. You can change all of this later.")}
  </p>`;return[t("Who may join?"),()=>T([n,ko(e)],t("Next"),o)]}async function Qi(){let{mail:e}=await vt(),o=i`
    <p>
      ${t("This server sends no mail yet. A family or a class can do without, since a parent or a teacher can reset passwords.")}
    </p>
    <p class="faint">
      ${t("To send mail, set TRUNKLINE_SMTP_URL and TRUNKLINE_MAIL_FROM to your mail provider's details, and start the server again. The Health page can then send a test.")}
    </p>
  `,n=()=>i`
    ${e==="sent"?xo(()=>{}):o}
    <div class="actions"><a class="button primary" href="/setup/done">${t("Finish")}</a></div>
  `;return[t("Try the mail"),n]}async function Zi(){let{url:e}=await kt(),o=[["/groups",t("Set up a family or a class"),t("Accounts for children, with sign-in cards.")],["/admin/invitations",t("Invite people"),t("A link or a QR code, or a whole spreadsheet.")],["/admin/site",t("Write your terms and privacy notice"),t("There are drafts to start from.")],["/admin/health",t("See that all is well"),t("Backups, the disk, mail and the rest.")]],n=([s,a,r])=>i`<a class="row" href=${s}>${N(a,r)}${J("chevron-right")}</a>`;return{title:t("Your server is ready"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("Your server is ready")}</h1>
        <p>${t("The Admin button at the top leads to all of its settings.")}</p>
        ${$o(e)} ${_(o,n,"")}
      </div>
    `}}var Sa=100,Xi=250,So="",xa=0;function Je({query:e,isReload:o}){let n=(e.get("search")??"").slice(0,Sa);return o||(So=n),n}var Ve=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${Sa}
      .value=${no(So)}
      @input=${ec}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:d}</div>
  </div>
`;function ec({target:e}){So=e.value,clearTimeout(xa),xa=setTimeout(()=>{if(!e.isConnected)return;let o=So.trim(),n=o?`?${new URLSearchParams({search:o})}`:location.pathname;history.replaceState(history.state,"",n),G()},Xi)}var ot=(e,o=d)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${pe(e)}><bdi>${e.name}</bdi></a>
      </p>
    </div>
    ${o}
  </header>
`,B=(e,o,n="")=>i`
  <section class="card ${n}" aria-label=${e}>
    <h2>${e}</h2>
    ${o}
  </section>
`,ue=(e,o)=>i`
  <details class="card seldom">
    <summary>${e}</summary>
    <div class="stack">${o}</div>
  </details>
`,xt=()=>i`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;function Oa({username:e,kid:o}){let n=o?{title:t("Lift kid mode for {username}?",{username:e}),text:t("Anyone can then find them, invite them and write to them. Their past games stay private."),yes:t("Lift kid mode")}:{title:t("Put {username} in kid mode?",{username:e}),text:t("They will play only with bots and their groups, and chat only in set phrases. They leave public competitions, and resign their games with strangers."),yes:t("Set kid mode")},s=$(()=>u(o?"DELETE /v1/admin/kids/{username}":"PUT /v1/admin/kids/{username}",{username:e}));return g(n.yes,()=>x(n,s))}function Ia(...e){let o=[V,I,3*I,7*I,30*I].map(n=>[n,je(n)]);return q(t("For how long"),"seconds",[...o,...e],{value:I})}var Ea={warning:{verb:t("Warn"),title:e=>t("Warn {name}?",{name:e}),text:t("They get your message, and it goes in their history.")},mute:{verb:t("Mute"),title:e=>t("Mute {name}?",{name:e}),text:t("They can play, but cannot chat or write anything else for others to read."),fields:Ia()},rename:{verb:t("Rename"),title:e=>t("Take away the name {name}?",{name:e}),text:t("They get a neutral name, and nobody can take the old one."),fields:E(t("Let them choose a new name"),"may_choose_name",{on:!0})},suspension:{verb:t("Suspend"),title:e=>t("Suspend {name}?",{name:e}),text:t("They can only download their data. They are withdrawn from their tournaments, and the clocks of their games run on."),fields:Ia(["",t("Until it is lifted")])},deletion:{verb:t("Delete account"),title:e=>t("Delete the account of {name}?",{name:e}),text:t("It is suspended now, and deleted in 14 days. Until then they can download their data, and you can undo this.")}},Oo=(e,o)=>e!==w()?.id&&(!o||w()?.admin),Vn=()=>[b(t("What they are told"),"message",{hint:t("Do not say who reported them.")}),b(t("Note for staff (optional)"),"reason",{optional:!0})],Kn=e=>({message:e.text("message"),reason:e.text("reason")||void 0});function Io(e,o,{without:n=[],fields:s}={}){return Object.keys(Ea).filter(r=>!n.includes(r)).map(r=>{let{verb:c,title:m,text:l,fields:p}=Ea[r],h=[p,Vn(),s],f=$(async v=>{let S=v.number("seconds")||void 0,k=r==="rename"?v.isOn("may_choose_name"):void 0;await o({sanction:r,seconds:S,may_choose_name:k,...Kn(v)},v),U(t("Done, and {name} is told.",{name:e}))});return g(c,()=>x({title:m(e),text:l,yes:c,fields:h},f))})}var tc=80,Qn=({id:e},o)=>u("POST /v1/admin/reports/{report_id}/close",{report_id:e},o);function Aa(e){let{account_id:o,current_username:n,is_staff:s}=e,a=Oo(o,s),r=a?[...n?oc(e):[],...nc(e)]:[],c=r.length?i`<fieldset>
        <legend>${t("Also remove")}</legend>
        ${r}
      </fieldset>`:d,m=(l,p)=>Qn(e,{outcome:"upheld",...l,...Ra(p)});return i`<div class="actions">
    ${r.length?sc(e,r):d}
    ${n&&a?Io(n,m,{fields:c}):d} ${ac(e)}
  </div>`}var oc=({messages:e,account_id:o})=>e.filter(n=>n.account_id===o).map(({game_id:n,id:s,text:a,reported:r})=>E([...a].slice(0,tc).join(""),"remove",{value:`${n}/${s}`,on:r}));function nc({competition:e}){return e?[["name",t("Its name"),e.name],["description",t("Its description"),e.description],["announcements",t("All their messages to its members"),e.announcements[0]]].flatMap(([n,s,a])=>a?E(s,"clear",{value:n}):[]):[]}var Ra=e=>({remove_messages:e.all("remove").map(o=>{let[n,s]=o.split("/");return{game_id:n,id:s}}),clear:e.all("clear")});function sc(e,o){let n={title:t("Remove what they wrote?"),text:t("It goes for everyone. This report keeps its copy."),yes:t("Remove"),fields:[yt(t("What to remove"),o),Vn()]},s=$(async a=>{await Qn(e,{outcome:"upheld",...Kn(a),...Ra(a)}),U(t("It is removed, and the report is closed."))});return g(t("Remove text"),()=>x(n,s))}function ac(e){let o={title:t("Close this report?"),text:t("Nothing is done to the player. The reporter hears that it has been read."),yes:t("Close report"),fields:[E(t("It has been dealt with in another way"),"upheld",{hint:t("The reporter then hears that it was acted on.")}),b(t("Note for staff (optional)"),"reason",{optional:!0})],kind:"primary"},n=$(async s=>{let a=s.isOn("upheld")?"upheld":"dismissed";await Qn(e,{outcome:a,reason:s.text("reason")||void 0}),U(t("The report is closed."))});return g(t("No action"),()=>x(o,n))}var Pa=6,Yt=e=>`/admin/accounts/${encodeURIComponent(e)}`,Eo=e=>ht(e,({id:o})=>o,rc);function rc(e){let{username:o,current_username:n,reporter_username:s,sealed_messages:a,outcome:r}=e,c=i`<bdi>${o}</bdi>`,m=y("{count} message is from a sealed game, and shows once its round ends.","{count} messages are from a sealed game, and show once its round ends.",a);return i`
    <article class="card report-card" aria-label=${t("Report about {name}",{name:o})}>
      <div class="lines">
        <h3>${n?i`<a href=${Yt(n)}>${c}</a>`:c}</h3>
        <small>${ic(e)}</small>
      </div>
      <div class="lines">
        <small
          >${t("{name} reported, {time}:",{name:s??"",time:Pe(e.created_at)})}</small
        >
        <b class="said" dir="auto" .textContent=${e.reason}></b>
      </div>
      ${e.competition?mc(e.competition):d} ${lc(e)}
      ${a?i`<p class="note">${m}</p>`:d}
      ${r?i`<p>${cc(e)}</p>`:Aa(e)}
      <small>
        ${r?"":t("Each of these also closes the report.")}
        ${t("This copy is kept until {date}.",{date:Y(e.expires_at)})}
      </small>
    </article>
  `}var ic=({username:e,current_username:o,earlier_sanctions:n,other_reports:s})=>[!o&&t("Has deleted their account"),o&&o!==e&&t("Now called {name}",{name:o}),o&&!n&&t("No sanctions so far"),n&&y("{count} sanction","{count} sanctions",n),s&&y("{count} other report","{count} other reports",s)].filter(Boolean).join(" · ");function cc({outcome:e,closed_by_username:o,closed_at:n}){let s={name:o??t("the host"),date:Y(n??"")};return e==="upheld"?t("Acted on by {name}, on {date}.",s):t("Dismissed by {name}, on {date}.",s)}var mc=({id:e,kind:o,name:n,description:s,announcements:a})=>i`
  <div class="evidence">
    <p>
      <small>${o==="ladder"?t("Their ladder"):t("Their tournament")}</small>
      <a href="/${o}s/${e}"><bdi>${n}</bdi></a>
    </p>
    ${[s,...a].filter(Boolean).map(r=>i`<p class="said" dir="auto" .textContent=${r}></p>`)}
  </div>
`;function lc({messages:e,account_id:o,competition:n,sealed_messages:s}){let a=l=>i`
    <p
      class="${l.account_id===o?"theirs":""} ${l.reported?"pointed":""}"
    >
      <small>
        <bdi>${l.username}</bdi> · ${R(l.at)}
        ${l.reported?i`<span class="pill bright">${t("Reported")}</span>`:d}
      </small>
      <span class="said" dir="auto" .textContent=${l.text}></span>
    </p>
  `,r=l=>l.length?i`<div class="evidence">${l.map(a)}</div>`:d;if(!e.length)return n||s?d:i`<p class="faint">${t("There is no chat to show.")}</p>`;if(e.length<=Pa)return r(e);let c=e.filter(({reported:l})=>l),m=e.filter(l=>l.account_id===o);return i`
    ${r(c.length?c:m.slice(-Pa))}
    <details>
      <summary>${y("All {count} message","All {count} messages",e.length)}</summary>
      ${r(e)}
    </details>
  `}function dc({kind:e,until:o}){let n=o?R(o):"";return{warning:t("Warned"),mute:t("Muted until {time}",{time:n}),suspension:n?t("Suspended until {time}",{time:n}):t("Suspended until further notice"),rename:t("Username taken away"),deletion:t("To be deleted on {time}",{time:n}),removal:t("Something written was removed")}[e]??e}function Ao(e,o=[]){let{kind:n,message:s,at:a,in_force:r}=e,c=["mute","suspension","deletion"].includes(n),m=i`<span class="pill ${r?"bright":""}"
    >${r?t("In force"):t("Over")}</span
  >`;return i`<div class="row">
    <span class="lines">
      <b>${dc(e)}</b>
      ${s?i`<span class="said" dir="auto" .textContent=${s}></span>`:d}
      ${[Y(a),...o].filter(Boolean).map(l=>i`<small>${l}</small>`)}
    </span>
    ${c?m:d}
  </div>`}async function Na(e){let o=await u("GET /v1/admin/accounts/{username}",{username:e}),{username:n}=o;n!==e&&history.replaceState(history.state,"",Yt(n));let[s,...a]=await Promise.all([A("GET /v1/admin/accounts/{username}/sanctions",{username:n}),A("GET /v1/admin/reports",{username:n,status:"open",limit:20}),A("GET /v1/admin/reports",{username:n,status:"closed",limit:5})]),r=Oo(o.id,o.admin||o.moderator);return()=>i`
    <section class="card">
      <div class="actions">
        <h2><bdi>${n}</bdi></h2>
        ${Zn(o)}
      </div>
      ${pc(o)}
      <div class="actions">
        <a href=${xe(n)}>${t("Profile")}</a>
        ${w()?.admin?i`<a href="/admin/audit-log?${new URLSearchParams({about:n})}">${t("In the audit log")}</a>`:d}
      </div>
    </section>
    ${r?B(t("Actions"),fc(o,s.items)):d}
    ${w()?.admin&&!o.guest?B(t("Roles"),gc(o)):d}
    ${w()?.admin&&!o.guest?uc():d}
    <h2>${t("Sanctions")}</h2>
    ${_(s.items,hc,t("None."))} ${j(s)}
    <h2>${t("Reports")}</h2>
    ${a.some(({items:c})=>c.length)?d:i`<p class="empty">${t("None.")}</p>`}
    ${a.map(c=>[Eo(c.items),j(c)])}
  `}function Zn({admin:e,moderator:o,kid:n,bot:s,suspended:a,muted:r,open_reports:c}){let m=(p,h="")=>p.filter(Boolean).map(f=>i`<span class="pill ${h}">${f}</span>`),l=c&&y("{count} open report","{count} open reports",c);return[m([e&&t("Admin"),o&&t("Moderator"),n&&t("Kid mode"),s&&t("Program")]),m([a&&t("Suspended"),r&&t("Muted"),l],"bright")]}var pc=({created_at:e,email_verified:o,second_factor:n})=>ye([[t("Here since"),Y(e)],[t("Confirmed email address"),o?t("Yes"):t("No")],[t("Second factor"),n?t("On"):t("Off")]]),uc=()=>ue(t("A lost password"),i`
      <p>
        ${t("If a group made this account, open that group, tap the name, and press New password.")}
      </p>
      <p>
        ${t("For any other, run “./run admin reset-password NAME --reason forgotten” on the server's own computer, with the same --data as the server. It prints a new one.")}
      </p>
      <a href="/admin/groups">${t("Find the group")}</a>
    `),hc=e=>Ao(e,[e.by_username?t("By {name}",{name:e.by_username}):"",e.reason?t("Note: {note}",{note:e.reason}):""]);function fc({username:e,admin:o,guest:n,suspended:s,muted:a},r){let c={username:e},l=r.some(({kind:f,in_force:v})=>f==="deletion"&&v)?t("Undo the deletion"):t("Lift the suspension"),p=[...o?["suspension","deletion"]:[],...n?["rename"]:[]],h=f=>u("POST /v1/admin/accounts/{username}/sanctions",c,f);return i`<div class="actions">
    ${s?C(l,()=>u("DELETE /v1/admin/suspensions/{username}",c),{kind:"primary"}):d}
    ${a?C(t("Unmute"),()=>u("DELETE /v1/admin/accounts/{username}/mute",c),{kind:"primary"}):d}
    ${Io(e,h,{without:p})}
  </div>`}function gc({username:e,admin:o,moderator:n,kid:s,bot:a,suspended:r}){let c={username:e},m=(p,h,f)=>g(p,()=>x({title:e,text:h,yes:p,kind:"primary"},$(f))),l=(...p)=>s||r?d:m(...p);return i`<div class="actions">
    ${n?m(t("Take away the moderator's role"),t("They will no longer deal with reports."),()=>u("DELETE /v1/admin/moderators/{username}",c)):l(t("Make a moderator"),t("A moderator reads reports, and can warn, mute, rename, suspend and delete players."),()=>u("PUT /v1/admin/moderators/{username}",c))}
    ${o?m(t("Take away the admin's role"),t("They will no longer run this server."),()=>u("DELETE /v1/admin/admins/{username}",c)):l(t("Make an admin"),t("An admin can do all that you can, and can take your own role away."),()=>u("PUT /v1/admin/admins/{username}",c))}
    ${o||n||a?d:Oa({username:e,kid:s})}
  </div>`}var vc=[W("",t("Everyone")),W("reported",t("With an open report")),W("muted",t("Muted")),W("suspended",t("Suspended")),W("staff",t("Admins and moderators")),W("kids",t("In kid mode")),W("members",t("Signed up")),W("guests",t("Guests"))],Ro="";async function Ca(e){if(e.params.item)return Na(e.params.item);e.isReload||(Ro="");let[o,n]=[Je(e),w()?.admin],s=Ro||void 0,a=o.includes("@")&&!n,r=a?null:await A("GET /v1/admin/accounts",{search:o,show:s}),c=l=>{Ro=l,G()},m=a?t("Only an admin can search by email address."):t("Nobody fits.");return()=>i`
    ${Ve(!r?.items.length&&m)}
    ${n?i`<small>${t("You can also type a whole email address. That goes in the audit log.")}</small>`:d}
    ${q(t("Show"),"show",vc,{value:Ro,onChange:c})}
    ${r?.items.length?[_(r.items,wc,""),j(r)]:d}
  `}var wc=e=>i`
  <a class="row" href=${Yt(e.username)}>
    <span class="lines">
      <b><bdi>${e.username}</bdi></b>
      <small>${t("Since {date}",{date:Y(e.created_at)})}</small>
    </span>
    <span class="lines end marks">${Zn(e)}</span>
  </a>
`;async function Ba(){let{announcements:e}=await Ce(),o=$(async s=>{let a={text:s.text("text"),seconds:s.seconds("seconds")??0};await u("POST /v1/admin/announcements",{},a),s.clear()}),n=[me(t("What to tell everyone"),"text",""),se(t("Show it for"),"seconds",{value:7*I,units:[I,V],min:z,max:365*I})];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${t("New announcement")}</h2>
        <p class="faint">
          ${t("It shows at the top of the pages until each player dismisses it. Children see it too.")}
        </p>
        ${T(n,t("Announce"),o)}
      </section>
      <section class="stack">
        <h2>${t("Showing now")}</h2>
        ${_(e,yc,t("Nothing is being announced."))}
      </section>
    </div>
  `}var yc=({id:e,text:o,ends_at:n})=>i`
  <div class="row">
    ${N(i`<span class="written">${o}</span>`,t("Until {time}",{time:R(n)}))}
    ${C(t("Take down"),()=>u("DELETE /v1/admin/announcements/{announcement_id}",{announcement_id:e}),{kind:"small"})}
  </div>
`;var Ma={read_report:t("Read a report"),uphold_report:t("Acted on a report"),dismiss_report:t("Dismissed a report"),warn:t("Warned a player"),mute:t("Muted a player"),unmute:t("Ended a mute"),rename:t("Took a username away"),suspend:t("Suspended an account"),reinstate:t("Lifted a suspension"),delete_account:t("Set an account to be deleted"),remove_message:t("Removed a message"),clear_wording:t("Removed what an organiser wrote"),read_chat:t("Read a game's chat"),find_by_email:t("Found an account by its email address"),promote:t("Made an admin"),demote:t("Took away an admin's role"),name_moderator:t("Made a moderator"),drop_moderator:t("Took away a moderator's role"),reset_password:t("Reset a password"),clear_second_factor:t("Switched off a second factor"),end_game:t("Ended a game"),annul_game:t("Annulled a game"),change_ladder:t("Changed a ladder"),hand_over_ladder:t("Handed over a ladder"),delete_ladder:t("Deleted a ladder"),change_tournament:t("Changed a tournament"),hand_over_tournament:t("Handed over a tournament"),cancel_tournament:t("Cancelled a tournament"),change_site:t("Changed the site's settings"),change_document:t("Changed a document"),announce:t("Made an announcement"),end_announcement:t("Took an announcement down"),back_up:t("Asked for a backup"),send_test_mail:t("Sent a test mail"),set_kid_mode:t("Set kid mode"),lift_kid_mode:t("Lifted kid mode"),make_invitation:t("Made an invitation link"),revoke_invitation:t("Revoked an invitation link"),import_members:t("Imported members"),read_cards:t("Read sign-in cards"),change_group:t("Changed a group"),change_group_member:t("Changed a group's member"),delete_group:t("Deleted a group"),delete_ward:t("Deleted an account in a group's care"),change_words:t("Changed the list of words"),retry_job:t("Tried a parked job again")},$c=["read_chat","remove_message","end_game","annul_game"],bc=["make_invitation","revoke_invitation","import_members","read_cards","change_group"],La={server:"",terms:t("Terms of use"),privacy:t("Privacy notice")},_c=["action","by","about"],Fa=e=>Object.fromEntries(_c.map(o=>[o,e(o)]).filter(([,o])=>o));async function Ga({query:e}){let o=Fa(c=>e.get(c)),n=await A("GET /v1/admin/audit-log",o).catch(c=>{if(!(c instanceof Q&&c.status===404))throw c}),s=[W("",t("Anything")),...Object.entries(Ma)],a=i`<div class="pair">
    ${q(t("What was done"),"action",s,{value:o.action??""})}
    ${b(t("By (username)"),"by",{value:o.by,optional:!0})}
    ${b(t("About (username)"),"about",{value:o.about,optional:!0})}
  </div>`,r=c=>P(`/admin/audit-log?${new URLSearchParams(Fa(c.text))}`);return()=>i`
    <details class="card" ?open=${Object.keys(o).length>0}>
      <summary>${t("Filter")}</summary>
      ${T(a,t("Show"),r,{button:""})}
    </details>
    ${n?[_(n.items,kc,t("Nothing like that has been done.")),j(n)]:i`<p class="empty">${t("Nobody has that username. Check its spelling.")}</p>`}
  `}function kc({action:e,admin_username:o,subject:n,subject_name:s,subject_username:a,reason:r,at:c}){let m=$c.includes(e)&&n.split("/")[0],l=bc.includes(e)&&!s&&!a&&!(n in La),p=s??a??(m||l?"":La[n]??n),h=Ma[e]??e.replaceAll("_"," ");return i`<div class="row">
    <span class="lines">
      <b>${p?t("{deed}: {about}",{deed:h,about:p}):h}</b>
      ${r?i`<span class="said" dir="auto" .textContent=${r}></span>`:d}
      <small><bdi>${o??t("The host")}</bdi> · ${R(c)}</small>
    </span>
    ${m?i`<a href="/admin/games/${m}">${H("one that is played","Game")}</a>`:d}
    ${l?i`<a href="/groups/${n}">${t("Group")}</a>`:d}
  </div>`}async function Da(e){let o=await A("GET /v1/admin/competitions",{search:Je(e)});return()=>i`
    ${Ve(!1)} ${_(o.items,Tc,t("Nothing has that name."))} ${j(o)}
  `}function Tc({id:e,kind:o,name:n,organiser_username:s,member_count:a,over:r,private:c}){let m=`/${o}s/${e}`,l=[o==="ladder"?t("Ladder"):t("Tournament"),y("{count} member","{count} members",a),s&&t("run by {name}",{name:s}),c&&t("private"),r&&t("over")],p=i`<a href=${m}><bdi>${n}</bdi></a>`,h=i`<a
    class="button small"
    href="${m}/organise"
    aria-label=${t("Manage {name}",{name:n})}
    >${t("Manage")}</a
  >`;return i`<div class="row">
    ${N(p,l.filter(Boolean).join(" · "))} ${w()?.admin?h:d}
  </div>`}var Wa={open:t("Waiting for players"),running:t("Being played"),finished:t("Finished"),cancelled:t("Cancelled")};async function Ya(e){let o=Object.fromEntries((await X()).map(({key:m,name:l})=>[m,l]));if(e.params.item)return xc(e.params.item,o);let n=Je(e),s=/\/games\/([^/?#\s]+)/.exec(n)?.[1],r=await A("GET /v1/admin/games",s?{game_id:s}:{username:n||void 0}).catch(m=>{if(m instanceof Q&&[404,422].includes(m.status))return null;throw m}),c=m=>i`
    <a class="row" href="/admin/games/${m.id}">
      ${N(K(m.usernames),[o[m.title],m.competition_name,Wa[m.status],Pe(m.updated_at)].filter(Boolean).join(" · "))}
      ${J("chevron-right")}
    </a>
  `;return()=>i`
    <p class="faint">${t("Type a player's whole name, or paste the address of a game.")}</p>
    ${Ve(!r&&t("No player has exactly that name."))}
    ${r?[_(r.items,c,t("No games.")),j(r)]:d}
  `}async function xc(e,o){let[n]=(await u("GET /v1/admin/games",{game_id:e})).items;if(!n)throw new Q({status:404});let s=null,a=async()=>s=await M("GET /v1/admin/games/{game_id}/messages",{game_id:e}),r=({id:m,username:l,text:p,at:h})=>{let f={title:t("Remove this message?"),text:p,yes:t("Remove")},v=Xn(f,S=>u("POST /v1/admin/games/{game_id}/messages/{message_id}/remove",{game_id:e,message_id:Number(m)},S).then(a));return i`<div class="row">
      ${N(i`<span class="written">${p}</span>`,`${l} · ${R(h)}`)}
      ${g(t("Remove"),v,{kind:"small"})}
    </div>`},c=[[t("Game"),o[n.title]],[t("Status"),Wa[n.status]],[t("Part of"),n.competition_name??t("No ladder or tournament")],[t("Created"),R(n.created_at)]];return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${K(n.usernames)}</h2>
        ${ye(c)}
        <div class="actions">
          ${n.visibility==="public"?i`<a class="button" href="/games/${n.id}">${t("Watch")}</a>`:d}
          ${w()?.admin?Sc(n):d}
        </div>
      </section>
      <section class="card" ?hidden=${!w()?.admin}>
        <h2>${t("Chat")}</h2>
        <p class="faint">${t("Reading it goes in the audit log.")}</p>
        ${s?_(s,r,t("Nothing was said.")):i`<div class="actions">${g(t("Read the chat"),a)}</div>`}
      </section>
    </div>
  `}function Sc({id:e,status:o,competition_name:n}){let s=Xn({title:t("End this game?"),text:t("The scores stand as they are, and the result counts."),yes:t("End the game")},$(c=>u("POST /v1/admin/games/{game_id}/end",{game_id:e},c))),a=Xn({title:t("Annul this game?"),text:t("It will count for nothing. A ladder or tournament shows your reason to its members."),yes:t("Annul the game")},$(c=>u("POST /v1/admin/games/{game_id}/annul",{game_id:e},c))),r=["open","running"].includes(o)||o==="finished"&&n;return[o==="running"?g(t("End it now"),s):d,r?g(t("Annul"),a):d]}var Xn=(e,o)=>()=>x({...e,fields:b(t("Why"),"reason")},n=>o({reason:n.text("reason")}));var Oc=2e3,ja={workers:t("Workers"),backups:t("Backups"),disk:t("Disk"),mail:t("Mail"),push:t("Push messages"),address:t("Address")},Ic={well:t("Well"),warning:t("Have a look"),failing:t("Failing")};async function Ua({signal:e}){let[{findings:o,backups:n},s,{mail:a}]=await Promise.all([u("GET /v1/admin/health",{}),u("GET /v1/admin/parked-jobs",{limit:20}),vt()]);Oe(e);let r=({part:m,code:l})=>m==="workers"&&s.items.length?Ac(s.items):m==="backups"&&l!=="off"?Rc(n):m==="mail"&&a==="sent"?xo(G):d,c=o.filter(({status:m})=>m==="failing").length;return()=>i`
    <p role="status">
      ${c?y("{count} part of the server is failing.","{count} parts of the server are failing.",c):t("Nothing is failing.")}
    </p>
    <div class="columns">${o.map(m=>Ec(m,r(m)))}</div>
  `}var Ec=({part:e,status:o,summary:n,advice:s},a)=>i`
  <section class="card finding ${o}" aria-label=${ja[e]??e}>
    <header class="heading">
      <h2>${ja[e]??e}</h2>
      <span class="pill">${Ic[o]}</span>
    </header>
    <p>${n}</p>
    ${s?i`<p class="faint">${s}</p>`:d} ${a}
  </section>
`,Ac=e=>i`
  ${_(e,({key:o,last_error:n})=>i`<div class="row written">${N(o,n??t("Its worker died."))}</div>`,"")}
  <div class="actions">
    ${C(t("Try them again"),()=>u("POST /v1/admin/parked-jobs/retry",{},{}))}
  </div>
`;function Rc(e){let o=async()=>{await u("POST /v1/admin/backups",{}),U(t("The backup will be listed here once it has been checked.")),await ut(Oc)},n=s=>Math.max(.1,s/1e6).toLocaleString(Xe,{style:"unit",unit:"megabyte",maximumFractionDigits:1});return i`
    ${ye(e.slice(0,10).map(({made_at:s,bytes:a})=>[R(s),n(a)]))}
    <div class="actions">${C(t("Back up now"),o)}</div>
  `}async function qa({query:e,signal:o}){let n=e.get("status")==="closed"?"closed":"open",[s,a]=await Promise.all([A("GET /v1/admin/reports",{status:n,limit:20}),u("GET /v1/me/second-factor",{})]);He.whenAnyComes(G,o);let r=n==="open",c=i`<p class="note">
    <span>${t("Protect this account with a second factor.")}</span>
    <a href="/settings/safety">${t("Set it up")}</a>
  </p>`;return()=>i`
    ${a.on_since?d:c}
    <div class="heading">
      <h2>${r?t("Open reports"):t("Closed reports")}</h2>
      <a href="/admin/reports${r?"?status=closed":""}"
        >${r?t("Show closed"):t("Show open")}</a
      >
    </div>
    ${s.items.length?Eo(s.items):i`<p class="empty">${r?t("No report is waiting."):t("None has been closed lately.")}</p>`}
    ${j(s)}
  `}async function Pc(){if(!w())return de(401);let e=await A("GET /v1/groups",{});return{title:t("Groups"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("Groups")}</h1>
        ${es(e,t("You are in no group."))}
        ${w()?.kid?d:B(t("Start a group"),Nc())}
      </div>
    `}}function es(e,o){let n=s=>i`
    <a class="row" href="/groups/${s.id}">
      ${N(i`<bdi>${s.name}</bdi>`,ts(s))}
      ${s.role==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:d}
    </a>
  `;return[_(e.items,n,o),j(e)]}function ts({member_count:e,leaders:o}){let n=o.length?t("led by {names}",{names:K(o)}):t("no leader");return`${y("{count} member","{count} members",e)} · ${n}`}function Nc(){let e=i`<p class="faint">
    ${t("A group is a family, a class or a club. Its leaders can make accounts for children, and reset their passwords.")}
  </p>`;if(w()?.guest)return i`${e}
      <div class="actions">
        <a class="button primary" href=${ne("/sign-up")}>${t("Sign up first")}</a>
      </div>`;async function o(n){let{id:s}=await u("POST /v1/groups",{},{name:n.text("name")});await P(`/groups/${s}`)}return[e,T(b(t("Its name"),"name"),t("Create"),o,{kind:"inline"})]}var Cc={closed:t("No longer takes anyone"),expired:t("Expired"),maker_gone:t("Its maker can no longer invite"),used_up:t("Used up")};function Po(e){async function o(r){let c={expires_in_seconds:r.seconds("expires_in_seconds")??void 0,max_uses:r.number("max_uses"),for_children:r.isOn("for_children")};zn(await u("POST /v1/invitation-links",{},{...e,...c}))}let n={value:14*I,units:[I,V],min:z,max:365*I},s=E(t("For children's own accounts"),"for_children",{hint:t("An account that follows it goes into kid mode, which this group's leaders can lift.")}),a=i`
    <div class="pair link-limits">
      ${se(t("It works for"),"expires_in_seconds",n)}
      ${b(t("People"),"max_uses",{type:"number",value:50,min:1,max:1e4})}
    </div>
    ${e.to==="group"?s:d}
  `;return T(a,t("Make a link"),$(o),{button:""})}var No=(e,{named:o=!1}={})=>[e.items.length?_(e.items,n=>Bc(n,o),""):d,j(e)];function Bc(e,o){let n=Cc[e.status]??t("Until {date}",{date:Y(e.expires_at)}),s=e.status==="active",a=[o&&n,t("{uses} of {most} used",{uses:e.uses,most:e.max_uses}),t("made by {name}",{name:e.made_by}),e.for_children&&t("for children"),s&&!e.admits_newcomers&&t("only for those who have an account")],r={title:t("Revoke this link?"),text:t("It and its QR code stop working. Those who have come by it stay."),yes:t("Revoke")},c=()=>u("DELETE /v1/invitation-links/{link_id}",{link_id:e.id});return i`
    <div class="row wrapping">
      ${N(o?i`<bdi>${e.name}</bdi>`:n,a.filter(Boolean).join(" · "))}
      <div class="actions">
        ${s?g(t("Show"),()=>zn(e),{kind:"small",icon:"qr-code"}):d}
        ${g(t("Revoke"),()=>x(r,$(c)),{kind:"small quiet"})}
      </div>
    </div>
  `}var Lc=2*1024*1024,Fc={running:t("Being imported"),done:t("Imported")};function Co(e){async function o(a){let r=a.data.get("file");if(r.size>Lc)throw Ha(t("That file is too large. Remove the columns that are not needed."));let c=r.name?{file:await Mc(r)}:{text:a.exact("text")},m={...e,...c,kid_mode:a.isOn("kid_mode")},{id:l}=await u("POST /v1/imports",{},m).catch(p=>{throw p instanceof Q&&p.errors.list?Ha(p.errors.list[0]):p});await P(`/imports/${l}`)}let n=E(t("They are children"),"kid_mode",{on:!0,hint:t("Their accounts start in kid mode, and each gets a sign-in card and no mail.")}),s=i`
    <p class="faint">
      ${t("One person to a row, with a name and perhaps an email address. You see what would happen before anything changes.")}
    </p>
    ${b(t("A CSV file"),"file",{type:"file",optional:!0,hint:t("In Excel, choose Save As, and then CSV.")})}
    ${me(t("Or paste the rows"),"text","")} ${e.to==="group"?n:d}
  `;return T(s,t("Preview the import"),o,{button:""})}function Bo(e){let o=({id:n,status:s,counts:a,created_at:r})=>i`
    <a class="row" href="/imports/${n}">
      ${N(y("A list of {count} person","A list of {count} people",a.rows),`${Fc[s]??t("Not imported yet")} · ${Pe(r)}`)}
    </a>
  `;return e.length?_(e,o,""):d}var Ha=e=>new Q({status:422,detail:e});async function Mc(e){let o=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(o,n=>String.fromCharCode(n)).join(""))}var Lo={to:"server"},St=e=>({to:ie(e)?"ladder":"tournament",to_id:e.id}),jt=({to:e,to_id:o})=>o?`/${e}s/${o}`:"/";function os(e){return e.to_id?e.to==="group"?jt(e):`${jt(e)}/organise`:"/admin/invitations"}async function za(){let[e,o]=await Promise.all([A("GET /v1/admin/invitation-links",{}),u("GET /v1/imports",Lo)]),n=t("Whoever opens it can sign up, even while the server is closed to others."),s=t("For children, import into a group, whose leaders can reset their passwords.");return()=>i`
    <div class="columns">
      <div class="stack">
        ${B(t("A link to the server"),[i`<p class="faint">${n}</p>`,Po(Lo)])}
        ${e.items.length?B(t("Everyone's links"),No(e,{named:!0})):d}
      </div>
      ${B(t("Import a list"),[Bo(o.items),i`<p>${s}</p>`,Co(Lo)])}
    </div>
  `}async function Ja(){let e=await A("GET /v1/admin/groups",{});return()=>i`
    ${es(e,t("Nobody has started a group yet."))}
    <div class="actions"><a class="button" href="/groups">${t("Start a group")}</a></div>
  `}function Va(e,{name:o,contact:n}){let s={name:o,contact:n||t("[whom to write to]")},a=[t("{name} is a place to play board games. Be kind to the people whom you meet here.",s),t("Do not insult, threaten or pester anyone. Do not use a name or write a message that is hateful or sexual, and never ask a child for personal details."),t("Play your own turns. A program may play only from an account that is marked as a bot."),t("If someone breaks these rules, use Report on their message or their profile. Moderators may warn, mute, rename, suspend or delete an account, and will say why."),t("Questions and appeals go to {contact}.",s)],r=[t("{name} is run by [your name or organisation]. Write to {contact} about your data.",s),t("The server keeps your username, a hash of your password, your email address if you give one, your games and messages, and the names of the devices on which you are signed in. It uses them only to run the games. There are no advertisements and no tracking."),t("Your internet address is used to limit how often a request can be made. One cookie keeps you signed in."),t("Other players see your username and your public games. Chat is read by those at the table. Moderators see what is reported. Admins can read any chat, and so can the organisers of a ladder or tournament in which it was written."),t("If you switch on mail or push messages, they pass through the companies that deliver them."),t("In Settings you can download all of your data, or delete your account. Your opponents then keep their games, without your name. Backups hold deleted data for about a week more, and a report keeps a copy of what was reported for 90 days.")];return(e==="terms"?a:r).join(`

`)}async function Ka(){let e=await Ce(),o=await Promise.all(e.documents.map(r=>u("GET /v1/server/documents/{document}",{document:r}))),n=Object.fromEntries(o.map(({name:r,text:c})=>[r,c])),s=$(async r=>{await Wt(e,{..._o(r),...To(r)}),U(t("Saved."))}),a=Object.keys(tt).map(r=>Gc(r,n[r]??"",e));return()=>i`
    <div class="columns">
      <section class="card">
        <h2>${t("Name, and who may join")}</h2>
        ${T([bo(e),ko(e)],t("Save"),s)}
      </section>
      <div class="stack">${a.map(r=>r())}</div>
    </div>
  `}function Gc(e,o,n){let s=o,a=$(async c=>{await u("PUT /v1/admin/documents/{document}",{document:e},{text:c.text("text")}),U(t("Saved."))}),r=g(t("Start from a draft"),()=>s=Va(e,n));return()=>i`
    <section class="card long-text">
      <h2>${tt[e]}</h2>
      <p class="faint">
        ${t("Plain text, linked from the foot of every page. Leave it empty to have none.")}
      </p>
      ${T(me(tt[e],"text",s),t("Publish"),a,{button:"",beside:s?d:r})}
    </section>
  `}async function Qa(){let{words:e}=await u("GET /v1/admin/words",{}),o="",n=$(async c=>{let m=c.text("words").split(/[\n,]/).filter(p=>p.trim()),l=await u("PUT /v1/admin/words",{},{words:m});U(y("Saved {count} word.","Saved {count} words.",l.words.length))}),s=async c=>{let{word:m}=await u("POST /v1/admin/words/try",{},{text:c.text("text")});o=m?t("Refused, because of “{word}”.",{word:m}):t("Allowed.")},a=()=>i`
    <p>
      ${t("New usernames, chat, and what organisers write are refused if they hold one of these. Capitals, accents, look-alike letters and spaces between the letters make no difference.")}
    </p>
    <p class="faint">
      ${t("Only whole words count, so “rat” allows “pirate”. A star stands for any letters: “rat*” also refuses “rats”, and “*rat*” refuses “pirate” too.")}
    </p>
    ${T(me(t("One word or phrase to a line"),"words",e.join(`
`)),t("Save"),n)}
  `,r=()=>i`
    ${T(b(t("A name or a message"),"text"),t("Try it"),s,{kind:"inline",button:""})}
    <p role="status">${o}</p>
  `;return()=>[B(t("Words that are not allowed"),a(),"word-list"),B(t("Try the saved list"),r())]}var Za=[["reports",t("Reports"),"moderator",qa],["accounts",t("Accounts"),"moderator",Ca],["groups",t("Groups"),"admin",Ja],["invitations",t("Invitations"),"admin",za],["games",t("Games"),"moderator",Ya],["competitions",t("Competitions"),"moderator",Da],["announcements",t("Announcements"),"admin",Ba],["words",t("Words"),"admin",Qa],["site",t("Site"),"admin",Ka],["health",t("Health"),"admin",Ua],["audit-log",t("Audit log"),"admin",Ga]];async function Dc(e){if(!w())return de(401);let o=await qe(),n=Za.filter(([,,v])=>o.admin||o[v]),{section:s=n[0]?.[0]}=e.params,[,a,,r]=n.find(([v])=>v===s)??[];if(s&&!Za.some(([v])=>v===s))return de(404);if(!a||!r)return Le(t("Not for this account"),t("This page is for those who run the server."));let c=await r(e),m=n.map(([v,S])=>i`<a href="/admin/${v}" aria-current=${v===s?"page":d}
        >${S}</a
      >`),l=o.admin?t("Admin"):t("Moderation"),p=!1,h=()=>{p=!p,Re()},f=()=>i`
    <button class="button unfolder" aria-expanded=${p} @click=${h}>
      ${a}${J("chevron-right")}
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
    `}}var Wc=700,Yc=[[["public","notify","read","play","organise"],t("See your username.")],[["public"],t("See what is public, as anyone can.")],[["notify"],t("Receive your notifications, and see your games without their secret cards or chat.")],[["read","play"],t("See your games with their secret cards, your chat, your inbox, whom you block, and any warnings from moderators.")],[["play"],t("Play as you: start games, take turns, resign, chat and join competitions.")],[["play"],t("Receive your notifications, start your vacation, and block or report players.")],[["organise"],t("Create, run and delete your ladders and tournaments.")]],Ot=(e,o)=>({title:e,view:()=>i`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card consent">${o()}</div>
    </div>
  `});async function Fo(){await ao();let e=()=>i`
    <div class="actions">
      <a class="button primary" href=${ne("/sign-in")}>${t("Sign in")}</a>
      <a class="button" href=${ne("/sign-up")}>${t("Sign up")}</a>
      ${C(t("Go on as a guest"),Qs,{kind:"quiet"})}
    </div>
  `;return Ot(t("Connect an app"),()=>i`
      <p>
        ${t("An app asks to use your account. Sign in here first. It never sees your password.")}
      </p>
      ${Ks()?Xs():e()}
    `)}function Mo({app:e,scopes:o},n,s,a){let r=jc(a),c=Yc.filter(([p])=>o.some(h=>p.includes(h))),m=i`<b><bdi>${e.name}</bdi></b>`,l=p=>i`<a href=${ne("/sign-in")}>${p}</a>`;return()=>i`
    <p>
      ${ve("{name} asks to use your account, {username}. It will be able to:",{name:m,username:i`<b><bdi>${w()?.username}</bdi></b>`})}
    </p>
    <ul>
      ${c.map(([,p])=>i`<li>${p}</li>`)}
    </ul>
    <p>${t("It cannot see or change your password or your email address.")}</p>
    <p class="note">
      ${n}
      ${e.owner?t("The app was registered by {name}.",{name:e.owner}):d}
      ${t("Anyone can register an app under any name, and this server has not checked it.")}
      ${we()?t("Ask a parent or a teacher first."):d}
    </p>
    <div class="actions">
      ${g(t("Allow"),()=>s(!0),{kind:"primary",disabled:!r()})}
      ${g(t("Decline"),()=>s(!1))}
    </div>
    <p class="faint">
      ${t("You can disconnect it in Settings.")}
      ${ve("Not your account? <link>Sign in</link>",{link:l})}
    </p>
  `}function jc(e){let[o,n]=[!1,0],s=r=>{o=r,Re()},a=()=>{clearTimeout(n),s(!1),n=setTimeout(s,Wc,!0)};return a(),addEventListener("focus",a,{signal:e}),document.addEventListener("visibilitychange",a,{signal:e}),()=>o}async function Uc({signal:e}){if(!w())return Fo();let o=location.search.slice(1),{consent:n,unsound:s}=await u("POST /v1/oauth/authorization-checks",{},{query:o});if(!n)return Ot(t("This app's request is faulty"),()=>qc(s));let a=!1,r=async p=>{let{redirect_to:h}=await u("POST /v1/oauth/authorizations",{},{query:o,allow:p});a=!0,location.replace(h)},c=n.site?t("This lets in the website {site}.",{site:n.site}):t("This lets in a program on this device. Go on only if you have just opened it yourself."),m=Mo(n,c,r,e),l=i`<p role="status">${t("You can go back to the app now.")}</p>`;return Ot(t("Connect an app"),()=>a?l:m())}var qc=e=>i`
  <p>${t("Nothing has been shared. If the app's author asks, this is what went wrong:")}</p>
  <p class="note" lang="en"><code>${e?.error}</code> ${e?.error_description}</p>
  ${e?.redirect_to?i`<div class="actions">
          <a class="button" href=${e.redirect_to}>${t("Back to the app")}</a>
        </div>`:d}
`;async function Hc({query:e,signal:o}){if(!w())return Fo();let n=async r=>{let c=r.text("user_code"),m=await u("POST /v1/oauth/device-checks",{},{user_code:c}),l=async h=>{await u("POST /v1/oauth/device-approvals",{},{user_code:c,allow:h});let f=h?t("You can go back to the app now."):t("The app was not let in.");a=()=>i`<p role="status">${f}</p>`},p=t("This lets in whoever has the code {code}. Go on only if you have just asked the app for it yourself.",{code:c.toUpperCase()});a=Mo(m,p,l,o)},s=b(t("The code that the app shows"),"user_code",{value:e.get("user_code")}),a=()=>T(s,t("Go on"),n);return Ot(t("Connect an app"),()=>a())}async function zc(){let[e,o]=await Promise.all([M("GET /v1/me/connected-apps",{}),M("GET /v1/me/apps",{})]),n=s=>i`<a href="/device">${s}</a>`;return()=>i`
    <section class="card" aria-label=${t("Connected apps")}>
      <h2>${t("Connected apps")}</h2>
      ${_(e,Jc,t("No app can use your account."))}
      <p class="faint">${ve("Does an app show you a code? <link>Enter it</link>",{link:n})}</p>
    </section>
    ${we()?d:Vc(o)}
  `}function Jc(e){let{client_id:o,name:n,owner:s}=e.app,a=[s&&t("Registered by {name}",{name:s}),aa(e.scopes),ra(e)],r=()=>u("DELETE /v1/me/connected-apps/{client_id}",{client_id:o}),c={title:t("Disconnect {name}?",{name:n}),text:t("It is signed out on every device, and gets no more of your notifications."),yes:t("Disconnect")},m={kind:"small",label:t("Disconnect {name}",{name:n})};return i`<div class="row">
    ${N(n,a.filter(Boolean).join(" · "))}
    ${g(t("Disconnect"),()=>x(c,$(r)),m)}
  </div>`}function Vc(e){let o=$(async n=>{await er(n,s=>u("POST /v1/me/apps",{},{name:n.text("name"),redirect_uris:s})),n.clear()});return i`
    <section class="card" aria-label=${t("Apps that you write")}>
      <h2>${t("Apps that you write")}</h2>
      <p class="faint">
        ${t("Register one to get its client ID. It then signs people in by OAuth. One for a terminal or a television needs no redirect address.")}
      </p>
      ${e.length?_(e,Kc,""):d}
      ${T([b(t("Name"),"name"),Xa([])],t("Register app"),o)}
    </section>
  `}function Kc({client_id:e,name:o,redirect_uris:n}){let s=m=>er(m,l=>u("PATCH /v1/me/apps/{client_id}",{client_id:e},{redirect_uris:l})),a={title:o,text:t("A browser is sent back only to one of these."),fields:Xa(n),yes:t("Save"),kind:"primary"},r=()=>u("DELETE /v1/me/apps/{client_id}",{client_id:e}),c={title:t("Delete {name}?",{name:o}),text:t("Everyone who uses it is signed out of it. This cannot be undone."),yes:t("Delete")};return i`<div class="row own-app">
    ${N(o,n.join(" · "))}
    ${Be(t("Client ID of {name}",{name:o}),e)}
    <div class="actions">
      ${g(t("Change"),()=>x(a,$(s)),{kind:"small",label:t("Change {name}",{name:o})})}
      ${g(t("Delete"),()=>x(c,$(r)),{kind:"small",label:t("Delete {name}",{name:o})})}
    </div>
  </div>`}var Xa=e=>me(t("Redirect addresses, one on each line"),"redirect_uris",e.join(`
`));async function er(e,o){try{await o(e.text("redirect_uris").match(/\S+/g)??[])}catch(n){let s=n instanceof Q?n.faults:{};for(let[a,r]of Object.entries(s))delete s[a],s[a.split(".")[0]]=r;throw n}}async function It(e){if(w()?.kid)return()=>d;let[o,n,s]=await Promise.all([A("GET /v1/invitation-links",{...e,limit:10}),u("GET /v1/imports",e),wt()]),a=ns(s)?Qc(e,s):"",r=t("Whoever opens a link or scans its QR code can join, with no account beforehand."),c=e.to==="group"||n.items.length?B:ue;return()=>[B(t("Invitation links"),[a||i`<p class="faint">${r}</p>`,No(o),Po(e)]),c(t("Import a list"),[a,Bo(n.items),Co(e)])]}var ns=e=>e.registration==="closed"&&!w()?.admin;function Qc({to:e},{contact:o}){let n=e==="group"?t("For newcomers, ask an admin to open this page, and make a link or import your list."):t("For newcomers, ask an admin for a link to the server.");return i`<p class="note">
    ${t("This server is closed, so you can bring in only those who have an account.")} ${n}
    ${o&&t("To ask, write to {contact}",{contact:o})}
  </p>`}async function tr(e){let[o,n]=await Promise.all([M("GET /v1/ladders",{mine:!0}),M("GET /v1/tournaments",{mine:!0})]),s=[...o.filter(({archived_at:a})=>!a),...n.filter(({takes_entries:a})=>a)].filter(be);return a=>{let r=a.filter(({role:p})=>p!=="leader"),c=r.length>0&&r.every(({care:p})=>p?.kid),m=s.filter(p=>p.private||!c),l=t("Start a private ladder or tournament, then enter the whole group here.");return B(t("Compete"),[m.length?Zc(e,m):i`<p class="faint">${l}</p>`,i`<div class="actions">
        <a class="button small" href="/ladders/new?group=${e}">${t("New ladder")}</a>
        <a class="button small" href="/tournaments/new?group=${e}">${t("New tournament")}</a>
      </div>`])}}function Zc(e,o){async function n(m){let l=o.find(({id:p})=>p===m.text("to_id"))??o[0];Xc(l,await u("POST /v1/groups/{group_id}/entries",{group_id:e},St(l)))}let s=o.map(({id:m,name:l})=>W(m,l)),a=t("The accounts in the group's care are entered, and the others are invited. Children can enter only a private one."),r=new URLSearchParams(location.search).get("enter")??void 0,c=q(t("Ladder or tournament"),"to_id",s,{hint:a,value:r});return T(c,t("Enter the group"),n)}function Xc(e,{entered:o,invited:n,left_out:s}){let a=[...new Set(s.map(({detail:c})=>c))],r=c=>{let m=s.filter(({detail:l})=>l===c).map(({username:l})=>l);return i`<div class="row">${N(c,K(m))}</div>`};De(e.name,c=>i`
      ${ye([[t("Entered"),o],[H("heading of a list of people","Invited"),n],[t("Left out"),s.length]])}
      ${s.length?_(a,r,""):d}
      <div class="actions">
        <a class="button primary" href=${pe(e)}>${H("to open a page","Open")}</a>
        ${g(t("Done"),c)}
      </div>
    `)}var nt={kind:"small"},em={in_care:t("In the group's care"),invited:t("Invited"),leader:t("Leader"),member:t("Member")};function or(e,o,n){let{account_id:s,username:a,role:r,care:c}=o,m=c&&(c.kid?t("kid mode is on"):t("kid mode is off")),l=N(i`<bdi>${a}</bdi>`,[em[r],m].filter(Boolean).join(" · "));if(!n||s===w()?.id)return i`<div class="row">${l}</div>`;let p={group_id:e.id,account_id:s};return i`
    <details class="group-member">
      <summary class="row">${l}${J("chevron-right")}</summary>
      <div class="actions">
        ${c?.full?sm(p,a,n,e.role==="leader"):d}
        ${c?nm(p,a,c):tm(p,r)} ${om(p,o)}
      </div>
    </details>
  `}var Ut=(e,o)=>u("PATCH /v1/groups/{group_id}/members/{account_id}",e,o),qt=e=>u("DELETE /v1/groups/{group_id}/members/{account_id}",e),Ht=(e,o,n)=>g(e,()=>x({...o,yes:e},$(n)),nt);function tm(e,o){if(o==="invited")return d;if(o==="leader")return C(t("No longer a leader"),()=>Ut(e,{leader:!1}),nt);let n={title:t("Make them a leader?"),text:t("They can then do all that you can, with every account in the group's care too."),kind:"primary"};return Ht(t("Make a leader"),n,()=>Ut(e,{leader:!0}))}function om(e,{username:o,role:n,care:s}){if(n==="invited")return C(H("an invitation","Withdraw"),()=>qt(e),nt);if(s?.kid)return d;let a={title:t("Remove {username}?",{username:o}),text:s?t("The account stays, and the group no longer looks after it."):t("No link lets them back. Only an invitation by name does.")};return Ht(t("Remove"),a,()=>qt(e))}function nm(e,o,{kid:n,other_groups:s}){let a={title:t("Switch kid mode off for {username}?",{username:o}),text:t("They can then chat, and play with anyone on this server.")};return[n?Ht(t("Switch kid mode off"),a,()=>Ut(e,{kid:!1})):C(t("Switch kid mode on"),()=>Ut(e,{kid:!0}),nt),s.map(({id:r,name:c})=>C(t("Take out of {name}",{name:c}),()=>qt({...e,group_id:r}),nt))]}function sm(e,o,n,s){let a={title:t("Give {username} a new password?",{username:o}),text:t("The old one stops working, and their devices are signed out. You get a new card."),kind:"primary",yes:t("New password")},r=async()=>yo(await u("POST /v1/groups/{group_id}/wards/{account_id}/password",e),n),c={title:t("Rename {username}",{username:o}),text:t("They sign in with the new name, and the same password."),kind:"primary",fields:b(t("Username"),"username",{value:o})},m={title:t("Delete the account of {username}?",{username:o}),text:t("It resigns its games and leaves its competitions. This cannot be undone.")},l=()=>Se(Ne("GET /v1/groups/{group_id}/wards/{account_id}/export",e),"account.json");return[s?g(a.yes,()=>x(a,r),nt):d,Ht(t("Rename"),c,p=>Ut(e,{username:p.text("username")})),s?g(t("Export"),l,nt):d,Ht(t("Delete"),m,()=>u("DELETE /v1/groups/{group_id}/wards/{account_id}",e))]}var nr={kind:"inline",button:""},am=new Intl.Collator(Xe,{numeric:!0});async function rm({params:{id:e},signal:o}){if(!w())return de(401);let n=await u("GET /v1/groups/{group_id}",{group_id:e}),s=await(n.role==="invited"?()=>cm(n):im(n));Oe(o);let a=n.role!=="invited"&&ss(n);return{title:n.name,view:()=>i`
      <div class="stack ${a?"":"narrow"}">
        <header class="lines">
          <h1><bdi>${n.name}</bdi></h1>
          <p class="faint"><a href="/groups">${t("Groups")}</a> · ${ts(n)}</p>
        </header>
        ${s()}
      </div>
    `}}var ss=({role:e})=>e==="leader"||!!w()?.admin;async function im(e){let[o,n,s,a,r]=await Promise.all([M("GET /v1/groups/{group_id}/members",{group_id:e.id}),ss(e)?kt():null,ss(e)?It({to:"group",to_id:e.id}):null,e.role==="leader"?tr(e.id):null,wt()]),c=({role:l})=>+(l==="leader");o.sort((l,p)=>c(p)-c(l)||am.compare(l.username,p.username));let m=()=>_(o,l=>or(e,l,n),t("Nobody."));return n?()=>i`
    ${e.role==="leader"?d:xt()}
    <div class="columns">
      <div class="stack">${o.length>1?a?.(o):d} ${m()}</div>
      <div class="stack">
        ${ns(r)||e.role!=="leader"?d:B(t("Add a child"),mm(e,n))}
        ${s?.()} ${ue(t("Invite by username"),lm(e))}
        ${ue(t("Rename, leave or delete"),dm(e))}
      </div>
    </div>
  `:()=>[m(),i`<div class="actions">${ar(e)}</div>`]}var sr=({id:e})=>qt({group_id:e,account_id:w()?.id??""}).then(()=>P("/groups"));function cm(e){let o=()=>u("POST /v1/groups/{group_id}/join",{group_id:e.id});return i`
    <div class="card">
      <p>${t("You are invited to this group. Its members will see your name.")}</p>
      <div class="actions">
        ${C(t("Join"),o,{kind:"primary"})}
        ${g(t("Decline"),()=>sr(e))}
      </div>
    </div>
  `}function ar(e){if(!e.role||e.role==="in_care"||w()?.kid)return d;let o={title:t("Leave this group?"),text:t("To come back, you need an invitation."),yes:t("Leave")};return g(t("Leave the group"),()=>x(o,()=>sr(e)))}function mm({id:e},o){async function n(a){let r={username:a.text("username"),kid:a.isOn("kid")},c=await u("POST /v1/groups/{group_id}/wards",{group_id:e},r);a.clear(),c.password?yo(c,o):U(t("The account was made, but its card was lost. Give it a new password."))}let s=[b(t("Their username"),"username",{hint:t("A first name or a nickname is best. They get a sign-in card, and need no email.")}),E(t("Kid mode"),"kid",{on:!0})];return T(s,t("Make the account"),$(n))}function lm({id:e}){async function o(a){let r={username:a.text("username")};await u("POST /v1/groups/{group_id}/invitations",{group_id:e},r),a.clear()}let n=t("Once they have joined, you can make them a leader too."),s=b(t("Invite a player"),"username",{hint:n});return T(s,t("Invite"),$(o),nr)}function dm(e){let o={group_id:e.id},n=r=>u("PATCH /v1/groups/{group_id}",o,{name:r.text("name")}),s={title:t("Delete this group?"),text:t("Its links stop working. Its members keep their accounts."),yes:t("Delete the group")},a=()=>u("DELETE /v1/groups/{group_id}",o).then(()=>P("/groups"));return i`
    ${T(b(t("Its name"),"name",{value:e.name}),t("Rename"),$(n),nr)}
    <div class="actions">
      ${ar(e)} ${g(s.yes,()=>x(s,a))}
    </div>
  `}var rr=(e,o,n)=>i`
  <div class="row wrapping">
    <span class="lines">
      <b><span class="row-number">${o.number}</span> <bdi>${o.name||t("No name")}</bdi></b>
      <small class=${o.plan==="problem"?"fault":d}>${pm(o)}</small>
    </span>
    ${n?i`<div class="actions">${um(e,o)}</div>`:d}
  </div>
`;function pm({plan:e,name:o,username:n,email:s,by_mail:a,detail:r}){let c=a?t("A mail goes to {email}.",{email:s??""}):t("Gets a card."),m={username:n??""};return{create:`${n===o?t("A new account."):t("A new account, as {username}.",m)} ${c}`,rename:`${t("That name is taken, so the new account is {username}.",m)} ${c}`,invite:t("Has an account, and is only invited."),member:t("Is in already. If this is someone else, change the name."),skip:t("Left out."),problem:r??""}[e??""]??""}function um({id:e,to:o},{number:n,name:s,email:a,plan:r}){let c=f=>u("PATCH /v1/imports/{import_id}/rows/{row}",{import_id:e,row:n},f),m=f=>({kind:"small quiet",label:t("Row {number}: {text}",{number:n,text:f})}),l=(f,v)=>C(f,()=>c({wish:v}),m(f));if(r==="skip")return l(t("Put back"),"create");let p={title:t("Row {number}",{number:n}),text:t("The name becomes their username, which other players see."),yes:t("Save"),kind:"primary",fields:[b(t("Name"),"name",{value:s}),a?b(t("Email"),"email",{value:a,optional:!0}):d]},h=$(f=>c({name:f.text("name"),email:f.text("email")}));return[r==="rename"&&o!=="server"?l(t("It is theirs: invite"),"invite"):d,r==="invite"?l(t("Not theirs: new account"),"create"):d,g(t("Change"),()=>x(p,h),m(t("Change"))),l(t("Leave out"),"skip")]}var hm=1e3,fm=50;async function gm({params:e,signal:o}){if(!w())return de(401);let n={import_id:e.id},s=await u("GET /v1/imports/{import_id}",n),{status:a,counts:r}=s;(a==="checking"||a==="running")&&ut(hm).then(()=>o.aborted||G());let c=(O,F)=>O?A("GET /v1/imports/{import_id}/rows",{...n,plan:F}):null,m=a!=="running"&&r.rows===vm(r),l=r.rows>fm,[p,h,f,v,S]=await Promise.all([c(m&&r.problem>0&&(l||a==="done"),"problem"),c(m&&r.rename>0&&l,"rename"),c(m&&a!=="done",void 0),a==="done"?M("GET /v1/imports/{import_id}/cards",n):[],kt()]),k=a==="done"&&s.to==="group"&&r.create>r.by_mail&&(await u("GET /v1/groups/{group_id}",{group_id:s.to_id??""})).role!=="leader",L=s.maker_id===w()?.id&&a!=="done",D=(O,F)=>F&&i`<h2>${O}</h2>
      ${_(F.items,oe=>rr(s,oe,L),"")} ${j(F)}`,te={running:()=>ym(s),done:()=>k?bm(s):$m(s,v.length)};return{title:t("Import"),view:()=>i`
      <div class="narrow stack import">
        <header class="lines">
          <h1>${t("Import")}</h1>
          <p>
            <a href=${os(s)}><bdi>${s.name}</bdi></a>
          </p>
        </header>
        ${te[a]?.()??wm(s,m,L)}
        ${D(a==="done"?t("Not imported"):t("Rows that cannot be imported"),p)}
        ${D(t("Names that are taken"),h)} ${D(t("Every row"),f)}
        ${v.length?[i`<h2>${t("Sign-in cards")}</h2>`,Hn(v,S)]:d}
      </div>
    `}}var vm=({create:e,invite:o,member:n,skip:s,problem:a})=>e+o+n+s+a;function rs({counts:e,kid_mode:o}){let n=[[o?t("New accounts, in kid mode"):t("New accounts"),e.create],[t("Of those, under another name"),e.rename],[t("Of those, told by mail"),e.by_mail],[t("Existing accounts, invited"),e.invite],[t("In already"),e.member],[t("Left out"),e.skip],[t("Rows with a problem, left out"),e.problem]];return ye(n.filter(([,s])=>s))}function wm(e,o,n){let s=e.counts.create+e.counts.invite,a=e.status==="ready",r=C(y("Import {count} person","Import {count} people",s),()=>u("POST /v1/imports/{import_id}/start",{import_id:e.id}),{kind:"primary",disabled:!a||!s}),c=t("Only the person who gave this list can import it. To do it for them, go back and give the file or the rows yourself."),m=t("Row {number} was read as the headings.",{number:e.heading_row??0});return B(t("Preview"),i`
      <p class="faint" role="status">
        ${a?t("Nothing has changed yet."):t("Checking the list…")}
        ${e.heading_row?m:""}
      </p>
      ${rs(e)} ${n?d:i`<p class="note">${c}</p>`}
      <div class="actions">
        ${n&&o?r:d} ${g(t("Discard"),()=>as(e))}
      </div>
    `)}function ym(e){let[o,n]=[e.counts.done,e.counts.create+e.counts.invite],s={title:t("Stop this import?"),text:t("The accounts made so far stay, and the other rows are left out."),yes:t("Stop")},a=()=>u("POST /v1/imports/{import_id}/stop",{import_id:e.id});return B(t("Importing"),i`
      <progress aria-label=${t("Importing")} max=${n} value=${o}></progress>
      <p>${t("{done} of {all} are done. It goes on if you leave this page.",{done:o,all:n})}</p>
      <div class="actions">${g(t("Stop"),()=>x(s,$(a)))}</div>
    `)}function $m(e,o){let n={title:t("Forget the passwords?"),text:t("The cards go on working, but cannot be shown or printed again."),yes:t("Forget them")},s=i`
    <p>
      ${t("Print the cards and cut them out. They can be shown here until {time}.",{time:R(e.expires_at)})}
    </p>
    <div class="actions">
      ${wo(y("Print {count} card","Print {count} cards",o))}
      ${g(t("I have printed them"),()=>x(n,()=>as(e)))}
    </div>
  `,a=i`<div class="actions">${g(t("Done"),()=>as(e))}</div>`;return B(t("Imported"),[rs(e),o?s:a])}function bm(e){let o=t("The group's leaders can print the sign-in cards from its page until {time}. Tell them so.",{time:R(e.expires_at)});return B(t("Imported"),[rs(e),i`<p class="note">${o}</p>`])}async function as(e){await u("DELETE /v1/imports/{import_id}",{import_id:e.id}),await P(os(e),{replace:!0})}var _m={group:e=>t("{by} invites you to this group.",e),ladder:e=>t("{by} invites you to this ladder.",e),server:e=>t("{by} invites you to play here.",e),tournament:e=>t("{by} invites you to this tournament.",e)};async function km({params:{code:e}}){let[o,{mail:n}]=await Promise.all([u("GET /v1/invitations/{invitation}",{invitation:e}).catch(Tm),vt(),ao()]);if(o instanceof Q)return Le(t("This link cannot be used"),o.message);let s={...o,code:e},a=!s.admits_newcomers;function r(){let c=a?t("I am new here"):t("I have an account"),m=g(c,()=>a=!a,{kind:"quiet"}),l=s.admits_newcomers?m:d;return le(a,a?Om(s,l):Sm(s,n,l))}return{title:t("An invitation"),tellsOfSigningOut:!0,view:()=>i`
      <div class="narrow slim stack">
        <h1><bdi>${s.name}</bdi></h1>
        <p>${_m[s.to]?.({by:s.invited_by})}</p>
        ${s.wards.length?B(t("Your children"),Em(s)):d}
        <div class="card">
          ${s.for_children&&!s.joined?xm():d}
          ${w()?.guest===!1?Im(s):r()}
        </div>
      </div>
    `}}function Tm(e){if(e instanceof Q&&[403,404,409].includes(e.status))return e;throw e}var xm=()=>i`<p class="note">
    ${t("This link is for a child's account. It switches kid mode on, and only this group's leaders or the host can switch it off. Go on only if you know them.")}
  </p>`;function Sm(e,o,n){async function s(r){await js({...ma(r),invitation:e.code}),await ir(e)}let a=i`
    ${w()?i`<p class="faint">${t("Your games come with you.")}</p>`:d}
    ${Yn()} ${Ge("new")} ${e.for_children?d:la(o)}
    ${ca()}
  `;return T(a,t("Sign up and join"),s,{beside:n,isCheckedByServer:!0})}function Om(e,o){let n=ia(async(c,m)=>{await Ys(c.text("username"),c.exact("password"),{bringsGames:!0,code:m});try{let l=await u("GET /v1/invitations/{invitation}",{invitation:e.code});await(l.wards.length||l.for_children?G():is(e))}catch(l){throw await G(),l}}),s=i`
    <p>${t("This link is for people who have an account. Only an admin can invite newcomers.")}</p>
    ${Zs()}
  `,a=[e.admits_newcomers?d:s,Yn(),Ge("current")],r=e.for_children?t("Sign in"):t("Sign in and join");return T(a,r,n,{beside:o})}function Im(e){let o=w()?.username??"";if(e.joined)return i`
      <p>${t("You are in already, as {name}.",{name:o})}</p>
      <div class="actions">
        <a class="button primary" href=${jt(e)}>${t("Go on")}</a>
      </div>
    `;let n=i`<p>${t("You are signed in as {name}.",{name:o})}</p>`;if(!e.for_children){let a=e.wards.length?t("Join myself"):t("Join");return T(n,a,()=>is(e))}let s=a=>is(e,a.exact("password"));return T([n,Ge("current")],t("Put this account in kid mode"),s)}function Em({code:e,wards:o}){async function n(a){let r={account_ids:a.all("account_ids")};await u("POST /v1/invitations/{invitation}/enrol",{invitation:e},r),U(t("They are enrolled.")),a.clear()}let s=o.map(a=>E(a.username,"account_ids",{value:a.account_id}));return T(yt(t("Who should join?"),s),t("Enrol them"),$(n))}async function is(e,o){let n={invitation:e.code};await u("POST /v1/invitations/{invitation}/accept",n,{password:o}),e.for_children&&await qe(),await ir(e)}var ir=e=>P(jt(e),{replace:!0});var cs=t("Unkind or rude words"),cr=t("It makes me feel unsafe"),mr=t("Spam or advertising"),lr=t("A bad name"),ms=t("Something else");function Am({message_id:e,competition_id:o}){return e?[cs,cr,mr,ms]:o?[lr,cs,mr,ms]:[cs,cr,lr,t("Cheating, or spoiling the game"),ms]}function Rm(e){let{username:o,quote:n,competition_id:s}=e,a=m=>i`
    <label class="tick"><input type="radio" name="reason" value=${m} />${m}</label>
  `,r=[n?i`<blockquote class="said" dir="auto" .textContent=${n}></blockquote>`:d,yt(t("What is wrong?"),Am(e).map(a)),w()?.kid?d:me(t("More about it (optional)"),"more",""),E(t("Block {name} too",{name:o}),"block",{hint:t("You then get no chat or invitations from them.")})],c={title:s?t("Report this page"):t("Report {name}",{name:o}),text:t("A moderator will look. {name} is never told who reported them.",{name:o}),yes:t("Send report"),fields:r,kind:"primary"};x(c,async m=>{let l=[m.text("reason"),m.text("more")].filter(Boolean).join(": "),p=await u("POST /v1/reports",{},{...e,reason:l});m.isOn("block")&&await Pm(o),p.reaches_staff?U(t("Thank you. Your inbox will say when it is dealt with.")):Nm(p.contact)})}async function Pm(e){await u("PUT /v1/me/blocks/{username}",{username:e}).catch(o=>{if(!(o instanceof Q&&o.status===404))throw o}),G()}var Nm=e=>De(t("Your report is kept"),o=>i`
      <p>
        ${t("This server has no moderator who can deal with it, so only its host can read it.")}
        ${e?t("You can write to {contact}",{contact:e}):""}
      </p>
      <p>${t("If you feel unsafe, tell someone whom you trust.")}</p>
      <div class="actions">${g(t("Done"),o,{kind:"primary"})}</div>
    `);var st=null,ls=e=>({password:e.exact("password"),code:e.text("code")});function dr(e,{on_since:o,recovery_codes_left:n=0}){let{setup:s,codes:a}=st?.of===e.id?st:{},r=()=>s?Bm(e,s):Cm(e),c=m=>a?Fm(a):Mm(e,m,n);return i`<section class="card">
    <h2>${t("Second factor")}</h2>
    ${o?c(o):r()}
  </section>`}function Cm({id:e,admin:o,moderator:n}){let s=async()=>{st={of:e,setup:await u("POST /v1/me/second-factor/setup",{})}};return i`
    <p>
      ${t("Signing in can ask for a code from an app on your phone, as well as your password.")}
    </p>
    ${o||n?i`<p class="note">${t("Your account can act on other people's, so please switch this on.")}</p>`:d}
    <div class="actions">${g(t("Set it up"),s,{kind:"primary"})}</div>
  `}function Bm({id:e},{secret:o,uri:n,qr_code:s}){let a=$(async m=>{let{recovery_codes:l}=await u("PUT /v1/me/second-factor",{},ls(m));st={of:e,codes:l}}),r=[Wn(t("It has six digits.")),Ge("current",t("Your password"))],c=g(t("Cancel"),()=>st=null);return i`
    <p>${t("Scan this with an authenticator app, or give the app the key below.")}</p>
    ${Lm(s)} ${Be(t("Key"),o)}
    <a href=${n}>${t("Open in an app on this device")}</a>
    ${T(r,t("Switch on"),a,{beside:c})}
  `}function Lm(e){let o=e.flatMap((n,s)=>[...n].flatMap((a,r)=>a==="1"?`M${r} ${s}h1v1h-1z`:[]));return i`<svg
    class="setup-code"
    viewBox="0 0 ${e.length} ${e.length}"
    role="img"
    aria-label=${t("QR code for your authenticator app")}
  >
    <path d=${o.join("")} />
  </svg>`}function Fm(e){let o=()=>Promise.resolve(new Response(`${e.join(`
`)}
`));return i`
    <p role="status">
      ${t("It is on. If you lose your phone, each of these recovery codes signs you in once. Keep them somewhere safe, as they are not shown again.")}
    </p>
    <ul class="recovery-codes">
      ${e.map(n=>i`<li><code>${n}</code></li>`)}
    </ul>
    <div class="actions">
      ${g(t("Download"),()=>Se(o(),"recovery-codes.txt"),{icon:"download"})}
      ${g(t("I have kept them"),()=>st=null,{kind:"primary"})}
    </div>
  `}function Mm({id:e},o,n){let s=[Wn(),Ge("current",t("Your password"))],a={title:t("Make new recovery codes?"),text:t("The old ones stop working."),yes:t("Make new codes"),fields:s,kind:"primary"},r=$(async l=>{let p=await u("POST /v1/me/second-factor/recovery-codes",{},ls(l));st={of:e,codes:p.recovery_codes}}),c={title:t("Switch the second factor off?"),text:t("Your password alone will then sign you in."),yes:t("Switch off"),fields:s},m=$(l=>u("POST /v1/me/second-factor/remove",{},ls(l)));return i`
    <p>
      ${t("On since {date}.",{date:Y(o)})}
      ${y("You have {count} recovery code left.","You have {count} recovery codes left.",n)}
    </p>
    <div class="actions">
      ${g(t("New recovery codes"),()=>x(a,r))}
      ${g(t("Switch off"),()=>x(c,m))}
    </div>
  `}async function Gm(){let[e,o,{sanctions:n,contact:s}]=await Promise.all([qe(),u("GET /v1/me/second-factor",{}),u("GET /v1/me/conduct",{})]),a=!e.kid&&n.some(({kind:c,in_force:m})=>c==="rename"&&m),r=()=>i`
    <section class="card">
      <h2>${t("From the moderators")}</h2>
      ${_(n,c=>Ao(c),"")}
      <p>${Ds(s)}</p>
    </section>
  `;return()=>i`
    ${a?Dm(e):d} ${n.length?r():d}
    ${e.guest||e.kid&&!o.on_since?d:dr(e,o)}
    <section class="card">
      <h2>${t("If someone is unkind")}</h2>
      <p>
        ${t("Press the flag beside a message, or Report on a player's page. A moderator will look, and the player is never told who reported them.")}
      </p>
    </section>
  `}function Dm({username:e}){return i`<section class="card">
    <h2>${t("Choose a new name")}</h2>
    <p>${t("For now you are {name}. You can choose another name, once.",{name:e})}</p>
    ${da()}
  </section>`}var $e=e=>K(e.map(({username:o})=>`⁨${o}⁩`));function Go(e){let{players:o}=e,n=$e(o);return e.type==="announced"?t("{names} wrote to everyone:",{names:n}):{clocks_paused:t("An organiser paused the clocks of {names}.",{names:n}),clocks_resumed:t("An organiser resumed the clocks of {names}.",{names:n}),time_added:t("An organiser gave {time} more to {names}.",{names:n,time:je(e.data.seconds??0)}),game_ended:t("An organiser ended the game of {names} on its scores.",{names:n}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:n}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:$e(o.slice(0,1)),newcomer:$e(o.slice(1))}),table_reseated:t("An organiser had a table dealt again for {names}.",{names:n}),result_corrected:t("An organiser corrected the result of {names}.",{names:n})}[e.data.ruling]??t("An organiser made a ruling on {names}.",{names:n})}var zt=1e3,[Wm,Ym]=[2,50],Do={id:"",through:0,notices:[]};async function Ke(e){if(!e.organiser_id)return[];let{at:o,where:n}=ce(e),{id:s,through:a,notices:r}=Do.id===e.id?Do:{id:e.id,through:await jm(e),notices:[]},c=await M(`GET ${o}/feed`,{...n,after:String(a)},zt),m=c.filter(l=>l.type==="announced"||l.type==="ruling_made");return Do={id:s,through:c.at(-1)?.seq??a,notices:[...m.reverse(),...r]},Do.notices}async function jm(e){if("last_feed_seq"in e)return Math.max(0,e.last_feed_seq-zt);let o=async a=>{let r={ladder_id:e.id,after:String(a),limit:1};return(await u("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[n,s]=[0,zt];for(;await o(s);)[n,s]=[s,2*s];for(;s-n>zt/2;){let a=(n+s)/2;await o(a)?n=a:s=a}return Math.max(0,s-zt)}function Et(e){let o=e.find(({type:a})=>a==="announced"),n=e.filter((a,r)=>r<Wm||a===o),s=e.filter(a=>!n.includes(a)).slice(0,Ym);return i`
    ${n.length?_(n,ds,""):d}
    ${s.length?i`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${_(s,ds,"")}
          </details>`:d}
  `}function pr(e){let o=e.find(({type:n})=>n==="announced");return o?_([o],ds,""):d}var ds=e=>i`
  <div class="row">
    <span class="lines">
      <small>${Pe(e.at)} · ${Go(e)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${e.type==="announced"?e.data.text:e.data.reason}
      ></span>
    </span>
  </div>
`;function Wo(e){let{at:o,where:n}=ce(e),s=$(async r=>{let c=r.text("text").replaceAll(`\r
`,`
`);await u(`POST ${o}/announcements`,n,{text:c}),r.clear(),U(t("Your message is sent."))}),a=me(t("It goes to every member's inbox, and anyone can read it"),"text","");return T(a,t("Send to all"),s,{button:""})}var ps=()=>new URLSearchParams(location.search).get("group");function Yo(e){let o=ps();return P(o?`/groups/${encodeURIComponent(o)}?enter=${e.id}`:pe(e))}var ur=e=>[E(t("Private"),"private",{on:e?.private??!!ps(),hint:t("Only those who are invited can see it or join it. Children can play only in a private one. Once it has members or games, it cannot be made public again.")}),E(t("Allow chat"),"chat",{on:e?.chat??!0})],hr=e=>({private:e.isOn("private"),chat:e.isOn("chat")});async function At(e){e.private&&!be(e)&&await P(ie(e)?"/ladders":"/tournaments",{replace:!0})}var jo=t("When a leader of your group invites you to one, it shows here."),Uo=()=>Le(t("Not in kid mode"),t("Ask a leader of your group to start one, and to invite you."));function fr(){let[e,o]=[`python examples/bot.py ${location.origin}`,"--ladder"];return i`
    <p>
      ${t("Only programs play here. To enter yours, make a bot account for it through the API, and run the example bot with that account's token.")}
    </p>
    <p>
      <code class="command" dir="ltr">${e} <span>${o}</span></code>
    </p>
    <p class="faint">${t("The manual's page “Writing a bot” has every step.")}</p>
    <div class="actions">
      <a class="button" href="/docs" target="_blank">${t("API reference")}</a>
      <a class="button" href="/records">${t("Watch a saved game")}</a>
    </div>
  `}var us=e=>e.holds.map(o=>i`<p class="note"><span>${Um(o,e)}</span></p>`);function Um({reason:e,until:o},{season:n,table_size:s,member_count:a,you:r,bots_only:c}){let m={when:o?R(o):"",number:n?.number??0};switch(e){case"ladder_paused":return t("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return t("Season {number} is nearly over, so no new game starts until it closes on {when}.",m);case"season_closing":return t("Season {number} is closing. Its last games are being scored.",m);case"too_few_members":return y("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return t("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return ve("You are on <link>vacation</link>, so you get no new game until {when}.",{...m,link:l=>i`<a href="/settings/vacation">${l}</a>`});case"resting":return c?t("Bots rest between games here. Your next can start at {when}.",m):t("You resigned too many games before your opponent had moved, so you get no new one until {when}.",m);case"enough_games":return y("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return t("No new game starts for now.")}}var gr=(e,o)=>i`
  <section class="card" aria-label=${t("Your membership")}>
    ${e.you&&_t(e.you)?zm(e,e.you,o):[qm(e),us(e)]}
  </section>
`;function qm(e){let{id:o,you:n,access:s}=e;if(e.bots_only&&!w()?.bot)return fr();let a=n?.status==="invited",r=s==="open"&&n?.status!=="removed";if(!a&&!r&&!be(e))return Hm(e);let c={ladder_id:o},m=()=>u("POST /v1/ladders/{ladder_id}/join",c,{}),l=()=>u("POST /v1/ladders/{ladder_id}/leave",{...c,if_status:"invited"}).then(()=>At(e));return w()?.guest??!0?i`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${ne("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${ne("/sign-in")}>${t("Sign in")}</a>
      </div>
    `:i`
    <p>${a?t("You are invited to this ladder."):t("You are not in this ladder.")}</p>
    <div class="actions">
      ${C(t("Join the ladder"),m,{kind:"primary"})}
      ${a?C(t("Decline"),l):d}
    </div>
  `}function Hm({organiser_username:e,you:o}){let n=w(),s=e?i`<a href=${xe(e)}><bdi>${e}</bdi></a>`:t("the organiser");if(n&&!n.guest){let a=i`<b><bdi>${n.username}</bdi></b>`;return i`<p>
      ${o?.status==="removed"?t("The organiser has removed you from this ladder."):d}
      ${ve("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${ve("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${ne("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${ne("/sign-in")}>${t("Sign in")}</a>
    </div>
  `}function zm(e,o,n){let{id:s,format:a,holds:r}=e,c={ladder_id:s,if_status:o.status},m=v=>u("POST /v1/ladders/{ladder_id}/join",c,v),l=o.status==="paused",p=b(t("Games at once"),"max_games",{type:"number",value:o.max_games,min:1,max:Gt}),h=$(v=>m({max_games:v.number("max_games")})),f=i`<b>${o.rating}</b>`;return i`
    <p>
      ${o.provisional?ve("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):ve("Your rating is {rating}.",{rating:f})}
      ${r.length?d:Jm(a,n)}
    </p>
    ${us(e)}
    ${a==="rated"&&!l?T(p,t("Set"),h,{kind:"inline",button:""}):d}
    <div class="actions">
      ${l?C(t("Come back"),()=>m({}),{kind:"primary"}):Vm(e)}
      ${Km(e)}
    </div>
  `}function Jm(e,o){return e==="rated"?t("You get a game as soon as there is a new opponent, which can take until another game ends."):o?t("You are in first place, so the challenges come to you."):t("Challenge a member above you to climb.")}function Vm({id:e,format:o}){let n=$(()=>u("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:t("Pause, and give up a place?"),text:t("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:t("Pause")};return g(t("Pause"),o==="rated"?n:()=>x(s,n))}function Km(e){let o=$(()=>u("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id}).then(()=>At(e))),n=[t("Your running games go on, and your rating is kept."),e.format!=="rated"&&t("If you return, you start last."),e.access!=="open"&&!be(e)&&t("You will need a new invitation to return.")],s={title:t("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:t("Leave")};return g(t("Leave"),()=>x(s,o),{kind:"quiet"})}var Qm=2e3,hs=({holds:e})=>e.some(({reason:o})=>o==="season_closing");function qo(e,o){hs(e)&&setTimeout(()=>o.aborted||G(),Qm)}var fs=({number:e})=>t("Season {number}",{number:e}),Zm=({min_games:e})=>e?y("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):t("Every member gets a final place.");function gs(e,o){let{number:n,status:s,started_at:a,closes_at:r}=o,c=s==="closed"?t("It ran from {start} to {end}.",{start:Y(a),end:Y(r)}):hs(e)?t("Season {number} is closing.",{number:n}):t("Season {number} closes on {when}.",{number:n,when:R(r)});return i`<p class="faint">${c} ${Zm(o)}</p>`}function vs(e,{number:o}){let n={ladder_id:e.id,season:o},s=()=>Se(Ne("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${o}.csv`),a=t("Final table of season {number} (CSV)",{number:o});return g(t("CSV"),s,{kind:"small",icon:"download",label:a})}function vr({id:e},o,n){let s=a=>i`<a
      href="/ladders/${e}${a?`?season=${a.number}`:""}"
      aria-current=${a===n?"page":d}
      >${a?fs(a):H("the current season","Now")}</a
    >`;return o.length?i`<nav class="tabs" aria-label=${t("Seasons")}>${[void 0,...o].map(s)}</nav>`:d}function wr(e,o){let{season:n}=e,s=o.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${r.number}">
        ${N(t("Season {number}: final table",{number:r.number}),t("Closed on {date}",{date:Y(r.closes_at)}))}
      </a>
      ${vs(e,r)}
    </div>
  `;return!n&&!s.length?d:i`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${n?gs(e,n):i`<p class="faint">${t("No season is running.")}</p>`}
      ${n&&!hs(e)?i`<div class="actions">${Xm(e,n)}</div>`:d}
      ${s.length?_(s,a,""):d}
    </section>
  `}function Xm({id:e,seasons:o},{number:n}){let s={title:t("Close season {number} now?",{number:n}),text:[t("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),o?t("The next season begins at once, with the same ratings and places."):t("No other season follows.")].join(" "),yes:t("Close the season")},a=()=>u("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:n});return g(t("Close the season"),()=>x(s,$(a)))}var Ho=(e,o)=>_(e,n=>i`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,a)=>s.rank-a.rank).map(s=>tl(s,n))}
          <small>${[Pe(n.finished_at),el(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?d:o?.(n)}
      </div>
    `,t("No game has finished yet."));function el({annulled:e,annulled_reason:o,correction_reason:n,reason:s}){return e?t("Annulled: {reason}",{reason:o??""}):n?t("Corrected: {reason}",{reason:n}):s==="cancelled"?t("Cancelled, so only leaving counts"):""}function tl({rank:e,username:o,status:n,rating_before:s,rating_after:a},{annulled:r,reason:c}){let m=a===null||s===null?null:a-s;return i`<span>
    ${r||c==="cancelled"?"":re(e)}
    <b><bdi>${o}</bdi></b> ${ta({status:n})}
    ${m===null?d:ws(m)}
  </span>`}var ws=e=>i`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var ol={already_playing:t("playing you"),rematch_too_soon:t("played you lately"),too_many_incoming:t("busy defending"),too_many_outgoing:t("finish a challenge first")};function zo(e,o,n=s=>sl(e,s)){if(!o.length)return i`<p class="empty">${t("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===w()?.id?"mine":d}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Gs(e.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${nl(a)}</small>
          </span>
          ${n(a)}
        </span>
      </th>
      <td class="number"><b>${bt(a)}</b></td>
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
        ${ht(o,a=>a.account_id,s)}
      </tbody>
    </table>
    ${o.some(a=>a.provisional)?i`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:d}
  `}function nl(e){return"status"in e?[e.account_id===w()?.id&&t("you"),e.bot_account&&t("a program"),e.status==="paused"&&t("paused"),e.away_until&&t("away until {date}",{date:Y(e.away_until)}),ol[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?t("too few games"):""}function sl({id:e,clock:o,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return d;let{username:a}=s,r=async()=>{let p=await u("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:a});await P(`/games/${p.id}`)},m=s.away_until&&n&&o.bank_seconds>=I?t("They are on vacation, so their clock stands still until they are back."):"",l={title:t("Challenge {username}?",{username:a}),text:[t("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:gt(o)}),m].join(" "),yes:t("Challenge"),kind:"primary"};return g(t("Challenge"),()=>x(l,r),{kind:"small primary",label:t("Challenge {username}",{username:a})})}async function al({params:e,query:o,signal:n}){let s={ladder_id:e.id},a=Number(o.get("season")),r=await u("GET /v1/ladders/{ladder_id}",s),c=_t(r.you)&&!o.has("top")?r.you?.username:void 0,[m,l,p,h,f,v,S]=await Promise.all([X(),a?A("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):A("GET /v1/ladders/{ladder_id}/standings",{...s,around:c}),A("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),A("GET /v1/games",{...s,status:"running",limit:6}),r.you?M("GET /v1/games",{...s,status:"running",mine:!0}):[],M("GET /v1/ladders/{ladder_id}/seasons",s),Ke(r)]);He.whenAnyComes(G,n),Oe(n),qo(r,n);let k=`/ladders/${r.id}`,L=v.filter(({status:Te})=>Te==="closed"),D=L.find(({number:Te})=>Te===a),te=D??r.season,O=()=>h.items.filter(({you:Te})=>Te===null),F=!a&&l.items.some(({position:Te,account_id:Ft})=>Te===1&&Ft===w()?.id),oe=(l.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${ho(r,m)}</p>
        </div>
        ${$t(r)?i`<a class="button" href="${k}/organise"
                >${J("settings")}${t("Organise")}</a
              >`:d}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:d}
      <div class="columns">
        <div class="stack">
          ${D?d:il(r,F,f,m)}
          ${S.length&&!D?i`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${Et(S)}
                </section>`:d}
          ${vr(r,L,D)}
          <div class="heading">
            <h2>
              ${a?t("Season {number}: final table",{number:a}):t("Standings")}
            </h2>
            ${D?vs(r,D):d}
          </div>
          ${te?gs(r,te):d}
          ${oe&&!a?i`<a href="${k}?top">${t("Show from the top")}</a>`:d}
          ${zo(r,l.items)} ${j(l)}
          ${D?d:rl(r)}
        </div>
        <div class="stack">
          ${O().length?i`<h2>${t("In play")}</h2>
                  ${jn(O(),m,"")}${j(h)}`:d}
          <h2>${t("Results")}</h2>
          ${Ho(p.items)} ${j(p)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${cl(r,m)}
          </details>
          ${uo(r)}
        </div>
      </div>
    `}}function rl({id:e,name:o,private:n}){let s=()=>Se(Ne("GET /v1/ladders/{ladder_id}/standings.csv",{ladder_id:e}),"standings.csv");return i`<div class="actions">
    ${g(t("Download as CSV"),s,{kind:"small",icon:"download"})}
    ${n?d:po(`/ladders/${e}`,o,"small")}
  </div>`}var il=(e,o,n,s)=>i`
  ${e.archived_at?i`<p class="note">${t("This ladder was archived on {date}. No more games start.",{date:Y(e.archived_at)})}</p>`:gr(e,o)}
  ${n.length?i`<h2>${t("My games")}</h2>
          ${jn(n,s,"")}`:d}
`;function cl(e,o){let{season:n,organiser_username:s}=e,a=o.find(({key:r})=>r===e.title);return i`
    <p>
      ${e.format==="rated"?t("The server pairs members of about the same rating, and waits for a new opponent if one may come."):y("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${ye([...s?[[t("Organiser"),i`<a href=${xe(s)}><bdi>${s}</bdi></a>`]]:[],...e.co_organisers.length?[[t("Co-organisers"),K(e.co_organisers.map(({username:r})=>r))]]:[],...n?[[fs(n),t("Closes on {date}",{date:Y(n.closes_at)})]]:[],[t("Clock"),gt(e.clock)],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...a?so(a,e.options):[]])}
  `}var yr=100,ml=250,Jo="",$r=0;async function ll({query:e,isReload:o}){let n=(e.get("search")??"").slice(0,yr);o||(Jo=n);let s={order:"active",search:n||void 0},[a,r,c,m]=await Promise.all([X(),A("GET /v1/ladders",{...s,bots_only:!1}),M("GET /v1/ladders",{search:s.search,bots_only:!0}),w()?M("GET /v1/ladders",{...s,mine:!0}):[]]),l=v=>i`
    <a class="row" href="/ladders/${v.id}">
      ${ro(v.title,"thumbnail")}
      ${N(i`<bdi>${v.name}</bdi>`,`${ho(v,a)} · ${pl(v)}`)}
      ${ul(v)}
    </a>
  `,p=({id:v})=>!m.some(S=>S.id===v),h=()=>r.items.filter(p),f=!!n&&!m.length&&!r.items.length&&!c.length;return{title:t("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        ${we()?d:i`<a class="button primary" href="/ladders/new">${J("plus")}${t("New ladder")}</a>`}
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${yr}
          .value=${no(Jo)}
          @input=${dl}
        />
        <div role="status">
          ${f?i`<p class="empty">${t("No ladder has “{search}” in its name.",{search:n})}</p>`:d}
        </div>
      </div>
      ${m.length?i`<h2>${t("Mine")}</h2>
              ${_(m,l,"")}`:d}
      ${m.length&&h().length?i`<h2>${t("Others")}</h2>`:d}
      ${h().length?_(h(),l,""):d} ${j(r)}
      ${c.some(p)?i`<h2>${t("For bots")}</h2>
              ${_(c.filter(p),l,"")}`:d}
      ${we()&&!n&&!m.length?i`<p class="empty">${jo}</p>`:d}
    `}}function dl({target:e}){Jo=e.value,clearTimeout($r),$r=setTimeout(()=>{if(!e.isConnected)return;let o=Jo.trim();history.replaceState(history.state,"",o?`?${new URLSearchParams({search:o})}`:location.pathname),G()},ml)}function pl({last_game_on:e}){if(!e)return t("no games yet");let o=Math.floor(-ft(e)/I);return o<2?t("new games lately"):y("no new game for {count} day","no new game for {count} days",o)}function ul(e){let{you:o}=e;return o?.status==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:o&&_t(o)?i`<b>${bt(o)}</b>`:be(e)?i`<span class="pill">${t("Organiser")}</span>`:d}var hl=1e3,he={width:420,height:220,left:40,right:12,top:12,bottom:26},fl=60,gl=50;async function vl({params:{id:e,username:o}}){let[n,s]=await Promise.all([u("GET /v1/ladders/{ladder_id}",{ladder_id:e}),M("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:o},1e3)]),a=[hl,...s.map(m=>m.rating)],r=s.map((m,l)=>({...m,change:m.rating-a[l]})),c=m=>i`
    <a class="row" href="/games/${m.game_id}">
      ${N(t("{place} place",{place:re(m.rank)}),Y(m.at))}
      ${ws(m.change)}<b>${bt(m)}</b>
    </a>
  `;return{title:t("{username} in {ladder}",{username:o,ladder:n.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${o}</bdi></h1>
            <p class="faint">
              ${ve("in {ladder}",{ladder:i`<a href="/ladders/${e}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${xe(o)}>${t("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${wl(a)}</div>`:d}
        ${_(r.slice(-gl).toReversed(),c,t("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function wl(e){let o=e.length-1,[n,s]=[Math.min(...e),Math.max(...e)],a=[10,25,50,100,250].find(k=>s-n<=4*k)??500,[r,c]=[Math.floor(n/a)*a,(Math.floor(s/a)+1)*a],[m,l]=[he.height-he.bottom,he.width-he.right],p=k=>he.left+k/o*(l-he.left),h=k=>m-(k-r)/(c-r)*(m-he.top),f=Array.from({length:(c-r)/a+1},(k,L)=>r+L*a),v=e.map((k,L)=>`${p(L)},${h(k)}`).join(" "),S=y("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",o,{first:String(e[0]),last:String(e[o]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${he.width} ${he.height}"
      role="img"
      aria-label=${S}
    >
      ${f.map(k=>Gn`
          <path class="level" d="M${he.left} ${h(k)}H${l}" />
          <text x=${he.left-6} y=${h(k)+4} text-anchor="end">${k}</text>
        `)}
      <polygon points="${he.left},${m} ${v} ${l},${m}" />
      <polyline points=${v} />
      ${o>fl?null:e.map((k,L)=>Gn`<circle cx=${p(L)} cy=${h(k)} r="3.5" />`)}
      <text x=${he.left} y=${he.height-6}>${t("Joined")}</text>
      <text x=${l} y=${he.height-6} text-anchor="end">
        ${y("After {count} game","After {count} games",o)}
      </text>
    </svg>
  `}function Vo(e){let{at:o,where:n}=ce(e),s=$(async c=>{let m=c.text("username");await u(`PUT ${o}/co-organisers/{username}`,{...n,username:m}),c.clear()}),a=c=>i`
    <div class="row">
      ${N(i`<bdi>${c.username}</bdi>`,t("Co-organiser"))} ${yl(e,c)}
    </div>
  `,r=b(t("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:e.organiser_username??""})}
    </p>
    ${e.co_organisers.length?_(e.co_organisers,a,""):d}
    ${et(e)?T(r,t("Appoint"),s,{kind:"inline",button:""}):d}
  `}function yl(e,{account_id:o,username:n}){let{at:s,where:a}=ce(e),r=()=>u(`DELETE ${s}/co-organisers/{username}`,{...a,username:n});if(o===w()?.id){let m={title:t("Step down as a co-organiser?"),text:t("Your webhooks for it are deleted. Only the organiser can name you again."),yes:t("Step down")},l=()=>r().then(()=>P(pe(e)));return g(t("Step down"),()=>x(m,l),{kind:"small"})}if(!et(e))return d;let c={title:t("Drop {username} as a co-organiser?",{username:n}),text:t("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:t("Drop")};return g(t("Drop"),()=>x(c,$(r)),{kind:"small quiet",label:t("Drop {username}",{username:n})})}function Ko(e){let{at:o,where:n}=ce(e),s={title:ie(e)?t("Hand the ladder over?"):t("Hand the tournament over?"),text:t("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:t("Hand over"),fields:b(t("To this member"),"username")},a=async r=>{await u(`POST ${o}/organiser`,n,{username:r.text("username")}),await P(pe(e))};return g(t("Hand over"),()=>x(s,a))}var $l=1e3,Jt=null,bl=({starts_at:e})=>e!==null&&ft(e)<=0;function br(e,o){e?.starts_at&&setTimeout(()=>o.aborted||G(),$l)}function Qo(e,o,n=!1,s){let{at:a,where:r}=ce(e),{revision:c,byes:m}=o,l=[...o.tables.map(({usernames:O})=>O),m],p=Jt?.revision===c?Jt:null,h=({table:O})=>O===o.tables.length,f=!ie(e),v=O=>{let F=structuredClone(l);return O(F),Jt=null,u(`PUT ${a}/next-round`,r,{revision:c,tables:F.slice(0,-1)})},S=$((O,F)=>v(oe=>{oe[O.table][O.seat]=l[F.table][F.seat],oe[F.table][F.seat]=l[O.table][O.seat]})),k=({table:O,seat:F})=>v(oe=>oe[O].unshift(...oe[O].splice(F,1)));function L(O){let F=p?.table===O.table&&p.seat===O.seat,oe=()=>p&&!F?S(p,O):Jt=F?null:{...O,revision:c},Te=f&&O.seat===0&&!h(O),Ft=i`<bdi>${l[O.table][O.seat]}</bdi>
      ${Te?i`<small>${t("moves first")}</small>`:d}`,Fs=n&&(h(O)||(p??O).table!==O.table);return g(Ft,oe,{kind:"chip",pressed:F,disabled:Fs})}function D(O,F){if(!O.length)return d;let oe=h({table:F,seat:0})?t("No opponent"):t("Table {number}",{number:F+1}),Te=o.tables[F]&&s?.(o.tables[F]),Ft=p?.table===F;return i`
      <div class="proposed" role="group" aria-label=${oe}>
        <h3>${oe} ${Te?i`<small>${Te}</small>`:d}</h3>
        <div class="chips">${O.map((Fs,Pi)=>L({table:F,seat:Pi}))}</div>
        ${Ft?te(p):d}
      </div>
    `}function te(O){let F=l[O.table][O.seat],oe=f&&O.seat>0&&!h(O);return i`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.",{username:F})}</span>
      ${oe?C(t("Move first"),()=>k(O),{kind:"small"}):d}
      ${Hs("x",t("Never mind"),()=>Jt=null)}
    </div>`}return bl(o)?i`<p role="status">${t("The games are being dealt…")}</p>`:i`
    <p>${_l(o)}</p>
    <div class="actions">${le(c,kl(e,o))}</div>
    <p class="faint">
      ${n?t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${l.map(D)}
  `}var _l=({starts_at:e})=>e?t("They start by themselves on {when} ({left}).",{when:R(e),left:Ue(e)}):t("They wait for an organiser to start them.");function kl(e,{revision:o,tables:n}){let{at:s,where:a}=ce(e),r={title:t("Start these games?"),text:y("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",n.length),yes:t("Start"),kind:"primary"},c=$(()=>u(`POST ${s}/next-round/start`,a,{revision:o}));return g(t("Start now"),()=>x(r,c),{kind:"primary",icon:"play"})}var _r={kind:"inline",button:""};function Zo(e,o,n){let{at:s,where:a}=ce(e),r=$(async k=>{await u(`POST ${s}/invitations`,a,{username:k.text("username")}),k.clear()}),c=$(k=>u(`POST ${s}/bots`,a,{level:k.text("level")})),m=k=>u(`DELETE ${s}/members/{username}`,{...a,username:k,if_status:"invited"}),l=({username:k})=>i`
    <div class="row">
      ${N(i`<bdi>${k}</bdi>`,t("Invited"))}
      ${C(H("an invitation","Withdraw"),()=>m(k),{kind:"small",label:t("Withdraw the invitation of {username}",{username:k})})}
    </div>
  `,[p,h,f]=ie(e)?[t("The ladder's link"),t("The link shows the ladder, but lets nobody in. Invite by username, or make an invitation link."),t("A house bot, for when nobody else waits")]:[t("The tournament's link"),t("The link shows the tournament, but lets nobody in. Invite by username, or make an invitation link."),t("A house bot, to fill a table")],v=o.bot_levels.map(k=>W(k,ea(k))),S=ie(e)||e.takes_entries;return i`
    ${Be(p,location.origin+pe(e))}
    ${e.access==="open"?d:i`<small>${e.private?t("It is private, so the link works only for those whom you have invited."):h}</small>`}
    ${T(b(t("Invite a player"),"username"),t("Invite"),r,_r)}
    ${n.length?_(n,l,""):d}
    ${S?T(q(f,"level",v,{value:"normal"}),t("Add bot"),c,_r):d}
  `}var Tl=30*I;function Fe(e,o){let n=[e.fields,b(t("Reason, which everyone sees"),"reason")],s=async a=>{await o(a.text("reason"),a),U(t("The ruling is made, and its players are told."))};x({...e,fields:n},$(s))}var at=(e,o,n,s=t("Choose…"))=>q(e,o,[W("",s),...n.map(a=>W(a,a))]);function Rt(e,o){if(e.text(o))return e.text(o);throw new Q({status:422,faults:{[o]:{code:"nobody_chosen"}}})}function Vt({competition:e,game_id:o}){let{at:n,where:s}=ce(e);return{at:n,where:{...s,game_id:o}}}function ys(e,o){let{at:n,where:s}=Vt(e),a=o?{title:t("{game}: pause the clocks?",{game:e.name}),text:ie(e.competition)?t("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):t("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:t("Pause clocks")}:{title:t("{game}: resume the clocks?",{game:e.name}),text:t("Each clock runs on from where it stopped."),yes:t("Resume clocks")},r=c=>u(`POST ${n}/games/{game_id}/clocks`,s,{paused:o,reason:c});return g(a.yes,()=>Fe({...a,kind:"primary"},r))}function kr(e){let{at:o,where:n}=Vt(e),a={value:e.competition.clock.bank_seconds>=I?I:5*z,min:1,max:Tl},r={title:t("{game}: add time?",{game:e.name}),text:t("It is added to what is left on the clock, and cannot be taken away again."),yes:t("Add time"),kind:"primary",fields:[at(t("For whom"),"username",e.people,t("Every player")),se(t("Time to add"),"seconds",{...a,units:[z,V,I]})]};return g(r.yes,()=>Fe(r,(c,m)=>u(`POST ${o}/games/{game_id}/time`,n,{reason:c,seconds:m.seconds("seconds")??0,username:m.text("username")||void 0})))}function Tr(e){let{at:o,where:n}=Vt(e),s=[t("The game ends now, and its players are placed by their scores as they stand."),ie(e.competition)&&t("If nobody has moved, it is dropped instead."),t("It cannot be played on, but you can correct the places.")],a={title:t("{game}: end it on its scores?",{game:e.name}),text:s.filter(Boolean).join(" "),yes:t("End the game")},r=c=>u(`POST ${o}/games/{game_id}/end`,n,{reason:c});return g(t("End on scores"),()=>Fe(a,r))}function xr(e){let{at:o,where:n}=Vt(e),s=[t("They rank below everyone who stays. If others play on, a bot takes their seat."),ie(e.competition)?t("They are paused in the ladder until they come back."):t("If they have made no move, they are also withdrawn from the tournament.")],a={title:t("{game}: have a player forfeit?",{game:e.name}),text:s.join(" "),yes:t("Forfeit"),fields:at(t("Who forfeits"),"username",e.people)};return g(a.yes,()=>Fe(a,(r,c)=>u(`POST ${o}/games/{game_id}/forfeit`,n,{reason:r,username:Rt(c,"username")})))}function Xo(e,o=[],n=!1){let{at:s,where:a}=Vt(e),r=[t("Those ticked start a new game, and this one counts for nothing."),!ie(e.competition)&&t("The others are withdrawn, unless you reseat them in this round."),n&&t("It gets deals of its own.")],c=l=>E(l,"usernames",{value:l,on:e.seated.includes(l)}),m={title:t("{game}: deal it again?",{game:e.name}),text:r.filter(Boolean).join(" "),yes:t("Deal again"),fields:i`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...e.seated,...o].map(c)}
    </fieldset>`};return g(t("Reseat"),()=>Fe(m,(l,p)=>{let h=p.all("usernames");if(h.length<2)throw new Q({status:422,detail:t("Tick at least two players.")});return u(`POST ${s}/games/{game_id}/reseat`,a,{reason:l,usernames:h})}))}function Kt(e,o,n,s="small"){let{at:a,where:r}=ce(e),c=n.map((h,f)=>W(String(f+1),re(f+1))),m=({username:h,rank:f})=>q(h,`ranks.${h}`,c,{value:String(f)}),l={title:t("Correct this result?"),text:ie(e)?t("Ratings and places are worked out again. Players can share a place."):t("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:t("Correct"),kind:"primary",fields:i`<div class="pair places">${n.map(m)}</div>`},p=(h,f)=>{let v=Object.fromEntries(n.map(({username:S})=>[S,f.number(`ranks.${S}`)]));return u(`POST ${a}/results/{game_id}/correct`,{...r,game_id:o},{reason:h,ranks:v})};return g(t("Correct"),()=>Fe(l,p),{kind:s})}var rt=(e,o,n="")=>g(t("Read the chat"),()=>xl(e,o),{kind:n});async function xl(e,o){let{at:n,where:s}=ce(e),a=`GET ${n}/games/{game_id}/messages`,c=(await M(a,{...s,game_id:o},1e3)).map(m=>pa(m,{id:o,you:null}));De(t("Chat"),m=>i`
      ${c.length?i`<div>${c}</div>`:i`<p class="empty">${t("There is nothing to read.")}</p>`}
      <div class="actions">${g(t("Close"),m)}</div>
    `)}var Sl=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),We=e=>[b(t("Name"),"name",{value:e?.name}),me(t("Description (optional)"),"description",e?.description??""),ur(e)],Me=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`),...hr(e)}),tn=e=>i`
  ${mo(e?.clock,Sl)} ${Ol(e)}
  ${E(t("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${E(t("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:t("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${E(t("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${E(t("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?t("Unticking this removes those that have joined."):""})}
`,on=e=>({clock:lo(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function Ol(e){let{season:o,seasons:n}=e??{},s=o?t("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:o.number,date:Y(o.closes_at)}):t("Leave it empty for no seasons. No game starts in a season's last sixth.");return[se(t("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[I,V],min:z,max:1100*I,optional:!0,hint:s}),en(t("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function nn(e){let o=e.seconds("seasons.length_seconds");return o?{length_seconds:o,min_games:e.number("seasons.min_games")}:null}function Sr(e){return e.format==="rated"?[se(t("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[z,1,V,I],min:0,max:30*I,hint:t("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),E(t("Review pairings"),"review_pairings",{on:e.review_pairings,hint:t("New games wait on this page until an organiser starts them.")})]:[en(t("Members above that can be challenged"),"reach",e.reach,1,100),en(t("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,Gt),en(t("Games at once as the defender"),"max_incoming",e.max_incoming,1,Gt),se(t("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[I,V],min:0,max:90*I})]}var Or=(e,{format:o})=>o==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0,review_pairings:e.isOn("review_pairings")}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},en=(e,o,n,s,a)=>b(e,o,{type:"number",value:n,min:s,max:a});var Il=["options","clock","allow_vacation","allow_take_backs"];function an(e,o){if(e.archived_at){let s=a=>Ir(e,sn(Me(a),e));return T(We(e),t("Save settings"),s)}let n=i`
    ${We(e)} ${co(o,e.options)} ${tn(e)}
    ${Sr(e)}
    ${E(t("Paused"),"paused",{on:e.paused,hint:t("No new games. Running ones go on.")})}
  `;return T(n,t("Save settings"),async s=>{let a=sn(ze(o,s),e.options),r={...Me(s),...on(s),...Or(s,e),paused:s.isOn("paused")};await Ir(e,{...sn(r,e),...!$s(a)&&{options:a},...await El(nn(s),e)})})}var sn=(e,o)=>Object.fromEntries(Object.entries(e).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(o[n]))),$s=e=>Object.keys(e).length===0;async function El(e,{id:o,seasons:n}){if(!e)return n?{seasons:null}:{};let s=sn(e,n??{});if($s(s))return{};let a=await u("GET /v1/ladders/{ladder_id}",{ladder_id:o}),r={...e,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function Ir(e,o){if($s(o))U(t("You changed nothing, so nothing was saved."));else{let n=await u("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},o),s=[t("Saved."),Il.some(a=>a in o)&&t("Running games keep their rules."),"seasons"in o&&Al(e,n)];U(s.filter(Boolean).join(" "))}await G()}function Al(e,{season:o,seasons:n}){if(!o)return"";let{number:s}=o;return e.season?n?t("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):t("Season {number} runs to its close, and no other follows it.",{number:s}):t("Season {number} has begun.",{number:s})}var Er=(e,o)=>({title:t("Organising {name}",{name:e.name}),view:()=>i`
    <div class="narrow stack">
      ${ot(e)} ${xt()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${an(e,o)}
      </section>
      ${e.organiser_id?i`<div class="actions">${bs(e)}</div>`:d}
    </div>
  `});function bs(e){let{id:o,archived_at:n}=e,s={ladder_id:o},a={title:t("Delete this ladder?"),text:t("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:t("Delete")},r=async()=>{await u("DELETE /v1/ladders/{ladder_id}",s),await P("/ladders")};return[Ko(e),n?d:g(t("Delete the ladder"),()=>x(a,r))]}var rn=({seats:e})=>e.flatMap(({username:o,status:n,bot_level:s})=>o&&n==="playing"&&!s?o:[]);function cn({seats:e,waiting_on:o}){let n=o.map(r=>e[r]);if(!n.length)return t("Being scored");let s=K(n.map(({username:r})=>r??"")),{deadline:a}=n[0];return[t("Waiting for {names}",{names:s}),a&&Ue(a)].filter(Boolean).join(" · ")}var mn=(e,o)=>[o===!0?d:ys(e,!0),o===!1?d:ys(e,!1),kr(e),Tr(e),e.people.length?xr(e):d],ln=e=>i`<a class="button" href="/games/${e}">${t("Watch")}</a>`,dn=({title:e,notes:o,arePaused:n},s)=>i`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${e}
          ${n?i`<span class="pill bright">${t("Clocks paused")}</span>`:d}</b
        >
        ${o.filter(Boolean).map(a=>i`<small>${a}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var Ar=(e,o)=>o.items.length?i`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${_(o.items,n=>Rl(e,n),"")} ${j(o)}
      </section>`:d;function Rl(e,o){let n=o.seats.map(({username:c})=>c??""),[s,a]=[K(n),o.clocks_paused],r={competition:e,game_id:o.id,name:s,seated:n,people:rn(o)};return dn({title:s,notes:[cn(o)],arePaused:a},[mn(r,a),Pl(r),e.archived_at?d:Xo(r),rt(e,o.id),ln(o.id)])}function Pl({competition:e,game_id:o,people:n}){let s={title:t("Substitute a player?"),text:t("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:H("to bring one in","Substitute"),fields:[at(t("Who goes"),"username",n),b(t("The member who takes their seat"),"substitute")]};return g(s.yes,()=>Fe(s,(a,r)=>u("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:e.id,game_id:o},{reason:a,username:Rt(r,"username"),substitute:r.text("substitute")})))}async function Nl({params:e,signal:o}){let n={ladder_id:e.id},s=await u("GET /v1/ladders/{ladder_id}",n);if(!w())return de(401);if(!$t(s))return de(403,t("Only its organiser can do that."));let a=(await X()).find(({key:k})=>k===s.title);if(Oe(o),!be(s))return Er(s,a);let[r,c,m,l,p,h,f,v,S]=await Promise.all([A("GET /v1/ladders/{ladder_id}/standings",n),M("GET /v1/ladders/{ladder_id}/invitations",n),A("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),go(s.id),M("GET /v1/ladders/{ladder_id}/seasons",n),A("GET /v1/games",{...n,status:"running",limit:6}),fo(s),Ke(s),s.archived_at?null:It(St(s))]);return He.whenAnyComes(G,o),qo(s,o),br(f,o),{title:t("Organising {name}",{name:s.name}),view:()=>i`
      ${ot(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?Cl(s,f):d}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${Zo(s,a,c)}
          </section>
          ${S?.()} ${Ar(s,h)}
          ${B(t("Message all"),[Wo(s),Et(v)])}
          ${wr(s,p)}
          <h2>${t("Members")}</h2>
          ${zo(s,r.items,k=>Ll(n,k))}
          ${j(r)}
          <h2>${t("Results")}</h2>
          ${Ho(m.items,k=>Bl(s,k))}
          ${j(m)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${Ml(n,s)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${vo(l,n)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${an(s,a)}
          </section>
          ${B(t("Co-organisers"),Vo(s))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${Gl(n,s)}
          </section>
        </div>
      </div>
    `}}var Cl=(e,o)=>B(t("Next pairings"),o?Qo(e,o):i`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),Bl=(e,o)=>i`
  <span class="lines end">
    ${o.reason==="cancelled"?d:Kt(e,o.game_id,o.players,"small quiet")}
    ${Fl({ladder_id:e.id},o)}
    ${rt(e,o.game_id,"small quiet")}
  </span>
`;function Ll(e,{username:o}){let n=t("Their running games go on. Only an invitation lets them back."),s=()=>x({title:t("Remove {username}?",{username:o}),text:n,yes:t("Remove")},$(()=>u("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:o})));return g(t("Remove"),s,{kind:"small quiet",label:t("Remove {username}",{username:o})})}function Fl(e,{game_id:o}){let n={title:t("Annul this result?"),text:t("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:t("Annul"),fields:b(t("Reason, which everyone sees"),"reason")},s=a=>u("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:o},{reason:a.text("reason")});return g(t("Annul"),()=>x(n,$(s)),{kind:"small quiet"})}function Ml(e,{table_size:o}){let n=Array.from({length:o},(r,c)=>`usernames.${c}`),s=async r=>{let c=await u("POST /v1/ladders/{ladder_id}/games",e,{usernames:n.map(r.text)});await P(`/games/${c.id}`)},a=n.map((r,c)=>b(t("Player {number}",{number:c+1}),r));return T(i`<div class="pair">${a}</div>`,t("Start the game"),s,{button:""})}function Gl(e,o){let n=(s,a)=>g(s,()=>Se(Ne(`GET /v1/ladders/{ladder_id}/${a}.csv`,e),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${n(t("Standings (CSV)"),"standings")} ${n(t("Results (CSV)"),"results")}
      ${et(o)||w()?.admin?bs(o):d}
    </div>
  `}var Dl=[W("rated",t("Rated: the server pairs the members")),W("challenge",t("Challenge: members pick whom to play"))];async function Wl(){if(we())return Uo();let e=new io(await X(),null),o="rated",n=c=>{o=c,Re()},s=()=>Array.from({length:e.title.max_players-1},(c,m)=>W(m+2,y("{count} player","{count} players",m+2))),a=()=>i`
    ${We()} ${e.titleField()}
    ${q(t("Format"),"format",Dl,{value:o,onChange:n})}
    ${o==="rated"?q(t("Table size"),"table_size",s()):d}
    ${e.optionFields("ladder_presets")} ${tn()}
  `,r=async c=>{let m={...Me(c),...on(c),options:ze(e.title,c),seasons:nn(c),title:e.title.key,format:o,table_size:c.number("table_size")||2},l=await u("POST /v1/ladders",{},m);await Yo(l)};return{title:t("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${w()?.guest??!0?i`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${ne("/sign-up")}>${t("Sign up")}</a>
              </p>`:T(a(),t("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var Rr=2e3,Nr=({id:e})=>u("GET /v1/tournaments/{tournament_id}",{tournament_id:e});function Cr(e,o){Oe(o);let n=async()=>{if(o.aborted)return;let s=document.hidden?e:await Nr(e).catch(()=>e);if(o.aborted)return;e.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(e)?G():setTimeout(n,Rr)};e.finished_at||setTimeout(n,Rr)}var _s=()=>new Q({status:409,detail:t("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Pr=({status:e,check_in_open:o,progress:n})=>[e,o,n?.stage,n?.round].join();async function Qt(e){if(Pr(await Nr(e))!==Pr(e))throw _s()}var pn={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},Ee=e=>e.toLocaleString(Xe,{maximumFractionDigits:2}),ks=e=>e.toLocaleString(Xe,{signDisplay:"exceptZero"}),un=({points:e})=>t("Points by place: {points}.",{points:e.map(Ee).join(" –⁠ ")}),Z=(...e)=>e.filter(Boolean).join(" "),ae=({account_id:e})=>e===w()?.id,it=({username:e})=>i`<a href=${xe(e)}><bdi>${e}</bdi></a>`,Qe=({organiser_id:e,co_organisers:o})=>e===w()?.id||o.some(ae),hn=e=>Qe(e)||w()?.admin,Ae=({finished_at:e})=>e!==null,ct=({league:e,stages:o},n)=>o[e?0:n-1],mt=(e,o)=>o===e.length-1&&e[o].format==="knockout"&&(e[o-1]?.advance??1/0)<=e[o].table_size;function lt({league:e,stages:o},n){return e?t("Season {number}",{number:n}):mt(o,n-1)?t("Final"):t("Stage {number}",{number:n})}function Br(e,o){let{league:n,stages:s}=e;if(n||mt(s,o-1))return lt(e,o);let a=pn[s[o-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:o,format:a})}function fe({league:e,stages:o},n,s){return e?t("Season {stage}, round {round}",{stage:n,round:s}):o.length===1?t("Round {round}",{round:s}):mt(o,n-1)?t("Final"):t("Stage {stage}, round {round}",{stage:n,round:s})}var Pt=({league:e},o)=>e?t("Division {number}",{number:o}):t("Group {number}",{number:o});function Nt(e,o){let n=o.some(({group:s})=>s>1);return({group:s})=>n?Pt(e,s):""}var fn=(e,o)=>[Vs(o,e.title),e.league?t("League"):K([...new Set(e.stages.map(({format:n})=>pn[n]))]),y("{count} player","{count} players",e.member_count).replace(" "," "),...e.private?[t("private")]:[]].join(" · ");var Ts=20;function Lr(e,o,n,s){let[a,r]=Yl(e,o,n,s);return B(a,r,"pressing")}function Yl(e,o,n,s){let{status:a,league:r,stages:c,winners:m,progress:l}=e,p=S=>i`<p>${S}</p>`;if(a==="registering")return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),jl(e,o)];if(a==="cancelled")return[H("a tournament","Cancelled"),p(t("No more games start."))];if(a==="finished"){let S=K(m.map(({username:L})=>L)),k=y("{names} won","{names} won",m.length,{names:S});return[m.length?k:H("a tournament","Finished"),p(t("The tournament is over."))]}if(s)return[fe(e,s.stage,s.round),ql(e,s)];if(!n&&l?.stage===1&&!l.round)return[t("About to begin"),p(t("The first round is being paired."))];if(!n)return[t("Between rounds"),p(t("The next pairings will show here."))];let[h,f]=[n.stage??1,n.round??1],v=c[r?0:h-1].format==="round_robin";return[t("{round}: pairings",{round:fe(e,h,f)}),Qo(e,n,v,Nt(e,n.tables))]}var Fr=e=>e.filter(({status:o})=>["active","waiting"].includes(o)),Mr=({check_in_open:e},o)=>Fr(o).filter(({checked_in:n,bot_level:s})=>e&&!n&&!s).map(({username:n})=>n),Gr=e=>K(e.length>Ts?[...e.slice(0,Ts),y("{count} other","{count} others",e.length-Ts)]:e);function jl(e,o){let{member_count:n,waiting_count:s,check_in_open:a,starts_at:r}=e,c=Mr(e,o),m=Fr(o).length-c.length,l=[y("{count} player has a place.","{count} players have a place.",n),s&&y("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&y("{count} has checked in.","{count} have checked in.",m),r?t("It starts by itself on {when}.",{when:R(r)}):t("It starts when you say."),m<2&&t("It needs at least two players.")];return i`
    <p>${l.filter(Boolean).join(" ")}</p>
    ${c.length?i`<p class="note">${t("Not checked in: {names}.",{names:Gr(c)})}</p>`:d}
    <div class="actions">${Ul(e,m,c)}</div>
  `}function Ul(e,o,n){let s={tournament_id:e.id},a=Math.min(o,e.max_players),r=[y("It starts with {count} player.","It starts with {count} players.",a),n.length&&y("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",n.length,{names:Gr(n)}),e.review_pairings?t("You see the first round's pairings before its games begin."):t("The first round's games begin at once.")],c={title:t("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:t("Start"),kind:n.length?"danger":"primary"},m=$(async()=>{await Qt(e);let p=await M("GET /v1/tournaments/{tournament_id}/members",s);if(Mr(e,p).some(h=>!n.includes(h)))throw _s();await u("POST /v1/tournaments/{tournament_id}/start",s)}),l={kind:"primary",icon:"play",disabled:o<2};return g(t("Start the tournament"),()=>x(c,m),l)}function ql(e,{tables:o,deadline:n}){let s=o.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${y("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:o.length})}</b
      >
      ${n?t("Games end on their scores on {when} ({left}).",{when:R(n),left:Ue(n)}):t("The round has no deadline.")}
    </p>
    <div class="actions">${Hl(e,n)}</div>
  `}function Hl(e,o){let n=$(async c=>{await Qt(e),await u("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:e.id},{deadline:c?new Date(Ws()+1e3*c).toISOString():null})}),s=e.clock.bank_seconds<I?[z,V,I]:[I,V,z],a={title:t("When should this round end?"),text:t("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:t("Set the deadline"),kind:"primary",fields:se(t("From now"),"deadline",{units:s,min:z,max:365*I})},r={title:t("Lift this round's deadline?"),text:t("The round then lasts until its last game ends. Every player is told."),yes:t("Lift the deadline"),kind:"primary"};return[g(o?t("Move the deadline"):t("Set a deadline"),()=>x(a,c=>n(c.seconds("deadline")))),o?g(t("Lift the deadline"),()=>x(r,()=>n(null))):d]}var zl={no_show:t("Withdrawn as absent"),not_checked_in:t("Did not check in"),removed:t("Removed"),replaced:t("Replaced by a substitute")};function Dr(e,o){let n=o.filter(({status:r})=>r==="waiting"),s=o.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${N(i`<bdi>${r.username}</bdi>`,Jl(e,r))}
      ${xs(r)&&!e.finished_at?Vl(e,r):d}
    </div>
  `;return i`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${e.status==="running"?Kl(e,o):d}
      ${_(s,a,t("Nobody has signed up yet."))}
      ${n.length?i`<h3>${t("Waiting list")}</h3>
              ${_(n,a,"")}`:d}
    </section>
  `}var xs=({status:e})=>e==="active"||e==="waiting";function Jl({check_in_open:e,status:o},n){if(!xs(n))return zl[n.left_reason??""]??t("Withdrawn");let s=n.checked_in?i`<span class="gained">${t("Checked in")}</span>`:i`<span class="lost">${t("Not checked in")}</span>`;return[n.bot_level?t("A house bot"):e&&s,o==="running"&&n.status==="active"&&!n.has_a_place&&t("Not seated yet"),n.seed&&t("Seed {number}",{number:n.seed})].filter(Boolean).map((r,c)=>[c?" · ":"",r])}function Vl(e,{username:o,status:n,has_a_place:s}){let a=[s?t("Any game that they are playing is resigned, and they stand last in their stage."):t("They are taken off the list, and told."),t("Only an invitation lets them back.")],r={title:t("Remove {username}?",{username:o}),text:a.join(" "),yes:t("Remove")},c=$(async()=>{await Qt(e),await u("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:e.id,username:o,if_status:n})});return g(t("Remove"),()=>x(r,c),{kind:"small quiet",label:t("Remove {username}",{username:o})})}function Kl({id:e,takes_entries:o,access:n},s){let a=p=>s.filter(p).map(({username:h})=>h),r=a(p=>p.has_a_place&&p.left_reason!=="replaced"),c=a(p=>xs(p)&&!p.has_a_place&&!p.bot_level);if(!c.length)return i`<p class="faint">
      ${o&&n==="open"?t("To substitute a player, first have someone new join. You can then give them the place here."):t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let m={title:t("Substitute a player?"),text:t("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:H("to bring one in","Substitute"),fields:[at(t("Who goes"),"username",r),at(t("Who takes their place"),"substitute",c)]},l=()=>Fe(m,(p,h)=>u("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:e},{reason:p,username:Rt(h,"username"),substitute:Rt(h,"substitute")}));return i`<div class="actions">${g(t("Substitute a player"),l)}</div>`}var Zt=null,Ss=()=>Zt=null;function Wr({id:e,seeding_ladder_id:o},n){let s=n.map(({username:l})=>l),a=n.filter(({seed:l})=>l).toSorted((l,p)=>(l.seed??0)-(p.seed??0)).map(({username:l})=>l),r=Zt?.filter(l=>s.includes(l))??a,c=l=>{let p=r.indexOf(l)+1,h=()=>Zt=p?r.filter(v=>v!==l):[...r,l],f=i`<bdi>${l}</bdi>
      ${p?i`<small>${t("Seed {number}",{number:p})}</small>`:d}`;return g(f,h,{kind:"chip",pressed:p>0})},m=async()=>{await u("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:e},{usernames:r}),Ss(),U(t("Saved."))};return i`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${o?t("The rest follow by their places in the ladder, and then by lot."):t("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(c)}</div>
    <div class="actions">
      ${C(t("Save seeds"),m,{kind:"primary",disabled:!Zt})}
      ${g(t("Clear"),()=>Zt=[],{disabled:!r.length})}
    </div>
  `}var Ql=50;async function Yr({id:e,progress:o},n){let s={tournament_id:e},a=async h=>{if(!h)return[];let f=await A("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;f.next;)await f.extend();return f.items},r=o?o.stage-(o.round?0:1):0,[c,m]=await Promise.all([a(r),o?.round_running?u("GET /v1/games",{...s,status:"running",limit:Ql}):{items:[]}]),l=n>0&&n<r?n:r,p=l===r?c:await a(l);return{running:c.find(({finished_at:h})=>!h),games:m.items,finished:p.filter(({finished_at:h})=>h).toReversed(),stage:l,lastStage:r}}var jr=({number:e})=>t("Table {number}",{number:e});function Ur(e,{running:o,games:n},s){if(!o||e.finished_at)return d;let a=o.tables.toSorted((m,l)=>+m.finished-+l.finished),r=Nt(e,a),c=m=>{let l=n.find(({id:p})=>p===m.game_id);return Zl(e,m,r(m),l,s)};return i`
    <section class="stack" aria-label=${t("Tables")}>
      <div>
        <h2>${t("Tables")}</h2>
        <p class="faint">
          ${t("Tap a table to make a ruling.")}
          ${a.some(({sealed:m})=>m)?t("The tables share their deals, so you cannot open a game until the round ends."):d}
        </p>
      </div>
      ${_(a,c,"")}
      ${o.byes.length?i`<small>${t("No opponent: {names}.",{names:K(o.byes.map(({username:m})=>m))})}</small>`:d}
    </section>
  `}function Zl(e,o,n,s,a){let{game_id:r,usernames:c,finished:m,sealed:l}=o,p=s?rn(s):c,h={competition:e,game_id:r,name:jr(o),seated:c,people:p},f=o.unseated.map(({username:D})=>D),v=!m&&(s?.clocks_paused??Xl(r,a)),S=m?t("Finished"):s?cn(s):t("In play"),k=[qr(o),S,f.length?t("Dealt without {names}",{names:K(f)}):"",Hr(o)],L=[h.name,n].filter(Boolean).join(" · ");return dn({title:L,notes:k,arePaused:v},[m?d:mn(h,v),Os(o)?Kt(e,r,o.players,""):d,Xo(h,f,l),l?d:[rt(e,r),ln(r)]])}function Xl(e,o){let s=o.flatMap(a=>a.type==="ruling_made"&&a.game_id===e?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var Os=({players:e})=>e.every(({rank:o})=>o!==null),qr=e=>Os(e)?e.players.toSorted((o,n)=>(o.rank??0)-(n.rank??0)).map(({rank:o,username:n})=>`${re(o??0)} ${n}`).join(", "):K(e.usernames),Hr=({correction_reason:e})=>e?t("Corrected: {reason}",{reason:e}):"";function zr(e,{finished:o,stage:n,lastStage:s}){if(!o.length&&s<2)return d;let a=l=>i`<a
      href="${pe(e)}/organise?stage=${l}"
      aria-current=${l===n?"page":d}
      >${lt(e,l)}</a
    >`,r=l=>i`
    <div class="row wrapping">
      <a class="lines" href="/games/${l.game_id}">
        <b>${jr(l)}</b><small>${qr(l)}</small
        ><small>${Hr(l)}</small>
      </a>
      ${Os(l)?Kt(e,l.game_id,l.players):d}
      ${rt(e,l.game_id,"small")}
    </div>
  `,c=Array.from({length:s},(l,p)=>p+1),m=l=>{let p=fe(e,l.stage,l.round);return le(p,ue(p,_(l.tables,r,t("No game was played."))))};return i`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${t("Stages")}>${c.map(a)}</nav>`:d}
      ${o.length?o.map(m):i`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function ed({params:e,query:o,signal:n,isReload:s}){let a={tournament_id:e.id},r=await u("GET /v1/tournaments/{tournament_id}",a);if(!w())return de(401);if(!$t(r))return de(403,t("Only its organiser can do that."));let c=t("Organising {name}",{name:r.name});if(Cr(r,n),!be(r))return{title:c,view:()=>td(r)};s||Ss();let[m,l,p,h,f,v,S,k]=await Promise.all([X(),M("GET /v1/tournaments/{tournament_id}/members",a),M("GET /v1/tournaments/{tournament_id}/invitations",a),fo(r),Yr(r,Number(o.get("stage"))),Ke(r),go(r.id),r.takes_entries?It(St(r)):null]),L=m.find(({key:oe})=>oe===r.title),D=r.finished_at!==null,te=r.status==="registering",O=()=>Zo(r,L,p),F=()=>i`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${vo(S,a)}
  `;return{title:c,view:()=>i`
      ${ot(r,Jr(r))}
      <div class="columns">
        <div class="stack">
          ${Lr(r,l,h,f.running)}
          ${te?B(t("Bring players in"),O()):d}
          ${te?k?.():d} ${Ur(r,f,v)}
          ${B(t("Message all"),[Wo(r),Et(v)])}
          ${zr(r,f)}
        </div>
        <div class="stack">
          ${Dr(r,l)}
          ${te&&l.length?ue(t("Seeds"),Wr(r,l)):d}
          ${te||D?d:ue(t("Bring players in"),O())}
          ${te?d:k?.()}
          ${ue(t("Co-organisers"),Vo(r))}
          ${ue(t("Post to a chat"),F())}
          ${et(r)?ue(D?t("Handover"):t("Hand over or cancel"),Vr(r)):d}
        </div>
      </div>
    `}}var Jr=e=>i`<a class="button" href="${pe(e)}/settings"
    >${J("settings")}${t("Settings")}</a
  >`,td=e=>i`
  <div class="narrow stack">
    ${ot(e,Jr(e))} ${xt()} ${Vr(e)}
  </div>
`;function Vr(e){let o={title:t("Cancel this tournament?"),text:t("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:t("Cancel the tournament")},n=$(()=>u("DELETE /v1/tournaments/{tournament_id}",{tournament_id:e.id}));return i`<div class="actions">
    ${Ko(e)}
    ${e.finished_at?d:g(o.yes,()=>x(o,n))}
  </div>`}async function od(e){let o=Je(e),n={search:o||void 0},[s,a,r]=await Promise.all([X(),A("GET /v1/tournaments",n),w()?M("GET /v1/tournaments",{...n,mine:!0}):[]]);Oe(e.signal),r.sort((p,h)=>Number(Ae(p))-Number(Ae(h)));let c=()=>a.items.filter(({id:p})=>!r.some(h=>h.id===p)),m=p=>i`
    <a class="row" href="/tournaments/${p.id}">
      ${ro(p.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${p.name}</bdi></b>
        <small>${fn(p,s)}</small>
        <small class="told">${nd(p)}</small>
      </span>
      ${Un(p)?i`<span class="pill bright">${Un(p)}</span>`:d}
    </a>
  `,l=o?t("No tournament has “{search}” in its name.",{search:o}):we()?jo:t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        ${we()?d:i`<a class="button primary" href="/tournaments/new">${J("plus")}${t("New tournament")}</a>`}
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${Ve(!r.length&&!a.items.length&&l)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${_(r,m,"")}`:d}
      ${r.length&&c().length?i`<h2>${t("Others")}</h2>`:d}
      ${c().length?_(c(),m,""):d} ${j(a)}
    `}}function nd(e){let{status:o,progress:n,starts_at:s,winners:a,access:r}=e;return o==="cancelled"?t("Called off"):o==="finished"?t("Won by {names}",{names:$e(a)}):n?fe(e,n.stage,n.round||1):s?t("Starts on {time}",{time:R(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var ge=2e3,Xt=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function gn({stages:e,league:o},n){let[s,a]=[e[n],n===e.length-1];return mt(e,n)?t("The final is one game, and its winner takes the title."):Z(o?rd(s,o):sd(s,a),!a&&ad(s),s.format!=="knockout"&&un(s),s.duplicate&&Xt)}function sd({format:e,table_size:o,rounds:n,group_size:s,advance_per_table:a},r){return e==="swiss"?n?y("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",n,{size:o}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:o}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:o}):t("Everyone meets everyone else, at tables of {size}.",{size:o}):r?y("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:o}):y("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:o})}function ad({format:e,advance:o}){return e==="knockout"?o&&y("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",o):o?y("The best player goes on.","The best {count} go on.",o):t("Everyone goes on.")}var rd=({group_size:e,table_size:o},{promoted:n,seasons:s,break_seconds:a})=>Z(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:o}),n&&y("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",n),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:je(a)}),s&&y("It ends after {count} season.","It ends after {count} seasons.",s)),vn=({clock:e,round_seconds:o,break_seconds:n,review_pairings:s})=>Z(t("Each player has {clock}.",{clock:gt(e)}),o&&t("A game that is still going after {time} is decided as it stands.",{time:je(o)}),s?t("An organiser starts each round."):n?t("Each round starts by itself, after a break of {time}.",{time:je(n)}):t("Each round starts by itself, as soon as the last is over."));var id=32,cd=3,Qr=(e,o,n)=>e.map((s,a)=>{if(n)return ud(s,o);let r=o;if(s.format==="knockout"){let c=a===e.length-1,m=ld(s,r,c);o=m.pop()??r;let l=m.map(p=>Is(p,s));return Z(...l,!c&&md(m))||Kr(r)}return o=Math.min(r,s.advance??r),r<2?Kr(r):s.format==="swiss"?dd(s,r):pd(s,r)}),Kr=e=>y("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e),md=e=>e.length>1&&y("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",e.length,{places:e[1]});function Zr(e,o){let n=Math.min(Math.ceil(e/o),Math.floor(e/2)),s=Math.min(e,n*o);return Array.from({length:n},(a,r)=>Math.ceil((s-r)/n))}var Is=(e,{table_size:o})=>Z(y("{players} play at {count} table.","{players} play at {count} tables.",Zr(e,o).length,{players:e}),o===2&&e%2&&t("One of them has a bye."));function ld({table_size:e,advance:o,advance_per_table:n},s,a){let r=[s];for(;s>(o??1);){let c=Zr(s,e),m=a&&s<=e;for(let l of c)s-=l-Math.min(n,l-1);if(r.push(s=Math.max(s,o??1)),m||!a&&!o)break}return r}function dd(e,o){let n=Math.ceil(Math.log(o)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return Is(o,e);let s=Math.max(cd,n);return Z(Is(o,e),y("There is {count} round.","There are {count} rounds.",s))}function pd({group_size:e},o){let n=Math.min(Math.ceil(o/(e??id)),Math.floor(o/2));return y("{players} play in {count} group.","{players} play in {count} groups.",n,{players:o})}function ud({group_size:e},o){let n=e??o,s=Math.floor(o/n)+ +(o%n>=Math.max(2,n/2));return y("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:o})}var Es=e=>Array.from({length:e},(o,n)=>e-1-n),_e=(e,o,n={})=>({format:e,table_size:o,points:Es(o),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...n}),eo={league:null,clock:{bank_seconds:I,increment_seconds:12*V,max_seconds:I},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:ge,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},wn=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...eo,stages:[_e("swiss",4,{rounds:3,advance:4}),_e("knockout",4)],clock:{bank_seconds:5*z,increment_seconds:30,max_seconds:5*z},round_seconds:45*z,break_seconds:2*z}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...eo,stages:[_e("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...eo,stages:[_e("round_robin",2,{group_size:4,advance:8}),_e("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...eo,stages:[_e("knockout",4,{advance:16}),_e("knockout",4,{advance:4}),_e("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...eo,stages:[_e("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:I,seasons:null}}}];var yn=366*I,Xr=(e,o)=>Array.from({length:o-e+1},(n,s)=>e+s);function ei(e,{index:o,isLast:n,isLeague:s,mostSeats:a,arriving:r}){let{format:c,table_size:m}=e,l=(v,S,k)=>b(v,`stages.${o}.${S}`,{type:"number",value:e[S],optional:!0,...k}),p=Xr(2,Math.max(a,m)).map(v=>W(v,y("{count} player","{count} players",v))),h=Xr(1,m-1).map(v=>W(v,y("The winner","The best {count}",v))),f=c==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?d:q(t("Format"),`stages.${o}.format`,Object.entries(pn),{value:c})}
      ${q(t("Table size"),`stages.${o}.table_size`,p,{value:m})}
      ${c==="swiss"?l(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):d}
      ${s?l(t("Division size"),"group_size",{min:2,max:20,optional:!1}):d}
      ${c==="round_robin"&&!s?l(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):d}
      ${c==="knockout"&&m>2?q(t("From each table"),`stages.${o}.advance_per_table`,h,{value:e.advance_per_table}):d}
      ${n?d:l(t("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function ti({points:e,duplicate:o},n){let s=(r,c)=>b(t("Points for {place}",{place:re(c+1)}),`stages.${n}.points.${c}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=Z(Xt,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${le(e.length,e.map(s))}</div>
        ${E(t("Duplicate play"),`stages.${n}.duplicate`,{on:o,hint:a})}
      </div>
    </details>
  `}function oi(e,o,{format:n,table_size:s,points:a}){let r=c=>e.number(`stages.${o}.${c}`);return _e(n,s,{points:n==="knockout"?a:a.map((c,m)=>r(`points.${m}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(ge,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${o}.duplicate`)})}function ni(e,o,n){let s=n.text(`stages.${o}.format`),a=n.number(`stages.${o}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:Es(a)})}function $n(e){let o=e.flatMap(({points:n},s)=>{let a=(c,m)=>c>n[m-1]||m===n.length-1&&c===n[0],r=n.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(o.length)throw new Q({status:422,faults:Object.fromEntries(o)})}var si=(e,o)=>i`
  <div class="pair">
    ${b(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(o/2),hint:t("From each division.")})}
    ${b(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${se(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[I,V,z],min:0,max:yn})}
`,ai=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var dt={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>Ee(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":ks(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>ks(e.margin)}};function ri(e){let{decided_by:o,games:n,seed:s}=e;if(!o||!n)return"";if(o==="seed")return t("tie-break: seed {seed}",{seed:s});let a=dt[o].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[o]}function ii({tie_breaks:e,league:o},n,s){if(n.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>dt[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${un(n)}
      ${n.table_size>2?t("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${n.duplicate?Xt:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:c})=>i`<li><b>${r}</b><br />${c}</li>`)}
    </ol>
    ${s&&!o?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:d}
  `}var hd=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),ke=(e,o)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${o}</div>
  </details>`;function ci(e){if(!e)return"";let o=new Date(e);return new Date(o.getTime()-o.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var bn=({starts_at:e,check_in_seconds:o})=>[b(t("Start time"),"starts_at",{type:"datetime-local",value:ci(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),se(t("Check-in before the start"),"check_in_seconds",{value:o||null,units:[z,V,I],min:0,max:7*I,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function _n(e,{starts_at:o}){let n=e.text("starts_at");return{starts_at:n===ci(o)?o:n?new Date(n).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var to=({max_players:e,access:o,late_entry:n,allow_bots:s,league:a})=>[b(t("Most players"),"max_players",{type:"number",value:e<ge?e:null,min:2,max:ge,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),E(t("By invitation only"),"invitation",{on:o==="invitation"}),a?d:E(t("Allow late entries"),"late_entry",{on:n,hint:t("Only into a first stage that is Swiss, before its last round.")}),E(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],kn=(e,{league:o,late_entry:n})=>({max_players:e.number("max_players")||ge,access:e.isOn("invitation")?"invitation":"open",late_entry:o?n:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),Tn=e=>[mo(e.clock,hd),se(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[z,V,I],min:z,max:yn,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),se(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[z,V,I],min:0,max:yn,optional:!0}),E(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),E(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),E(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],Ct=e=>({clock:lo(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function xn(){return(await Promise.all([!0,!1].map(o=>u("GET /v1/ladders",{order:"active",mine:o})))).flatMap(({items:o})=>o)}function Sn({tie_breaks:e,seeding_ladder_id:o},n){let s=new Map([W("",t("By lot")),...n.map(({id:r,name:c})=>W(r,c))]);o&&!s.has(o)&&s.set(o,t("The ladder that was chosen"));let a=Object.entries(dt).map(([r,{name:c}])=>W(r,c));return[q(t("Seeding"),"seeding_ladder_id",[...s],{value:o??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,c)=>q(t("{place} tie-break",{place:re(c+1)}),"tie_breaks",[...a,W("",t("None"))],{value:e[c]??""})),i`<ul class="plain">
      ${Object.values(dt).map(({name:r,meaning:c})=>i`<li>
            <small><b>${r}</b><br />${c}</small>
          </li>`)}
    </ul>`]}var On=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var fd=8,pt=class{constructor(o,n){this.settings=o,this.shown=structuredClone(o.stages),this.firstGuess=n,this.typed={...o,players:n}}stagesIn=o=>({stages:this.shown.map((n,s)=>oi(o,s,n)),league:this.settings.league&&ai(o)});follow=()=>{let o=document.querySelector("form");this.shown.forEach((a,r)=>ni(a,r,new Dn(o))),Mt();let n=new Dn(o),s=Math.min(ge,Math.max(2,Math.floor(n.number("players"))));this.typed={...this.settings,...this.stagesIn(n),...Ct(n),players:s},Re()};#e(o){this.shown=o,Mt(),this.follow()}fields(o){let{shown:n,typed:s}=this,{league:a}=this.settings,r=(m,l)=>{let p=l+1,h=s.stages.slice(0,l).map(({advance:k})=>k??ge),f={index:l,isLast:p===n.length,isLeague:!!a,mostSeats:o,arriving:Math.min(ge,...h)},v=()=>this.#e(n.filter(k=>k!==m)),S=a?t("Each season"):t("Stage {number}",{number:p});return i`
        <div class="stage" role="group" aria-label=${S}>
          <div class="heading">
            <h3>${S}</h3>
            ${n.length>1?g(t("Remove"),v,{kind:"quiet small",label:t("Remove stage {number}",{number:p})}):d}
          </div>
          ${ei(m,f)}
          ${a?si(a,s.stages[0].group_size??0):d}
          ${m.format==="knockout"?d:ti(m,l)}
        </div>
      `},c=()=>this.#e([...n,_e("knockout",n[0].table_size)]);return i`
      ${ht(n,m=>m,r)}
      ${a||n.length===fd?d:g(t("Add a stage"),c,{icon:"plus"})}
    `}preview(){let{stages:o,league:n,players:s}=this.typed,a=(r,c)=>i`<li>${gn(this.typed,c)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${b(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:ge,optional:!0})}
        <ol class="stage-list">
          ${Qr(o,s,!!n).map(a)}
        </ol>
        <p>${vn(this.typed)}</p>
      </section>
    `}};async function gd(){if(we())return Uo();let e=w()?.guest??!0?vd:await wd();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var vd=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${ne("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function wd(){let[e,o]=await Promise.all([X(),xn()]),n=new io(e,null),s=new pt(wn[0].settings,wn[0].players),a=({name:m,hint:l,settings:p,players:h})=>{let f=()=>{s=new pt(p,h),Mt()};return i`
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
      <legend>${t("Begin from")}</legend>
      ${wn.map(a)}
    </fieldset>
    ${le(s,s.preview())}
    <div>
      ${ke(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(n.title.max_players))}
      ${ke(t("Start and sign-up"),[bn(s.settings),to(s.settings)])}
      ${ke(t("Clock and rounds"),le(s,Tn(s.settings)))}
      ${ke(t("Seeding and tie-breaks"),Sn(s.settings,o))}
      ${ke(t("Map and rules"),n.optionFields("ladder_presets"))}
    </div>
  `,c=async m=>{let l={...Me(m),...s.stagesIn(m),..._n(m,s.settings),...kn(m,s.settings),...Ct(m),...On(m),title:n.title.key,options:ze(n.title,m)};$n(l.stages);let p=await u("POST /v1/tournaments",{},l);await Yo(p)};return()=>i`<div @input=${()=>s.follow()}>
      ${T(r(),t("Create tournament"),c,{kind:"card"})}
    </div>`}var yd=12;async function $d({params:e}){let o=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!hn(o))return Le(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[n,s]=await Promise.all([X(),xn()]),a=n.find(({key:c})=>c===o.title),r=Ae(o)||!a?bd(o):_d(o,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${o.id}"><bdi>${o.name}</bdi></a>
        </header>
        ${le(o,r())}
      </div>
    `}}var bd=e=>()=>T(mi(e),t("Save settings"),o=>li(e,As(Me(o),e)),{kind:"card"}),mi=({name:e,description:o,chat:n,private:s})=>We({name:e,description:o,chat:n,private:s});function _d(e,o,n){let{league:s,member_count:a}=e,r=e.status!=="registering",c=r&&!s?null:new pt(e,a>1?a:yd),m=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),l=()=>i`
    ${r?i`<p class="note">${m}</p>`:d} ${mi(e)}
    ${c?.preview()}
    <div>
      ${c&&ke(s?t("Divisions and seasons"):t("Stages"),c.fields(o.max_players))}
      ${r?ke(t("Late sign-up"),to(e)):ke(t("Start and sign-up"),[bn(e),to(e)])}
      ${ke(t("Clock and rounds"),Tn(e))}
      ${r?d:ke(t("Seeding and tie-breaks"),Sn(e,n))}
      ${ke(t("Map and rules"),co(o,e.options))}
    </div>
  `,p=h=>{let f={...Me(h),...c?.stagesIn(h),...kn(h,e),...Ct(h),...!r&&{..._n(h,e),...On(h)}};$n(f.stages??[]);let v=As(ze(o,h),e.options);return li(e,{...As(f,e),...Object.keys(v).length&&{options:v}})};return()=>i`<div @input=${c?.follow}>
      ${T(l(),t("Save settings"),p,{kind:"card"})}
    </div>`}function As(e,o){let n=([s,a])=>JSON.stringify(a)!==JSON.stringify(o[s]);return Object.fromEntries(Object.entries(e).filter(n))}async function li({id:e},o){if(!Object.keys(o).length)return U(t("You changed nothing, so nothing was saved."));await u("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},o),U(t("Saved.")),await P(`/tournaments/${e}`)}function di(e,o){let{stages:n,league:s,organiser_id:a,organiser_username:r,co_organisers:c,starts_at:m}=e,l=o.find(({key:f})=>f===e.title),h=$e([...a&&r?[{account_id:a,username:r}]:[],...c]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${n.map((f,v)=>i`<li>${gn(e,v)}</li>`)}
        </ol>
        <p>${vn(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${ye([...h?[[t("Organised by"),h]]:[],...m?[[t("Start time"),R(m)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...l?so(l,e.options):[]])}
    </details>
  `}function pi({id:e,name:o,private:n}){if(n)return d;let s=`${location.origin}/tournaments/${e}`,a=()=>navigator.share({title:o,url:s}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${Be(t("Link to this tournament"),s)}
    ${"share"in navigator?g(t("Share"),a):d}
  `}var In=0,Ze=({progress:e})=>Array.from({length:e?.stage??0},(o,n)=>n+1),Bt=(e,o)=>o.find(n=>String(n)===e.get("stage"))??o[o.length-1];function Lt(e,o,n,s){let a=m=>m===In?t("Overall"):Br(e,m),r=m=>P(`?${new URLSearchParams({view:o,stage:m})}`),c=n.map(m=>W(m,a(m)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${n.length>1?i`<div class="chooser">${le(o,q(e.league?t("Season"):t("Stage"),"stage",c,{value:s,onChange:r}))}</div>`:d}
  `}var[ui,Rs]=[50,200],ee=ui,hi=()=>ee=ui;function fi(){return ee=1/0,G()}function Ie(e){let o=()=>(ee+=Rs,G());return e?g(t("Show more"),o,{kind:"quiet"}):d}async function Ye(e,o,n=()=>!1){let s=[];for(let a;a!==null&&!n(s);){let r=await u(e,{limit:Rs,...o,after:a});s.push(...r.items),a=r.next}return s}var En=(e,o)=>Ye(e,{...o,limit:Math.min(Rs,ee+1)},({length:n})=>n>ee),An=({id:e},o)=>Ye("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:o});async function Rn({id:e},o,n){let s={tournament_id:e,stage:o,after:`${o}-${n-1}`,limit:1},{items:a,next:r}=await u("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var oo=e=>[...new Set(e.map(({group:o})=>o))].sort((o,n)=>o-n).map(o=>[o,e.filter(({group:n})=>n===o)]);var Pn=({players:e})=>e.some(ae),Ps=e=>!e.sealed||Pn(e),Cn=({tables:e})=>[...e.filter(Pn),...e.filter(o=>!Pn(o))],Nn=({absent:e,rank:o})=>e?t("absent"):o?re(o):"";function Bn(e,{group:o,hasPoints:n,wentOn:s}){let{number:a,players:r,unseated:c,correction_reason:m}=e,l=t("Table {number}",{number:a}),p=r.every(({rank:f,points:v})=>f===null&&v!==null),h=f=>i`
    <li class=${ae(f)?"mine":d}>
      ${Nn(f)?i`<small>${Nn(f)}</small>`:d}
      <span class="sitter">${it(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${J("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:d}
      ${n&&f.points!==null?i`<b>${gi(f.points)}</b>`:d}
    </li>
  `;return i`
    <section class="card seating" aria-label=${l}>
      <div class="heading">
        <h3>${l} ${o?i`<small>${o}</small>`:d}</h3>
        ${kd(e)}
      </div>
      <ol>
        ${[...r].sort((f,v)=>(f.rank??0)-(v.rank??0)).map(h)}
      </ol>
      ${c.length?i`<small>${t("Dealt again without {names}.",{names:$e(c)})}</small>`:d}
      ${p?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:d}
      ${m?i`<small>${t("Corrected by an organiser:")} <bdi>${m}</bdi></small>`:d}
    </section>
  `}var gi=e=>y("{points} pt","{points} pts",e,{points:Ee(e)});function kd(e){if(!Ps(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let o=e.finished?t("See the game"):Pn(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${o}</a>`}function Ln({byes:e,bye_points:o,format:n}){if(!e.length)return d;let s=n==="knockout"?d:i`<b>${gi(o)}</b>`;return i`
    <section class="card seating">
      <h3>${y("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${ae(a)?"mine":d}><span class="sitter">${it(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var Ns=e=>Ze(e).filter(o=>ct(e,o).format==="knockout");async function vi(e){let o=Ns(e),n=(await Promise.all(o.map(a=>An(e,a)))).flat(),s=(a,r)=>{let c=Td(n[r+1]),m=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${m?t("Final"):fe(e,a.stage,a.round)}</h2>
        ${Cn(a).slice(0,ee).map(l=>Bn(l,{wentOn:c}))}
        ${Ln(a)}
      </div>
    `};return{file:o.length>1?"rounds.csv":`rounds.csv?stage=${o[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${n.map(s)}
      </div>
      ${Ie(n.some(({tables:a})=>a.length>ee))}
    `}}var Td=e=>new Set([...(e?.byes??[]).map(({account_id:o})=>o),...(e?.tables??[]).flatMap(({players:o,unseated:n})=>[...o.map(({counts_for:s})=>s),...n.map(({account_id:s})=>s)])]);var xd=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),Sd=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function wi(e,o){let n=Ze(e).filter(f=>ct(e,f).format!=="knockout"),s=Bt(o,n),[a,r]=await Promise.all([Ye("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),An(e,s)]),c=r.map(Od),m=ct(e,s).format==="round_robin",l=oo(a),p=oo(l.flatMap(([,f])=>f).slice(0,ee)),h=([f,v],S)=>{let[,k]=l[S],L=l.length>1?Pt(e,f):"",D=m?k.map(te=>Id(te,c)):Ad(c,k);return i`${L?i`<h3>${L}</h3>`:d}
    ${Rd(L||t("Cross table"),v,D)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${Lt(e,"cross-table",n,s)}
      <p class="faint">${m?xd:Sd}</p>
      ${p.map(h)} ${Ie(a.length>ee)}
    `}}var Od=e=>({round:e,sittings:new Map(e.tables.flatMap(o=>o.players.map(n=>[n.counts_for,{table:o,own:n}])))}),yi=(e,o)=>Ps(e)?i`<a href="/games/${e.game_id}">${o}</a>`:o,Id=(e,o)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:n=>n===e?i`<span class="faint" aria-hidden="true">×</span>`:o.map(({sittings:s})=>{let[a,r]=[n,e].map(({account_id:c})=>s.get(c));return a&&a.table===r?.table?yi(a.table,Ed(a.own,r.own)):d})});function Ed(e,o){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let n=Number(o.absent)-Number(e.absent)||(o.rank??0)-(e.rank??0);return n>0?i`<b>${H("won, in one letter","W")}</b>`:n<0?i`<span class="lost">${H("lost, in one letter","L")}</span>`:H("drew, in one letter","D")}function Ad(e,o){let n=new Map(o.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let c=v=>v.some(S=>S.account_id===r),m=a.get(r);if(c(s.byes))return`${t("Bye")} · ${Ee(s.bye_points)}`;if(!m)return s.tables.some(({unseated:v})=>c(v))?t("absent"):"–";let{table:l,own:p}=m,h=l.players.filter(v=>v!==p).map(({counts_for:v})=>n.get(v)),f=p.points===null?t("In play"):[Nn(p),Ee(p.points)].filter(Boolean).join(" · ");return i`${yi(l,f)}<small
          >${t("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function Rd(e,o,n){let s=a=>i`
    <tr class=${ae(a)?"mine":d}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${it(a)}</span>
      </th>
      <td><b>${Ee(a.points)}</b></td>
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
  `}var Pd={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function bi(e,o){let{your_game_id:n}=e,[s,...a]=Ae(e)?[Nd(e,o)]:ua(e)?Cd(e,o):Ld(e);return n&&a.unshift(i`<a class="button primary" href="/games/${n}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||d}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:d}
  `}function Nd({status:e,winners:o},{line:n}){return e!=="finished"||!n?"":o.some(ae)?t("You won. Well played!"):t("You came {place}.",{place:re(n.position)})}function Cd(e,o){let n=()=>u("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=o.queuePlace&&t("You are {place} on the waiting list.",{place:re(o.queuePlace)});if(ha(e))return[Z(s,t("Check in before the start, or it starts without you.")),C(t("Check in"),n,{kind:"primary"}),$i(e)];if(o.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[Z(s||Bd(e,o),a),$i(e)]}function Bd({progress:e,league:o,your_game_id:n},{line:s,hasBye:a,isSeated:r}){return e?n?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&o?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function Ld(e){let{id:o,you:n,access:s,takes_entries:a,league:r,member_count:c,max_players:m}=e,l={tournament_id:o},p=O=>C(O,()=>u("POST /v1/tournaments/{tournament_id}/join",l),{kind:"primary"}),h=c>=m;if(n?.status==="invited"){let O=()=>u("POST /v1/tournaments/{tournament_id}/leave",{...l,if_status:"invited"}).then(()=>At(e)),F=(h||!a)&&t("If you accept, you go on the waiting list.");return[Z(t("You are invited."),F),p(t("Accept")),C(t("Decline"),O)]}let f=n?.left_reason,v=f?Pd[f]:"",S=n?.has_a_place&&!r;if(f==="replaced"||n?.status==="removed"&&!Qe(e))return[v];if(!a&&!S)return[Z(v,t("Sign-up has closed."))];let L=s==="open"||f&&f!=="asked"||Qe(e),D=w();if(!D||D.guest)return[L?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${ne("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${ne("/sign-in")}>${t("Sign in")}</a>`];if(!L)return[Z(v,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:D.username}))];if(S)return[Z(v,t("You can rejoin, and your results stand.")),p(t("Rejoin"))];let te=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[Z(v,e.progress&&te),p(h?t("Join the waiting list"):H("a tournament","Join"))]}function $i(e){let{id:o,you:n,your_game_id:s,progress:a,access:r,waiting_count:c}=e,m=$(p=>u("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:o,if_status:n?.status==="waiting"?"waiting":"active",after_this_game:!s||p.isOn("after_this_game")}).then(()=>At(e))),l={title:t("Withdraw from this tournament?"),text:Z(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),c&&n?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!Qe(e)&&t("You will need a new invitation to return.")),fields:s?E(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:H("from a tournament","Withdraw")};return g(H("from a tournament","Withdraw"),()=>x(l,m),{kind:"quiet"})}var Fn=500,Cs={id:"",stretches:new Map};async function _i(e){let o=[];for(let r=Math.floor(e.last_feed_seq/Fn);r>=0&&o.length<=ee;r--)o.push(...await Fd(e,r));let n=o.slice(0,ee),s=o.length>n.length,a=r=>{let c=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${ki(e,r)}</span>
          ${c?i`<span class="said quoted" dir="auto" .textContent=${c}></span>`:d}
          <small
            >${R(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:d}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${_(n.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${Ie(s)}
    `}}async function Fd(e,o){Cs.id!==e.id&&(Cs={id:e.id,stretches:new Map});let{stretches:n}=Cs,s=n.get(o);if(s)return s;let a={tournament_id:e.id,after:String(o*Fn),limit:Fn},{items:r}=await u("GET /v1/tournaments/{tournament_id}/feed",a),c=r.filter(m=>ki(e,m)).reverse();return r.length===Fn&&n.set(o,c),c}function ki(e,o){let n=$e(o.players);switch(o.type){case"announced":case"ruling_made":return Go(o);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:n});case"member_left":return Md(o.data.reason,n);case"settings_changed":return Gd(o.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:fe(e,o.data.stage,o.data.round)});case"round_finished":return t("{round} ended.",{round:fe(e,o.data.stage,o.data.round)});case"stage_finished":return o.data.is_a_season&&t("Season {number} was won by {names}.",{number:o.data.stage,names:n});case"tournament_finished":return y("The winner is {names}.","The winners are {names}.",o.players.length,{names:n});case"tournament_cancelled":return t("The tournament was called off.")}}var Md=(e,o)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:o}),not_checked_in:t("{names} did not check in.",{names:o}),removed:t("{names} was removed.",{names:o}),replaced:t("{names} was replaced.",{names:o})})[e]??t("{names} withdrew.",{names:o});function Gd(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}function Mn(e,o,n,s,a=""){let r=`/v1/tournaments/${e.id}/${o}`,c=l=>{l.preventDefault();let p=`GET ${r}`;zs(l,()=>Se(Ne(p,{}),n))},m=e.private?c:null;return i`<a class=${a} href=${r} download=${n} @click=${m}>${s}</a>`}var Bs={basis:"",part:{}};async function Ti(e){let{you:o,progress:n,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,c=JSON.stringify([o,n,s,r,n?.round_running||a]);return c!==Bs.basis&&(Bs={basis:c,part:await Dd(e)}),Bs.part}async function Dd(e){let{id:o,you:n,progress:s,your_game_id:a}=e,r={tournament_id:o},c=p=>p.some(ae);if(n?.status==="waiting")return{queuePlace:(await Ye("GET /v1/tournaments/{tournament_id}/members",r,c)).filter(({status:h})=>h==="waiting").findIndex(ae)+1};if(!s||!n?.has_a_place||a)return{};let[m,l]=await Promise.all([Ye("GET /v1/tournaments/{tournament_id}/standings",r,c),s.round_running?Rn(e,s.stage,s.round):null]);return{line:m.find(ae),hasBye:l?.round?.byes.some(ae),isSeated:l?.round?.tables.some(({players:p})=>c(p))}}function xi(e){let{status:o,progress:n,starts_at:s}=e,[a,r]=Wd(e),c=n?n.round_deadline??n.next_round_at:s,m=c&&!Ae(e)&&ft(c)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?J("trophy"):d} ${a}</h2>
      ${m?i`<span class="pill">${Ue(c)}</span>`:d}
    </div>
    <p>
      ${r}
      ${m?Mn(e,"calendar.ics","tournament.ics",t("Add to calendar")):d}
    </p>
  `}function Wd(e){let{status:o,progress:n,winners:s,finished_at:a}=e;if(a){let p={date:Y(a)};return o==="cancelled"?[t("Called off"),t("It was called off on {date}.",p)]:[t("Won by {names}",{names:$e(s)}),t("It ended on {date}.",p)]}if(!n)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),Yd(e)];let{stage:r,round:c,rounds:m,round_deadline:l}=n;return n.round_running?[m?t("Round {round} of {rounds}",{round:c,rounds:m}):fe(e,r,c),l?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:R(l)}):t("The round ends when its last game does.")]:[jd(e,n),Ud(e,n)]}function Yd(e){let{starts_at:o,check_in_seconds:n,check_in_open:s,member_count:a,max_players:r,waiting_count:c}=e,m=o&&new Date(Date.parse(o)-1e3*n).toISOString();return Z(r<ge&&y("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),c&&y("{count} player waits for a place.","{count} players wait for a place.",c),o&&t("It starts on {time}, in your time zone.",{time:R(o)}),!o&&(Qe(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),m&&n&&!s&&t("Players must check in, from {time}.",{time:R(m)}))}function jd(e,{stage:o,round:n,stage_finished:s}){return!n&&!s?t("About to begin"):t("{round} is over",{round:s?lt(e,o):fe(e,o,n)})}function Ud(e,{next_round_at:o,next_round_paired:n,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:$e(e.winners)});return o?Z(r,a?t("The next season starts on {time}.",{time:R(o)}):t("The next round starts on {time}.",{time:R(o)})):!n||!e.review_pairings?Z(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):Z(r,Qe(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var qd={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function Si({id:e,progress:o,check_in_open:n}){let s=await En("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,ee),r=c=>{let m=[ae(c)&&t("you"),c.bot_level&&t("a house bot"),c.seed&&t("seed {seed}",{seed:c.seed}),c.status==="waiting"&&t("on the waiting list"),c.left_reason&&qd[c.left_reason]];return i`
      <a class="row" href=${xe(c.username)}>
        <span class="lines"
          ><b><bdi>${c.username}</bdi></b
          ><small>${m.filter(Boolean).join(", ")}</small></span
        >
        ${n&&c.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:d}
      </a>
    `};return{file:o?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${_(a,r,t("Nobody has joined yet."))} ${Ie(s.length>a.length)}
    `}}var Hd=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function Oi(e,o){let n=Ze(e),s=Bt(o,n),a=s===e.progress?.stage?e.progress.round:0,r=Number(o.get("round")?.match(/^\d{1,3}$/))||a||1,{round:c,hasNext:m}=await Rn(e,s,r),l=!e.league&&mt(e.stages,s-1),p=(h,f,v)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${v}
      >${J(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${Lt(e,"rounds",n,s)}
      <div class="heading">
        <h2>${l?t("Final"):t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?p(r-1,"chevron-left",t("Previous round")):d}
          ${m?p(r+1,"chevron-right",t("Next round")):d}
        </div>
      </div>
      ${c?zd(e,c):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function zd(e,o){let{tables:n,format:s}=o,a=Nt(e,n),r=c=>Bn(c,{group:a(c),hasPoints:s!=="knockout"});return i`
    ${n.some(({sealed:c})=>c)?i`<p class="note">${Hd}</p>`:d}
    <div class="seatings">${Cn(o).slice(0,ee).map(r)} ${Ln(o)}</div>
    ${Ie(n.length>ee)}
  `}var Ii="GET /v1/tournaments/{tournament_id}/standings",Jd={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},Vd={left:t("withdrawn"),removed:t("removed")};async function Ai(e,o){let{id:n,league:s,status:a}=e,r=Ze(e),c=!s&&r.length>1?[In]:[],m=a==="finished"?[...r,...c]:[...c,...r],l=Bt(o,m),p=l===In?null:ct(e,l),h={tournament_id:n,stage:l||void 0},f=p?.format==="round_robin"&&!s,v=await(f?Ye(Ii,h):En(Ii,h));f&&v.sort((D,te)=>D.group-te.group);let S=!!p&&v.some(({group:D})=>D>1),k=v.slice(0,ee),L=([D,te])=>i`
    <h3>${Pt(e,D)}</h3>
    ${Ei(e,p,te,Pt(e,D))}
  `;return{file:l?`standings.csv?stage=${l}`:"standings.csv",view:()=>i`
      ${Lt(e,"standings",m,l)}
      ${S?oo(k).map(L):Ei(e,p,k)}
      ${Ie(v.length>k.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${p?ii(e,p,S):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Ei(e,o,n,s){let a=o&&o.format!=="knockout",r=a?e.tie_breaks.map(m=>dt[m]):[],c=m=>i`
    <tr class=${ae(m)?"mine":d}>
      <td class="number">${s?m.group_position:m.position}</td>
      <th scope="row">
        ${it(m)} ${Kd(m,!!o)}
        <small
          >${[Vd[m.status],o&&ri(m)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${Ee(m.points)}</b></td>`:d}
      ${o?i`<td class="number">${m.wins}/${m.games}</td>`:i`<td class="number faint"><small>${lt(e,m.stage)}</small></td>`}
      ${r.map(({valueOf:l})=>i`<td class="number roomy">${l(m)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          ${a?i`<th class="number">${t("Points")}</th>`:d}
          <th class="number">${o?t("Won"):t("Reached")}</th>
          ${r.map(({name:m})=>i`<th class="number roomy">${m}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${n.map(c)}
      </tbody>
    </table>
  `}function Kd({has_won:e,fate:o},n){return e?i`<span class="pill bright">${t("winner")}</span>`:!o||!n?d:i`<span class="pill ${o==="advanced"||o==="promoted"?"gained":"faint"}"
    >${Jd[o]}</span
  >`}var[Qd,Zd]=[3e3,15e3],Ls=200;function Ri(e,o){if(o.aborted)return;let n=async()=>{if(document.hidden)return;let a=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!o.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&G()},s=setInterval(n,Xd(e)?Qd:Zd);o.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",n,{signal:o}),He.whenAnyComes(n,o)}function Xd({clock:e,progress:o,finished_at:n,member_count:s,review_pairings:a}){let r=o&&!o.round_running&&!o.next_round_at&&!(a&&o.next_round_paired);return!n&&s<=Ls&&(e.bank_seconds<=V||r)}function ep(e){let{progress:o}=e,n=Ns(e).length;return[["standings",t("Standings"),Ai,o],["rounds",t("Rounds"),Oi,o],["bracket",t("Bracket"),vi,n],["cross-table",t("Cross table"),wi,o&&o.stage>n],["players",t("Players"),Si,!0],["news",t("News"),_i,!0]].filter(([,,,a])=>a).map(([a,r,c])=>({key:a,name:r,read:c}))}async function tp({params:e,query:o,signal:n,isReload:s}){s||hi();let a=await u("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=ep(a),c=r.find(({key:S})=>S===o.get("view"))??r[0],[m,l,p,h]=await Promise.all([X(),Ti(a),c.read(a,o),Ae(a)||a.member_count>Ls?[]:Ke(a)]);Ri(a,n);let f=S=>i`<a href="?view=${S.key}" aria-current=${S===c?"page":d}
      >${S.name}</a
    >`,v=i`<div class="stack aside">
    ${pi(a)} ${di(a,m)}
  </div>`;return{title:a.name,view:()=>i`
      ${op(a,m)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${xi(a)} ${bi(a,l)} ${pr(h)}
        </section>
        ${a.progress?d:v}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${Ms(p.view)} ${np(a,p)}
        </div>
        ${a.progress?v:d}
      </div>
    `}}function op(e,o){let{id:n,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${fn(e,o)}</p>
      </div>
      ${hn(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${n}/organise"
                >${J("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${n}/settings"
                >${J("settings")}${t("Edit")}</a
              >
            </div>`:d}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:d}
  `}var np=(e,{file:o})=>i`
  <div class="actions">
    ${o?Mn(e,o,o.split("?")[0],[J("download"),t("Download as CSV")],"button small"):d}
    ${o?.startsWith("standings")&&!e.private?po(`/tournaments/${e.id}`,e.name,"small"):d}
    ${g(t("Print"),()=>fi().then(()=>print()),{kind:"small"})}
    ${uo(e)}
  </div>
`;export{zc as appsSection,Rm as askToReport,Wi as openAbout,Dc as openAdmin,Uc as openAuthorization,Hc as openDeviceApproval,rm as openGroup,Pc as openGroups,gm as openImport,km as openInvitationLink,al as openLadder,ll as openLadders,vl as openMember,Wl as openNewLadder,gd as openNewTournament,Nl as openOrganising,Fi as openRecordedGame,ka as openRecords,zi as openSetup,tp as openTournament,ed as openTournamentOrganising,$d as openTournamentSettings,od as openTournaments,Gm as safetySection};
