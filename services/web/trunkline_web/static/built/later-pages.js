// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as pe,A as xt,Ab as X,B as w,Ba as xo,Bb as Ce,C as ke,Cb as le,D as Be,Da as St,Db as Xe,Fa as Ot,Ga as M,H as yo,Ha as D,I as h,Ia as k,J as qe,Ja as q,Ma as H,N as x,Na as Je,O as be,Oa as Ve,Ob as Un,Pa as Ae,Pb as dt,Qa as It,Qb as Qe,Ra as K,Rb as Nt,Sa as C,Sb as et,Ta as Ke,Tb as Rt,U as _o,Ub as Mt,Vb as Bt,Wb as Ee,Xa as So,Xb as Ct,Y as He,Ya as Oo,Yb as Ft,Zb as L,_ as Y,_b as Lt,ba as V,bc as Gt,ca as G,cc as Io,dc as Ao,ea as j,ec as qn,f as i,g as Dn,h as m,ib as jn,jb as R,k as re,ka as ze,kb as O,l as _t,la as Te,lb as se,m as kt,mb as At,nb as z,o as Tt,ob as P,p as mt,q as vo,qa as W,ra as B,rb as Et,sa as Ie,sb as Ze,ta as v,tb as S,u as ve,v as bo,va as ko,vb as Pt,w as ue,wa as oe,wb as T,xa as _,xb as he,y as Yn,ya as ie,yb as Z,z as t,za as To,zb as ge}from"./chunk.js";async function Eo(){let e=await h("GET /v1/server",{}),n=_(s=>h("PATCH /v1/admin/site",{},{name:s.text("name")})),o=O(t("Name"),"name",{value:e.name});return()=>i`<section class="card">${R(o,t("Save"),n)}</section>`}var Po=[["site",t("Site"),"admin",Eo]];async function na(e){if(!x())return Te(401);let n=await _o(),o=Po.filter(([,,u])=>n.admin||n[u]),{section:s=o[0]?.[0]}=e.params,[,a,,r]=o.find(([u])=>u===s)??[];if(s&&!Po.some(([u])=>u===s))return Te(404);if(!a||!r)return ze(t("Not for this account"),t("This page is for those who run the server."));let l=await r(e),c=o.map(([u,p])=>i`<a href="/admin/${u}" aria-current=${u===s?"page":m}
        >${p}</a
      >`),d=n.admin?t("Admin"):t("Moderation");return{title:a,view:()=>i`
      <div class="stack admin">
        <h1>${d}</h1>
        <nav class="tabs" aria-label=${d}>${c}</nav>
        ${l()}
      </div>
    `}}var ae=e=>q(e.map(({username:n})=>`⁨${n}⁩`));function Wt(e){let{players:n}=e,o=ae(n);return e.type==="announced"?t("{names} wrote to everyone:",{names:o}):{clocks_paused:t("An organiser paused the clocks of {names}.",{names:o}),clocks_resumed:t("An organiser resumed the clocks of {names}.",{names:o}),time_added:t("An organiser gave {time} more to {names}.",{names:o,time:Je(e.data.seconds??0)}),game_ended:t("An organiser ended the game of {names} on its scores.",{names:o}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:o}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:ae(n.slice(0,1)),newcomer:ae(n.slice(1))}),table_reseated:t("An organiser had a table dealt again for {names}.",{names:o}),result_corrected:t("An organiser corrected the result of {names}.",{names:o})}[e.data.ruling]??t("An organiser made a ruling on {names}.",{names:o})}var ut=1e3,[oa,sa]=[2,50],Dt={id:"",through:0,notices:[]};async function Pe(e){if(!e.organiser_id)return[];let{at:n,where:o}=X(e),{id:s,through:a,notices:r}=Dt.id===e.id?Dt:{id:e.id,through:await aa(e),notices:[]},l=await G(`GET ${n}/feed`,{...o,after:String(a)},ut),c=l.filter(d=>d.type==="announced"||d.type==="ruling_made");return Dt={id:s,through:l.at(-1)?.seq??a,notices:[...c.reverse(),...r]},Dt.notices}async function aa(e){if("last_feed_seq"in e)return Math.max(0,e.last_feed_seq-ut);let n=async a=>{let r={ladder_id:e.id,after:String(a),limit:1};return(await h("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[o,s]=[0,ut];for(;await n(s);)[o,s]=[s,2*s];for(;s-o>ut/2;){let a=(o+s)/2;await n(a)?o=a:s=a}return Math.max(0,s-ut)}function tt(e){let n=e.find(({type:a})=>a==="announced"),o=e.filter((a,r)=>r<oa||a===n),s=e.filter(a=>!o.includes(a)).slice(0,sa);return i`
    ${o.length?T(o,Hn,""):m}
    ${s.length?i`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${T(s,Hn,"")}
          </details>`:m}
  `}function No(e){let n=e.find(({type:o})=>o==="announced");return n?T([n],Hn,""):m}var Hn=e=>i`
  <div class="row">
    <span class="lines">
      <small>${It(e.at)} · ${Wt(e)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${e.type==="announced"?e.data.text:e.data.reason}
      ></span>
    </span>
  </div>
`;function Yt(e){let{at:n,where:o}=X(e),s=_(async r=>{let l=r.text("text").replaceAll(`\r
`,`
`);await h(`POST ${n}/announcements`,o,{text:l}),r.clear(),pe(t("Your message is sent."))}),a=At(t("It goes to every member's inbox, and anyone can read it"),"text","");return R(a,t("Send to all"),s,{button:""})}var Ro=e=>[P(t("Private"),"private",{on:e?.private,hint:t("Only those who are invited can see it or join it. Children can play only in a private one. Once it has members or games, it cannot be made public again.")}),P(t("Allow chat"),"chat",{on:e?.chat??!0})],Mo=e=>({private:e.isOn("private"),chat:e.isOn("chat")});async function nt(e){e.private&&!le(e)&&await W(Z(e)?"/ladders":"/tournaments",{replace:!0})}var jt=t("When a leader of your group invites you to one, it shows here."),Ut=()=>ze(t("Not in kid mode"),t("Ask a leader of your group to start one, and to invite you."));var zn=e=>e.holds.map(n=>i`<p class="note"><span>${ra(n,e)}</span></p>`);function ra({reason:e,until:n},{season:o,table_size:s,member_count:a,you:r}){let l={when:n?C(n):"",number:o?.number??0};switch(e){case"ladder_paused":return t("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return t("Season {number} is nearly over, so no new game starts until it closes on {when}.",l);case"season_closing":return t("Season {number} is closing. Its last games are being scored.",l);case"too_few_members":return w("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return t("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return ke("You are on <link>vacation</link>, so you get no new game until {when}.",{...l,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return t("You resigned too many games before your opponent had moved, so you get no new one until {when}.",l);case"enough_games":return w("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return t("No new game starts for now.")}}var Bo=(e,n)=>i`
  <section class="card" aria-label=${t("Your membership")}>
    ${e.you&&et(e.you)?ca(e,e.you,n):[ia(e),zn(e)]}
  </section>
`;function ia(e){let{id:n,you:o,access:s}=e,a=o?.status==="invited",r=s==="open"&&o?.status!=="removed";if(!a&&!r&&!le(e))return la(e);let l={ladder_id:n},c=()=>h("POST /v1/ladders/{ladder_id}/join",l,{}),d=()=>h("POST /v1/ladders/{ladder_id}/leave",{...l,if_status:"invited"}).then(()=>nt(e));return x()?.guest??!0?i`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${ue("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${ue("/sign-in")}>${t("Sign in")}</a>
      </div>
    `:i`
    <p>${a?t("You are invited to this ladder."):t("You are not in this ladder.")}</p>
    <div class="actions">
      ${oe(t("Join the ladder"),c,{kind:"primary"})}
      ${a?oe(t("Decline"),d):m}
    </div>
  `}function la({organiser_username:e,you:n}){let o=x(),s=e?i`<a href=${ve(e)}><bdi>${e}</bdi></a>`:t("the organiser");if(o&&!o.guest){let a=i`<b><bdi>${o.username}</bdi></b>`;return i`<p>
      ${n?.status==="removed"?t("The organiser has removed you from this ladder."):m}
      ${ke("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${ke("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${ue("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${ue("/sign-in")}>${t("Sign in")}</a>
    </div>
  `}function ca(e,n,o){let{id:s,format:a,holds:r}=e,l={ladder_id:s,if_status:n.status},c=g=>h("POST /v1/ladders/{ladder_id}/join",l,g),d=n.status==="paused",u=O(t("Games at once"),"max_games",{type:"number",value:n.max_games,min:1,max:dt}),p=_(g=>c({max_games:g.number("max_games")})),f=i`<b>${n.rating}</b>`;return i`
    <p>
      ${n.provisional?ke("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):ke("Your rating is {rating}.",{rating:f})}
      ${r.length?m:ma(a,o)}
    </p>
    ${zn(e)}
    ${a==="rated"&&!d?R(u,t("Set"),p,{kind:"inline",button:""}):m}
    <div class="actions">
      ${d?oe(t("Come back"),()=>c({}),{kind:"primary"}):da(e)}
      ${ua(e)}
    </div>
  `}function ma(e,n){return e==="rated"?t("You get a game as soon as there is a new opponent, which can take until another game ends."):n?t("You are in first place, so the challenges come to you."):t("Challenge a member above you to climb.")}function da({id:e,format:n}){let o=_(()=>h("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:t("Pause, and give up a place?"),text:t("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:t("Pause")};return v(t("Pause"),n==="rated"?o:()=>S(s,o))}function ua(e){let n=_(()=>h("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id}).then(()=>nt(e))),o=[t("Your running games go on, and your rating is kept."),e.format!=="rated"&&t("If you return, you start last."),e.access!=="open"&&!le(e)&&t("You will need a new invitation to return.")],s={title:t("Leave this ladder?"),text:o.filter(Boolean).join(" "),yes:t("Leave")};return v(t("Leave"),()=>S(s,n),{kind:"quiet"})}var pa=2e3,Jn=({holds:e})=>e.some(({reason:n})=>n==="season_closing");function qt(e,n){Jn(e)&&setTimeout(()=>n.aborted||B(),pa)}var Vn=({number:e})=>t("Season {number}",{number:e}),ha=({min_games:e})=>e?w("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):t("Every member gets a final place.");function Kn(e,n){let{number:o,status:s,started_at:a,closes_at:r}=n,l=s==="closed"?t("It ran from {start} to {end}.",{start:K(a),end:K(r)}):Jn(e)?t("Season {number} is closing.",{number:o}):t("Season {number} closes on {when}.",{number:o,when:C(r)});return i`<p class="faint">${l} ${ha(n)}</p>`}function Zn(e,{number:n}){let o={ladder_id:e.id,season:n},s=()=>Ze(qe("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",o),`season-${n}.csv`),a=t("Final table of season {number} (CSV)",{number:n});return le(e)?v(t("CSV"),s,{kind:"small",icon:"download",label:a}):m}function Co({id:e},n,o){let s=a=>i`<a
      href="/ladders/${e}${a?`?season=${a.number}`:""}"
      aria-current=${a===o?"page":m}
      >${a?Vn(a):t("Now")}</a
    >`;return n.length?i`<nav class="tabs" aria-label=${t("Seasons")}>${[void 0,...n].map(s)}</nav>`:m}function Fo(e,n){let{season:o}=e,s=n.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${r.number}">
        ${he(t("Season {number}: final table",{number:r.number}),t("Closed on {date}",{date:K(r.closes_at)}))}
      </a>
      ${Zn(e,r)}
    </div>
  `;return!o&&!s.length?m:i`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${o?Kn(e,o):i`<p class="faint">${t("No season is running.")}</p>`}
      ${o&&!Jn(e)?i`<div class="actions">${fa(e,o)}</div>`:m}
      ${s.length?T(s,a,""):m}
    </section>
  `}function fa({id:e,seasons:n},{number:o}){let s={title:t("Close season {number} now?",{number:o}),text:[t("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),n?t("The next season begins at once, with the same ratings and places."):t("No other season follows.")].join(" "),yes:t("Close the season")},a=()=>h("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:o});return v(t("Close the season"),()=>S(s,_(a)))}var Ht=(e,n)=>T(e,o=>i`
      <div class="row">
        <a class="lines" href="/games/${o.game_id}">
          ${o.players.toSorted((s,a)=>s.rank-a.rank).map(s=>$a(s,o))}
          <small>${[It(o.finished_at),ga(o)].filter(Boolean).join(" · ")}</small>
        </a>
        ${o.annulled?m:n?.(o)}
      </div>
    `,t("No game has finished yet."));function ga({annulled:e,annulled_reason:n,correction_reason:o,reason:s}){return e?t("Annulled: {reason}",{reason:n??""}):o?t("Corrected: {reason}",{reason:o}):s==="cancelled"?t("Cancelled, so only leaving counts"):""}function $a({rank:e,username:n,status:o,rating_before:s,rating_after:a},{annulled:r,reason:l}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||l==="cancelled"?"":H(e)}
    <b><bdi>${n}</bdi></b> ${Oo({status:o})}
    ${c===null?m:Xn(c)}
  </span>`}var Xn=e=>i`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var wa={already_playing:t("playing you"),rematch_too_soon:t("played you lately"),too_many_incoming:t("busy defending"),too_many_outgoing:t("finish a challenge first")};function zt(e,n,o=s=>ba(e,s)){if(!n.length)return i`<p class="empty">${t("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===x()?.id?"mine":m}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${bo(e.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${va(a)}</small>
          </span>
          ${o(a)}
        </span>
      </th>
      <td class="number"><b>${Qe(a)}</b></td>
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
        ${kt(n,a=>a.account_id,s)}
      </tbody>
    </table>
    ${n.some(a=>a.provisional)?i`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:m}
  `}function va(e){return"status"in e?[e.account_id===x()?.id&&t("you"),e.bot_account&&t("a program"),e.status==="paused"&&t("paused"),e.away_until&&t("away until {date}",{date:K(e.away_until)}),wa[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?t("too few games"):""}function ba({id:e,clock:n,allow_vacation:o},s){if(!("can_challenge"in s&&s.can_challenge))return m;let{username:a}=s,r=async()=>{let u=await h("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:a});await W(`/games/${u.id}`)},c=s.away_until&&o&&n.bank_seconds>=k?t("They are on vacation, so their clock stands still until they are back."):"",d={title:t("Challenge {username}?",{username:a}),text:[t("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:Ke(n)}),c].join(" "),yes:t("Challenge"),kind:"primary"};return v(t("Challenge"),()=>S(d,r),{kind:"small primary",label:t("Challenge {username}",{username:a})})}async function ya({params:e,query:n,signal:o}){let s={ladder_id:e.id},a=Number(n.get("season")),r=await h("GET /v1/ladders/{ladder_id}",s),l=et(r.you)&&!n.has("top")?r.you?.username:void 0,[c,d,u,p,f,g,b]=await Promise.all([j(),a?V("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):V("GET /v1/ladders/{ladder_id}/standings",{...s,around:l}),V("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),V("GET /v1/games",{...s,status:"running",limit:6}),r.you?G("GET /v1/games",{...s,status:"running",mine:!0}):[],G("GET /v1/ladders/{ladder_id}/seasons",s),Pe(r)]);He.whenAnyComes(B,o),Ie(o),qt(r,o);let $=`/ladders/${r.id}`,E=g.filter(({status:de})=>de==="closed"),A=E.find(({number:de})=>de===a),J=A??r.season,y=()=>p.items.filter(({you:de})=>de===null),I=!a&&d.items.some(({position:de,account_id:ct})=>de===1&&ct===x()?.id),ne=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${Nt(r,c)}</p>
        </div>
        ${Xe(r)?i`<a class="button" href="${$}/organise"
                >${Y("settings")}${t("Organise")}</a
              >`:m}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:m}
      <div class="columns">
        <div class="stack">
          ${A?m:_a(r,I,f,c)}
          ${b.length&&!A?i`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${tt(b)}
                </section>`:m}
          ${Co(r,E,A)}
          <div class="heading">
            <h2>
              ${a?t("Season {number}: final table",{number:a}):t("Standings")}
            </h2>
            ${A?Zn(r,A):m}
          </div>
          ${J?Kn(r,J):m}
          ${ne&&!a?i`<a href="${$}?top">${t("Show from the top")}</a>`:m}
          ${zt(r,d.items)} ${ie(d)}
        </div>
        <div class="stack">
          ${y().length?i`<h2>${t("In play")}</h2>
                  ${Un(y(),c,"")}${ie(p)}`:m}
          <h2>${t("Results")}</h2>
          ${Ht(u.items)} ${ie(u)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${ka(r,c)}
          </details>
        </div>
      </div>
    `}}var _a=(e,n,o,s)=>i`
  ${e.archived_at?i`<p class="note">${t("This ladder was archived on {date}. No more games start.",{date:K(e.archived_at)})}</p>`:Bo(e,n)}
  ${o.length?i`<h2>${t("My games")}</h2>
          ${Un(o,s,"")}`:m}
`;function ka(e,n){let{season:o,organiser_username:s}=e,a=n.find(({key:r})=>r===e.title);return i`
    <p>
      ${e.format==="rated"?t("The server pairs members of about the same rating, and waits for a new opponent if one may come."):w("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Pt([...s?[[t("Organiser"),i`<a href=${ve(s)}><bdi>${s}</bdi></a>`]]:[],...e.co_organisers.length?[[t("Co-organisers"),q(e.co_organisers.map(({username:r})=>r))]]:[],...o?[[Vn(o),t("Closes on {date}",{date:K(o.closes_at)})]]:[],[t("Clock"),Ke(e.clock)],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...a?St(a,e.options):[]])}
  `}var Lo=100,Ta=250,Jt="",Go=0;async function xa({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,Lo);n||(Jt=o);let s={order:"active",search:o||void 0},[a,r,l]=await Promise.all([j(),V("GET /v1/ladders",s),x()?G("GET /v1/ladders",{...s,mine:!0}):[]]),c=p=>i`
    <a class="row" href="/ladders/${p.id}">
      ${Ot(p.title,"thumbnail")}
      ${he(i`<bdi>${p.name}</bdi>`,`${Nt(p,a)} · ${Oa(p)}`)}
      ${Ia(p)}
    </a>
  `,d=()=>r.items.filter(({id:p})=>!l.some(f=>f.id===p)),u=!!o&&!l.length&&!r.items.length;return{title:t("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        ${be()?m:i`<a class="button primary" href="/ladders/new">${Y("plus")}${t("New ladder")}</a>`}
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${Lo}
          .value=${_t(Jt)}
          @input=${Sa}
        />
        <div role="status">
          ${u?i`<p class="empty">${t("No ladder has “{search}” in its name.",{search:o})}</p>`:m}
        </div>
      </div>
      ${l.length?i`<h2>${t("Mine")}</h2>
              ${T(l,c,"")}`:m}
      ${l.length&&d().length?i`<h2>${t("Others")}</h2>`:m}
      ${d().length?T(d(),c,""):m} ${ie(r)}
      ${be()&&!o&&!l.length?i`<p class="empty">${jt}</p>`:m}
    `}}function Sa({target:e}){Jt=e.value,clearTimeout(Go),Go=setTimeout(()=>{if(!e.isConnected)return;let n=Jt.trim();history.replaceState(history.state,"",n?`?${new URLSearchParams({search:n})}`:location.pathname),B()},Ta)}function Oa({last_game_on:e}){if(!e)return t("no games yet");let n=Math.floor(-Ve(e)/k);return n<2?t("new games lately"):w("no new game for {count} day","no new game for {count} days",n)}function Ia(e){let{you:n}=e;return n?.status==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:n&&et(n)?i`<b>${Qe(n)}</b>`:le(e)?i`<span class="pill">${t("Organiser")}</span>`:m}var Aa=1e3,Q={width:420,height:220,left:40,right:12,top:12,bottom:26},Ea=60,Pa=50;async function Na({params:{id:e,username:n}}){let[o,s]=await Promise.all([h("GET /v1/ladders/{ladder_id}",{ladder_id:e}),G("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:n},1e3)]),a=[Aa,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),l=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${he(t("{place} place",{place:H(c.rank)}),K(c.at))}
      ${Xn(c.change)}<b>${Qe(c)}</b>
    </a>
  `;return{title:t("{username} in {ladder}",{username:n,ladder:o.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${n}</bdi></h1>
            <p class="faint">
              ${ke("in {ladder}",{ladder:i`<a href="/ladders/${e}"><bdi>${o.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${ve(n)}>${t("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${Ra(a)}</div>`:m}
        ${T(r.slice(-Pa).toReversed(),l,t("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Ra(e){let n=e.length-1,[o,s]=[Math.min(...e),Math.max(...e)],a=[10,25,50,100,250].find($=>s-o<=4*$)??500,[r,l]=[Math.floor(o/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[Q.height-Q.bottom,Q.width-Q.right],u=$=>Q.left+$/n*(d-Q.left),p=$=>c-($-r)/(l-r)*(c-Q.top),f=Array.from({length:(l-r)/a+1},($,E)=>r+E*a),g=e.map(($,E)=>`${u(E)},${p($)}`).join(" "),b=w("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",n,{first:String(e[0]),last:String(e[n]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${Q.width} ${Q.height}"
      role="img"
      aria-label=${b}
    >
      ${f.map($=>Dn`
          <path class="level" d="M${Q.left} ${p($)}H${d}" />
          <text x=${Q.left-6} y=${p($)+4} text-anchor="end">${$}</text>
        `)}
      <polygon points="${Q.left},${c} ${g} ${d},${c}" />
      <polyline points=${g} />
      ${n>Ea?null:e.map(($,E)=>Dn`<circle cx=${u(E)} cy=${p($)} r="3.5" />`)}
      <text x=${Q.left} y=${Q.height-6}>${t("Joined")}</text>
      <text x=${d} y=${Q.height-6} text-anchor="end">
        ${w("After {count} game","After {count} games",n)}
      </text>
    </svg>
  `}function Vt(e){let{at:n,where:o}=X(e),s=_(async l=>{let c=l.text("username");await h(`PUT ${n}/co-organisers/{username}`,{...o,username:c}),l.clear()}),a=l=>i`
    <div class="row">
      ${he(i`<bdi>${l.username}</bdi>`,t("Co-organiser"))} ${Ma(e,l)}
    </div>
  `,r=O(t("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:e.organiser_username??""})}
    </p>
    ${e.co_organisers.length?T(e.co_organisers,a,""):m}
    ${Ce(e)?R(r,t("Appoint"),s,{kind:"inline",button:""}):m}
  `}function Ma(e,{account_id:n,username:o}){let{at:s,where:a}=X(e),r=()=>h(`DELETE ${s}/co-organisers/{username}`,{...a,username:o});if(n===x()?.id){let c={title:t("Step down as a co-organiser?"),text:t("Your webhooks for it are deleted. Only the organiser can name you again."),yes:t("Step down")},d=()=>r().then(()=>W(ge(e)));return v(t("Step down"),()=>S(c,d),{kind:"small"})}if(!Ce(e))return m;let l={title:t("Drop {username} as a co-organiser?",{username:o}),text:t("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:t("Drop")};return v(t("Drop"),()=>S(l,_(r)),{kind:"small quiet",label:t("Drop {username}",{username:o})})}function Kt(e){let{at:n,where:o}=X(e),s={title:Z(e)?t("Hand the ladder over?"):t("Hand the tournament over?"),text:t("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:t("Hand over"),fields:O(t("To this member"),"username")},a=async r=>{await h(`POST ${n}/organiser`,o,{username:r.text("username")}),await W(ge(e))};return v(t("Hand over"),()=>S(s,a))}var Fe=(e,n=m)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${ge(e)}><bdi>${e.name}</bdi></a>
      </p>
    </div>
    ${n}
  </header>
`,xe=(e,n,o="")=>i`
  <section class="card ${o}" aria-label=${e}>
    <h2>${e}</h2>
    ${n}
  </section>
`,Ne=(e,n)=>i`
  <details class="card seldom">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>
`,Zt=()=>i`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;var Ba=1e3,pt=null,Ca=({starts_at:e})=>e!==null&&Ve(e)<=0;function Wo(e,n){e?.starts_at&&setTimeout(()=>n.aborted||B(),Ba)}function Xt(e,n,o=!1,s){let{at:a,where:r}=X(e),{revision:l,byes:c}=n,d=[...n.tables.map(({usernames:y})=>y),c],u=pt?.revision===l?pt:null,p=({table:y})=>y===n.tables.length,f=!Z(e),g=y=>{let I=structuredClone(d);return y(I),pt=null,h(`PUT ${a}/next-round`,r,{revision:l,tables:I.slice(0,-1)})},b=_((y,I)=>g(ne=>{ne[y.table][y.seat]=d[I.table][I.seat],ne[I.table][I.seat]=d[y.table][y.seat]})),$=({table:y,seat:I})=>g(ne=>ne[y].unshift(...ne[y].splice(I,1)));function E(y){let I=u?.table===y.table&&u.seat===y.seat,ne=()=>u&&!I?b(u,y):pt=I?null:{...y,revision:l},de=f&&y.seat===0&&!p(y),ct=i`<bdi>${d[y.table][y.seat]}</bdi>
      ${de?i`<small>${t("moves first")}</small>`:m}`,wo=o&&(p(y)||(u??y).table!==y.table);return v(ct,ne,{kind:"chip",pressed:I,disabled:wo})}function A(y,I){if(!y.length)return m;let ne=p({table:I,seat:0})?t("No opponent"):t("Table {number}",{number:I+1}),de=n.tables[I]&&s?.(n.tables[I]),ct=u?.table===I;return i`
      <div class="proposed" role="group" aria-label=${ne}>
        <h3>${ne} ${de?i`<small>${de}</small>`:m}</h3>
        <div class="chips">${y.map((wo,ta)=>E({table:I,seat:ta}))}</div>
        ${ct?J(u):m}
      </div>
    `}function J(y){let I=d[y.table][y.seat],ne=f&&y.seat>0&&!p(y);return i`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.",{username:I})}</span>
      ${ne?oe(t("Move first"),()=>$(y),{kind:"small"}):m}
      ${ko("x",t("Never mind"),()=>pt=null)}
    </div>`}return Ca(n)?i`<p role="status">${t("The games are being dealt…")}</p>`:i`
    <p>${Fa(n)}</p>
    <div class="actions">${re(l,La(e,n))}</div>
    <p class="faint">
      ${o?t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(A)}
  `}var Fa=({starts_at:e})=>e?t("They start by themselves on {when} ({left}).",{when:C(e),left:Ae(e)}):t("They wait for an organiser to start them.");function La(e,{revision:n,tables:o}){let{at:s,where:a}=X(e),r={title:t("Start these games?"),text:w("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",o.length),yes:t("Start"),kind:"primary"},l=_(()=>h(`POST ${s}/next-round/start`,a,{revision:n}));return v(t("Start now"),()=>S(r,l),{kind:"primary",icon:"play"})}var Do={kind:"inline",button:""};function Qt(e,n,o){let{at:s,where:a}=X(e),r=_(async $=>{await h(`POST ${s}/invitations`,a,{username:$.text("username")}),$.clear()}),l=_($=>h(`POST ${s}/bots`,a,{level:$.text("level")})),c=$=>h(`DELETE ${s}/members/{username}`,{...a,username:$,if_status:"invited"}),d=({username:$})=>i`
    <div class="row">
      ${he(i`<bdi>${$}</bdi>`,t("Invited"))}
      ${oe(t("Withdraw"),()=>c($),{kind:"small",label:t("Withdraw the invitation of {username}",{username:$})})}
    </div>
  `,[u,p,f]=Z(e)?[t("The ladder's link"),t("The link shows the ladder, but lets nobody in. Invite each player by username."),t("A house bot, for when nobody else waits")]:[t("The tournament's link"),t("The link shows the tournament, but lets nobody in. Invite each player by username."),t("A house bot, to fill a table")],g=n.bot_levels.map($=>L($,So($))),b=Z(e)||e.takes_entries;return i`
    ${Et(u,location.origin+ge(e))}
    ${e.access==="open"?m:i`<small>${e.private?t("It is private, so the link works only for those whom you have invited."):p}</small>`}
    ${R(O(t("Invite a player"),"username"),t("Invite"),r,Do)}
    ${o.length?T(o,d,""):m}
    ${b?R(z(f,"level",g,{value:"normal"}),t("Add bot"),l,Do):m}
  `}var Ga=30*k;function ye(e,n){let o=[e.fields,O(t("Reason, which everyone sees"),"reason")],s=async a=>{await n(a.text("reason"),a),pe(t("The ruling is made, and its players are told."))};S({...e,fields:o},_(s))}var Le=(e,n,o,s=t("Choose…"))=>z(e,n,[L("",s),...o.map(a=>L(a,a))]);function ot(e,n){if(e.text(n))return e.text(n);throw new Be({status:422,faults:{[n]:{code:"nobody_chosen"}}})}function ht({competition:e,game_id:n}){let{at:o,where:s}=X(e);return{at:o,where:{...s,game_id:n}}}function Qn(e,n){let{at:o,where:s}=ht(e),a=n?{title:t("{game}: pause the clocks?",{game:e.name}),text:Z(e.competition)?t("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):t("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:t("Pause clocks")}:{title:t("{game}: resume the clocks?",{game:e.name}),text:t("Each clock runs on from where it stopped."),yes:t("Resume clocks")},r=l=>h(`POST ${o}/games/{game_id}/clocks`,s,{paused:n,reason:l});return v(a.yes,()=>ye({...a,kind:"primary"},r))}function Yo(e){let{at:n,where:o}=ht(e),a={value:e.competition.clock.bank_seconds>=k?k:5*M,min:1,max:Ga},r={title:t("{game}: add time?",{game:e.name}),text:t("It is added to what is left on the clock, and cannot be taken away again."),yes:t("Add time"),kind:"primary",fields:[Le(t("For whom"),"username",e.people,t("Every player")),se(t("Time to add"),"seconds",{...a,units:[M,D,k]})]};return v(r.yes,()=>ye(r,(l,c)=>h(`POST ${n}/games/{game_id}/time`,o,{reason:l,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function jo(e){let{at:n,where:o}=ht(e),s=[t("The game ends now, and its players are placed by their scores as they stand."),Z(e.competition)&&t("If nobody has moved, it is dropped instead."),t("It cannot be played on, but you can correct the places.")],a={title:t("{game}: end it on its scores?",{game:e.name}),text:s.filter(Boolean).join(" "),yes:t("End the game")},r=l=>h(`POST ${n}/games/{game_id}/end`,o,{reason:l});return v(t("End on scores"),()=>ye(a,r))}function Uo(e){let{at:n,where:o}=ht(e),s=[t("They rank below everyone who stays. If others play on, a bot takes their seat."),Z(e.competition)?t("They are paused in the ladder until they come back."):t("If they have made no move, they are also withdrawn from the tournament.")],a={title:t("{game}: have a player forfeit?",{game:e.name}),text:s.join(" "),yes:t("Forfeit"),fields:Le(t("Who forfeits"),"username",e.people)};return v(a.yes,()=>ye(a,(r,l)=>h(`POST ${n}/games/{game_id}/forfeit`,o,{reason:r,username:ot(l,"username")})))}function en(e,n=[],o=!1){let{at:s,where:a}=ht(e),r=[t("Those ticked start a new game, and this one counts for nothing."),!Z(e.competition)&&t("The others are withdrawn, unless you reseat them in this round."),o&&t("It gets deals of its own.")],l=d=>P(d,"usernames",{value:d,on:e.seated.includes(d)}),c={title:t("{game}: deal it again?",{game:e.name}),text:r.filter(Boolean).join(" "),yes:t("Deal again"),fields:i`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...e.seated,...n].map(l)}
    </fieldset>`};return v(t("Reseat"),()=>ye(c,(d,u)=>{let p=u.all("usernames");if(p.length<2)throw new Be({status:422,detail:t("Tick at least two players.")});return h(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:p})}))}function ft(e,n,o,s="small"){let{at:a,where:r}=X(e),l=o.map((p,f)=>L(String(f+1),H(f+1))),c=({username:p,rank:f})=>z(p,`ranks.${p}`,l,{value:String(f)}),d={title:t("Correct this result?"),text:Z(e)?t("Ratings and places are worked out again. Players can share a place."):t("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:t("Correct"),kind:"primary",fields:i`<div class="pair places">${o.map(c)}</div>`},u=(p,f)=>{let g=Object.fromEntries(o.map(({username:b})=>[b,f.number(`ranks.${b}`)]));return h(`POST ${a}/results/{game_id}/correct`,{...r,game_id:n},{reason:p,ranks:g})};return v(t("Correct"),()=>ye(d,u),{kind:s})}var Wa=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Se=e=>[O(t("Name"),"name",{value:e?.name}),At(t("Description (optional)"),"description",e?.description??""),Ro(e)],_e=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`),...Mo(e)}),nn=e=>i`
  ${Ct(e?.clock,Wa)} ${Da(e)}
  ${P(t("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${P(t("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:t("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${P(t("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${P(t("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?t("Unticking this removes those that have joined."):""})}
`,on=e=>({clock:Ft(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function Da(e){let{season:n,seasons:o}=e??{},s=n?t("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:n.number,date:K(n.closes_at)}):t("Leave it empty for no seasons. No game starts in a season's last sixth.");return[se(t("Length of a season"),"seasons.length_seconds",{value:o?.length_seconds,units:[k,D],min:M,max:1100*k,optional:!0,hint:s}),tn(t("Games for a final place"),"seasons.min_games",o?.min_games??3,0,1e3)]}function sn(e){let n=e.seconds("seasons.length_seconds");return n?{length_seconds:n,min_games:e.number("seasons.min_games")}:null}function qo(e){return e.format==="rated"?[se(t("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[M,1,D,k],min:0,max:30*k,hint:t("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),P(t("Review pairings"),"review_pairings",{on:e.review_pairings,hint:t("New games wait on this page until an organiser starts them.")})]:[tn(t("Members above that can be challenged"),"reach",e.reach,1,100),tn(t("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,dt),tn(t("Games at once as the defender"),"max_incoming",e.max_incoming,1,dt),se(t("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[k,D],min:0,max:90*k})]}var Ho=(e,{format:n})=>n==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0,review_pairings:e.isOn("review_pairings")}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},tn=(e,n,o,s,a)=>O(e,n,{type:"number",value:o,min:s,max:a});var Ya=["options","clock","allow_vacation","allow_take_backs"];function rn(e,n){if(e.archived_at){let s=a=>zo(e,an(_e(a),e));return R(Se(e),t("Save settings"),s)}let o=i`
    ${Se(e)} ${Bt(n,e.options)} ${nn(e)}
    ${qo(e)}
    ${P(t("Paused"),"paused",{on:e.paused,hint:t("No new games. Running ones go on.")})}
  `;return R(o,t("Save settings"),async s=>{let a=an(Ee(n,s),e.options),r={..._e(s),...on(s),...Ho(s,e),paused:s.isOn("paused")};await zo(e,{...an(r,e),...!eo(a)&&{options:a},...await ja(sn(s),e)})})}var an=(e,n)=>Object.fromEntries(Object.entries(e).filter(([o,s])=>JSON.stringify(s)!==JSON.stringify(n[o]))),eo=e=>Object.keys(e).length===0;async function ja(e,{id:n,seasons:o}){if(!e)return o?{seasons:null}:{};let s=an(e,o??{});if(eo(s))return{};let a=await h("GET /v1/ladders/{ladder_id}",{ladder_id:n}),r={...e,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function zo(e,n){if(eo(n))pe(t("You changed nothing, so nothing was saved."));else{let o=await h("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},n),s=[t("Saved."),Ya.some(a=>a in n)&&t("Running games keep their rules."),"seasons"in n&&Ua(e,o)];pe(s.filter(Boolean).join(" "))}await B()}function Ua(e,{season:n,seasons:o}){if(!n)return"";let{number:s}=n;return e.season?o?t("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):t("Season {number} runs to its close, and no other follows it.",{number:s}):t("Season {number} has begun.",{number:s})}var Jo=(e,n)=>({title:t("Organising {name}",{name:e.name}),view:()=>i`
    <div class="narrow stack">
      ${Fe(e)} ${Zt()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${rn(e,n)}
      </section>
      ${e.organiser_id?i`<div class="actions">${to(e)}</div>`:m}
    </div>
  `});function to(e){let{id:n,archived_at:o}=e,s={ladder_id:n},a={title:t("Delete this ladder?"),text:t("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:t("Delete")},r=async()=>{await h("DELETE /v1/ladders/{ladder_id}",s),await W("/ladders")};return[Kt(e),o?m:v(t("Delete the ladder"),()=>S(a,r))]}var ln=({seats:e})=>e.flatMap(({username:n,status:o,bot_level:s})=>n&&o==="playing"&&!s?n:[]);function cn({seats:e,waiting_on:n}){let o=n.map(r=>e[r]);if(!o.length)return t("Being scored");let s=q(o.map(({username:r})=>r??"")),{deadline:a}=o[0];return[t("Waiting for {names}",{names:s}),a&&Ae(a)].filter(Boolean).join(" · ")}var mn=(e,n)=>[n===!0?m:Qn(e,!0),n===!1?m:Qn(e,!1),Yo(e),jo(e),e.people.length?Uo(e):m],dn=e=>i`<a class="button" href="/games/${e}">${t("Watch")}</a>`,un=({title:e,notes:n,arePaused:o},s)=>i`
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
`;var Vo=(e,n)=>n.items.length?i`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${T(n.items,o=>qa(e,o),"")} ${ie(n)}
      </section>`:m;function qa(e,n){let o=n.seats.map(({username:l})=>l??""),[s,a]=[q(o),n.clocks_paused],r={competition:e,game_id:n.id,name:s,seated:o,people:ln(n)};return un({title:s,notes:[cn(n)],arePaused:a},[mn(r,a),Ha(r),e.archived_at?m:en(r),dn(n.id)])}function Ha({competition:e,game_id:n,people:o}){let s={title:t("Substitute a player?"),text:t("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:t("Substitute"),fields:[Le(t("Who goes"),"username",o),O(t("The member who takes their seat"),"substitute")]};return v(s.yes,()=>ye(s,(a,r)=>h("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:e.id,game_id:n},{reason:a,username:ot(r,"username"),substitute:r.text("substitute")})))}async function za({params:e,signal:n}){let o={ladder_id:e.id},s=await h("GET /v1/ladders/{ladder_id}",o);if(!x())return Te(401);if(!Xe(s))return Te(403,t("Only its organiser can do that."));let a=(await j()).find(({key:b})=>b===s.title);if(Ie(n),!le(s))return Jo(s,a);let[r,l,c,d,u,p,f,g]=await Promise.all([V("GET /v1/ladders/{ladder_id}/standings",o),G("GET /v1/ladders/{ladder_id}/invitations",o),V("GET /v1/ladders/{ladder_id}/results",{...o,limit:8}),Lt(s.id),G("GET /v1/ladders/{ladder_id}/seasons",o),V("GET /v1/games",{...o,status:"running",limit:6}),Rt(s),Pe(s)]);return He.whenAnyComes(B,n),qt(s,n),Wo(f,n),{title:t("Organising {name}",{name:s.name}),view:()=>i`
      ${Fe(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?Ja(s,f):m}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${Qt(s,a,l)}
          </section>
          ${Vo(s,p)}
          ${xe(t("Message all"),[Yt(s),tt(g)])}
          ${Fo(s,u)}
          <h2>${t("Members")}</h2>
          ${zt(s,r.items,b=>Ka(o,b))}
          ${ie(r)}
          <h2>${t("Results")}</h2>
          ${Ht(c.items,b=>Va(s,b))}
          ${ie(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${Xa(o,s)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Gt(d,o)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${rn(s,a)}
          </section>
          ${xe(t("Co-organisers"),Vt(s))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${Qa(o,s)}
          </section>
        </div>
      </div>
    `}}var Ja=(e,n)=>xe(t("Next pairings"),n?Xt(e,n):i`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),Va=(e,n)=>i`
  <span class="lines end">
    ${n.reason==="cancelled"?m:ft(e,n.game_id,n.players,"small quiet")}
    ${Za({ladder_id:e.id},n)}
  </span>
`;function Ka(e,{username:n}){let o=t("Their running games go on. Only an invitation lets them back."),s=()=>S({title:t("Remove {username}?",{username:n}),text:o,yes:t("Remove")},_(()=>h("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:n})));return v(t("Remove"),s,{kind:"small quiet",label:t("Remove {username}",{username:n})})}function Za(e,{game_id:n}){let o={title:t("Annul this result?"),text:t("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:t("Annul"),fields:O(t("Reason, which everyone sees"),"reason")},s=a=>h("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:n},{reason:a.text("reason")});return v(t("Annul"),()=>S(o,_(s)),{kind:"small quiet"})}function Xa(e,{table_size:n}){let o=Array.from({length:n},(r,l)=>`usernames.${l}`),s=async r=>{let l=await h("POST /v1/ladders/{ladder_id}/games",e,{usernames:o.map(r.text)});await W(`/games/${l.id}`)},a=o.map((r,l)=>O(t("Player {number}",{number:l+1}),r));return R(i`<div class="pair">${a}</div>`,t("Start the game"),s,{button:""})}function Qa(e,n){let o=(s,a)=>v(s,()=>Ze(qe(`GET /v1/ladders/{ladder_id}/${a}.csv`,e),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${o(t("Standings (CSV)"),"standings")} ${o(t("Results (CSV)"),"results")}
      ${Ce(n)||x()?.admin?to(n):m}
    </div>
  `}var er=[L("rated",t("Rated: the server pairs the members")),L("challenge",t("Challenge: members pick whom to play"))];async function tr(){if(be())return Ut();let e=new Mt(await j(),null),n="rated",o=l=>{n=l,Tt()},s=()=>Array.from({length:e.title.max_players-1},(l,c)=>L(c+2,w("{count} player","{count} players",c+2))),a=()=>i`
    ${Se()} ${e.titleField()}
    ${z(t("Format"),"format",er,{value:n,onChange:o})}
    ${n==="rated"?z(t("Table size"),"table_size",s()):m}
    ${e.optionFields("ladder_presets")} ${nn()}
  `,r=async l=>{let c={..._e(l),...on(l),options:Ee(e.title,l),seasons:sn(l),title:e.title.key,format:n,table_size:l.number("table_size")||2},{id:d}=await h("POST /v1/ladders",{},c);await W(`/ladders/${d}`)};return{title:t("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${x()?.guest??!0?i`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${ue("/sign-up")}>${t("Sign up")}</a>
              </p>`:R(a(),t("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var Ko=2e3,Xo=({id:e})=>h("GET /v1/tournaments/{tournament_id}",{tournament_id:e});function Qo(e,n){Ie(n);let o=async()=>{if(n.aborted)return;let s=document.hidden?e:await Xo(e).catch(()=>e);if(n.aborted)return;e.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(e)?B():setTimeout(o,Ko)};e.finished_at||setTimeout(o,Ko)}var no=()=>new Be({status:409,detail:t("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Zo=({status:e,check_in_open:n,progress:o})=>[e,n,o?.stage,o?.round].join();async function gt(e){if(Zo(await Xo(e))!==Zo(e))throw no()}var pn={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},$e=e=>e.toLocaleString(Yn,{maximumFractionDigits:2}),oo=e=>e.toLocaleString(Yn,{signDisplay:"exceptZero"}),hn=({points:e})=>t("Points by place: {points}.",{points:e.map($e).join(" –⁠ ")}),N=(...e)=>e.filter(Boolean).join(" "),U=({account_id:e})=>e===x()?.id,Ge=({username:e})=>i`<a href=${ve(e)}><bdi>${e}</bdi></a>`,Re=({organiser_id:e,co_organisers:n})=>e===x()?.id||n.some(U),fn=e=>Re(e)||x()?.admin,we=({finished_at:e})=>e!==null,We=({league:e,stages:n},o)=>n[e?0:o-1],De=(e,n)=>n===e.length-1&&e[n].format==="knockout"&&(e[n-1]?.advance??1/0)<=e[n].table_size;function Ye({league:e,stages:n},o){return e?t("Season {number}",{number:o}):De(n,o-1)?t("Final"):t("Stage {number}",{number:o})}function es(e,n){let{league:o,stages:s}=e;if(o||De(s,n-1))return Ye(e,n);let a=pn[s[n-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:n,format:a})}function ee({league:e,stages:n},o,s){return e?t("Season {stage}, round {round}",{stage:o,round:s}):n.length===1?t("Round {round}",{round:s}):De(n,o-1)?t("Final"):t("Stage {stage}, round {round}",{stage:o,round:s})}var st=({league:e},n)=>e?t("Division {number}",{number:n}):t("Group {number}",{number:n});function at(e,n){let o=n.some(({group:s})=>s>1);return({group:s})=>o?st(e,s):""}var gn=(e,n)=>[xo(n,e.title),e.league?t("League"):q([...new Set(e.stages.map(({format:o})=>pn[o]))]),w("{count} player","{count} players",e.member_count).replace(" "," "),...e.private?[t("private")]:[]].join(" · ");var so=20;function ts(e,n,o,s){let[a,r]=nr(e,n,o,s);return xe(a,r,"pressing")}function nr(e,n,o,s){let{status:a,league:r,stages:l,winners:c,progress:d}=e,u=b=>i`<p>${b}</p>`;if(a==="registering")return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),or(e,n)];if(a==="cancelled")return[t("Cancelled"),u(t("No more games start."))];if(a==="finished"){let b=q(c.map(({username:E})=>E)),$=w("{names} won","{names} won",c.length,{names:b});return[c.length?$:t("Finished"),u(t("The tournament is over."))]}if(s)return[ee(e,s.stage,s.round),ar(e,s)];if(!o&&d?.stage===1&&!d.round)return[t("About to begin"),u(t("The first round is being paired."))];if(!o)return[t("Between rounds"),u(t("The next pairings will show here."))];let[p,f]=[o.stage??1,o.round??1],g=l[r?0:p-1].format==="round_robin";return[t("{round}: pairings",{round:ee(e,p,f)}),Xt(e,o,g,at(e,o.tables))]}var ns=e=>e.filter(({status:n})=>["active","waiting"].includes(n)),os=({check_in_open:e},n)=>ns(n).filter(({checked_in:o,bot_level:s})=>e&&!o&&!s).map(({username:o})=>o),ss=e=>q(e.length>so?[...e.slice(0,so),w("{count} other","{count} others",e.length-so)]:e);function or(e,n){let{member_count:o,waiting_count:s,check_in_open:a,starts_at:r}=e,l=os(e,n),c=ns(n).length-l.length,d=[w("{count} player has a place.","{count} players have a place.",o),s&&w("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&w("{count} has checked in.","{count} have checked in.",c),r?t("It starts by itself on {when}.",{when:C(r)}):t("It starts when you say."),c<2&&t("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${l.length?i`<p class="note">${t("Not checked in: {names}.",{names:ss(l)})}</p>`:m}
    <div class="actions">${sr(e,c,l)}</div>
  `}function sr(e,n,o){let s={tournament_id:e.id},a=Math.min(n,e.max_players),r=[w("It starts with {count} player.","It starts with {count} players.",a),o.length&&w("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",o.length,{names:ss(o)}),e.review_pairings?t("You see the first round's pairings before its games begin."):t("The first round's games begin at once.")],l={title:t("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:t("Start"),kind:o.length?"danger":"primary"},c=_(async()=>{await gt(e);let u=await G("GET /v1/tournaments/{tournament_id}/members",s);if(os(e,u).some(p=>!o.includes(p)))throw no();await h("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:n<2};return v(t("Start the tournament"),()=>S(l,c),d)}function ar(e,{tables:n,deadline:o}){let s=n.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${w("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:n.length})}</b
      >
      ${o?t("Games end on their scores on {when} ({left}).",{when:C(o),left:Ae(o)}):t("The round has no deadline.")}
    </p>
    <div class="actions">${rr(e,o)}</div>
  `}function rr(e,n){let o=_(async l=>{await gt(e),await h("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:e.id},{deadline:l?new Date(yo()+1e3*l).toISOString():null})}),s=e.clock.bank_seconds<k?[M,D,k]:[k,D,M],a={title:t("When should this round end?"),text:t("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:t("Set the deadline"),kind:"primary",fields:se(t("From now"),"deadline",{units:s,min:M,max:365*k})},r={title:t("Lift this round's deadline?"),text:t("The round then lasts until its last game ends. Every player is told."),yes:t("Lift the deadline"),kind:"primary"};return[v(n?t("Move the deadline"):t("Set a deadline"),()=>S(a,l=>o(l.seconds("deadline")))),n?v(t("Lift the deadline"),()=>S(r,()=>o(null))):m]}var ir={no_show:t("Withdrawn as absent"),not_checked_in:t("Did not check in"),removed:t("Removed"),replaced:t("Replaced by a substitute")};function as(e,n){let o=n.filter(({status:r})=>r==="waiting"),s=n.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${he(i`<bdi>${r.username}</bdi>`,lr(e,r))}
      ${ao(r)&&!e.finished_at?cr(e,r):m}
    </div>
  `;return i`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${e.status==="running"?mr(e,n):m}
      ${T(s,a,t("Nobody has signed up yet."))}
      ${o.length?i`<h3>${t("Waiting list")}</h3>
              ${T(o,a,"")}`:m}
    </section>
  `}var ao=({status:e})=>e==="active"||e==="waiting";function lr({check_in_open:e,status:n},o){if(!ao(o))return ir[o.left_reason??""]??t("Withdrawn");let s=o.checked_in?i`<span class="gained">${t("Checked in")}</span>`:i`<span class="lost">${t("Not checked in")}</span>`;return[o.bot_level?t("A house bot"):e&&s,n==="running"&&o.status==="active"&&!o.has_a_place&&t("Not seated yet"),o.seed&&t("Seed {number}",{number:o.seed})].filter(Boolean).map((r,l)=>[l?" · ":"",r])}function cr(e,{username:n,status:o,has_a_place:s}){let a=[s?t("Any game that they are playing is resigned, and they stand last in their stage."):t("They are taken off the list, and told."),t("Only an invitation lets them back.")],r={title:t("Remove {username}?",{username:n}),text:a.join(" "),yes:t("Remove")},l=_(async()=>{await gt(e),await h("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:e.id,username:n,if_status:o})});return v(t("Remove"),()=>S(r,l),{kind:"small quiet",label:t("Remove {username}",{username:n})})}function mr({id:e,takes_entries:n,access:o},s){let a=u=>s.filter(u).map(({username:p})=>p),r=a(u=>u.has_a_place&&u.left_reason!=="replaced"),l=a(u=>ao(u)&&!u.has_a_place&&!u.bot_level);if(!l.length)return i`<p class="faint">
      ${n&&o==="open"?t("To substitute a player, first have someone new join. You can then give them the place here."):t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let c={title:t("Substitute a player?"),text:t("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:t("Substitute"),fields:[Le(t("Who goes"),"username",r),Le(t("Who takes their place"),"substitute",l)]},d=()=>ye(c,(u,p)=>h("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:e},{reason:u,username:ot(p,"username"),substitute:ot(p,"substitute")}));return i`<div class="actions">${v(t("Substitute a player"),d)}</div>`}var $t=null,ro=()=>$t=null;function rs({id:e,seeding_ladder_id:n},o){let s=o.map(({username:d})=>d),a=o.filter(({seed:d})=>d).toSorted((d,u)=>(d.seed??0)-(u.seed??0)).map(({username:d})=>d),r=$t?.filter(d=>s.includes(d))??a,l=d=>{let u=r.indexOf(d)+1,p=()=>$t=u?r.filter(g=>g!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${u?i`<small>${t("Seed {number}",{number:u})}</small>`:m}`;return v(f,p,{kind:"chip",pressed:u>0})},c=async()=>{await h("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:e},{usernames:r}),ro(),pe(t("Saved."))};return i`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${n?t("The rest follow by their places in the ladder, and then by lot."):t("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(l)}</div>
    <div class="actions">
      ${oe(t("Save seeds"),c,{kind:"primary",disabled:!$t})}
      ${v(t("Clear"),()=>$t=[],{disabled:!r.length})}
    </div>
  `}var dr=50;async function is({id:e,progress:n},o){let s={tournament_id:e},a=async p=>{if(!p)return[];let f=await V("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:p});for(;f.next;)await f.extend();return f.items},r=n?n.stage-(n.round?0:1):0,[l,c]=await Promise.all([a(r),n?.round_running?h("GET /v1/games",{...s,status:"running",limit:dr}):{items:[]}]),d=o>0&&o<r?o:r,u=d===r?l:await a(d);return{running:l.find(({finished_at:p})=>!p),games:c.items,finished:u.filter(({finished_at:p})=>p).toReversed(),stage:d,lastStage:r}}var ls=({number:e})=>t("Table {number}",{number:e});function cs(e,{running:n,games:o},s){if(!n||e.finished_at)return m;let a=n.tables.toSorted((c,d)=>+c.finished-+d.finished),r=at(e,a),l=c=>{let d=o.find(({id:u})=>u===c.game_id);return ur(e,c,r(c),d,s)};return i`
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
  `}function ur(e,n,o,s,a){let{game_id:r,usernames:l,finished:c,sealed:d}=n,u=s?ln(s):l,p={competition:e,game_id:r,name:ls(n),seated:l,people:u},f=n.unseated.map(({username:A})=>A),g=!c&&(s?.clocks_paused??pr(r,a)),b=c?t("Finished"):s?cn(s):t("In play"),$=[ms(n),b,f.length?t("Dealt without {names}",{names:q(f)}):"",ds(n)],E=[p.name,o].filter(Boolean).join(" · ");return un({title:E,notes:$,arePaused:g},[c?m:mn(p,g),io(n)?ft(e,r,n.players,""):m,en(p,f,d),d?m:dn(r)])}function pr(e,n){let s=n.flatMap(a=>a.type==="ruling_made"&&a.game_id===e?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var io=({players:e})=>e.every(({rank:n})=>n!==null),ms=e=>io(e)?e.players.toSorted((n,o)=>(n.rank??0)-(o.rank??0)).map(({rank:n,username:o})=>`${H(n??0)} ${o}`).join(", "):q(e.usernames),ds=({correction_reason:e})=>e?t("Corrected: {reason}",{reason:e}):"";function us(e,{finished:n,stage:o,lastStage:s}){if(!n.length&&s<2)return m;let a=d=>i`<a
      href="${ge(e)}/organise?stage=${d}"
      aria-current=${d===o?"page":m}
      >${Ye(e,d)}</a
    >`,r=d=>i`
    <div class="row">
      <a class="lines" href="/games/${d.game_id}">
        <b>${ls(d)}</b><small>${ms(d)}</small
        ><small>${ds(d)}</small>
      </a>
      ${io(d)?ft(e,d.game_id,d.players):m}
    </div>
  `,l=Array.from({length:s},(d,u)=>u+1),c=d=>{let u=ee(e,d.stage,d.round);return re(u,Ne(u,T(d.tables,r,t("No game was played."))))};return i`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${t("Stages")}>${l.map(a)}</nav>`:m}
      ${n.length?n.map(c):i`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function hr({params:e,query:n,signal:o,isReload:s}){let a={tournament_id:e.id},r=await h("GET /v1/tournaments/{tournament_id}",a);if(!x())return Te(401);if(!Xe(r))return Te(403,t("Only its organiser can do that."));let l=t("Organising {name}",{name:r.name});if(Qo(r,o),!le(r))return{title:l,view:()=>fr(r)};s||ro();let[c,d,u,p,f,g,b]=await Promise.all([j(),G("GET /v1/tournaments/{tournament_id}/members",a),G("GET /v1/tournaments/{tournament_id}/invitations",a),Rt(r),is(r,Number(n.get("stage"))),Pe(r),Lt(r.id)]),$=c.find(({key:I})=>I===r.title),E=r.finished_at!==null,A=r.status==="registering",J=()=>Qt(r,$,u),y=()=>i`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${Gt(b,a)}
  `;return{title:l,view:()=>i`
      ${Fe(r,ps(r))}
      <div class="columns">
        <div class="stack">
          ${ts(r,d,p,f.running)}
          ${A?xe(t("Bring players in"),J()):m}
          ${cs(r,f,g)}
          ${xe(t("Message all"),[Yt(r),tt(g)])}
          ${us(r,f)}
        </div>
        <div class="stack">
          ${as(r,d)}
          ${A&&d.length?Ne(t("Seeds"),rs(r,d)):m}
          ${A||E?m:Ne(t("Bring players in"),J())}
          ${Ne(t("Co-organisers"),Vt(r))}
          ${Ne(t("Post to a chat"),y())}
          ${Ce(r)?Ne(E?t("Handover"):t("Hand over or cancel"),hs(r)):m}
        </div>
      </div>
    `}}var ps=e=>i`<a class="button" href="${ge(e)}/settings"
    >${Y("settings")}${t("Settings")}</a
  >`,fr=e=>i`
  <div class="narrow stack">
    ${Fe(e,ps(e))} ${Zt()} ${hs(e)}
  </div>
`;function hs(e){let n={title:t("Cancel this tournament?"),text:t("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:t("Cancel the tournament")},o=_(()=>h("DELETE /v1/tournaments/{tournament_id}",{tournament_id:e.id}));return i`<div class="actions">
    ${Kt(e)}
    ${e.finished_at?m:v(n.yes,()=>S(n,o))}
  </div>`}var gs=100,gr=250,$n="",fs=0;function $s({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,gs);return n||($n=o),o}var ws=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${gs}
      .value=${_t($n)}
      @input=${$r}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:m}</div>
  </div>
`;function $r({target:e}){$n=e.value,clearTimeout(fs),fs=setTimeout(()=>{if(!e.isConnected)return;let n=$n.trim(),o=n?`?${new URLSearchParams({search:n})}`:location.pathname;history.replaceState(history.state,"",o),B()},gr)}async function wr(e){let n=$s(e),o={search:n||void 0},[s,a,r]=await Promise.all([j(),V("GET /v1/tournaments",o),x()?G("GET /v1/tournaments",{...o,mine:!0}):[]]);Ie(e.signal),r.sort((u,p)=>Number(we(u))-Number(we(p)));let l=()=>a.items.filter(({id:u})=>!r.some(p=>p.id===u)),c=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${Ot(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${gn(u,s)}</small>
        <small class="told">${vr(u)}</small>
      </span>
      ${qn(u)?i`<span class="pill bright">${qn(u)}</span>`:m}
    </a>
  `,d=n?t("No tournament has “{search}” in its name.",{search:n}):be()?jt:t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        ${be()?m:i`<a class="button primary" href="/tournaments/new">${Y("plus")}${t("New tournament")}</a>`}
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${ws(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${T(r,c,"")}`:m}
      ${r.length&&l().length?i`<h2>${t("Others")}</h2>`:m}
      ${l().length?T(l(),c,""):m} ${ie(a)}
    `}}function vr(e){let{status:n,progress:o,starts_at:s,winners:a,access:r}=e;return n==="cancelled"?t("Called off"):n==="finished"?t("Won by {names}",{names:ae(a)}):o?ee(e,o.stage,o.round||1):s?t("Starts on {time}",{time:C(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var te=2e3,wt=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function wn({stages:e,league:n},o){let[s,a]=[e[o],o===e.length-1];return De(e,o)?t("The final is one game, and its winner takes the title."):N(n?_r(s,n):br(s,a),!a&&yr(s),s.format!=="knockout"&&hn(s),s.duplicate&&wt)}function br({format:e,table_size:n,rounds:o,group_size:s,advance_per_table:a},r){return e==="swiss"?o?w("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",o,{size:n}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:n}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:n}):t("Everyone meets everyone else, at tables of {size}.",{size:n}):r?w("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:n}):w("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:n})}function yr({format:e,advance:n}){return e==="knockout"?n&&w("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",n):n?w("The best player goes on.","The best {count} go on.",n):t("Everyone goes on.")}var _r=({group_size:e,table_size:n},{promoted:o,seasons:s,break_seconds:a})=>N(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:n}),o&&w("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",o),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:Je(a)}),s&&w("It ends after {count} season.","It ends after {count} seasons.",s)),vn=({clock:e,round_seconds:n,break_seconds:o,review_pairings:s})=>N(t("Each player has {clock}.",{clock:Ke(e)}),n&&t("A game that is still going after {time} is decided as it stands.",{time:Je(n)}),s?t("An organiser starts each round."):o?t("Each round starts by itself, after a break of {time}.",{time:Je(o)}):t("Each round starts by itself, as soon as the last is over."));var kr=32,Tr=3,bs=(e,n,o)=>e.map((s,a)=>{if(o)return Ar(s,n);let r=n;if(s.format==="knockout"){let l=a===e.length-1,c=Sr(s,r,l);n=c.pop()??r;let d=c.map(u=>lo(u,s));return N(...d,!l&&xr(c))||vs(r)}return n=Math.min(r,s.advance??r),r<2?vs(r):s.format==="swiss"?Or(s,r):Ir(s,r)}),vs=e=>w("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e),xr=e=>e.length>1&&w("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",e.length,{places:e[1]});function ys(e,n){let o=Math.min(Math.ceil(e/n),Math.floor(e/2)),s=Math.min(e,o*n);return Array.from({length:o},(a,r)=>Math.ceil((s-r)/o))}var lo=(e,{table_size:n})=>N(w("{players} play at {count} table.","{players} play at {count} tables.",ys(e,n).length,{players:e}),n===2&&e%2&&t("One of them has a bye."));function Sr({table_size:e,advance:n,advance_per_table:o},s,a){let r=[s];for(;s>(n??1);){let l=ys(s,e),c=a&&s<=e;for(let d of l)s-=d-Math.min(o,d-1);if(r.push(s=Math.max(s,n??1)),c||!a&&!n)break}return r}function Or(e,n){let o=Math.ceil(Math.log(n)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return lo(n,e);let s=Math.max(Tr,o);return N(lo(n,e),w("There is {count} round.","There are {count} rounds.",s))}function Ir({group_size:e},n){let o=Math.min(Math.ceil(n/(e??kr)),Math.floor(n/2));return w("{players} play in {count} group.","{players} play in {count} groups.",o,{players:n})}function Ar({group_size:e},n){let o=e??n,s=Math.floor(n/o)+ +(n%o>=Math.max(2,o/2));return w("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:n})}var co=e=>Array.from({length:e},(n,o)=>e-1-o),ce=(e,n,o={})=>({format:e,table_size:n,points:co(n),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...o}),vt={league:null,clock:{bank_seconds:k,increment_seconds:12*D,max_seconds:k},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:te,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},bn=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...vt,stages:[ce("swiss",4,{rounds:3,advance:4}),ce("knockout",4)],clock:{bank_seconds:5*M,increment_seconds:30,max_seconds:5*M},round_seconds:45*M,break_seconds:2*M}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...vt,stages:[ce("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...vt,stages:[ce("round_robin",2,{group_size:4,advance:8}),ce("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...vt,stages:[ce("knockout",4,{advance:16}),ce("knockout",4,{advance:4}),ce("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...vt,stages:[ce("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:k,seasons:null}}}];var yn=366*k,_s=(e,n)=>Array.from({length:n-e+1},(o,s)=>e+s);function ks(e,{index:n,isLast:o,isLeague:s,mostSeats:a,arriving:r}){let{format:l,table_size:c}=e,d=(g,b,$)=>O(g,`stages.${n}.${b}`,{type:"number",value:e[b],optional:!0,...$}),u=_s(2,Math.max(a,c)).map(g=>L(g,w("{count} player","{count} players",g))),p=_s(1,c-1).map(g=>L(g,w("The winner","The best {count}",g))),f=l==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?m:z(t("Format"),`stages.${n}.format`,Object.entries(pn),{value:l})}
      ${z(t("Table size"),`stages.${n}.table_size`,u,{value:c})}
      ${l==="swiss"?d(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):m}
      ${s?d(t("Division size"),"group_size",{min:2,max:20,optional:!1}):m}
      ${l==="round_robin"&&!s?d(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):m}
      ${l==="knockout"&&c>2?z(t("From each table"),`stages.${n}.advance_per_table`,p,{value:e.advance_per_table}):m}
      ${o?m:d(t("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function Ts({points:e,duplicate:n},o){let s=(r,l)=>O(t("Points for {place}",{place:H(l+1)}),`stages.${o}.points.${l}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=N(wt,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${re(e.length,e.map(s))}</div>
        ${P(t("Duplicate play"),`stages.${o}.duplicate`,{on:n,hint:a})}
      </div>
    </details>
  `}function xs(e,n,{format:o,table_size:s,points:a}){let r=l=>e.number(`stages.${n}.${l}`);return ce(o,s,{points:o==="knockout"?a:a.map((l,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(te,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${n}.duplicate`)})}function Ss(e,n,o){let s=o.text(`stages.${n}.format`),a=o.number(`stages.${n}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:co(a)})}function _n(e){let n=e.flatMap(({points:o},s)=>{let a=(l,c)=>l>o[c-1]||c===o.length-1&&l===o[0],r=o.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(n.length)throw new Be({status:422,faults:Object.fromEntries(n)})}var Os=(e,n)=>i`
  <div class="pair">
    ${O(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(n/2),hint:t("From each division.")})}
    ${O(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${se(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[k,D,M],min:0,max:yn})}
`,Is=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var je={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>$e(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":oo(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>oo(e.margin)}};function As(e){let{decided_by:n,games:o,seed:s}=e;if(!n||!o)return"";if(n==="seed")return t("tie-break: seed {seed}",{seed:s});let a=je[n].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[n]}function Es({tie_breaks:e,league:n},o,s){if(o.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>je[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${hn(o)}
      ${o.table_size>2?t("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${o.duplicate?wt:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:l})=>i`<li><b>${r}</b><br />${l}</li>`)}
    </ol>
    ${s&&!n?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:m}
  `}var Er=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),me=(e,n)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>`;function Ps(e){if(!e)return"";let n=new Date(e);return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var kn=({starts_at:e,check_in_seconds:n})=>[O(t("Start time"),"starts_at",{type:"datetime-local",value:Ps(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),se(t("Check-in before the start"),"check_in_seconds",{value:n||null,units:[M,D,k],min:0,max:7*k,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function Tn(e,{starts_at:n}){let o=e.text("starts_at");return{starts_at:o===Ps(n)?n:o?new Date(o).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var bt=({max_players:e,access:n,late_entry:o,allow_bots:s,league:a})=>[O(t("Most players"),"max_players",{type:"number",value:e<te?e:null,min:2,max:te,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),P(t("By invitation only"),"invitation",{on:n==="invitation"}),a?m:P(t("Allow late entries"),"late_entry",{on:o,hint:t("Only into a first stage that is Swiss, before its last round.")}),P(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],xn=(e,{league:n,late_entry:o})=>({max_players:e.number("max_players")||te,access:e.isOn("invitation")?"invitation":"open",late_entry:n?o:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),Sn=e=>[Ct(e.clock,Er),se(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[M,D,k],min:M,max:yn,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),se(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[M,D,k],min:0,max:yn,optional:!0}),P(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),P(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),P(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],rt=e=>({clock:Ft(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function On(){return(await Promise.all([!0,!1].map(n=>h("GET /v1/ladders",{order:"active",mine:n})))).flatMap(({items:n})=>n)}function In({tie_breaks:e,seeding_ladder_id:n},o){let s=new Map([L("",t("By lot")),...o.map(({id:r,name:l})=>L(r,l))]);n&&!s.has(n)&&s.set(n,t("The ladder that was chosen"));let a=Object.entries(je).map(([r,{name:l}])=>L(r,l));return[z(t("Seeding"),"seeding_ladder_id",[...s],{value:n??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,l)=>z(t("{place} tie-break",{place:H(l+1)}),"tie_breaks",[...a,L("",t("None"))],{value:e[l]??""})),i`<ul class="plain">
      ${Object.values(je).map(({name:r,meaning:l})=>i`<li>
            <small><b>${r}</b><br />${l}</small>
          </li>`)}
    </ul>`]}var An=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var Pr=8,Ue=class{constructor(n,o){this.settings=n,this.shown=structuredClone(n.stages),this.firstGuess=o,this.typed={...n,players:o}}stagesIn=n=>({stages:this.shown.map((o,s)=>xs(n,s,o)),league:this.settings.league&&Is(n)});follow=()=>{let n=document.querySelector("form");this.shown.forEach((a,r)=>Ss(a,r,new jn(n))),mt();let o=new jn(n),s=Math.min(te,Math.max(2,Math.floor(o.number("players"))));this.typed={...this.settings,...this.stagesIn(o),...rt(o),players:s},Tt()};#e(n){this.shown=n,mt(),this.follow()}fields(n){let{shown:o,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let u=d+1,p=s.stages.slice(0,d).map(({advance:$})=>$??te),f={index:d,isLast:u===o.length,isLeague:!!a,mostSeats:n,arriving:Math.min(te,...p)},g=()=>this.#e(o.filter($=>$!==c)),b=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${b}>
          <div class="heading">
            <h3>${b}</h3>
            ${o.length>1?v(t("Remove"),g,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):m}
          </div>
          ${ks(c,f)}
          ${a?Os(a,s.stages[0].group_size??0):m}
          ${c.format==="knockout"?m:Ts(c,d)}
        </div>
      `},l=()=>this.#e([...o,ce("knockout",o[0].table_size)]);return i`
      ${kt(o,c=>c,r)}
      ${a||o.length===Pr?m:v(t("Add a stage"),l,{icon:"plus"})}
    `}preview(){let{stages:n,league:o,players:s}=this.typed,a=(r,l)=>i`<li>${wn(this.typed,l)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${O(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:te,optional:!0})}
        <ol class="stage-list">
          ${bs(n,s,!!o).map(a)}
        </ol>
        <p>${vn(this.typed)}</p>
      </section>
    `}};async function Nr(){if(be())return Ut();let e=x()?.guest??!0?Rr:await Mr();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var Rr=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${ue("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function Mr(){let[e,n]=await Promise.all([j(),On()]),o=new Mt(e,null),s=new Ue(bn[0].settings,bn[0].players),a=({name:c,hint:d,settings:u,players:p})=>{let f=()=>{s=new Ue(u,p),mt()};return i`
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
    ${Se()} ${o.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${bn.map(a)}
    </fieldset>
    ${re(s,s.preview())}
    <div>
      ${me(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(o.title.max_players))}
      ${me(t("Start and sign-up"),[kn(s.settings),bt(s.settings)])}
      ${me(t("Clock and rounds"),re(s,Sn(s.settings)))}
      ${me(t("Seeding and tie-breaks"),In(s.settings,n))}
      ${me(t("Map and rules"),o.optionFields("ladder_presets"))}
    </div>
  `,l=async c=>{let d={..._e(c),...s.stagesIn(c),...Tn(c,s.settings),...xn(c,s.settings),...rt(c),...An(c),title:o.title.key,options:Ee(o.title,c)};_n(d.stages);let{id:u}=await h("POST /v1/tournaments",{},d);await W(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${R(r(),t("Create tournament"),l,{kind:"card"})}
    </div>`}var Br=12;async function Cr({params:e}){let n=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!fn(n))return ze(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[o,s]=await Promise.all([j(),On()]),a=o.find(({key:l})=>l===n.title),r=we(n)||!a?Fr(n):Lr(n,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${n.id}"><bdi>${n.name}</bdi></a>
        </header>
        ${re(n,r())}
      </div>
    `}}var Fr=e=>()=>R(Ns(e),t("Save settings"),n=>Rs(e,mo(_e(n),e)),{kind:"card"}),Ns=({name:e,description:n,chat:o,private:s})=>Se({name:e,description:n,chat:o,private:s});function Lr(e,n,o){let{league:s,member_count:a}=e,r=e.status!=="registering",l=r&&!s?null:new Ue(e,a>1?a:Br),c=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:m} ${Ns(e)}
    ${l?.preview()}
    <div>
      ${l&&me(s?t("Divisions and seasons"):t("Stages"),l.fields(n.max_players))}
      ${r?me(t("Late sign-up"),bt(e)):me(t("Start and sign-up"),[kn(e),bt(e)])}
      ${me(t("Clock and rounds"),Sn(e))}
      ${r?m:me(t("Seeding and tie-breaks"),In(e,o))}
      ${me(t("Map and rules"),Bt(n,e.options))}
    </div>
  `,u=p=>{let f={..._e(p),...l?.stagesIn(p),...xn(p,e),...rt(p),...!r&&{...Tn(p,e),...An(p)}};_n(f.stages??[]);let g=mo(Ee(n,p),e.options);return Rs(e,{...mo(f,e),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${l?.follow}>
      ${R(d(),t("Save settings"),u,{kind:"card"})}
    </div>`}function mo(e,n){let o=([s,a])=>JSON.stringify(a)!==JSON.stringify(n[s]);return Object.fromEntries(Object.entries(e).filter(o))}async function Rs({id:e},n){if(!Object.keys(n).length)return pe(t("You changed nothing, so nothing was saved."));await h("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},n),pe(t("Saved.")),await W(`/tournaments/${e}`)}function Ms(e,n){let{stages:o,league:s,organiser_id:a,organiser_username:r,co_organisers:l,starts_at:c}=e,d=n.find(({key:f})=>f===e.title),p=ae([...a&&r?[{account_id:a,username:r}]:[],...l]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${o.map((f,g)=>i`<li>${wn(e,g)}</li>`)}
        </ol>
        <p>${vn(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${Pt([...p?[[t("Organised by"),p]]:[],...c?[[t("Start time"),C(c)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...d?St(d,e.options):[]])}
    </details>
  `}function Bs({id:e,name:n,private:o}){if(o)return m;let s=`${location.origin}/tournaments/${e}`,a=()=>navigator.share({title:n,url:s}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${Et(t("Link to this tournament"),s)}
    ${"share"in navigator?v(t("Share"),a):m}
  `}var En=0,Me=({progress:e})=>Array.from({length:e?.stage??0},(n,o)=>o+1),it=(e,n)=>n.find(o=>String(o)===e.get("stage"))??n[n.length-1];function lt(e,n,o,s){let a=c=>c===En?t("Overall"):es(e,c),r=c=>W(`?${new URLSearchParams({view:n,stage:c})}`),l=o.map(c=>L(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${o.length>1?i`<div class="chooser">${re(n,z(e.league?t("Season"):t("Stage"),"stage",l,{value:s,onChange:r}))}</div>`:m}
  `}var[Cs,uo]=[50,200],F=Cs,Fs=()=>F=Cs;function Ls(){return F=1/0,B()}function fe(e){let n=()=>(F+=uo,B());return e?v(t("Show more"),n,{kind:"quiet"}):m}async function Oe(e,n,o=()=>!1){let s=[];for(let a;a!==null&&!o(s);){let r=await h(e,{limit:uo,...n,after:a});s.push(...r.items),a=r.next}return s}var Pn=(e,n)=>Oe(e,{...n,limit:Math.min(uo,F+1)},({length:o})=>o>F),Nn=({id:e},n)=>Oe("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:n});async function Rn({id:e},n,o){let s={tournament_id:e,stage:n,after:`${n}-${o-1}`,limit:1},{items:a,next:r}=await h("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var yt=e=>[...new Set(e.map(({group:n})=>n))].sort((n,o)=>n-o).map(n=>[n,e.filter(({group:o})=>o===n)]);var Mn=({players:e})=>e.some(U),po=e=>!e.sealed||Mn(e),Cn=({tables:e})=>[...e.filter(Mn),...e.filter(n=>!Mn(n))],Bn=({absent:e,rank:n})=>e?t("absent"):n?H(n):"";function Fn(e,{group:n,hasPoints:o,wentOn:s}){let{number:a,players:r,unseated:l,correction_reason:c}=e,d=t("Table {number}",{number:a}),u=r.every(({rank:f,points:g})=>f===null&&g!==null),p=f=>i`
    <li class=${U(f)?"mine":m}>
      ${Bn(f)?i`<small>${Bn(f)}</small>`:m}
      <span class="sitter">${Ge(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${Y("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:m}
      ${o&&f.points!==null?i`<b>${Gs(f.points)}</b>`:m}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${n?i`<small>${n}</small>`:m}</h3>
        ${Gr(e)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(p)}
      </ol>
      ${l.length?i`<small>${t("Dealt again without {names}.",{names:ae(l)})}</small>`:m}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:m}
      ${c?i`<small>${t("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:m}
    </section>
  `}var Gs=e=>w("{points} pt","{points} pts",e,{points:$e(e)});function Gr(e){if(!po(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let n=e.finished?t("See the game"):Mn(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${n}</a>`}function Ln({byes:e,bye_points:n,format:o}){if(!e.length)return m;let s=o==="knockout"?m:i`<b>${Gs(n)}</b>`;return i`
    <section class="card seating">
      <h3>${w("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${U(a)?"mine":m}><span class="sitter">${Ge(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var ho=e=>Me(e).filter(n=>We(e,n).format==="knockout");async function Ws(e){let n=ho(e),o=(await Promise.all(n.map(a=>Nn(e,a)))).flat(),s=(a,r)=>{let l=Wr(o[r+1]),c=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?t("Final"):ee(e,a.stage,a.round)}</h2>
        ${Cn(a).slice(0,F).map(d=>Fn(d,{wentOn:l}))}
        ${Ln(a)}
      </div>
    `};return{file:n.length>1?"rounds.csv":`rounds.csv?stage=${n[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${o.map(s)}
      </div>
      ${fe(o.some(({tables:a})=>a.length>F))}
    `}}var Wr=e=>new Set([...(e?.byes??[]).map(({account_id:n})=>n),...(e?.tables??[]).flatMap(({players:n,unseated:o})=>[...n.map(({counts_for:s})=>s),...o.map(({account_id:s})=>s)])]);var Dr=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),Yr=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function Ds(e,n){let o=Me(e).filter(f=>We(e,f).format!=="knockout"),s=it(n,o),[a,r]=await Promise.all([Oe("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),Nn(e,s)]),l=r.map(jr),c=We(e,s).format==="round_robin",d=yt(a),u=yt(d.flatMap(([,f])=>f).slice(0,F)),p=([f,g],b)=>{let[,$]=d[b],E=d.length>1?st(e,f):"",A=c?$.map(J=>Ur(J,l)):Hr(l,$);return i`${E?i`<h3>${E}</h3>`:m}
    ${zr(E||t("Cross table"),g,A)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${lt(e,"cross-table",o,s)}
      <p class="faint">${c?Dr:Yr}</p>
      ${u.map(p)} ${fe(a.length>F)}
    `}}var jr=e=>({round:e,sittings:new Map(e.tables.flatMap(n=>n.players.map(o=>[o.counts_for,{table:n,own:o}])))}),Ys=(e,n)=>po(e)?i`<a href="/games/${e.game_id}">${n}</a>`:n,Ur=(e,n)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:o=>o===e?i`<span class="faint" aria-hidden="true">×</span>`:n.map(({sittings:s})=>{let[a,r]=[o,e].map(({account_id:l})=>s.get(l));return a&&a.table===r?.table?Ys(a.table,qr(a.own,r.own)):m})});function qr(e,n){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let o=Number(n.absent)-Number(e.absent)||(n.rank??0)-(e.rank??0);return o>0?i`<b>${xt("won, in one letter","W")}</b>`:o<0?i`<span class="lost">${xt("lost, in one letter","L")}</span>`:xt("drew, in one letter","D")}function Hr(e,n){let o=new Map(n.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let l=g=>g.some(b=>b.account_id===r),c=a.get(r);if(l(s.byes))return`${t("Bye")} · ${$e(s.bye_points)}`;if(!c)return s.tables.some(({unseated:g})=>l(g))?t("absent"):"–";let{table:d,own:u}=c,p=d.players.filter(g=>g!==u).map(({counts_for:g})=>o.get(g)),f=u.points===null?t("In play"):[Bn(u),$e(u.points)].filter(Boolean).join(" · ");return i`${Ys(d,f)}<small
          >${t("v {opponents}",{opponents:p.join(", ")})}</small
        >`}}))}function zr(e,n,o){let s=a=>i`
    <tr class=${U(a)?"mine":m}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${Ge(a)}</span>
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
  `}var Jr={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function Us(e,n){let{your_game_id:o}=e,[s,...a]=we(e)?[Vr(e,n)]:Io(e)?Kr(e,n):Xr(e);return o&&a.unshift(i`<a class="button primary" href="/games/${o}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||m}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:m}
  `}function Vr({status:e,winners:n},{line:o}){return e!=="finished"||!o?"":n.some(U)?t("You won. Well played!"):t("You came {place}.",{place:H(o.position)})}function Kr(e,n){let o=()=>h("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=n.queuePlace&&t("You are {place} on the waiting list.",{place:H(n.queuePlace)});if(Ao(e))return[N(s,t("Check in before the start, or it starts without you.")),oe(t("Check in"),o,{kind:"primary"}),js(e)];if(n.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[N(s||Zr(e,n),a),js(e)]}function Zr({progress:e,league:n,your_game_id:o},{line:s,hasBye:a,isSeated:r}){return e?o?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&n?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function Xr(e){let{id:n,you:o,access:s,takes_entries:a,league:r,member_count:l,max_players:c}=e,d={tournament_id:n},u=y=>oe(y,()=>h("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),p=l>=c;if(o?.status==="invited"){let y=()=>h("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}).then(()=>nt(e)),I=(p||!a)&&t("If you accept, you go on the waiting list.");return[N(t("You are invited."),I),u(t("Accept")),oe(t("Decline"),y)]}let f=o?.left_reason,g=f?Jr[f]:"",b=o?.has_a_place&&!r;if(f==="replaced"||o?.status==="removed"&&!Re(e))return[g];if(!a&&!b)return[N(g,t("Sign-up has closed."))];let E=s==="open"||f&&f!=="asked"||Re(e),A=x();if(!A||A.guest)return[E?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${ue("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${ue("/sign-in")}>${t("Sign in")}</a>`];if(!E)return[N(g,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:A.username}))];if(b)return[N(g,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let J=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[N(g,e.progress&&J),u(p?t("Join the waiting list"):t("Join"))]}function js(e){let{id:n,you:o,your_game_id:s,progress:a,access:r,waiting_count:l}=e,c=_(u=>h("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:n,if_status:o?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")}).then(()=>nt(e))),d={title:t("Withdraw from this tournament?"),text:N(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),l&&o?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!Re(e)&&t("You will need a new invitation to return.")),fields:s?P(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return v(t("Withdraw"),()=>S(d,c),{kind:"quiet"})}var Gn=500,fo={id:"",stretches:new Map};async function qs(e){let n=[];for(let r=Math.floor(e.last_feed_seq/Gn);r>=0&&n.length<=F;r--)n.push(...await Qr(e,r));let o=n.slice(0,F),s=n.length>o.length,a=r=>{let l=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${Hs(e,r)}</span>
          ${l?i`<span class="said quoted" dir="auto" .textContent=${l}></span>`:m}
          <small
            >${C(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:m}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${T(o.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${fe(s)}
    `}}async function Qr(e,n){fo.id!==e.id&&(fo={id:e.id,stretches:new Map});let{stretches:o}=fo,s=o.get(n);if(s)return s;let a={tournament_id:e.id,after:String(n*Gn),limit:Gn},{items:r}=await h("GET /v1/tournaments/{tournament_id}/feed",a),l=r.filter(c=>Hs(e,c)).reverse();return r.length===Gn&&o.set(n,l),l}function Hs(e,n){let o=ae(n.players);switch(n.type){case"announced":case"ruling_made":return Wt(n);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:o});case"member_left":return ei(n.data.reason,o);case"settings_changed":return ti(n.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:ee(e,n.data.stage,n.data.round)});case"round_finished":return t("{round} ended.",{round:ee(e,n.data.stage,n.data.round)});case"stage_finished":return n.data.is_a_season&&t("Season {number} was won by {names}.",{number:n.data.stage,names:o});case"tournament_finished":return w("The winner is {names}.","The winners are {names}.",n.players.length,{names:o});case"tournament_cancelled":return t("The tournament was called off.")}}var ei=(e,n)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:n}),not_checked_in:t("{names} did not check in.",{names:n}),removed:t("{names} was removed.",{names:n}),replaced:t("{names} was replaced.",{names:n})})[e]??t("{names} withdrew.",{names:n});function ti(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}function Wn(e,n,o,s,a=""){let r=`/v1/tournaments/${e.id}/${n}`,l=d=>{d.preventDefault();let u=`GET ${r}`;To(d,()=>Ze(qe(u,{}),o))},c=e.private?l:null;return i`<a class=${a} href=${r} download=${o} @click=${c}>${s}</a>`}var go={basis:"",part:{}};async function zs(e){let{you:n,progress:o,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,l=JSON.stringify([n,o,s,r,o?.round_running||a]);return l!==go.basis&&(go={basis:l,part:await ni(e)}),go.part}async function ni(e){let{id:n,you:o,progress:s,your_game_id:a}=e,r={tournament_id:n},l=u=>u.some(U);if(o?.status==="waiting")return{queuePlace:(await Oe("GET /v1/tournaments/{tournament_id}/members",r,l)).filter(({status:p})=>p==="waiting").findIndex(U)+1};if(!s||!o?.has_a_place||a)return{};let[c,d]=await Promise.all([Oe("GET /v1/tournaments/{tournament_id}/standings",r,l),s.round_running?Rn(e,s.stage,s.round):null]);return{line:c.find(U),hasBye:d?.round?.byes.some(U),isSeated:d?.round?.tables.some(({players:u})=>l(u))}}function Js(e){let{status:n,progress:o,starts_at:s}=e,[a,r]=oi(e),l=o?o.round_deadline??o.next_round_at:s,c=l&&!we(e)&&Ve(l)>0;return i`
    <div class="heading wrapping">
      <h2>${n==="finished"?Y("trophy"):m} ${a}</h2>
      ${c?i`<span class="pill">${Ae(l)}</span>`:m}
    </div>
    <p>
      ${r}
      ${c?Wn(e,"calendar.ics","tournament.ics",t("Add to calendar")):m}
    </p>
  `}function oi(e){let{status:n,progress:o,winners:s,finished_at:a}=e;if(a){let u={date:K(a)};return n==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:ae(s)}),t("It ended on {date}.",u)]}if(!o)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),si(e)];let{stage:r,round:l,rounds:c,round_deadline:d}=o;return o.round_running?[c?t("Round {round} of {rounds}",{round:l,rounds:c}):ee(e,r,l),d?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:C(d)}):t("The round ends when its last game does.")]:[ai(e,o),ri(e,o)]}function si(e){let{starts_at:n,check_in_seconds:o,check_in_open:s,member_count:a,max_players:r,waiting_count:l}=e,c=n&&new Date(Date.parse(n)-1e3*o).toISOString();return N(r<te&&w("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),l&&w("{count} player waits for a place.","{count} players wait for a place.",l),n&&t("It starts on {time}, in your time zone.",{time:C(n)}),!n&&(Re(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),c&&o&&!s&&t("Players must check in, from {time}.",{time:C(c)}))}function ai(e,{stage:n,round:o,stage_finished:s}){return!o&&!s?t("About to begin"):t("{round} is over",{round:s?Ye(e,n):ee(e,n,o)})}function ri(e,{next_round_at:n,next_round_paired:o,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:ae(e.winners)});return n?N(r,a?t("The next season starts on {time}.",{time:C(n)}):t("The next round starts on {time}.",{time:C(n)})):!o||!e.review_pairings?N(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):N(r,Re(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var ii={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function Vs({id:e,progress:n,check_in_open:o}){let s=await Pn("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,F),r=l=>{let c=[U(l)&&t("you"),l.bot_level&&t("a house bot"),l.seed&&t("seed {seed}",{seed:l.seed}),l.status==="waiting"&&t("on the waiting list"),l.left_reason&&ii[l.left_reason]];return i`
      <a class="row" href=${ve(l.username)}>
        <span class="lines"
          ><b><bdi>${l.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${o&&l.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:m}
      </a>
    `};return{file:n?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${T(a,r,t("Nobody has joined yet."))} ${fe(s.length>a.length)}
    `}}var li=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function Ks(e,n){let o=Me(e),s=it(n,o),a=s===e.progress?.stage?e.progress.round:0,r=Number(n.get("round")?.match(/^\d{1,3}$/))||a||1,{round:l,hasNext:c}=await Rn(e,s,r),d=!e.league&&De(e.stages,s-1),u=(p,f,g)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${p}" aria-label=${g}
      >${Y(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${lt(e,"rounds",o,s)}
      <div class="heading">
        <h2>${d?t("Final"):t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?u(r-1,"chevron-left",t("Previous round")):m}
          ${c?u(r+1,"chevron-right",t("Next round")):m}
        </div>
      </div>
      ${l?ci(e,l):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function ci(e,n){let{tables:o,format:s}=n,a=at(e,o),r=l=>Fn(l,{group:a(l),hasPoints:s!=="knockout"});return i`
    ${o.some(({sealed:l})=>l)?i`<p class="note">${li}</p>`:m}
    <div class="seatings">${Cn(n).slice(0,F).map(r)} ${Ln(n)}</div>
    ${fe(o.length>F)}
  `}var Zs="GET /v1/tournaments/{tournament_id}/standings",mi={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},di={left:t("withdrawn"),removed:t("removed")};async function Qs(e,n){let{id:o,league:s,status:a}=e,r=Me(e),l=!s&&r.length>1?[En]:[],c=a==="finished"?[...r,...l]:[...l,...r],d=it(n,c),u=d===En?null:We(e,d),p={tournament_id:o,stage:d||void 0},f=u?.format==="round_robin"&&!s,g=await(f?Oe(Zs,p):Pn(Zs,p));f&&g.sort((A,J)=>A.group-J.group);let b=!!u&&g.some(({group:A})=>A>1),$=g.slice(0,F),E=([A,J])=>i`
    <h3>${st(e,A)}</h3>
    ${Xs(e,u,J,st(e,A))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${lt(e,"standings",c,d)}
      ${b?yt($).map(E):Xs(e,u,$)}
      ${fe(g.length>$.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?Es(e,u,b):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Xs(e,n,o,s){let a=n&&n.format!=="knockout",r=a?e.tie_breaks.map(c=>je[c]):[],l=c=>i`
    <tr class=${U(c)?"mine":m}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${Ge(c)} ${ui(c,!!n)}
        <small
          >${[di[c.status],n&&As(c)].filter(Boolean).join(", ")}</small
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
  `}function ui({has_won:e,fate:n},o){return e?i`<span class="pill bright">${t("winner")}</span>`:!n||!o?m:i`<span class="pill ${n==="advanced"||n==="promoted"?"gained":"faint"}"
    >${mi[n]}</span
  >`}var[pi,hi]=[3e3,15e3],$o=200;function ea(e,n){if(n.aborted)return;let o=async()=>{if(document.hidden)return;let a=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!n.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&B()},s=setInterval(o,fi(e)?pi:hi);n.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",o,{signal:n}),He.whenAnyComes(o,n)}function fi({clock:e,progress:n,finished_at:o,member_count:s,review_pairings:a}){let r=n&&!n.round_running&&!n.next_round_at&&!(a&&n.next_round_paired);return!o&&s<=$o&&(e.bank_seconds<=D||r)}function gi(e){let{progress:n}=e,o=ho(e).length;return[["standings",t("Standings"),Qs,n],["rounds",t("Rounds"),Ks,n],["bracket",t("Bracket"),Ws,o],["cross-table",t("Cross table"),Ds,n&&n.stage>o],["players",t("Players"),Vs,!0],["news",t("News"),qs,!0]].filter(([,,,a])=>a).map(([a,r,l])=>({key:a,name:r,read:l}))}async function $i({params:e,query:n,signal:o,isReload:s}){s||Fs();let a=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=gi(a),l=r.find(({key:b})=>b===n.get("view"))??r[0],[c,d,u,p]=await Promise.all([j(),zs(a),l.read(a,n),we(a)||a.member_count>$o?[]:Pe(a)]);ea(a,o);let f=b=>i`<a href="?view=${b.key}" aria-current=${b===l?"page":m}
      >${b.name}</a
    >`,g=i`<div class="stack aside">
    ${Bs(a)} ${Ms(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${wi(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${Js(a)} ${Us(a,d)} ${No(p)}
        </section>
        ${a.progress?m:g}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${vo(u.view)} ${vi(a,u)}
        </div>
        ${a.progress?g:m}
      </div>
    `}}function wi(e,n){let{id:o,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${gn(e,n)}</p>
      </div>
      ${fn(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${o}/organise"
                >${Y("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${o}/settings"
                >${Y("settings")}${t("Edit")}</a
              >
            </div>`:m}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:m}
  `}var vi=(e,{file:n})=>i`
  <div class="actions">
    ${n?Wn(e,n,n.split("?")[0],[Y("download"),t("Download as CSV")],"button small"):m}
    ${v(t("Print"),()=>Ls().then(()=>print()),{kind:"small"})}
  </div>
`;export{na as openAdmin,ya as openLadder,xa as openLadders,Na as openMember,tr as openNewLadder,Nr as openNewTournament,za as openOrganising,$i as openTournament,hr as openTournamentOrganising,Cr as openTournamentSettings,wr as openTournaments};
