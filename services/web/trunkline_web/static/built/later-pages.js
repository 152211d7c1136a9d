// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$b as Ft,A as yt,Ab as ge,B as w,Ba as kt,Bb as Je,C as _e,D as Me,Da as Tt,Ea as R,Fa as W,Ga as k,H as go,Ha as q,I as h,J as vt,Ka as H,La as qe,Ma as He,Mb as Gn,N as x,Na as Ie,Nb as rt,Oa as xt,Ob as Ve,Pa as K,Pb as At,Qa as B,Qb as Ke,Ra as ze,Rb as Pt,Sb as Nt,T as $o,Tb as Rt,Ub as Ee,Va as yo,Vb as Mt,Wa as vo,Wb as Bt,X as Ue,Xb as L,Yb as Ct,Z as Y,_ as ue,aa as V,ac as _o,ba as G,bc as ko,cc as Wn,da as D,f as i,g as Cn,gb as Ln,h as m,hb as N,ib as O,ja as _t,jb as oe,k as ae,ka as ke,kb as St,l as $t,lb as z,m as wt,mb as C,o as bt,p as at,pa as U,pb as Ot,q as ho,qa as M,qb as It,ra as Oe,rb as S,sa as b,tb as Et,u as be,ua as wo,ub as T,v as fo,va as ne,vb as pe,w as de,wa as _,wb as ie,xa as re,xb as fe,y as Fn,yb as Z,z as t,za as bo,zb as Be}from"./chunk.js";async function To(){let e=await h("GET /v1/server",{}),n=_(s=>h("PATCH /v1/admin/site",{},{name:s.text("name")})),o=O(t("Name"),"name",{value:e.name});return()=>i`<section class="card">${N(o,t("Save"),n)}</section>`}var xo=[["site",t("Site"),"admin",To]];async function Js(e){if(!x())return ke(401);let n=await $o(),o=xo.filter(([,,u])=>n.admin||n[u]),{section:s=o[0]?.[0]}=e.params,[,a,,r]=o.find(([u])=>u===s)??[];if(s&&!xo.some(([u])=>u===s))return ke(404);if(!a||!r)return _t(t("Not for this account"),t("This page is for those who run the server."));let l=await r(e),c=o.map(([u,p])=>i`<a href="/admin/${u}" aria-current=${u===s?"page":m}
        >${p}</a
      >`),d=n.admin?t("Admin"):t("Moderation");return{title:a,view:()=>i`
      <div class="stack admin">
        <h1>${d}</h1>
        <nav class="tabs" aria-label=${d}>${c}</nav>
        ${l()}
      </div>
    `}}var se=e=>q(e.map(({username:n})=>`⁨${n}⁩`));function Lt(e){let{players:n}=e,o=se(n);return e.type==="announced"?t("{names} wrote to everyone:",{names:o}):{clocks_paused:t("An organiser paused the clocks of {names}.",{names:o}),clocks_resumed:t("An organiser resumed the clocks of {names}.",{names:o}),time_added:t("An organiser gave {time} more to {names}.",{names:o,time:qe(e.data.seconds??0)}),game_ended:t("An organiser ended the game of {names} on its scores.",{names:o}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:o}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:se(n.slice(0,1)),newcomer:se(n.slice(1))}),table_reseated:t("An organiser had a table dealt again for {names}.",{names:o}),result_corrected:t("An organiser corrected the result of {names}.",{names:o})}[e.data.ruling]??t("An organiser made a ruling on {names}.",{names:o})}var it=1e3,[Vs,Ks]=[2,50],Gt={id:"",through:0,notices:[]};async function Ae(e){if(!e.organiser_id)return[];let{at:n,where:o}=Z(e),{id:s,through:a,notices:r}=Gt.id===e.id?Gt:{id:e.id,through:await Zs(e),notices:[]},l=await G(`GET ${n}/feed`,{...o,after:String(a)},it),c=l.filter(d=>d.type==="announced"||d.type==="ruling_made");return Gt={id:s,through:l.at(-1)?.seq??a,notices:[...c.reverse(),...r]},Gt.notices}async function Zs(e){if("last_feed_seq"in e)return Math.max(0,e.last_feed_seq-it);let n=async a=>{let r={ladder_id:e.id,after:String(a),limit:1};return(await h("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[o,s]=[0,it];for(;await n(s);)[o,s]=[s,2*s];for(;s-o>it/2;){let a=(o+s)/2;await n(a)?o=a:s=a}return Math.max(0,s-it)}function Ze(e){let n=e.find(({type:a})=>a==="announced"),o=e.filter((a,r)=>r<Vs||a===n),s=e.filter(a=>!o.includes(a)).slice(0,Ks);return i`
    ${o.length?T(o,Yn,""):m}
    ${s.length?i`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${T(s,Yn,"")}
          </details>`:m}
  `}function So(e){let n=e.find(({type:o})=>o==="announced");return n?T([n],Yn,""):m}var Yn=e=>i`
  <div class="row">
    <span class="lines">
      <small>${xt(e.at)} · ${Lt(e)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${e.type==="announced"?e.data.text:e.data.reason}
      ></span>
    </span>
  </div>
`;function Wt(e){let{at:n,where:o}=Z(e),s=_(async r=>{let l=r.text("text").replaceAll(`\r
`,`
`);await h(`POST ${n}/announcements`,o,{text:l}),r.clear(),ue(t("Your message is sent."))}),a=St(t("It goes to every member's inbox, and anyone can read it"),"text","");return N(a,t("Send to all"),s,{button:""})}var Dn=e=>e.holds.map(n=>i`<p class="note"><span>${Xs(n,e)}</span></p>`);function Xs({reason:e,until:n},{season:o,table_size:s,member_count:a,you:r}){let l={when:n?B(n):"",number:o?.number??0};switch(e){case"ladder_paused":return t("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return t("Season {number} is nearly over, so no new game starts until it closes on {when}.",l);case"season_closing":return t("Season {number} is closing. Its last games are being scored.",l);case"too_few_members":return w("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return t("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return _e("You are on <link>vacation</link>, so you get no new game until {when}.",{...l,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return t("You resigned too many games before your opponent had moved, so you get no new one until {when}.",l);case"enough_games":return w("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return t("No new game starts for now.")}}var Oo=(e,n)=>i`
  <section class="card" aria-label=${t("Your membership")}>
    ${e.you&&Ke(e.you)?ta(e,e.you,n):[Qs(e),Dn(e)]}
  </section>
`;function Qs(e){let{id:n,you:o,access:s}=e,a=o?.status==="invited",r=s==="open"&&o?.status!=="removed";if(!a&&!r&&!ge(e))return ea(e);let l={ladder_id:n},c=()=>h("POST /v1/ladders/{ladder_id}/join",l,{}),d=()=>h("POST /v1/ladders/{ladder_id}/leave",{...l,if_status:"invited"});return x()?.guest??!0?i`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${de("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>
      </div>
    `:i`
    <p>${a?t("You are invited to this ladder."):t("You are not in this ladder.")}</p>
    <div class="actions">
      ${ne(t("Join the ladder"),c,{kind:"primary"})}
      ${a?ne(t("Decline"),d):m}
    </div>
  `}function ea({organiser_username:e,you:n}){let o=x(),s=e?i`<a href=${be(e)}><bdi>${e}</bdi></a>`:t("the organiser");if(o&&!o.guest){let a=i`<b><bdi>${o.username}</bdi></b>`;return i`<p>
      ${n?.status==="removed"?t("The organiser has removed you from this ladder."):m}
      ${_e("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${_e("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${de("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>
    </div>
  `}function ta(e,n,o){let{id:s,format:a,holds:r}=e,l={ladder_id:s,if_status:n.status},c=g=>h("POST /v1/ladders/{ladder_id}/join",l,g),d=n.status==="paused",u=O(t("Games at once"),"max_games",{type:"number",value:n.max_games,min:1,max:rt}),p=_(g=>c({max_games:g.number("max_games")})),f=i`<b>${n.rating}</b>`;return i`
    <p>
      ${n.provisional?_e("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):_e("Your rating is {rating}.",{rating:f})}
      ${r.length?m:na(a,o)}
    </p>
    ${Dn(e)}
    ${a==="rated"&&!d?N(u,t("Set"),p,{kind:"inline",button:""}):m}
    <div class="actions">
      ${d?ne(t("Come back"),()=>c({}),{kind:"primary"}):oa(e)}
      ${sa(e)}
    </div>
  `}function na(e,n){return e==="rated"?t("You get a game as soon as there is a new opponent, which can take until another game ends."):n?t("You are in first place, so the challenges come to you."):t("Challenge a member above you to climb.")}function oa({id:e,format:n}){let o=_(()=>h("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:t("Pause, and give up a place?"),text:t("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:t("Pause")};return b(t("Pause"),n==="rated"?o:()=>S(s,o))}function sa(e){let n=_(()=>h("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),o=[t("Your running games go on, and your rating is kept."),e.format!=="rated"&&t("If you return, you start last."),e.access!=="open"&&!ge(e)&&t("You will need a new invitation to return.")],s={title:t("Leave this ladder?"),text:o.filter(Boolean).join(" "),yes:t("Leave")};return b(t("Leave"),()=>S(s,n),{kind:"quiet"})}var aa=2e3,jn=({holds:e})=>e.some(({reason:n})=>n==="season_closing");function Yt(e,n){jn(e)&&setTimeout(()=>n.aborted||M(),aa)}var Un=({number:e})=>t("Season {number}",{number:e}),ra=({min_games:e})=>e?w("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):t("Every member gets a final place.");function qn(e,n){let{number:o,status:s,started_at:a,closes_at:r}=n,l=s==="closed"?t("It ran from {start} to {end}.",{start:K(a),end:K(r)}):jn(e)?t("Season {number} is closing.",{number:o}):t("Season {number} closes on {when}.",{number:o,when:B(r)});return i`<p class="faint">${l} ${ra(n)}</p>`}function Hn(e,{number:n}){let o={ladder_id:e.id,season:n},s=()=>It(vt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",o),`season-${n}.csv`),a=t("Final table of season {number} (CSV)",{number:n});return ge(e)?b(t("CSV"),s,{kind:"small",icon:"download",label:a}):m}function Io({id:e},n,o){let s=a=>i`<a
      href="/ladders/${e}${a?`?season=${a.number}`:""}"
      aria-current=${a===o?"page":m}
      >${a?Un(a):t("Now")}</a
    >`;return n.length?i`<nav class="tabs" aria-label=${t("Seasons")}>${[void 0,...n].map(s)}</nav>`:m}function Eo(e,n){let{season:o}=e,s=n.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${r.number}">
        ${pe(t("Season {number}: final table",{number:r.number}),t("Closed on {date}",{date:K(r.closes_at)}))}
      </a>
      ${Hn(e,r)}
    </div>
  `;return!o&&!s.length?m:i`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${o?qn(e,o):i`<p class="faint">${t("No season is running.")}</p>`}
      ${o&&!jn(e)?i`<div class="actions">${ia(e,o)}</div>`:m}
      ${s.length?T(s,a,""):m}
    </section>
  `}function ia({id:e,seasons:n},{number:o}){let s={title:t("Close season {number} now?",{number:o}),text:[t("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),n?t("The next season begins at once, with the same ratings and places."):t("No other season follows.")].join(" "),yes:t("Close the season")},a=()=>h("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:o});return b(t("Close the season"),()=>S(s,_(a)))}var Dt=(e,n)=>T(e,o=>i`
      <div class="row">
        <a class="lines" href="/games/${o.game_id}">
          ${o.players.toSorted((s,a)=>s.rank-a.rank).map(s=>ca(s,o))}
          <small>${[xt(o.finished_at),la(o)].filter(Boolean).join(" · ")}</small>
        </a>
        ${o.annulled?m:n?.(o)}
      </div>
    `,t("No game has finished yet."));function la({annulled:e,annulled_reason:n,correction_reason:o,reason:s}){return e?t("Annulled: {reason}",{reason:n??""}):o?t("Corrected: {reason}",{reason:o}):s==="cancelled"?t("Cancelled, so only leaving counts"):""}function ca({rank:e,username:n,status:o,rating_before:s,rating_after:a},{annulled:r,reason:l}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||l==="cancelled"?"":H(e)}
    <b><bdi>${n}</bdi></b> ${vo({status:o})}
    ${c===null?m:zn(c)}
  </span>`}var zn=e=>i`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var ma={already_playing:t("playing you"),rematch_too_soon:t("played you lately"),too_many_incoming:t("busy defending"),too_many_outgoing:t("finish a challenge first")};function jt(e,n,o=s=>ua(e,s)){if(!n.length)return i`<p class="empty">${t("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===x()?.id?"mine":m}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${fo(e.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${da(a)}</small>
          </span>
          ${o(a)}
        </span>
      </th>
      <td class="number"><b>${Ve(a)}</b></td>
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
        ${wt(n,a=>a.account_id,s)}
      </tbody>
    </table>
    ${n.some(a=>a.provisional)?i`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:m}
  `}function da(e){return"status"in e?[e.account_id===x()?.id&&t("you"),e.bot_account&&t("a program"),e.status==="paused"&&t("paused"),e.away_until&&t("away until {date}",{date:K(e.away_until)}),ma[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?t("too few games"):""}function ua({id:e,clock:n,allow_vacation:o},s){if(!("can_challenge"in s&&s.can_challenge))return m;let{username:a}=s,r=async()=>{let u=await h("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:a});await U(`/games/${u.id}`)},c=s.away_until&&o&&n.bank_seconds>=k?t("They are on vacation, so their clock stands still until they are back."):"",d={title:t("Challenge {username}?",{username:a}),text:[t("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:ze(n)}),c].join(" "),yes:t("Challenge"),kind:"primary"};return b(t("Challenge"),()=>S(d,r),{kind:"small primary",label:t("Challenge {username}",{username:a})})}async function pa({params:e,query:n,signal:o}){let s={ladder_id:e.id},a=Number(n.get("season")),r=await h("GET /v1/ladders/{ladder_id}",s),l=Ke(r.you)&&!n.has("top")?r.you?.username:void 0,[c,d,u,p,f,g,y]=await Promise.all([D(),a?V("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):V("GET /v1/ladders/{ladder_id}/standings",{...s,around:l}),V("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),V("GET /v1/games",{...s,status:"running",limit:6}),r.you?G("GET /v1/games",{...s,status:"running",mine:!0}):[],G("GET /v1/ladders/{ladder_id}/seasons",s),Ae(r)]);Ue.whenAnyComes(M,o),Oe(o),Yt(r,o);let $=`/ladders/${r.id}`,A=g.filter(({status:me})=>me==="closed"),E=A.find(({number:me})=>me===a),J=E??r.season,v=()=>p.items.filter(({you:me})=>me===null),I=!a&&d.items.some(({position:me,account_id:st})=>me===1&&st===x()?.id),te=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${At(r,c)}</p>
        </div>
        ${Je(r)?i`<a class="button" href="${$}/organise"
                >${Y("settings")}${t("Organise")}</a
              >`:m}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:m}
      <div class="columns">
        <div class="stack">
          ${E?m:ha(r,I,f,c)}
          ${y.length&&!E?i`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${Ze(y)}
                </section>`:m}
          ${Io(r,A,E)}
          <div class="heading">
            <h2>
              ${a?t("Season {number}: final table",{number:a}):t("Standings")}
            </h2>
            ${E?Hn(r,E):m}
          </div>
          ${J?qn(r,J):m}
          ${te&&!a?i`<a href="${$}?top">${t("Show from the top")}</a>`:m}
          ${jt(r,d.items)} ${re(d)}
        </div>
        <div class="stack">
          ${v().length?i`<h2>${t("In play")}</h2>
                  ${Gn(v(),c,"")}${re(p)}`:m}
          <h2>${t("Results")}</h2>
          ${Dt(u.items)} ${re(u)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${fa(r,c)}
          </details>
        </div>
      </div>
    `}}var ha=(e,n,o,s)=>i`
  ${e.archived_at?i`<p class="note">${t("This ladder was archived on {date}. No more games start.",{date:K(e.archived_at)})}</p>`:Oo(e,n)}
  ${o.length?i`<h2>${t("My games")}</h2>
          ${Gn(o,s,"")}`:m}
`;function fa(e,n){let{season:o,organiser_username:s}=e,a=n.find(({key:r})=>r===e.title);return i`
    <p>
      ${e.format==="rated"?t("The server pairs members of about the same rating, and waits for a new opponent if one may come."):w("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Et([...s?[[t("Organiser"),i`<a href=${be(s)}><bdi>${s}</bdi></a>`]]:[],...e.co_organisers.length?[[t("Co-organisers"),q(e.co_organisers.map(({username:r})=>r))]]:[],...o?[[Un(o),t("Closes on {date}",{date:K(o.closes_at)})]]:[],[t("Clock"),ze(e.clock)],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...a?kt(a,e.options):[]])}
  `}var Ao=100,ga=250,Ut="",Po=0;async function $a({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,Ao);n||(Ut=o);let s={order:"active",search:o||void 0},[a,r,l]=await Promise.all([D(),V("GET /v1/ladders",s),x()?G("GET /v1/ladders",{...s,mine:!0}):[]]),c=p=>i`
    <a class="row" href="/ladders/${p.id}">
      ${Tt(p.title,"thumbnail")}
      ${pe(i`<bdi>${p.name}</bdi>`,`${At(p,a)} · ${ba(p)}`)}
      ${ya(p)}
    </a>
  `,d=()=>r.items.filter(({id:p})=>!l.some(f=>f.id===p)),u=!!o&&!l.length&&!r.items.length;return{title:t("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${Y("plus")}${t("New ladder")}</a>
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${Ao}
          .value=${$t(Ut)}
          @input=${wa}
        />
        <div role="status">
          ${u?i`<p class="empty">${t("No ladder has “{search}” in its name.",{search:o})}</p>`:m}
        </div>
      </div>
      ${l.length?i`<h2>${t("Mine")}</h2>
              ${T(l,c,"")}`:m}
      ${l.length&&d().length?i`<h2>${t("Others")}</h2>`:m}
      ${d().length?T(d(),c,""):m} ${re(r)}
    `}}function wa({target:e}){Ut=e.value,clearTimeout(Po),Po=setTimeout(()=>{if(!e.isConnected)return;let n=Ut.trim();history.replaceState(history.state,"",n?`?${new URLSearchParams({search:n})}`:location.pathname),M()},ga)}function ba({last_game_on:e}){if(!e)return t("no games yet");let n=Math.floor(-He(e)/k);return n<2?t("new games lately"):w("no new game for {count} day","no new game for {count} days",n)}function ya(e){let{you:n}=e;return n?.status==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:n&&Ke(n)?i`<b>${Ve(n)}</b>`:ge(e)?i`<span class="pill">${t("Organiser")}</span>`:m}var va=1e3,X={width:420,height:220,left:40,right:12,top:12,bottom:26},_a=60,ka=50;async function Ta({params:{id:e,username:n}}){let[o,s]=await Promise.all([h("GET /v1/ladders/{ladder_id}",{ladder_id:e}),G("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:n},1e3)]),a=[va,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),l=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${pe(t("{place} place",{place:H(c.rank)}),K(c.at))}
      ${zn(c.change)}<b>${Ve(c)}</b>
    </a>
  `;return{title:t("{username} in {ladder}",{username:n,ladder:o.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${n}</bdi></h1>
            <p class="faint">
              ${_e("in {ladder}",{ladder:i`<a href="/ladders/${e}"><bdi>${o.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${be(n)}>${t("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${xa(a)}</div>`:m}
        ${T(r.slice(-ka).toReversed(),l,t("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function xa(e){let n=e.length-1,[o,s]=[Math.min(...e),Math.max(...e)],a=[10,25,50,100,250].find($=>s-o<=4*$)??500,[r,l]=[Math.floor(o/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[X.height-X.bottom,X.width-X.right],u=$=>X.left+$/n*(d-X.left),p=$=>c-($-r)/(l-r)*(c-X.top),f=Array.from({length:(l-r)/a+1},($,A)=>r+A*a),g=e.map(($,A)=>`${u(A)},${p($)}`).join(" "),y=w("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",n,{first:String(e[0]),last:String(e[n]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${X.width} ${X.height}"
      role="img"
      aria-label=${y}
    >
      ${f.map($=>Cn`
          <path class="level" d="M${X.left} ${p($)}H${d}" />
          <text x=${X.left-6} y=${p($)+4} text-anchor="end">${$}</text>
        `)}
      <polygon points="${X.left},${c} ${g} ${d},${c}" />
      <polyline points=${g} />
      ${n>_a?null:e.map(($,A)=>Cn`<circle cx=${u(A)} cy=${p($)} r="3.5" />`)}
      <text x=${X.left} y=${X.height-6}>${t("Joined")}</text>
      <text x=${d} y=${X.height-6} text-anchor="end">
        ${w("After {count} game","After {count} games",n)}
      </text>
    </svg>
  `}function qt(e){let{at:n,where:o}=Z(e),s=_(async l=>{let c=l.text("username");await h(`PUT ${n}/co-organisers/{username}`,{...o,username:c}),l.clear()}),a=l=>i`
    <div class="row">
      ${pe(i`<bdi>${l.username}</bdi>`,t("Co-organiser"))} ${Sa(e,l)}
    </div>
  `,r=O(t("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:e.organiser_username??""})}
    </p>
    ${e.co_organisers.length?T(e.co_organisers,a,""):m}
    ${Be(e)?N(r,t("Appoint"),s,{kind:"inline",button:""}):m}
  `}function Sa(e,{account_id:n,username:o}){let{at:s,where:a}=Z(e),r=()=>h(`DELETE ${s}/co-organisers/{username}`,{...a,username:o});if(n===x()?.id){let c={title:t("Step down as a co-organiser?"),text:t("Your webhooks for it are deleted. Only the organiser can name you again."),yes:t("Step down")},d=()=>r().then(()=>U(fe(e)));return b(t("Step down"),()=>S(c,d),{kind:"small"})}if(!Be(e))return m;let l={title:t("Drop {username} as a co-organiser?",{username:o}),text:t("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:t("Drop")};return b(t("Drop"),()=>S(l,_(r)),{kind:"small quiet",label:t("Drop {username}",{username:o})})}function Ht(e){let{at:n,where:o}=Z(e),s={title:ie(e)?t("Hand the ladder over?"):t("Hand the tournament over?"),text:t("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:t("Hand over"),fields:O(t("To this member"),"username")},a=async r=>{await h(`POST ${n}/organiser`,o,{username:r.text("username")}),await U(fe(e))};return b(t("Hand over"),()=>S(s,a))}var Ce=(e,n=m)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${fe(e)}><bdi>${e.name}</bdi></a>
      </p>
    </div>
    ${n}
  </header>
`,Te=(e,n,o="")=>i`
  <section class="card ${o}" aria-label=${e}>
    <h2>${e}</h2>
    ${n}
  </section>
`,Pe=(e,n)=>i`
  <details class="card seldom">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>
`,zt=()=>i`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;var Oa=1e3,lt=null,Ia=({starts_at:e})=>e!==null&&He(e)<=0;function No(e,n){e?.starts_at&&setTimeout(()=>n.aborted||M(),Oa)}function Jt(e,n,o=!1,s){let{at:a,where:r}=Z(e),{revision:l,byes:c}=n,d=[...n.tables.map(({usernames:v})=>v),c],u=lt?.revision===l?lt:null,p=({table:v})=>v===n.tables.length,f=!ie(e),g=v=>{let I=structuredClone(d);return v(I),lt=null,h(`PUT ${a}/next-round`,r,{revision:l,tables:I.slice(0,-1)})},y=_((v,I)=>g(te=>{te[v.table][v.seat]=d[I.table][I.seat],te[I.table][I.seat]=d[v.table][v.seat]})),$=({table:v,seat:I})=>g(te=>te[v].unshift(...te[v].splice(I,1)));function A(v){let I=u?.table===v.table&&u.seat===v.seat,te=()=>u&&!I?y(u,v):lt=I?null:{...v,revision:l},me=f&&v.seat===0&&!p(v),st=i`<bdi>${d[v.table][v.seat]}</bdi>
      ${me?i`<small>${t("moves first")}</small>`:m}`,po=o&&(p(v)||(u??v).table!==v.table);return b(st,te,{kind:"chip",pressed:I,disabled:po})}function E(v,I){if(!v.length)return m;let te=p({table:I,seat:0})?t("No opponent"):t("Table {number}",{number:I+1}),me=n.tables[I]&&s?.(n.tables[I]),st=u?.table===I;return i`
      <div class="proposed" role="group" aria-label=${te}>
        <h3>${te} ${me?i`<small>${me}</small>`:m}</h3>
        <div class="chips">${v.map((po,zs)=>A({table:I,seat:zs}))}</div>
        ${st?J(u):m}
      </div>
    `}function J(v){let I=d[v.table][v.seat],te=f&&v.seat>0&&!p(v);return i`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.",{username:I})}</span>
      ${te?ne(t("Move first"),()=>$(v),{kind:"small"}):m}
      ${wo("x",t("Never mind"),()=>lt=null)}
    </div>`}return Ia(n)?i`<p role="status">${t("The games are being dealt…")}</p>`:i`
    <p>${Ea(n)}</p>
    <div class="actions">${ae(l,Aa(e,n))}</div>
    <p class="faint">
      ${o?t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(E)}
  `}var Ea=({starts_at:e})=>e?t("They start by themselves on {when} ({left}).",{when:B(e),left:Ie(e)}):t("They wait for an organiser to start them.");function Aa(e,{revision:n,tables:o}){let{at:s,where:a}=Z(e),r={title:t("Start these games?"),text:w("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",o.length),yes:t("Start"),kind:"primary"},l=_(()=>h(`POST ${s}/next-round/start`,a,{revision:n}));return b(t("Start now"),()=>S(r,l),{kind:"primary",icon:"play"})}var Ro={kind:"inline",button:""};function Vt(e,n,o){let{at:s,where:a}=Z(e),r=_(async $=>{await h(`POST ${s}/invitations`,a,{username:$.text("username")}),$.clear()}),l=_($=>h(`POST ${s}/bots`,a,{level:$.text("level")})),c=$=>h(`DELETE ${s}/members/{username}`,{...a,username:$,if_status:"invited"}),d=({username:$})=>i`
    <div class="row">
      ${pe(i`<bdi>${$}</bdi>`,t("Invited"))}
      ${ne(t("Withdraw"),()=>c($),{kind:"small",label:t("Withdraw the invitation of {username}",{username:$})})}
    </div>
  `,[u,p,f]=ie(e)?[t("The ladder's link"),t("The link shows the ladder, but lets nobody in. Invite each player by username."),t("A house bot, for when nobody else waits")]:[t("The tournament's link"),t("The link shows the tournament, but lets nobody in. Invite each player by username."),t("A house bot, to fill a table")],g=n.bot_levels.map($=>L($,yo($))),y=ie(e)||e.takes_entries;return i`
    ${Ot(u,location.origin+fe(e))}
    ${e.access==="open"?m:i`<small>${p}</small>`}
    ${N(O(t("Invite a player"),"username"),t("Invite"),r,Ro)}
    ${o.length?T(o,d,""):m}
    ${y?N(z(f,"level",g,{value:"normal"}),t("Add bot"),l,Ro):m}
  `}var Pa=30*k;function ye(e,n){let o=[e.fields,O(t("Reason, which everyone sees"),"reason")],s=async a=>{await n(a.text("reason"),a),ue(t("The ruling is made, and its players are told."))};S({...e,fields:o},_(s))}var Fe=(e,n,o,s=t("Choose…"))=>z(e,n,[L("",s),...o.map(a=>L(a,a))]);function Xe(e,n){if(e.text(n))return e.text(n);throw new Me({status:422,faults:{[n]:{code:"nobody_chosen"}}})}function ct({competition:e,game_id:n}){let{at:o,where:s}=Z(e);return{at:o,where:{...s,game_id:n}}}function Jn(e,n){let{at:o,where:s}=ct(e),a=n?{title:t("{game}: pause the clocks?",{game:e.name}),text:ie(e.competition)?t("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):t("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:t("Pause clocks")}:{title:t("{game}: resume the clocks?",{game:e.name}),text:t("Each clock runs on from where it stopped."),yes:t("Resume clocks")},r=l=>h(`POST ${o}/games/{game_id}/clocks`,s,{paused:n,reason:l});return b(a.yes,()=>ye({...a,kind:"primary"},r))}function Mo(e){let{at:n,where:o}=ct(e),a={value:e.competition.clock.bank_seconds>=k?k:5*R,min:1,max:Pa},r={title:t("{game}: add time?",{game:e.name}),text:t("It is added to what is left on the clock, and cannot be taken away again."),yes:t("Add time"),kind:"primary",fields:[Fe(t("For whom"),"username",e.people,t("Every player")),oe(t("Time to add"),"seconds",{...a,units:[R,W,k]})]};return b(r.yes,()=>ye(r,(l,c)=>h(`POST ${n}/games/{game_id}/time`,o,{reason:l,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function Bo(e){let{at:n,where:o}=ct(e),s=[t("The game ends now, and its players are placed by their scores as they stand."),ie(e.competition)&&t("If nobody has moved, it is dropped instead."),t("It cannot be played on, but you can correct the places.")],a={title:t("{game}: end it on its scores?",{game:e.name}),text:s.filter(Boolean).join(" "),yes:t("End the game")},r=l=>h(`POST ${n}/games/{game_id}/end`,o,{reason:l});return b(t("End on scores"),()=>ye(a,r))}function Co(e){let{at:n,where:o}=ct(e),s=[t("They rank below everyone who stays. If others play on, a bot takes their seat."),ie(e.competition)?t("They are paused in the ladder until they come back."):t("If they have made no move, they are also withdrawn from the tournament.")],a={title:t("{game}: have a player forfeit?",{game:e.name}),text:s.join(" "),yes:t("Forfeit"),fields:Fe(t("Who forfeits"),"username",e.people)};return b(a.yes,()=>ye(a,(r,l)=>h(`POST ${n}/games/{game_id}/forfeit`,o,{reason:r,username:Xe(l,"username")})))}function Kt(e,n=[],o=!1){let{at:s,where:a}=ct(e),r=[t("Those ticked start a new game, and this one counts for nothing."),!ie(e.competition)&&t("The others are withdrawn, unless you reseat them in this round."),o&&t("It gets deals of its own.")],l=d=>C(d,"usernames",{value:d,on:e.seated.includes(d)}),c={title:t("{game}: deal it again?",{game:e.name}),text:r.filter(Boolean).join(" "),yes:t("Deal again"),fields:i`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...e.seated,...n].map(l)}
    </fieldset>`};return b(t("Reseat"),()=>ye(c,(d,u)=>{let p=u.all("usernames");if(p.length<2)throw new Me({status:422,detail:t("Tick at least two players.")});return h(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:p})}))}function mt(e,n,o,s="small"){let{at:a,where:r}=Z(e),l=o.map((p,f)=>L(String(f+1),H(f+1))),c=({username:p,rank:f})=>z(p,`ranks.${p}`,l,{value:String(f)}),d={title:t("Correct this result?"),text:ie(e)?t("Ratings and places are worked out again. Players can share a place."):t("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:t("Correct"),kind:"primary",fields:i`<div class="pair places">${o.map(c)}</div>`},u=(p,f)=>{let g=Object.fromEntries(o.map(({username:y})=>[y,f.number(`ranks.${y}`)]));return h(`POST ${a}/results/{game_id}/correct`,{...r,game_id:n},{reason:p,ranks:g})};return b(t("Correct"),()=>ye(d,u),{kind:s})}var Na=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),xe=e=>[O(t("Name"),"name",{value:e?.name}),St(t("Description (optional)"),"description",e?.description??"")],ve=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),Xt=e=>i`
  ${Mt(e?.clock,Na)} ${Ra(e)}
  ${C(t("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${C(t("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:t("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${C(t("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${C(t("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?t("Unticking this removes those that have joined."):""})}
`,Qt=e=>({clock:Bt(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function Ra(e){let{season:n,seasons:o}=e??{},s=n?t("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:n.number,date:K(n.closes_at)}):t("Leave it empty for no seasons. No game starts in a season's last sixth.");return[oe(t("Length of a season"),"seasons.length_seconds",{value:o?.length_seconds,units:[k,W],min:R,max:1100*k,optional:!0,hint:s}),Zt(t("Games for a final place"),"seasons.min_games",o?.min_games??3,0,1e3)]}function en(e){let n=e.seconds("seasons.length_seconds");return n?{length_seconds:n,min_games:e.number("seasons.min_games")}:null}function Fo(e){return e.format==="rated"?[oe(t("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[R,1,W,k],min:0,max:30*k,hint:t("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),C(t("Review pairings"),"review_pairings",{on:e.review_pairings,hint:t("New games wait on this page until an organiser starts them.")})]:[Zt(t("Members above that can be challenged"),"reach",e.reach,1,100),Zt(t("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,rt),Zt(t("Games at once as the defender"),"max_incoming",e.max_incoming,1,rt),oe(t("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[k,W],min:0,max:90*k})]}var Lo=(e,{format:n})=>n==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0,review_pairings:e.isOn("review_pairings")}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},Zt=(e,n,o,s,a)=>O(e,n,{type:"number",value:o,min:s,max:a});var Ma=["options","clock","allow_vacation","allow_take_backs"];function nn(e,n){if(e.archived_at){let s=a=>Go(e,tn(ve(a),e));return N(xe(e),t("Save settings"),s)}let o=i`
    ${xe(e)} ${Rt(n,e.options)} ${Xt(e)}
    ${Fo(e)}
    ${C(t("Paused"),"paused",{on:e.paused,hint:t("No new games. Running ones go on.")})}
  `;return N(o,t("Save settings"),async s=>{let a=tn(Ee(n,s),e.options),r={...ve(s),...Qt(s),...Lo(s,e),paused:s.isOn("paused")};await Go(e,{...tn(r,e),...!Vn(a)&&{options:a},...await Ba(en(s),e)})})}var tn=(e,n)=>Object.fromEntries(Object.entries(e).filter(([o,s])=>JSON.stringify(s)!==JSON.stringify(n[o]))),Vn=e=>Object.keys(e).length===0;async function Ba(e,{id:n,seasons:o}){if(!e)return o?{seasons:null}:{};let s=tn(e,o??{});if(Vn(s))return{};let a=await h("GET /v1/ladders/{ladder_id}",{ladder_id:n}),r={...e,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function Go(e,n){if(Vn(n))ue(t("You changed nothing, so nothing was saved."));else{let o=await h("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},n),s=[t("Saved."),Ma.some(a=>a in n)&&t("Running games keep their rules."),"seasons"in n&&Ca(e,o)];ue(s.filter(Boolean).join(" "))}await M()}function Ca(e,{season:n,seasons:o}){if(!n)return"";let{number:s}=n;return e.season?o?t("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):t("Season {number} runs to its close, and no other follows it.",{number:s}):t("Season {number} has begun.",{number:s})}var Wo=(e,n)=>({title:t("Organising {name}",{name:e.name}),view:()=>i`
    <div class="narrow stack">
      ${Ce(e)} ${zt()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${nn(e,n)}
      </section>
      ${e.organiser_id?i`<div class="actions">${Kn(e)}</div>`:m}
    </div>
  `});function Kn(e){let{id:n,archived_at:o}=e,s={ladder_id:n},a={title:t("Delete this ladder?"),text:t("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:t("Delete")},r=async()=>{await h("DELETE /v1/ladders/{ladder_id}",s),await U("/ladders")};return[Ht(e),o?m:b(t("Delete the ladder"),()=>S(a,r))]}var on=({seats:e})=>e.flatMap(({username:n,status:o,bot_level:s})=>n&&o==="playing"&&!s?n:[]);function sn({seats:e,waiting_on:n}){let o=n.map(r=>e[r]);if(!o.length)return t("Being scored");let s=q(o.map(({username:r})=>r??"")),{deadline:a}=o[0];return[t("Waiting for {names}",{names:s}),a&&Ie(a)].filter(Boolean).join(" · ")}var an=(e,n)=>[n===!0?m:Jn(e,!0),n===!1?m:Jn(e,!1),Mo(e),Bo(e),e.people.length?Co(e):m],rn=e=>i`<a class="button" href="/games/${e}">${t("Watch")}</a>`,ln=({title:e,notes:n,arePaused:o},s)=>i`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${e}
          ${o?i`<span class="pill bright">${t("Clocks paused")}</span>`:m}</b
        >
        ${n.filter(Boolean).map(a=>i`<small>${a}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var Yo=(e,n)=>n.items.length?i`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${T(n.items,o=>Fa(e,o),"")} ${re(n)}
      </section>`:m;function Fa(e,n){let o=n.seats.map(({username:l})=>l??""),[s,a]=[q(o),n.clocks_paused],r={competition:e,game_id:n.id,name:s,seated:o,people:on(n)};return ln({title:s,notes:[sn(n)],arePaused:a},[an(r,a),La(r),e.archived_at?m:Kt(r),rn(n.id)])}function La({competition:e,game_id:n,people:o}){let s={title:t("Substitute a player?"),text:t("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:t("Substitute"),fields:[Fe(t("Who goes"),"username",o),O(t("The member who takes their seat"),"substitute")]};return b(s.yes,()=>ye(s,(a,r)=>h("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:e.id,game_id:n},{reason:a,username:Xe(r,"username"),substitute:r.text("substitute")})))}async function Ga({params:e,signal:n}){let o={ladder_id:e.id},s=await h("GET /v1/ladders/{ladder_id}",o);if(!x())return ke(401);if(!Je(s))return ke(403,t("Only its organiser can do that."));let a=(await D()).find(({key:y})=>y===s.title);if(Oe(n),!ge(s))return Wo(s,a);let[r,l,c,d,u,p,f,g]=await Promise.all([V("GET /v1/ladders/{ladder_id}/standings",o),G("GET /v1/ladders/{ladder_id}/invitations",o),V("GET /v1/ladders/{ladder_id}/results",{...o,limit:8}),Ct(s.id),G("GET /v1/ladders/{ladder_id}/seasons",o),V("GET /v1/games",{...o,status:"running",limit:6}),Pt(s),Ae(s)]);return Ue.whenAnyComes(M,n),Yt(s,n),No(f,n),{title:t("Organising {name}",{name:s.name}),view:()=>i`
      ${Ce(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?Wa(s,f):m}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${Vt(s,a,l)}
          </section>
          ${Yo(s,p)}
          ${Te(t("Message all"),[Wt(s),Ze(g)])}
          ${Eo(s,u)}
          <h2>${t("Members")}</h2>
          ${jt(s,r.items,y=>Da(o,y))}
          ${re(r)}
          <h2>${t("Results")}</h2>
          ${Dt(c.items,y=>Ya(s,y))}
          ${re(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${Ua(o,s)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Ft(d,o)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${nn(s,a)}
          </section>
          ${Te(t("Co-organisers"),qt(s))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${qa(o,s)}
          </section>
        </div>
      </div>
    `}}var Wa=(e,n)=>Te(t("Next pairings"),n?Jt(e,n):i`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),Ya=(e,n)=>i`
  <span class="lines end">
    ${n.reason==="cancelled"?m:mt(e,n.game_id,n.players,"small quiet")}
    ${ja({ladder_id:e.id},n)}
  </span>
`;function Da(e,{username:n}){let o=t("Their running games go on. Only an invitation lets them back."),s=()=>S({title:t("Remove {username}?",{username:n}),text:o,yes:t("Remove")},_(()=>h("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:n})));return b(t("Remove"),s,{kind:"small quiet",label:t("Remove {username}",{username:n})})}function ja(e,{game_id:n}){let o={title:t("Annul this result?"),text:t("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:t("Annul"),fields:O(t("Reason, which everyone sees"),"reason")},s=a=>h("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:n},{reason:a.text("reason")});return b(t("Annul"),()=>S(o,_(s)),{kind:"small quiet"})}function Ua(e,{table_size:n}){let o=Array.from({length:n},(r,l)=>`usernames.${l}`),s=async r=>{let l=await h("POST /v1/ladders/{ladder_id}/games",e,{usernames:o.map(r.text)});await U(`/games/${l.id}`)},a=o.map((r,l)=>O(t("Player {number}",{number:l+1}),r));return N(i`<div class="pair">${a}</div>`,t("Start the game"),s,{button:""})}function qa(e,n){let o=(s,a)=>b(s,()=>It(vt(`GET /v1/ladders/{ladder_id}/${a}.csv`,e),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${o(t("Standings (CSV)"),"standings")} ${o(t("Results (CSV)"),"results")}
      ${Be(n)||x()?.admin?Kn(n):m}
    </div>
  `}var Ha=[L("rated",t("Rated: the server pairs the members")),L("challenge",t("Challenge: members pick whom to play"))];async function za(){let e=new Nt(await D(),null),n="rated",o=l=>{n=l,bt()},s=()=>Array.from({length:e.title.max_players-1},(l,c)=>L(c+2,w("{count} player","{count} players",c+2))),a=()=>i`
    ${xe()} ${e.titleField()}
    ${z(t("Format"),"format",Ha,{value:n,onChange:o})}
    ${n==="rated"?z(t("Table size"),"table_size",s()):m}
    ${e.optionFields("ladder_presets")} ${Xt()}
  `,r=async l=>{let c={...ve(l),...Qt(l),options:Ee(e.title,l),seasons:en(l),title:e.title.key,format:n,table_size:l.number("table_size")||2},{id:d}=await h("POST /v1/ladders",{},c);await U(`/ladders/${d}`)};return{title:t("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${x()?.guest??!0?i`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${de("/sign-up")}>${t("Sign up")}</a>
              </p>`:N(a(),t("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var Do=2e3,Uo=({id:e})=>h("GET /v1/tournaments/{tournament_id}",{tournament_id:e});function qo(e,n){Oe(n);let o=async()=>{if(n.aborted)return;let s=document.hidden?e:await Uo(e).catch(()=>e);if(n.aborted)return;e.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(e)?M():setTimeout(o,Do)};e.finished_at||setTimeout(o,Do)}var Zn=()=>new Me({status:409,detail:t("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),jo=({status:e,check_in_open:n,progress:o})=>[e,n,o?.stage,o?.round].join();async function dt(e){if(jo(await Uo(e))!==jo(e))throw Zn()}var cn={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},$e=e=>e.toLocaleString(Fn,{maximumFractionDigits:2}),Xn=e=>e.toLocaleString(Fn,{signDisplay:"exceptZero"}),mn=({points:e})=>t("Points by place: {points}.",{points:e.map($e).join(" –⁠ ")}),P=(...e)=>e.filter(Boolean).join(" "),j=({account_id:e})=>e===x()?.id,Le=({username:e})=>i`<a href=${be(e)}><bdi>${e}</bdi></a>`,Ne=({organiser_id:e,co_organisers:n})=>e===x()?.id||n.some(j),dn=e=>Ne(e)||x()?.admin,we=({finished_at:e})=>e!==null,Ge=({league:e,stages:n},o)=>n[e?0:o-1],We=(e,n)=>n===e.length-1&&e[n].format==="knockout"&&(e[n-1]?.advance??1/0)<=e[n].table_size;function Ye({league:e,stages:n},o){return e?t("Season {number}",{number:o}):We(n,o-1)?t("Final"):t("Stage {number}",{number:o})}function Ho(e,n){let{league:o,stages:s}=e;if(o||We(s,n-1))return Ye(e,n);let a=cn[s[n-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:n,format:a})}function Q({league:e,stages:n},o,s){return e?t("Season {stage}, round {round}",{stage:o,round:s}):n.length===1?t("Round {round}",{round:s}):We(n,o-1)?t("Final"):t("Stage {stage}, round {round}",{stage:o,round:s})}var Qe=({league:e},n)=>e?t("Division {number}",{number:n}):t("Group {number}",{number:n});function et(e,n){let o=n.some(({group:s})=>s>1);return({group:s})=>o?Qe(e,s):""}var un=(e,n)=>[bo(n,e.title),e.league?t("League"):q([...new Set(e.stages.map(({format:o})=>cn[o]))]),w("{count} player","{count} players",e.member_count).replace(" "," ")].join(" · ");var Qn=20;function zo(e,n,o,s){let[a,r]=Ja(e,n,o,s);return Te(a,r,"pressing")}function Ja(e,n,o,s){let{status:a,league:r,stages:l,winners:c,progress:d}=e,u=y=>i`<p>${y}</p>`;if(a==="registering")return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),Va(e,n)];if(a==="cancelled")return[t("Cancelled"),u(t("No more games start."))];if(a==="finished"){let y=q(c.map(({username:A})=>A)),$=w("{names} won","{names} won",c.length,{names:y});return[c.length?$:t("Finished"),u(t("The tournament is over."))]}if(s)return[Q(e,s.stage,s.round),Za(e,s)];if(!o&&d?.stage===1&&!d.round)return[t("About to begin"),u(t("The first round is being paired."))];if(!o)return[t("Between rounds"),u(t("The next pairings will show here."))];let[p,f]=[o.stage??1,o.round??1],g=l[r?0:p-1].format==="round_robin";return[t("{round}: pairings",{round:Q(e,p,f)}),Jt(e,o,g,et(e,o.tables))]}var Jo=e=>e.filter(({status:n})=>["active","waiting"].includes(n)),Vo=({check_in_open:e},n)=>Jo(n).filter(({checked_in:o,bot_level:s})=>e&&!o&&!s).map(({username:o})=>o),Ko=e=>q(e.length>Qn?[...e.slice(0,Qn),w("{count} other","{count} others",e.length-Qn)]:e);function Va(e,n){let{member_count:o,waiting_count:s,check_in_open:a,starts_at:r}=e,l=Vo(e,n),c=Jo(n).length-l.length,d=[w("{count} player has a place.","{count} players have a place.",o),s&&w("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&w("{count} has checked in.","{count} have checked in.",c),r?t("It starts by itself on {when}.",{when:B(r)}):t("It starts when you say."),c<2&&t("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${l.length?i`<p class="note">${t("Not checked in: {names}.",{names:Ko(l)})}</p>`:m}
    <div class="actions">${Ka(e,c,l)}</div>
  `}function Ka(e,n,o){let s={tournament_id:e.id},a=Math.min(n,e.max_players),r=[w("It starts with {count} player.","It starts with {count} players.",a),o.length&&w("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",o.length,{names:Ko(o)}),e.review_pairings?t("You see the first round's pairings before its games begin."):t("The first round's games begin at once.")],l={title:t("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:t("Start"),kind:o.length?"danger":"primary"},c=_(async()=>{await dt(e);let u=await G("GET /v1/tournaments/{tournament_id}/members",s);if(Vo(e,u).some(p=>!o.includes(p)))throw Zn();await h("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:n<2};return b(t("Start the tournament"),()=>S(l,c),d)}function Za(e,{tables:n,deadline:o}){let s=n.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${w("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:n.length})}</b
      >
      ${o?t("Games end on their scores on {when} ({left}).",{when:B(o),left:Ie(o)}):t("The round has no deadline.")}
    </p>
    <div class="actions">${Xa(e,o)}</div>
  `}function Xa(e,n){let o=_(async l=>{await dt(e),await h("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:e.id},{deadline:l?new Date(go()+1e3*l).toISOString():null})}),s=e.clock.bank_seconds<k?[R,W,k]:[k,W,R],a={title:t("When should this round end?"),text:t("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:t("Set the deadline"),kind:"primary",fields:oe(t("From now"),"deadline",{units:s,min:R,max:365*k})},r={title:t("Lift this round's deadline?"),text:t("The round then lasts until its last game ends. Every player is told."),yes:t("Lift the deadline"),kind:"primary"};return[b(n?t("Move the deadline"):t("Set a deadline"),()=>S(a,l=>o(l.seconds("deadline")))),n?b(t("Lift the deadline"),()=>S(r,()=>o(null))):m]}var Qa={no_show:t("Withdrawn as absent"),not_checked_in:t("Did not check in"),removed:t("Removed"),replaced:t("Replaced by a substitute")};function Zo(e,n){let o=n.filter(({status:r})=>r==="waiting"),s=n.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${pe(i`<bdi>${r.username}</bdi>`,er(e,r))}
      ${eo(r)&&!e.finished_at?tr(e,r):m}
    </div>
  `;return i`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${e.status==="running"?nr(e,n):m}
      ${T(s,a,t("Nobody has signed up yet."))}
      ${o.length?i`<h3>${t("Waiting list")}</h3>
              ${T(o,a,"")}`:m}
    </section>
  `}var eo=({status:e})=>e==="active"||e==="waiting";function er({check_in_open:e,status:n},o){if(!eo(o))return Qa[o.left_reason??""]??t("Withdrawn");let s=o.checked_in?i`<span class="gained">${t("Checked in")}</span>`:i`<span class="lost">${t("Not checked in")}</span>`;return[o.bot_level?t("A house bot"):e&&s,n==="running"&&o.status==="active"&&!o.has_a_place&&t("Not seated yet"),o.seed&&t("Seed {number}",{number:o.seed})].filter(Boolean).map((r,l)=>[l?" · ":"",r])}function tr(e,{username:n,status:o,has_a_place:s}){let a=[s?t("Any game that they are playing is resigned, and they stand last in their stage."):t("They are taken off the list, and told."),t("Only an invitation lets them back.")],r={title:t("Remove {username}?",{username:n}),text:a.join(" "),yes:t("Remove")},l=_(async()=>{await dt(e),await h("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:e.id,username:n,if_status:o})});return b(t("Remove"),()=>S(r,l),{kind:"small quiet",label:t("Remove {username}",{username:n})})}function nr({id:e,takes_entries:n,access:o},s){let a=u=>s.filter(u).map(({username:p})=>p),r=a(u=>u.has_a_place&&u.left_reason!=="replaced"),l=a(u=>eo(u)&&!u.has_a_place&&!u.bot_level);if(!l.length)return i`<p class="faint">
      ${n&&o==="open"?t("To substitute a player, first have someone new join. You can then give them the place here."):t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let c={title:t("Substitute a player?"),text:t("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:t("Substitute"),fields:[Fe(t("Who goes"),"username",r),Fe(t("Who takes their place"),"substitute",l)]},d=()=>ye(c,(u,p)=>h("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:e},{reason:u,username:Xe(p,"username"),substitute:Xe(p,"substitute")}));return i`<div class="actions">${b(t("Substitute a player"),d)}</div>`}var ut=null,to=()=>ut=null;function Xo({id:e,seeding_ladder_id:n},o){let s=o.map(({username:d})=>d),a=o.filter(({seed:d})=>d).toSorted((d,u)=>(d.seed??0)-(u.seed??0)).map(({username:d})=>d),r=ut?.filter(d=>s.includes(d))??a,l=d=>{let u=r.indexOf(d)+1,p=()=>ut=u?r.filter(g=>g!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${u?i`<small>${t("Seed {number}",{number:u})}</small>`:m}`;return b(f,p,{kind:"chip",pressed:u>0})},c=async()=>{await h("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:e},{usernames:r}),to(),ue(t("Saved."))};return i`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${n?t("The rest follow by their places in the ladder, and then by lot."):t("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(l)}</div>
    <div class="actions">
      ${ne(t("Save seeds"),c,{kind:"primary",disabled:!ut})}
      ${b(t("Clear"),()=>ut=[],{disabled:!r.length})}
    </div>
  `}var or=50;async function Qo({id:e,progress:n},o){let s={tournament_id:e},a=async p=>{if(!p)return[];let f=await V("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:p});for(;f.next;)await f.extend();return f.items},r=n?n.stage-(n.round?0:1):0,[l,c]=await Promise.all([a(r),n?.round_running?h("GET /v1/games",{...s,status:"running",limit:or}):{items:[]}]),d=o>0&&o<r?o:r,u=d===r?l:await a(d);return{running:l.find(({finished_at:p})=>!p),games:c.items,finished:u.filter(({finished_at:p})=>p).toReversed(),stage:d,lastStage:r}}var es=({number:e})=>t("Table {number}",{number:e});function ts(e,{running:n,games:o},s){if(!n||e.finished_at)return m;let a=n.tables.toSorted((c,d)=>+c.finished-+d.finished),r=et(e,a),l=c=>{let d=o.find(({id:u})=>u===c.game_id);return sr(e,c,r(c),d,s)};return i`
    <section class="stack" aria-label=${t("Tables")}>
      <div>
        <h2>${t("Tables")}</h2>
        <p class="faint">
          ${t("Tap a table to make a ruling.")}
          ${a.some(({sealed:c})=>c)?t("The tables share their deals, so you cannot open a game until the round ends."):m}
        </p>
      </div>
      ${T(a,l,"")}
      ${n.byes.length?i`<small>${t("No opponent: {names}.",{names:q(n.byes.map(({username:c})=>c))})}</small>`:m}
    </section>
  `}function sr(e,n,o,s,a){let{game_id:r,usernames:l,finished:c,sealed:d}=n,u=s?on(s):l,p={competition:e,game_id:r,name:es(n),seated:l,people:u},f=n.unseated.map(({username:E})=>E),g=!c&&(s?.clocks_paused??ar(r,a)),y=c?t("Finished"):s?sn(s):t("In play"),$=[ns(n),y,f.length?t("Dealt without {names}",{names:q(f)}):"",os(n)],A=[p.name,o].filter(Boolean).join(" · ");return ln({title:A,notes:$,arePaused:g},[c?m:an(p,g),no(n)?mt(e,r,n.players,""):m,Kt(p,f,d),d?m:rn(r)])}function ar(e,n){let s=n.flatMap(a=>a.type==="ruling_made"&&a.game_id===e?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var no=({players:e})=>e.every(({rank:n})=>n!==null),ns=e=>no(e)?e.players.toSorted((n,o)=>(n.rank??0)-(o.rank??0)).map(({rank:n,username:o})=>`${H(n??0)} ${o}`).join(", "):q(e.usernames),os=({correction_reason:e})=>e?t("Corrected: {reason}",{reason:e}):"";function ss(e,{finished:n,stage:o,lastStage:s}){if(!n.length&&s<2)return m;let a=d=>i`<a
      href="${fe(e)}/organise?stage=${d}"
      aria-current=${d===o?"page":m}
      >${Ye(e,d)}</a
    >`,r=d=>i`
    <div class="row">
      <a class="lines" href="/games/${d.game_id}">
        <b>${es(d)}</b><small>${ns(d)}</small
        ><small>${os(d)}</small>
      </a>
      ${no(d)?mt(e,d.game_id,d.players):m}
    </div>
  `,l=Array.from({length:s},(d,u)=>u+1),c=d=>{let u=Q(e,d.stage,d.round);return ae(u,Pe(u,T(d.tables,r,t("No game was played."))))};return i`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${t("Stages")}>${l.map(a)}</nav>`:m}
      ${n.length?n.map(c):i`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function rr({params:e,query:n,signal:o,isReload:s}){let a={tournament_id:e.id},r=await h("GET /v1/tournaments/{tournament_id}",a);if(!x())return ke(401);if(!Je(r))return ke(403,t("Only its organiser can do that."));let l=t("Organising {name}",{name:r.name});if(qo(r,o),!ge(r))return{title:l,view:()=>ir(r)};s||to();let[c,d,u,p,f,g,y]=await Promise.all([D(),G("GET /v1/tournaments/{tournament_id}/members",a),G("GET /v1/tournaments/{tournament_id}/invitations",a),Pt(r),Qo(r,Number(n.get("stage"))),Ae(r),Ct(r.id)]),$=c.find(({key:I})=>I===r.title),A=r.finished_at!==null,E=r.status==="registering",J=()=>Vt(r,$,u),v=()=>i`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${Ft(y,a)}
  `;return{title:l,view:()=>i`
      ${Ce(r,as(r))}
      <div class="columns">
        <div class="stack">
          ${zo(r,d,p,f.running)}
          ${E?Te(t("Bring players in"),J()):m}
          ${ts(r,f,g)}
          ${Te(t("Message all"),[Wt(r),Ze(g)])}
          ${ss(r,f)}
        </div>
        <div class="stack">
          ${Zo(r,d)}
          ${E&&d.length?Pe(t("Seeds"),Xo(r,d)):m}
          ${E||A?m:Pe(t("Bring players in"),J())}
          ${Pe(t("Co-organisers"),qt(r))}
          ${Pe(t("Post to a chat"),v())}
          ${Be(r)?Pe(A?t("Handover"):t("Hand over or cancel"),rs(r)):m}
        </div>
      </div>
    `}}var as=e=>i`<a class="button" href="${fe(e)}/settings"
    >${Y("settings")}${t("Settings")}</a
  >`,ir=e=>i`
  <div class="narrow stack">
    ${Ce(e,as(e))} ${zt()} ${rs(e)}
  </div>
`;function rs(e){let n={title:t("Cancel this tournament?"),text:t("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:t("Cancel the tournament")},o=_(()=>h("DELETE /v1/tournaments/{tournament_id}",{tournament_id:e.id}));return i`<div class="actions">
    ${Ht(e)}
    ${e.finished_at?m:b(n.yes,()=>S(n,o))}
  </div>`}var ls=100,lr=250,pn="",is=0;function cs({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,ls);return n||(pn=o),o}var ms=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${ls}
      .value=${$t(pn)}
      @input=${cr}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:m}</div>
  </div>
`;function cr({target:e}){pn=e.value,clearTimeout(is),is=setTimeout(()=>{if(!e.isConnected)return;let n=pn.trim(),o=n?`?${new URLSearchParams({search:n})}`:location.pathname;history.replaceState(history.state,"",o),M()},lr)}async function mr(e){let n=cs(e),o={search:n||void 0},[s,a,r]=await Promise.all([D(),V("GET /v1/tournaments",o),x()?G("GET /v1/tournaments",{...o,mine:!0}):[]]);Oe(e.signal),r.sort((u,p)=>Number(we(u))-Number(we(p)));let l=()=>a.items.filter(({id:u})=>!r.some(p=>p.id===u)),c=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${Tt(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${un(u,s)}</small>
        <small class="told">${dr(u)}</small>
      </span>
      ${Wn(u)?i`<span class="pill bright">${Wn(u)}</span>`:m}
    </a>
  `,d=n?t("No tournament has “{search}” in its name.",{search:n}):t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        <a class="button primary" href="/tournaments/new">${Y("plus")}${t("New tournament")}</a>
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${ms(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${T(r,c,"")}`:m}
      ${r.length&&l().length?i`<h2>${t("Others")}</h2>`:m}
      ${l().length?T(l(),c,""):m} ${re(a)}
    `}}function dr(e){let{status:n,progress:o,starts_at:s,winners:a,access:r}=e;return n==="cancelled"?t("Called off"):n==="finished"?t("Won by {names}",{names:se(a)}):o?Q(e,o.stage,o.round||1):s?t("Starts on {time}",{time:B(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var ee=2e3,pt=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function hn({stages:e,league:n},o){let[s,a]=[e[o],o===e.length-1];return We(e,o)?t("The final is one game, and its winner takes the title."):P(n?hr(s,n):ur(s,a),!a&&pr(s),s.format!=="knockout"&&mn(s),s.duplicate&&pt)}function ur({format:e,table_size:n,rounds:o,group_size:s,advance_per_table:a},r){return e==="swiss"?o?w("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",o,{size:n}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:n}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:n}):t("Everyone meets everyone else, at tables of {size}.",{size:n}):r?w("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:n}):w("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:n})}function pr({format:e,advance:n}){return e==="knockout"?n&&w("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",n):n?w("The best player goes on.","The best {count} go on.",n):t("Everyone goes on.")}var hr=({group_size:e,table_size:n},{promoted:o,seasons:s,break_seconds:a})=>P(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:n}),o&&w("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",o),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:qe(a)}),s&&w("It ends after {count} season.","It ends after {count} seasons.",s)),fn=({clock:e,round_seconds:n,break_seconds:o,review_pairings:s})=>P(t("Each player has {clock}.",{clock:ze(e)}),n&&t("A game that is still going after {time} is decided as it stands.",{time:qe(n)}),s?t("An organiser starts each round."):o?t("Each round starts by itself, after a break of {time}.",{time:qe(o)}):t("Each round starts by itself, as soon as the last is over."));var fr=32,gr=3,us=(e,n,o)=>e.map((s,a)=>{if(o)return vr(s,n);let r=n;if(s.format==="knockout"){let l=a===e.length-1,c=wr(s,r,l);n=c.pop()??r;let d=c.map(u=>oo(u,s));return P(...d,!l&&$r(c))||ds(r)}return n=Math.min(r,s.advance??r),r<2?ds(r):s.format==="swiss"?br(s,r):yr(s,r)}),ds=e=>w("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e),$r=e=>e.length>1&&w("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",e.length,{places:e[1]});function ps(e,n){let o=Math.min(Math.ceil(e/n),Math.floor(e/2)),s=Math.min(e,o*n);return Array.from({length:o},(a,r)=>Math.ceil((s-r)/o))}var oo=(e,{table_size:n})=>P(w("{players} play at {count} table.","{players} play at {count} tables.",ps(e,n).length,{players:e}),n===2&&e%2&&t("One of them has a bye."));function wr({table_size:e,advance:n,advance_per_table:o},s,a){let r=[s];for(;s>(n??1);){let l=ps(s,e),c=a&&s<=e;for(let d of l)s-=d-Math.min(o,d-1);if(r.push(s=Math.max(s,n??1)),c||!a&&!n)break}return r}function br(e,n){let o=Math.ceil(Math.log(n)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return oo(n,e);let s=Math.max(gr,o);return P(oo(n,e),w("There is {count} round.","There are {count} rounds.",s))}function yr({group_size:e},n){let o=Math.min(Math.ceil(n/(e??fr)),Math.floor(n/2));return w("{players} play in {count} group.","{players} play in {count} groups.",o,{players:n})}function vr({group_size:e},n){let o=e??n,s=Math.floor(n/o)+ +(n%o>=Math.max(2,o/2));return w("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:n})}var so=e=>Array.from({length:e},(n,o)=>e-1-o),le=(e,n,o={})=>({format:e,table_size:n,points:so(n),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...o}),ht={league:null,clock:{bank_seconds:k,increment_seconds:12*W,max_seconds:k},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:ee,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},gn=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...ht,stages:[le("swiss",4,{rounds:3,advance:4}),le("knockout",4)],clock:{bank_seconds:5*R,increment_seconds:30,max_seconds:5*R},round_seconds:45*R,break_seconds:2*R}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...ht,stages:[le("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...ht,stages:[le("round_robin",2,{group_size:4,advance:8}),le("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...ht,stages:[le("knockout",4,{advance:16}),le("knockout",4,{advance:4}),le("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...ht,stages:[le("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:k,seasons:null}}}];var $n=366*k,hs=(e,n)=>Array.from({length:n-e+1},(o,s)=>e+s);function fs(e,{index:n,isLast:o,isLeague:s,mostSeats:a,arriving:r}){let{format:l,table_size:c}=e,d=(g,y,$)=>O(g,`stages.${n}.${y}`,{type:"number",value:e[y],optional:!0,...$}),u=hs(2,Math.max(a,c)).map(g=>L(g,w("{count} player","{count} players",g))),p=hs(1,c-1).map(g=>L(g,w("The winner","The best {count}",g))),f=l==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?m:z(t("Format"),`stages.${n}.format`,Object.entries(cn),{value:l})}
      ${z(t("Table size"),`stages.${n}.table_size`,u,{value:c})}
      ${l==="swiss"?d(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):m}
      ${s?d(t("Division size"),"group_size",{min:2,max:20,optional:!1}):m}
      ${l==="round_robin"&&!s?d(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):m}
      ${l==="knockout"&&c>2?z(t("From each table"),`stages.${n}.advance_per_table`,p,{value:e.advance_per_table}):m}
      ${o?m:d(t("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function gs({points:e,duplicate:n},o){let s=(r,l)=>O(t("Points for {place}",{place:H(l+1)}),`stages.${o}.points.${l}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=P(pt,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${ae(e.length,e.map(s))}</div>
        ${C(t("Duplicate play"),`stages.${o}.duplicate`,{on:n,hint:a})}
      </div>
    </details>
  `}function $s(e,n,{format:o,table_size:s,points:a}){let r=l=>e.number(`stages.${n}.${l}`);return le(o,s,{points:o==="knockout"?a:a.map((l,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(ee,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${n}.duplicate`)})}function ws(e,n,o){let s=o.text(`stages.${n}.format`),a=o.number(`stages.${n}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:so(a)})}function wn(e){let n=e.flatMap(({points:o},s)=>{let a=(l,c)=>l>o[c-1]||c===o.length-1&&l===o[0],r=o.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(n.length)throw new Me({status:422,faults:Object.fromEntries(n)})}var bs=(e,n)=>i`
  <div class="pair">
    ${O(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(n/2),hint:t("From each division.")})}
    ${O(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${oe(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[k,W,R],min:0,max:$n})}
`,ys=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var De={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>$e(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":Xn(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>Xn(e.margin)}};function vs(e){let{decided_by:n,games:o,seed:s}=e;if(!n||!o)return"";if(n==="seed")return t("tie-break: seed {seed}",{seed:s});let a=De[n].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[n]}function _s({tie_breaks:e,league:n},o,s){if(o.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>De[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${mn(o)}
      ${o.table_size>2?t("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${o.duplicate?pt:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:l})=>i`<li><b>${r}</b><br />${l}</li>`)}
    </ol>
    ${s&&!n?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:m}
  `}var _r=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),ce=(e,n)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>`;function ks(e){if(!e)return"";let n=new Date(e);return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var bn=({starts_at:e,check_in_seconds:n})=>[O(t("Start time"),"starts_at",{type:"datetime-local",value:ks(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),oe(t("Check-in before the start"),"check_in_seconds",{value:n||null,units:[R,W,k],min:0,max:7*k,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function yn(e,{starts_at:n}){let o=e.text("starts_at");return{starts_at:o===ks(n)?n:o?new Date(o).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var ft=({max_players:e,access:n,late_entry:o,allow_bots:s,league:a})=>[O(t("Most players"),"max_players",{type:"number",value:e<ee?e:null,min:2,max:ee,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),C(t("By invitation only"),"invitation",{on:n==="invitation"}),a?m:C(t("Allow late entries"),"late_entry",{on:o,hint:t("Only into a first stage that is Swiss, before its last round.")}),C(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],vn=(e,{league:n,late_entry:o})=>({max_players:e.number("max_players")||ee,access:e.isOn("invitation")?"invitation":"open",late_entry:n?o:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),_n=e=>[Mt(e.clock,_r),oe(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[R,W,k],min:R,max:$n,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),oe(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[R,W,k],min:0,max:$n,optional:!0}),C(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),C(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),C(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],tt=e=>({clock:Bt(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function kn(){return(await Promise.all([!0,!1].map(n=>h("GET /v1/ladders",{order:"active",mine:n})))).flatMap(({items:n})=>n)}function Tn({tie_breaks:e,seeding_ladder_id:n},o){let s=new Map([L("",t("By lot")),...o.map(({id:r,name:l})=>L(r,l))]);n&&!s.has(n)&&s.set(n,t("The ladder that was chosen"));let a=Object.entries(De).map(([r,{name:l}])=>L(r,l));return[z(t("Seeding"),"seeding_ladder_id",[...s],{value:n??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,l)=>z(t("{place} tie-break",{place:H(l+1)}),"tie_breaks",[...a,L("",t("None"))],{value:e[l]??""})),i`<ul class="plain">
      ${Object.values(De).map(({name:r,meaning:l})=>i`<li>
            <small><b>${r}</b><br />${l}</small>
          </li>`)}
    </ul>`]}var xn=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var kr=8,je=class{constructor(n,o){this.settings=n,this.shown=structuredClone(n.stages),this.firstGuess=o,this.typed={...n,players:o}}stagesIn=n=>({stages:this.shown.map((o,s)=>$s(n,s,o)),league:this.settings.league&&ys(n)});follow=()=>{let n=document.querySelector("form");this.shown.forEach((a,r)=>ws(a,r,new Ln(n))),at();let o=new Ln(n),s=Math.min(ee,Math.max(2,Math.floor(o.number("players"))));this.typed={...this.settings,...this.stagesIn(o),...tt(o),players:s},bt()};#e(n){this.shown=n,at(),this.follow()}fields(n){let{shown:o,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let u=d+1,p=s.stages.slice(0,d).map(({advance:$})=>$??ee),f={index:d,isLast:u===o.length,isLeague:!!a,mostSeats:n,arriving:Math.min(ee,...p)},g=()=>this.#e(o.filter($=>$!==c)),y=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${y}>
          <div class="heading">
            <h3>${y}</h3>
            ${o.length>1?b(t("Remove"),g,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):m}
          </div>
          ${fs(c,f)}
          ${a?bs(a,s.stages[0].group_size??0):m}
          ${c.format==="knockout"?m:gs(c,d)}
        </div>
      `},l=()=>this.#e([...o,le("knockout",o[0].table_size)]);return i`
      ${wt(o,c=>c,r)}
      ${a||o.length===kr?m:b(t("Add a stage"),l,{icon:"plus"})}
    `}preview(){let{stages:n,league:o,players:s}=this.typed,a=(r,l)=>i`<li>${hn(this.typed,l)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${O(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:ee,optional:!0})}
        <ol class="stage-list">
          ${us(n,s,!!o).map(a)}
        </ol>
        <p>${fn(this.typed)}</p>
      </section>
    `}};async function Tr(){let e=x()?.guest??!0?xr:await Sr();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var xr=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${de("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function Sr(){let[e,n]=await Promise.all([D(),kn()]),o=new Nt(e,null),s=new je(gn[0].settings,gn[0].players),a=({name:c,hint:d,settings:u,players:p})=>{let f=()=>{s=new je(u,p),at()};return i`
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
    ${xe()} ${o.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${gn.map(a)}
    </fieldset>
    ${ae(s,s.preview())}
    <div>
      ${ce(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(o.title.max_players))}
      ${ce(t("Start and sign-up"),[bn(s.settings),ft(s.settings)])}
      ${ce(t("Clock and rounds"),ae(s,_n(s.settings)))}
      ${ce(t("Seeding and tie-breaks"),Tn(s.settings,n))}
      ${ce(t("Map and rules"),o.optionFields("ladder_presets"))}
    </div>
  `,l=async c=>{let d={...ve(c),...s.stagesIn(c),...yn(c,s.settings),...vn(c,s.settings),...tt(c),...xn(c),title:o.title.key,options:Ee(o.title,c)};wn(d.stages);let{id:u}=await h("POST /v1/tournaments",{},d);await U(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${N(r(),t("Create tournament"),l,{kind:"card"})}
    </div>`}var Or=12;async function Ir({params:e}){let n=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!dn(n))return _t(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[o,s]=await Promise.all([D(),kn()]),a=o.find(({key:l})=>l===n.title),r=we(n)||!a?Er(n):Ar(n,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${n.id}"><bdi>${n.name}</bdi></a>
        </header>
        ${ae(n,r())}
      </div>
    `}}var Er=e=>()=>N(Ts(e),t("Save settings"),n=>xs(e,ao(ve(n),e)),{kind:"card"}),Ts=({name:e,description:n})=>xe({name:e,description:n});function Ar(e,n,o){let{league:s,member_count:a}=e,r=e.status!=="registering",l=r&&!s?null:new je(e,a>1?a:Or),c=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:m} ${Ts(e)}
    ${l?.preview()}
    <div>
      ${l&&ce(s?t("Divisions and seasons"):t("Stages"),l.fields(n.max_players))}
      ${r?ce(t("Late sign-up"),ft(e)):ce(t("Start and sign-up"),[bn(e),ft(e)])}
      ${ce(t("Clock and rounds"),_n(e))}
      ${r?m:ce(t("Seeding and tie-breaks"),Tn(e,o))}
      ${ce(t("Map and rules"),Rt(n,e.options))}
    </div>
  `,u=p=>{let f={...ve(p),...l?.stagesIn(p),...vn(p,e),...tt(p),...!r&&{...yn(p,e),...xn(p)}};wn(f.stages??[]);let g=ao(Ee(n,p),e.options);return xs(e,{...ao(f,e),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${l?.follow}>
      ${N(d(),t("Save settings"),u,{kind:"card"})}
    </div>`}function ao(e,n){let o=([s,a])=>JSON.stringify(a)!==JSON.stringify(n[s]);return Object.fromEntries(Object.entries(e).filter(o))}async function xs({id:e},n){if(!Object.keys(n).length)return ue(t("You changed nothing, so nothing was saved."));await h("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},n),ue(t("Saved.")),await U(`/tournaments/${e}`)}function Ss(e,n){let{stages:o,league:s,organiser_id:a,organiser_username:r,co_organisers:l,starts_at:c}=e,d=n.find(({key:f})=>f===e.title),p=se([...a&&r?[{account_id:a,username:r}]:[],...l]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${o.map((f,g)=>i`<li>${hn(e,g)}</li>`)}
        </ol>
        <p>${fn(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${Et([...p?[[t("Organised by"),p]]:[],...c?[[t("Start time"),B(c)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...d?kt(d,e.options):[]])}
    </details>
  `}function Os({id:e,name:n}){let o=`${location.origin}/tournaments/${e}`,s=()=>navigator.share({title:n,url:o}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${Ot(t("Link to this tournament"),o)}
    ${"share"in navigator?b(t("Share"),s):m}
  `}var Sn=0,Re=({progress:e})=>Array.from({length:e?.stage??0},(n,o)=>o+1),nt=(e,n)=>n.find(o=>String(o)===e.get("stage"))??n[n.length-1];function ot(e,n,o,s){let a=c=>c===Sn?t("Overall"):Ho(e,c),r=c=>U(`?${new URLSearchParams({view:n,stage:c})}`),l=o.map(c=>L(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${o.length>1?i`<div class="chooser">${ae(n,z(e.league?t("Season"):t("Stage"),"stage",l,{value:s,onChange:r}))}</div>`:m}
  `}var[Is,ro]=[50,200],F=Is,Es=()=>F=Is;function As(){return F=1/0,M()}function he(e){let n=()=>(F+=ro,M());return e?b(t("Show more"),n,{kind:"quiet"}):m}async function Se(e,n,o=()=>!1){let s=[];for(let a;a!==null&&!o(s);){let r=await h(e,{limit:ro,...n,after:a});s.push(...r.items),a=r.next}return s}var On=(e,n)=>Se(e,{...n,limit:Math.min(ro,F+1)},({length:o})=>o>F),In=({id:e},n)=>Se("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:n});async function En({id:e},n,o){let s={tournament_id:e,stage:n,after:`${n}-${o-1}`,limit:1},{items:a,next:r}=await h("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var gt=e=>[...new Set(e.map(({group:n})=>n))].sort((n,o)=>n-o).map(n=>[n,e.filter(({group:o})=>o===n)]);var An=({players:e})=>e.some(j),io=e=>!e.sealed||An(e),Nn=({tables:e})=>[...e.filter(An),...e.filter(n=>!An(n))],Pn=({absent:e,rank:n})=>e?t("absent"):n?H(n):"";function Rn(e,{group:n,hasPoints:o,wentOn:s}){let{number:a,players:r,unseated:l,correction_reason:c}=e,d=t("Table {number}",{number:a}),u=r.every(({rank:f,points:g})=>f===null&&g!==null),p=f=>i`
    <li class=${j(f)?"mine":m}>
      ${Pn(f)?i`<small>${Pn(f)}</small>`:m}
      <span class="sitter">${Le(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${Y("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:m}
      ${o&&f.points!==null?i`<b>${Ps(f.points)}</b>`:m}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${n?i`<small>${n}</small>`:m}</h3>
        ${Pr(e)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(p)}
      </ol>
      ${l.length?i`<small>${t("Dealt again without {names}.",{names:se(l)})}</small>`:m}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:m}
      ${c?i`<small>${t("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:m}
    </section>
  `}var Ps=e=>w("{points} pt","{points} pts",e,{points:$e(e)});function Pr(e){if(!io(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let n=e.finished?t("See the game"):An(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${n}</a>`}function Mn({byes:e,bye_points:n,format:o}){if(!e.length)return m;let s=o==="knockout"?m:i`<b>${Ps(n)}</b>`;return i`
    <section class="card seating">
      <h3>${w("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${j(a)?"mine":m}><span class="sitter">${Le(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var lo=e=>Re(e).filter(n=>Ge(e,n).format==="knockout");async function Ns(e){let n=lo(e),o=(await Promise.all(n.map(a=>In(e,a)))).flat(),s=(a,r)=>{let l=Nr(o[r+1]),c=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?t("Final"):Q(e,a.stage,a.round)}</h2>
        ${Nn(a).slice(0,F).map(d=>Rn(d,{wentOn:l}))}
        ${Mn(a)}
      </div>
    `};return{file:n.length>1?"rounds.csv":`rounds.csv?stage=${n[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${o.map(s)}
      </div>
      ${he(o.some(({tables:a})=>a.length>F))}
    `}}var Nr=e=>new Set([...(e?.byes??[]).map(({account_id:n})=>n),...(e?.tables??[]).flatMap(({players:n,unseated:o})=>[...n.map(({counts_for:s})=>s),...o.map(({account_id:s})=>s)])]);var Rr=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),Mr=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function Rs(e,n){let o=Re(e).filter(f=>Ge(e,f).format!=="knockout"),s=nt(n,o),[a,r]=await Promise.all([Se("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),In(e,s)]),l=r.map(Br),c=Ge(e,s).format==="round_robin",d=gt(a),u=gt(d.flatMap(([,f])=>f).slice(0,F)),p=([f,g],y)=>{let[,$]=d[y],A=d.length>1?Qe(e,f):"",E=c?$.map(J=>Cr(J,l)):Lr(l,$);return i`${A?i`<h3>${A}</h3>`:m}
    ${Gr(A||t("Cross table"),g,E)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${ot(e,"cross-table",o,s)}
      <p class="faint">${c?Rr:Mr}</p>
      ${u.map(p)} ${he(a.length>F)}
    `}}var Br=e=>({round:e,sittings:new Map(e.tables.flatMap(n=>n.players.map(o=>[o.counts_for,{table:n,own:o}])))}),Ms=(e,n)=>io(e)?i`<a href="/games/${e.game_id}">${n}</a>`:n,Cr=(e,n)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:o=>o===e?i`<span class="faint" aria-hidden="true">×</span>`:n.map(({sittings:s})=>{let[a,r]=[o,e].map(({account_id:l})=>s.get(l));return a&&a.table===r?.table?Ms(a.table,Fr(a.own,r.own)):m})});function Fr(e,n){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let o=Number(n.absent)-Number(e.absent)||(n.rank??0)-(e.rank??0);return o>0?i`<b>${yt("won, in one letter","W")}</b>`:o<0?i`<span class="lost">${yt("lost, in one letter","L")}</span>`:yt("drew, in one letter","D")}function Lr(e,n){let o=new Map(n.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let l=g=>g.some(y=>y.account_id===r),c=a.get(r);if(l(s.byes))return`${t("Bye")} · ${$e(s.bye_points)}`;if(!c)return s.tables.some(({unseated:g})=>l(g))?t("absent"):"–";let{table:d,own:u}=c,p=d.players.filter(g=>g!==u).map(({counts_for:g})=>o.get(g)),f=u.points===null?t("In play"):[Pn(u),$e(u.points)].filter(Boolean).join(" · ");return i`${Ms(d,f)}<small
          >${t("v {opponents}",{opponents:p.join(", ")})}</small
        >`}}))}function Gr(e,n,o){let s=a=>i`
    <tr class=${j(a)?"mine":m}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${Le(a)}</span>
      </th>
      <td><b>${$e(a.points)}</b></td>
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
  `}var Wr={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function Cs(e,n){let{your_game_id:o}=e,[s,...a]=we(e)?[Yr(e,n)]:_o(e)?Dr(e,n):Ur(e);return o&&a.unshift(i`<a class="button primary" href="/games/${o}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||m}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:m}
  `}function Yr({status:e,winners:n},{line:o}){return e!=="finished"||!o?"":n.some(j)?t("You won. Well played!"):t("You came {place}.",{place:H(o.position)})}function Dr(e,n){let o=()=>h("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=n.queuePlace&&t("You are {place} on the waiting list.",{place:H(n.queuePlace)});if(ko(e))return[P(s,t("Check in before the start, or it starts without you.")),ne(t("Check in"),o,{kind:"primary"}),Bs(e)];if(n.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[P(s||jr(e,n),a),Bs(e)]}function jr({progress:e,league:n,your_game_id:o},{line:s,hasBye:a,isSeated:r}){return e?o?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&n?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function Ur(e){let{id:n,you:o,access:s,takes_entries:a,league:r,member_count:l,max_players:c}=e,d={tournament_id:n},u=v=>ne(v,()=>h("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),p=l>=c;if(o?.status==="invited"){let v=()=>h("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}),I=(p||!a)&&t("If you accept, you go on the waiting list.");return[P(t("You are invited."),I),u(t("Accept")),ne(t("Decline"),v)]}let f=o?.left_reason,g=f?Wr[f]:"",y=o?.has_a_place&&!r;if(f==="replaced"||o?.status==="removed"&&!Ne(e))return[g];if(!a&&!y)return[P(g,t("Sign-up has closed."))];let A=s==="open"||f&&f!=="asked"||Ne(e),E=x();if(!E||E.guest)return[A?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${de("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>`];if(!A)return[P(g,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:E.username}))];if(y)return[P(g,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let J=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[P(g,e.progress&&J),u(p?t("Join the waiting list"):t("Join"))]}function Bs(e){let{id:n,you:o,your_game_id:s,progress:a,access:r,waiting_count:l}=e,c=_(u=>h("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:n,if_status:o?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")})),d={title:t("Withdraw from this tournament?"),text:P(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),l&&o?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!Ne(e)&&t("You will need a new invitation to return.")),fields:s?C(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return b(t("Withdraw"),()=>S(d,c),{kind:"quiet"})}var Bn=500,co={id:"",stretches:new Map};async function Fs(e){let n=[];for(let r=Math.floor(e.last_feed_seq/Bn);r>=0&&n.length<=F;r--)n.push(...await qr(e,r));let o=n.slice(0,F),s=n.length>o.length,a=r=>{let l=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${Ls(e,r)}</span>
          ${l?i`<span class="said quoted" dir="auto" .textContent=${l}></span>`:m}
          <small
            >${B(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:m}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${T(o.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${he(s)}
    `}}async function qr(e,n){co.id!==e.id&&(co={id:e.id,stretches:new Map});let{stretches:o}=co,s=o.get(n);if(s)return s;let a={tournament_id:e.id,after:String(n*Bn),limit:Bn},{items:r}=await h("GET /v1/tournaments/{tournament_id}/feed",a),l=r.filter(c=>Ls(e,c)).reverse();return r.length===Bn&&o.set(n,l),l}function Ls(e,n){let o=se(n.players);switch(n.type){case"announced":case"ruling_made":return Lt(n);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:o});case"member_left":return Hr(n.data.reason,o);case"settings_changed":return zr(n.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:Q(e,n.data.stage,n.data.round)});case"round_finished":return t("{round} ended.",{round:Q(e,n.data.stage,n.data.round)});case"stage_finished":return n.data.is_a_season&&t("Season {number} was won by {names}.",{number:n.data.stage,names:o});case"tournament_finished":return w("The winner is {names}.","The winners are {names}.",n.players.length,{names:o});case"tournament_cancelled":return t("The tournament was called off.")}}var Hr=(e,n)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:n}),not_checked_in:t("{names} did not check in.",{names:n}),removed:t("{names} was removed.",{names:n}),replaced:t("{names} was replaced.",{names:n})})[e]??t("{names} withdrew.",{names:n});function zr(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}var mo={basis:"",part:{}};async function Gs(e){let{you:n,progress:o,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,l=JSON.stringify([n,o,s,r,o?.round_running||a]);return l!==mo.basis&&(mo={basis:l,part:await Jr(e)}),mo.part}async function Jr(e){let{id:n,you:o,progress:s,your_game_id:a}=e,r={tournament_id:n},l=u=>u.some(j);if(o?.status==="waiting")return{queuePlace:(await Se("GET /v1/tournaments/{tournament_id}/members",r,l)).filter(({status:p})=>p==="waiting").findIndex(j)+1};if(!s||!o?.has_a_place||a)return{};let[c,d]=await Promise.all([Se("GET /v1/tournaments/{tournament_id}/standings",r,l),s.round_running?En(e,s.stage,s.round):null]);return{line:c.find(j),hasBye:d?.round?.byes.some(j),isSeated:d?.round?.tables.some(({players:u})=>l(u))}}function Ws(e){let{id:n,status:o,progress:s,starts_at:a}=e,[r,l]=Vr(e),c=s?s.round_deadline??s.next_round_at:a,d=c&&!we(e)&&He(c)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?Y("trophy"):m} ${r}</h2>
      ${d?i`<span class="pill">${Ie(c)}</span>`:m}
    </div>
    <p>
      ${l}
      ${d?i`<a href="/v1/tournaments/${n}/calendar.ics" download="tournament.ics">${t("Add to calendar")}</a>`:m}
    </p>
  `}function Vr(e){let{status:n,progress:o,winners:s,finished_at:a}=e;if(a){let u={date:K(a)};return n==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:se(s)}),t("It ended on {date}.",u)]}if(!o)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),Kr(e)];let{stage:r,round:l,rounds:c,round_deadline:d}=o;return o.round_running?[c?t("Round {round} of {rounds}",{round:l,rounds:c}):Q(e,r,l),d?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:B(d)}):t("The round ends when its last game does.")]:[Zr(e,o),Xr(e,o)]}function Kr(e){let{starts_at:n,check_in_seconds:o,check_in_open:s,member_count:a,max_players:r,waiting_count:l}=e,c=n&&new Date(Date.parse(n)-1e3*o).toISOString();return P(r<ee&&w("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),l&&w("{count} player waits for a place.","{count} players wait for a place.",l),n&&t("It starts on {time}, in your time zone.",{time:B(n)}),!n&&(Ne(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),c&&o&&!s&&t("Players must check in, from {time}.",{time:B(c)}))}function Zr(e,{stage:n,round:o,stage_finished:s}){return!o&&!s?t("About to begin"):t("{round} is over",{round:s?Ye(e,n):Q(e,n,o)})}function Xr(e,{next_round_at:n,next_round_paired:o,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:se(e.winners)});return n?P(r,a?t("The next season starts on {time}.",{time:B(n)}):t("The next round starts on {time}.",{time:B(n)})):!o||!e.review_pairings?P(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):P(r,Ne(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var Qr={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function Ys({id:e,progress:n,check_in_open:o}){let s=await On("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,F),r=l=>{let c=[j(l)&&t("you"),l.bot_level&&t("a house bot"),l.seed&&t("seed {seed}",{seed:l.seed}),l.status==="waiting"&&t("on the waiting list"),l.left_reason&&Qr[l.left_reason]];return i`
      <a class="row" href=${be(l.username)}>
        <span class="lines"
          ><b><bdi>${l.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${o&&l.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:m}
      </a>
    `};return{file:n?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${T(a,r,t("Nobody has joined yet."))} ${he(s.length>a.length)}
    `}}var ei=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function Ds(e,n){let o=Re(e),s=nt(n,o),a=s===e.progress?.stage?e.progress.round:0,r=Number(n.get("round")?.match(/^\d{1,3}$/))||a||1,{round:l,hasNext:c}=await En(e,s,r),d=!e.league&&We(e.stages,s-1),u=(p,f,g)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${p}" aria-label=${g}
      >${Y(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${ot(e,"rounds",o,s)}
      <div class="heading">
        <h2>${d?t("Final"):t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?u(r-1,"chevron-left",t("Previous round")):m}
          ${c?u(r+1,"chevron-right",t("Next round")):m}
        </div>
      </div>
      ${l?ti(e,l):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function ti(e,n){let{tables:o,format:s}=n,a=et(e,o),r=l=>Rn(l,{group:a(l),hasPoints:s!=="knockout"});return i`
    ${o.some(({sealed:l})=>l)?i`<p class="note">${ei}</p>`:m}
    <div class="seatings">${Nn(n).slice(0,F).map(r)} ${Mn(n)}</div>
    ${he(o.length>F)}
  `}var js="GET /v1/tournaments/{tournament_id}/standings",ni={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},oi={left:t("withdrawn"),removed:t("removed")};async function qs(e,n){let{id:o,league:s,status:a}=e,r=Re(e),l=!s&&r.length>1?[Sn]:[],c=a==="finished"?[...r,...l]:[...l,...r],d=nt(n,c),u=d===Sn?null:Ge(e,d),p={tournament_id:o,stage:d||void 0},f=u?.format==="round_robin"&&!s,g=await(f?Se(js,p):On(js,p));f&&g.sort((E,J)=>E.group-J.group);let y=!!u&&g.some(({group:E})=>E>1),$=g.slice(0,F),A=([E,J])=>i`
    <h3>${Qe(e,E)}</h3>
    ${Us(e,u,J,Qe(e,E))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${ot(e,"standings",c,d)}
      ${y?gt($).map(A):Us(e,u,$)}
      ${he(g.length>$.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?_s(e,u,y):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Us(e,n,o,s){let a=n&&n.format!=="knockout",r=a?e.tie_breaks.map(c=>De[c]):[],l=c=>i`
    <tr class=${j(c)?"mine":m}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${Le(c)} ${si(c,!!n)}
        <small
          >${[oi[c.status],n&&vs(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${$e(c.points)}</b></td>`:m}
      ${n?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${Ye(e,c.stage)}</small></td>`}
      ${r.map(({valueOf:d})=>i`<td class="number roomy">${d(c)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          ${a?i`<th class="number">${t("Points")}</th>`:m}
          <th class="number">${n?t("Won"):t("Reached")}</th>
          ${r.map(({name:c})=>i`<th class="number roomy">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${o.map(l)}
      </tbody>
    </table>
  `}function si({has_won:e,fate:n},o){return e?i`<span class="pill bright">${t("winner")}</span>`:!n||!o?m:i`<span class="pill ${n==="advanced"||n==="promoted"?"gained":"faint"}"
    >${ni[n]}</span
  >`}var[ai,ri]=[3e3,15e3],uo=200;function Hs(e,n){if(n.aborted)return;let o=async()=>{if(document.hidden)return;let a=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!n.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&M()},s=setInterval(o,ii(e)?ai:ri);n.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",o,{signal:n}),Ue.whenAnyComes(o,n)}function ii({clock:e,progress:n,finished_at:o,member_count:s,review_pairings:a}){let r=n&&!n.round_running&&!n.next_round_at&&!(a&&n.next_round_paired);return!o&&s<=uo&&(e.bank_seconds<=W||r)}function li(e){let{progress:n}=e,o=lo(e).length;return[["standings",t("Standings"),qs,n],["rounds",t("Rounds"),Ds,n],["bracket",t("Bracket"),Ns,o],["cross-table",t("Cross table"),Rs,n&&n.stage>o],["players",t("Players"),Ys,!0],["news",t("News"),Fs,!0]].filter(([,,,a])=>a).map(([a,r,l])=>({key:a,name:r,read:l}))}async function ci({params:e,query:n,signal:o,isReload:s}){s||Es();let a=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=li(a),l=r.find(({key:y})=>y===n.get("view"))??r[0],[c,d,u,p]=await Promise.all([D(),Gs(a),l.read(a,n),we(a)||a.member_count>uo?[]:Ae(a)]);Hs(a,o);let f=y=>i`<a href="?view=${y.key}" aria-current=${y===l?"page":m}
      >${y.name}</a
    >`,g=i`<div class="stack aside">
    ${Os(a)} ${Ss(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${mi(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${Ws(a)} ${Cs(a,d)} ${So(p)}
        </section>
        ${a.progress?m:g}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${ho(u.view)} ${di(a,u)}
        </div>
        ${a.progress?g:m}
      </div>
    `}}function mi(e,n){let{id:o,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${un(e,n)}</p>
      </div>
      ${dn(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${o}/organise"
                >${Y("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${o}/settings"
                >${Y("settings")}${t("Edit")}</a
              >
            </div>`:m}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:m}
  `}var di=({id:e},{file:n})=>i`
  <div class="actions">
    ${n?i`<a class="button small" href="/v1/tournaments/${e}/${n}" download=${n.split("?")[0]}>${Y("download")}${t("Download as CSV")}</a>`:m}
    ${b(t("Print"),()=>As().then(()=>print()),{kind:"small"})}
  </div>
`;export{Js as openAdmin,pa as openLadder,$a as openLadders,Ta as openMember,za as openNewLadder,Tr as openNewTournament,Ga as openOrganising,ci as openTournament,rr as openTournamentOrganising,Ir as openTournamentSettings,mr as openTournaments};
