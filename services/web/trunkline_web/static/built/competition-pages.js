// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$b as Bt,A as wt,Ab as he,B as w,Ba as vt,Bb as qe,C as ye,D as Re,Da as _t,Ea as R,Fa as W,Ga as _,H as co,Ha as U,I as h,J as yt,Ka as z,La as Se,Ma as je,Mb as Cn,N as O,Na as Oe,Nb as ot,Oa as kt,Ob as He,Pa as K,Pb as It,Qa as F,Qb as ze,Ra as Ue,Rb as Et,Sb as At,Tb as Pt,Ub as Ie,Va as ho,Vb as Rt,Wa as fo,Wb as Nt,X as Ye,Xb as L,Yb as Mt,Z as D,_ as ce,aa as V,ac as go,ba as G,bc as $o,cc as Fn,da as j,f as i,g as Nn,gb as Bn,h as m,hb as M,ib as I,ja as mo,jb as te,k as oe,ka as De,kb as Tt,l as gt,lb as J,m as $t,mb as B,o as bt,p as nt,pa as H,pb as xt,q as io,qa as N,qb as St,ra as xe,rb as x,sa as b,tb as Ot,u as ge,ua as uo,ub as T,v as lo,va as ee,vb as me,w as le,wa as k,wb as de,xa as se,xb as pe,y as Mn,yb as Z,z as t,za as po,zb as Ne}from"./chunk.js";var st=1e3,[Ws,Ys]=[2,50],Ct={id:"",through:0,notices:[]};async function Je(e){if(!e.organiser_id)return[];let{at:n,where:o}=Z(e),{id:s,through:a,notices:r}=Ct.id===e.id?Ct:{id:e.id,through:await Ds(e),notices:[]},l=await G(`GET ${n}/feed`,{...o,after:String(a)},st),c=l.filter(d=>d.type==="announced"||d.type==="ruling_made");return Ct={id:s,through:l.at(-1)?.seq??a,notices:[...c.reverse(),...r]},Ct.notices}async function Ds(e){if("last_feed_seq"in e)return Math.max(0,e.last_feed_seq-st);let n=async a=>{let r={ladder_id:e.id,after:String(a),limit:1};return(await h("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[o,s]=[0,st];for(;await n(s);)[o,s]=[s,2*s];for(;s-o>st/2;){let a=(o+s)/2;await n(a)?o=a:s=a}return Math.max(0,s-st)}function Ve(e){let n=e.find(({type:a})=>a==="announced"),o=e.filter((a,r)=>r<Ws||a===n),s=e.filter(a=>!o.includes(a)).slice(0,Ys);return i`
    ${o.length?T(o,bo,""):m}
    ${s.length?i`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${T(s,bo,"")}
          </details>`:m}
  `}var bo=e=>i`
  <div class="row">
    <span class="lines">
      <small>${js(e)} · ${kt(e.at)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${e.type==="announced"?e.data.text:e.data.reason}
      ></span>
    </span>
  </div>
`;function js(e){let n=e.players.map(({username:a})=>a),o=U(n);return e.type==="announced"?t("A message from {names}",{names:o}):{clocks_paused:t("Clocks paused for {names}",{names:o}),clocks_resumed:t("Clocks resumed for {names}",{names:o}),game_ended:t("The game of {names} ended on its scores",{names:o}),player_forfeited:t("A forfeit by {names}",{names:o}),player_substituted:t("{substitute} took over from {name}",{name:n[0],substitute:n[1]??""}),result_corrected:t("The result of {names} corrected",{names:o}),table_reseated:t("A table dealt again for {names}",{names:o}),time_added:t("{time} added for {names}",{time:Se(e.data.seconds??0),names:o})}[e.data.ruling]??t("A ruling on {names}",{names:o})}function Ft(e){let{at:n,where:o}=Z(e),s=k(async r=>{let l=r.text("text").replaceAll(`\r
`,`
`);await h(`POST ${n}/announcements`,o,{text:l}),r.clear(),ce(t("Your message is sent."))}),a=Tt(t("It goes to every member's inbox, and anyone can read it"),"text","");return M(a,t("Send to all"),s,{button:""})}var Ln=e=>e.holds.map(n=>i`<p class="note"><span>${Us(n,e)}</span></p>`);function Us({reason:e,until:n},{season:o,table_size:s,member_count:a,you:r}){let l={when:n?F(n):"",number:o?.number??0};switch(e){case"ladder_paused":return t("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return t("Season {number} is nearly over, so no new game starts until it closes on {when}.",l);case"season_closing":return t("Season {number} is closing. Its last games are being scored.",l);case"too_few_members":return w("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return t("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return ye("You are on <link>vacation</link>, so you get no new game until {when}.",{...l,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return t("You resigned too many games before your opponent had moved, so you get no new one until {when}.",l);case"enough_games":return w("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return t("No new game starts for now.")}}var wo=(e,n)=>i`
  <section class="card" aria-label=${t("Your membership")}>
    ${e.you&&ze(e.you)?zs(e,e.you,n):[qs(e),Ln(e)]}
  </section>
`;function qs(e){let{id:n,you:o,access:s}=e,a=o?.status==="invited",r=s==="open"&&o?.status!=="removed";if(!a&&!r&&!he(e))return Hs(e);let l={ladder_id:n},c=()=>h("POST /v1/ladders/{ladder_id}/join",l,{}),d=()=>h("POST /v1/ladders/{ladder_id}/leave",{...l,if_status:"invited"});return O()?.guest??!0?i`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${le("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${le("/sign-in")}>${t("Sign in")}</a>
      </div>
    `:i`
    <p>${a?t("You are invited to this ladder."):t("You are not in this ladder.")}</p>
    <div class="actions">
      ${ee(t("Join the ladder"),c,{kind:"primary"})}
      ${a?ee(t("Decline"),d):m}
    </div>
  `}function Hs({organiser_username:e,you:n}){let o=O(),s=e?i`<a href=${ge(e)}><bdi>${e}</bdi></a>`:t("the organiser");if(o&&!o.guest){let a=i`<b><bdi>${o.username}</bdi></b>`;return i`<p>
      ${n?.status==="removed"?t("The organiser has removed you from this ladder."):m}
      ${ye("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${ye("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${le("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${le("/sign-in")}>${t("Sign in")}</a>
    </div>
  `}function zs(e,n,o){let{id:s,format:a,holds:r}=e,l={ladder_id:s,if_status:n.status},c=g=>h("POST /v1/ladders/{ladder_id}/join",l,g),d=n.status==="paused",u=I(t("Games at once"),"max_games",{type:"number",value:n.max_games,min:1,max:ot}),p=k(g=>c({max_games:g.number("max_games")})),f=i`<b>${n.rating}</b>`;return i`
    <p>
      ${n.provisional?ye("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):ye("Your rating is {rating}.",{rating:f})}
      ${r.length?m:Js(a,o)}
    </p>
    ${Ln(e)}
    ${a==="rated"&&!d?M(u,t("Set"),p,{kind:"inline",button:""}):m}
    <div class="actions">
      ${d?ee(t("Come back"),()=>c({}),{kind:"primary"}):Vs(e)}
      ${Ks(e)}
    </div>
  `}function Js(e,n){return e==="rated"?t("You get a game as soon as there is a new opponent, which can take until another game ends."):n?t("You are in first place, so the challenges come to you."):t("Challenge a member above you to climb.")}function Vs({id:e,format:n}){let o=k(()=>h("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:t("Pause, and give up a place?"),text:t("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:t("Pause")};return b(t("Pause"),n==="rated"?o:()=>x(s,o))}function Ks(e){let n=k(()=>h("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),o=[t("Your running games go on, and your rating is kept."),e.format!=="rated"&&t("If you return, you start last."),e.access!=="open"&&!he(e)&&t("You will need a new invitation to return.")],s={title:t("Leave this ladder?"),text:o.filter(Boolean).join(" "),yes:t("Leave")};return b(t("Leave"),()=>x(s,n),{kind:"quiet"})}var Zs=2e3,Gn=({holds:e})=>e.some(({reason:n})=>n==="season_closing");function Lt(e,n){Gn(e)&&setTimeout(()=>n.aborted||N(),Zs)}var Wn=({number:e})=>t("Season {number}",{number:e}),Xs=({min_games:e})=>e?w("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):t("Every member gets a final place.");function Yn(e,n){let{number:o,status:s,started_at:a,closes_at:r}=n,l=s==="closed"?t("It ran from {start} to {end}.",{start:K(a),end:K(r)}):Gn(e)?t("Season {number} is closing.",{number:o}):t("Season {number} closes on {when}.",{number:o,when:F(r)});return i`<p class="faint">${l} ${Xs(n)}</p>`}function Dn(e,{number:n}){let o={ladder_id:e.id,season:n},s=()=>St(yt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",o),`season-${n}.csv`),a=t("Final table of season {number} (CSV)",{number:n});return he(e)?b(t("CSV"),s,{kind:"small",icon:"download",label:a}):m}function yo({id:e},n,o){let s=a=>i`<a
      href="/ladders/${e}${a?`?season=${a.number}`:""}"
      aria-current=${a===o?"page":m}
      >${a?Wn(a):t("Now")}</a
    >`;return n.length?i`<nav class="tabs" aria-label=${t("Seasons")}>${[void 0,...n].map(s)}</nav>`:m}function vo(e,n){let{season:o}=e,s=n.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${r.number}">
        ${me(t("Season {number}: final table",{number:r.number}),t("Closed on {date}",{date:K(r.closes_at)}))}
      </a>
      ${Dn(e,r)}
    </div>
  `;return!o&&!s.length?m:i`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${o?Yn(e,o):i`<p class="faint">${t("No season is running.")}</p>`}
      ${o&&!Gn(e)?i`<div class="actions">${Qs(e,o)}</div>`:m}
      ${s.length?T(s,a,""):m}
    </section>
  `}function Qs({id:e,seasons:n},{number:o}){let s={title:t("Close season {number} now?",{number:o}),text:[t("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),n?t("The next season begins at once, with the same ratings and places."):t("No other season follows.")].join(" "),yes:t("Close the season")},a=()=>h("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:o});return b(t("Close the season"),()=>x(s,k(a)))}var Gt=(e,n)=>T(e,o=>i`
      <div class="row">
        <a class="lines" href="/games/${o.game_id}">
          ${o.players.toSorted((s,a)=>s.rank-a.rank).map(s=>ta(s,o))}
          <small>${[kt(o.finished_at),ea(o)].filter(Boolean).join(" · ")}</small>
        </a>
        ${o.annulled?m:n?.(o)}
      </div>
    `,t("No game has finished yet."));function ea({annulled:e,annulled_reason:n,correction_reason:o,reason:s}){return e?t("Annulled: {reason}",{reason:n??""}):o?t("Corrected: {reason}",{reason:o}):s==="cancelled"?t("Cancelled, so only leaving counts"):""}function ta({rank:e,username:n,status:o,rating_before:s,rating_after:a},{annulled:r,reason:l}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||l==="cancelled"?"":z(e)}
    <b><bdi>${n}</bdi></b> ${fo({status:o})}
    ${c===null?m:jn(c)}
  </span>`}var jn=e=>i`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var na={already_playing:t("playing you"),rematch_too_soon:t("played you lately"),too_many_incoming:t("busy defending"),too_many_outgoing:t("finish a challenge first")};function Wt(e,n,o=s=>sa(e,s)){if(!n.length)return i`<p class="empty">${t("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===O()?.id?"mine":m}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${lo(e.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${oa(a)}</small>
          </span>
          ${o(a)}
        </span>
      </th>
      <td class="number"><b>${He(a)}</b></td>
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
        ${$t(n,a=>a.account_id,s)}
      </tbody>
    </table>
    ${n.some(a=>a.provisional)?i`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:m}
  `}function oa(e){return"status"in e?[e.account_id===O()?.id&&t("you"),e.bot_account&&t("a program"),e.status==="paused"&&t("paused"),e.away_until&&t("away until {date}",{date:K(e.away_until)}),na[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?t("too few games"):""}function sa({id:e,clock:n,allow_vacation:o},s){if(!("can_challenge"in s&&s.can_challenge))return m;let{username:a}=s,r=async()=>{let u=await h("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:a});await H(`/games/${u.id}`)},c=s.away_until&&o&&n.bank_seconds>=_?t("They are on vacation, so their clock stands still until they are back."):"",d={title:t("Challenge {username}?",{username:a}),text:[t("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:Ue(n)}),c].join(" "),yes:t("Challenge"),kind:"primary"};return b(t("Challenge"),()=>x(d,r),{kind:"small primary",label:t("Challenge {username}",{username:a})})}async function aa({params:e,query:n,signal:o}){let s={ladder_id:e.id},a=Number(n.get("season")),r=await h("GET /v1/ladders/{ladder_id}",s),l=ze(r.you)&&!n.has("top")?r.you?.username:void 0,[c,d,u,p,f,g,v]=await Promise.all([j(),a?V("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):V("GET /v1/ladders/{ladder_id}/standings",{...s,around:l}),V("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),V("GET /v1/games",{...s,status:"running",limit:6}),r.you?G("GET /v1/games",{...s,status:"running",mine:!0}):[],G("GET /v1/ladders/{ladder_id}/seasons",s),Je(r)]);Ye.whenAnyComes(N,o),xe(o),Lt(r,o);let $=`/ladders/${r.id}`,P=g.filter(({status:fe})=>fe==="closed"),E=P.find(({number:fe})=>fe===a),y=E??r.season,S=()=>p.items.filter(({you:fe})=>fe===null),Y=!a&&d.items.some(({position:fe,account_id:tt})=>fe===1&&tt===O()?.id),et=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${It(r,c)}</p>
        </div>
        ${qe(r)?i`<a class="button" href="${$}/organise"
                >${D("settings")}${t("Organise")}</a
              >`:m}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:m}
      <div class="columns">
        <div class="stack">
          ${E?m:ra(r,Y,f,c)}
          ${v.length&&!E?i`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${Ve(v)}
                </section>`:m}
          ${yo(r,P,E)}
          <div class="heading">
            <h2>
              ${a?t("Season {number}: final table",{number:a}):t("Standings")}
            </h2>
            ${E?Dn(r,E):m}
          </div>
          ${y?Yn(r,y):m}
          ${et&&!a?i`<a href="${$}?top">${t("Show from the top")}</a>`:m}
          ${Wt(r,d.items)} ${se(d)}
        </div>
        <div class="stack">
          ${S().length?i`<h2>${t("In play")}</h2>
                  ${Cn(S(),c,"")}${se(p)}`:m}
          <h2>${t("Results")}</h2>
          ${Gt(u.items)} ${se(u)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${ia(r,c)}
          </details>
        </div>
      </div>
    `}}var ra=(e,n,o,s)=>i`
  ${e.archived_at?i`<p class="note">${t("This ladder was archived on {date}. No more games start.",{date:K(e.archived_at)})}</p>`:wo(e,n)}
  ${o.length?i`<h2>${t("My games")}</h2>
          ${Cn(o,s,"")}`:m}
`;function ia(e,n){let{season:o,organiser_username:s}=e,a=n.find(({key:r})=>r===e.title);return i`
    <p>
      ${e.format==="rated"?t("The server pairs members of about the same rating, and waits for a new opponent if one may come."):w("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Ot([...s?[[t("Organiser"),i`<a href=${ge(s)}><bdi>${s}</bdi></a>`]]:[],...e.co_organisers.length?[[t("Co-organisers"),U(e.co_organisers.map(({username:r})=>r))]]:[],...o?[[Wn(o),t("Closes on {date}",{date:K(o.closes_at)})]]:[],[t("Clock"),Ue(e.clock)],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...a?vt(a,e.options):[]])}
  `}var _o=100,la=250,Yt="",ko=0;async function ca({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,_o);n||(Yt=o);let s={order:"active",search:o||void 0},[a,r,l]=await Promise.all([j(),V("GET /v1/ladders",s),O()?G("GET /v1/ladders",{...s,mine:!0}):[]]),c=p=>i`
    <a class="row" href="/ladders/${p.id}">
      ${_t(p.title,"thumbnail")}
      ${me(i`<bdi>${p.name}</bdi>`,`${It(p,a)} · ${da(p)}`)}
      ${ua(p)}
    </a>
  `,d=()=>r.items.filter(({id:p})=>!l.some(f=>f.id===p)),u=!!o&&!l.length&&!r.items.length;return{title:t("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${D("plus")}${t("New ladder")}</a>
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${_o}
          .value=${gt(Yt)}
          @input=${ma}
        />
        <div role="status">
          ${u?i`<p class="empty">${t("No ladder has “{search}” in its name.",{search:o})}</p>`:m}
        </div>
      </div>
      ${l.length?i`<h2>${t("Mine")}</h2>
              ${T(l,c,"")}`:m}
      ${l.length&&d().length?i`<h2>${t("Others")}</h2>`:m}
      ${d().length?T(d(),c,""):m} ${se(r)}
    `}}function ma({target:e}){Yt=e.value,clearTimeout(ko),ko=setTimeout(()=>{if(!e.isConnected)return;let n=Yt.trim();history.replaceState(history.state,"",n?`?${new URLSearchParams({search:n})}`:location.pathname),N()},la)}function da({last_game_on:e}){if(!e)return t("no games yet");let n=Math.floor(-je(e)/_);return n<2?t("new games lately"):w("no new game for {count} day","no new game for {count} days",n)}function ua(e){let{you:n}=e;return n?.status==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:n&&ze(n)?i`<b>${He(n)}</b>`:he(e)?i`<span class="pill">${t("Organiser")}</span>`:m}var pa=1e3,X={width:420,height:220,left:40,right:12,top:12,bottom:26},ha=60,fa=50;async function ga({params:{id:e,username:n}}){let[o,s]=await Promise.all([h("GET /v1/ladders/{ladder_id}",{ladder_id:e}),G("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:n},1e3)]),a=[pa,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),l=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${me(t("{place} place",{place:z(c.rank)}),K(c.at))}
      ${jn(c.change)}<b>${He(c)}</b>
    </a>
  `;return{title:t("{username} in {ladder}",{username:n,ladder:o.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${n}</bdi></h1>
            <p class="faint">
              ${ye("in {ladder}",{ladder:i`<a href="/ladders/${e}"><bdi>${o.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${ge(n)}>${t("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${$a(a)}</div>`:m}
        ${T(r.slice(-fa).toReversed(),l,t("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function $a(e){let n=e.length-1,[o,s]=[Math.min(...e),Math.max(...e)],a=[10,25,50,100,250].find($=>s-o<=4*$)??500,[r,l]=[Math.floor(o/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[X.height-X.bottom,X.width-X.right],u=$=>X.left+$/n*(d-X.left),p=$=>c-($-r)/(l-r)*(c-X.top),f=Array.from({length:(l-r)/a+1},($,P)=>r+P*a),g=e.map(($,P)=>`${u(P)},${p($)}`).join(" "),v=w("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",n,{first:String(e[0]),last:String(e[n]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${X.width} ${X.height}"
      role="img"
      aria-label=${v}
    >
      ${f.map($=>Nn`
          <path class="level" d="M${X.left} ${p($)}H${d}" />
          <text x=${X.left-6} y=${p($)+4} text-anchor="end">${$}</text>
        `)}
      <polygon points="${X.left},${c} ${g} ${d},${c}" />
      <polyline points=${g} />
      ${n>ha?null:e.map(($,P)=>Nn`<circle cx=${u(P)} cy=${p($)} r="3.5" />`)}
      <text x=${X.left} y=${X.height-6}>${t("Joined")}</text>
      <text x=${d} y=${X.height-6} text-anchor="end">
        ${w("After {count} game","After {count} games",n)}
      </text>
    </svg>
  `}function Dt(e){let{at:n,where:o}=Z(e),s=k(async l=>{let c=l.text("username");await h(`PUT ${n}/co-organisers/{username}`,{...o,username:c}),l.clear()}),a=l=>i`
    <div class="row">
      ${me(i`<bdi>${l.username}</bdi>`,t("Co-organiser"))} ${ba(e,l)}
    </div>
  `,r=I(t("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:e.organiser_username??""})}
    </p>
    ${e.co_organisers.length?T(e.co_organisers,a,""):m}
    ${Ne(e)?M(r,t("Appoint"),s,{kind:"inline",button:""}):m}
  `}function ba(e,{account_id:n,username:o}){let{at:s,where:a}=Z(e),r=()=>h(`DELETE ${s}/co-organisers/{username}`,{...a,username:o});if(n===O()?.id){let c={title:t("Step down as a co-organiser?"),text:t("Your webhooks for it are deleted. Only the organiser can name you again."),yes:t("Step down")},d=()=>r().then(()=>H(pe(e)));return b(t("Step down"),()=>x(c,d),{kind:"small"})}if(!Ne(e))return m;let l={title:t("Drop {username} as a co-organiser?",{username:o}),text:t("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:t("Drop")};return b(t("Drop"),()=>x(l,k(r)),{kind:"small quiet",label:t("Drop {username}",{username:o})})}function jt(e){let{at:n,where:o}=Z(e),s={title:de(e)?t("Hand the ladder over?"):t("Hand the tournament over?"),text:t("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:t("Hand over"),fields:I(t("To this member"),"username")},a=async r=>{await h(`POST ${n}/organiser`,o,{username:r.text("username")}),await H(pe(e))};return b(t("Hand over"),()=>x(s,a))}var Me=(e,n=m)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${pe(e)}><bdi>${e.name}</bdi></a>
      </p>
    </div>
    ${n}
  </header>
`,ve=(e,n,o="")=>i`
  <section class="card ${o}" aria-label=${e}>
    <h2>${e}</h2>
    ${n}
  </section>
`,Ee=(e,n)=>i`
  <details class="card seldom">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>
`,Ut=()=>i`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;var wa=1e3,at=null,ya=({starts_at:e})=>e!==null&&je(e)<=0;function To(e,n){e?.starts_at&&setTimeout(()=>n.aborted||N(),wa)}function qt(e,n,o=!1){let{at:s,where:a}=Z(e),{revision:r,byes:l}=n,c=[...n.tables.map(({usernames:y})=>y),l],d=at?.revision===r?at:null,u=({table:y})=>y===n.tables.length,p=!de(e),f=y=>{let S=structuredClone(c);return y(S),at=null,h(`PUT ${s}/next-round`,a,{revision:r,tables:S.slice(0,-1)})},g=k((y,S)=>f(Y=>{Y[y.table][y.seat]=c[S.table][S.seat],Y[S.table][S.seat]=c[y.table][y.seat]})),v=({table:y,seat:S})=>f(Y=>Y[y].unshift(...Y[y].splice(S,1)));function $(y){let S=d?.table===y.table&&d.seat===y.seat,Y=()=>d&&!S?g(d,y):at=S?null:{...y,revision:r},et=p&&y.seat===0&&!u(y),fe=i`<bdi>${c[y.table][y.seat]}</bdi>
      ${et?i`<small>${t("moves first")}</small>`:m}`,tt=o&&(u(y)||(d??y).table!==y.table);return b(fe,Y,{kind:"chip",pressed:S,disabled:tt})}function P(y,S){if(!y.length)return m;let Y=u({table:S,seat:0})?t("No opponent"):t("Table {number}",{number:S+1}),et=d?.table===S;return i`
      <div class="proposed" role="group" aria-label=${Y}>
        <h3>${Y}</h3>
        <div class="chips">${y.map((fe,tt)=>$({table:S,seat:tt}))}</div>
        ${et?E(d):m}
      </div>
    `}function E(y){let S=c[y.table][y.seat],Y=p&&y.seat>0&&!u(y);return i`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.",{username:S})}</span>
      ${Y?ee(t("Move first"),()=>v(y),{kind:"small"}):m}
      ${uo("x",t("Never mind"),()=>at=null)}
    </div>`}return ya(n)?i`<p role="status">${t("The games are being dealt…")}</p>`:i`
    <p>${va(n)}</p>
    <div class="actions">${oe(r,_a(e,n))}</div>
    <p class="faint">
      ${o?t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${c.map(P)}
  `}var va=({starts_at:e})=>e?t("They start by themselves on {when} ({left}).",{when:F(e),left:Oe(e)}):t("They wait for an organiser to start them.");function _a(e,{revision:n,tables:o}){let{at:s,where:a}=Z(e),r={title:t("Start these games?"),text:w("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",o.length),yes:t("Start"),kind:"primary"},l=k(()=>h(`POST ${s}/next-round/start`,a,{revision:n}));return b(t("Start now"),()=>x(r,l),{kind:"primary",icon:"play"})}var xo={kind:"inline",button:""};function Ht(e,n,o){let{at:s,where:a}=Z(e),r=k(async $=>{await h(`POST ${s}/invitations`,a,{username:$.text("username")}),$.clear()}),l=k($=>h(`POST ${s}/bots`,a,{level:$.text("level")})),c=$=>h(`DELETE ${s}/members/{username}`,{...a,username:$,if_status:"invited"}),d=({username:$})=>i`
    <div class="row">
      ${me(i`<bdi>${$}</bdi>`,t("Invited"))}
      ${ee(t("Withdraw"),()=>c($),{kind:"small",label:t("Withdraw the invitation of {username}",{username:$})})}
    </div>
  `,[u,p,f]=de(e)?[t("The ladder's link"),t("The link shows the ladder, but lets nobody in. Invite each player by username."),t("A house bot, for when nobody else waits")]:[t("The tournament's link"),t("The link shows the tournament, but lets nobody in. Invite each player by username."),t("A house bot, to fill a table")],g=n.bot_levels.map($=>L($,ho($))),v=de(e)||e.takes_entries;return i`
    ${xt(u,location.origin+pe(e))}
    ${e.access==="open"?m:i`<small>${p}</small>`}
    ${M(I(t("Invite a player"),"username"),t("Invite"),r,xo)}
    ${o.length?T(o,d,""):m}
    ${v?M(J(f,"level",g,{value:"normal"}),t("Add bot"),l,xo):m}
  `}var ka=30*_;function $e(e,n){let o=[e.fields,I(t("Reason, which everyone sees"),"reason")],s=async a=>{await n(a.text("reason"),a),ce(t("The ruling is made, and its players are told."))};x({...e,fields:o},k(s))}var Be=(e,n,o,s=t("Choose…"))=>J(e,n,[L("",s),...o.map(a=>L(a,a))]);function Ke(e,n){if(e.text(n))return e.text(n);throw new Re({status:422,faults:{[n]:{code:"nobody_chosen"}}})}function rt({competition:e,game_id:n}){let{at:o,where:s}=Z(e);return{at:o,where:{...s,game_id:n}}}function Un(e,n){let{at:o,where:s}=rt(e),a=n?{title:t("{game}: pause the clocks?",{game:e.name}),text:t("Nobody's time runs until you resume them. The players can still take turns, and a round's deadline or a season's close does not move."),yes:t("Pause clocks")}:{title:t("{game}: resume the clocks?",{game:e.name}),text:t("Each clock runs on from where it stopped."),yes:t("Resume clocks")},r=l=>h(`POST ${o}/games/{game_id}/clocks`,s,{paused:n,reason:l});return b(a.yes,()=>$e({...a,kind:"primary"},r))}function So(e){let{at:n,where:o}=rt(e),a={value:e.competition.clock.bank_seconds>=_?_:5*R,min:1,max:ka},r={title:t("{game}: add time?",{game:e.name}),text:t("It is added to what is left on the clock, and cannot be taken away again."),yes:t("Add time"),kind:"primary",fields:[Be(t("For whom"),"username",e.people,t("Every player")),te(t("Time to add"),"seconds",{...a,units:[R,W,_]})]};return b(r.yes,()=>$e(r,(l,c)=>h(`POST ${n}/games/{game_id}/time`,o,{reason:l,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function Oo(e){let{at:n,where:o}=rt(e),s=[t("The game ends now, and its players are placed by their scores as they stand."),de(e.competition)&&t("If nobody has moved, it is dropped instead."),t("It cannot be played on, but you can correct the places.")],a={title:t("{game}: end it on its scores?",{game:e.name}),text:s.filter(Boolean).join(" "),yes:t("End the game")},r=l=>h(`POST ${n}/games/{game_id}/end`,o,{reason:l});return b(t("End on scores"),()=>$e(a,r))}function Io(e){let{at:n,where:o}=rt(e),s=[t("They rank below everyone who stays. If others play on, a bot takes their seat."),de(e.competition)?t("They are paused in the ladder until they come back."):t("If they have made no move, they are also withdrawn from the tournament.")],a={title:t("{game}: have a player forfeit?",{game:e.name}),text:s.join(" "),yes:t("Forfeit"),fields:Be(t("Who forfeits"),"username",e.people)};return b(a.yes,()=>$e(a,(r,l)=>h(`POST ${n}/games/{game_id}/forfeit`,o,{reason:r,username:Ke(l,"username")})))}function zt(e,n=[],o=!1){let{at:s,where:a}=rt(e),r=[t("Those ticked start a new game, and this one counts for nothing."),!de(e.competition)&&t("The others are withdrawn, unless you reseat them in this round."),o&&t("It gets deals of its own.")],l=d=>B(d,"usernames",{value:d,on:e.seated.includes(d)}),c={title:t("{game}: deal it again?",{game:e.name}),text:r.filter(Boolean).join(" "),yes:t("Deal again"),fields:i`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...e.seated,...n].map(l)}
    </fieldset>`};return b(t("Reseat"),()=>$e(c,(d,u)=>{let p=u.all("usernames");if(p.length<2)throw new Re({status:422,detail:t("Tick at least two players.")});return h(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:p})}))}function it(e,n,o,s="small"){let{at:a,where:r}=Z(e),l=o.map((p,f)=>L(String(f+1),z(f+1))),c=({username:p,rank:f})=>J(p,`ranks.${p}`,l,{value:String(f)}),d={title:t("Correct this result?"),text:de(e)?t("Ratings and places are worked out again. Players can share a place."):t("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:t("Correct"),kind:"primary",fields:i`<div class="pair places">${o.map(c)}</div>`},u=(p,f)=>{let g=Object.fromEntries(o.map(({username:v})=>[v,f.number(`ranks.${v}`)]));return h(`POST ${a}/results/{game_id}/correct`,{...r,game_id:n},{reason:p,ranks:g})};return b(t("Correct"),()=>$e(d,u),{kind:s})}var Ta=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),_e=e=>[I(t("Name"),"name",{value:e?.name}),Tt(t("Description (optional)"),"description",e?.description??"")],be=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),Vt=e=>i`
  ${Rt(e?.clock,Ta)} ${xa(e)}
  ${B(t("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${B(t("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:t("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${B(t("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${B(t("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?t("Unticking this removes those that have joined."):""})}
`,Kt=e=>({clock:Nt(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function xa(e){let{season:n,seasons:o}=e??{},s=n?t("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:n.number,date:K(n.closes_at)}):t("Leave it empty for no seasons. No game starts in a season's last sixth.");return[te(t("Length of a season"),"seasons.length_seconds",{value:o?.length_seconds,units:[_,W],min:R,max:1100*_,optional:!0,hint:s}),Jt(t("Games for a final place"),"seasons.min_games",o?.min_games??3,0,1e3)]}function Zt(e){let n=e.seconds("seasons.length_seconds");return n?{length_seconds:n,min_games:e.number("seasons.min_games")}:null}function Eo(e){return e.format==="rated"?[te(t("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[R,1,W,_],min:0,max:30*_,hint:t("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),B(t("Review pairings"),"review_pairings",{on:e.review_pairings,hint:t("New games wait on this page until an organiser starts them.")})]:[Jt(t("Members above that can be challenged"),"reach",e.reach,1,100),Jt(t("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,ot),Jt(t("Games at once as the defender"),"max_incoming",e.max_incoming,1,ot),te(t("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[_,W],min:0,max:90*_})]}var Ao=(e,{format:n})=>n==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0,review_pairings:e.isOn("review_pairings")}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},Jt=(e,n,o,s,a)=>I(e,n,{type:"number",value:o,min:s,max:a});var Sa=["options","clock","allow_vacation","allow_take_backs"];function Qt(e,n){if(e.archived_at){let s=a=>Po(e,Xt(be(a),e));return M(_e(e),t("Save settings"),s)}let o=i`
    ${_e(e)} ${Pt(n,e.options)} ${Vt(e)}
    ${Eo(e)}
    ${B(t("Paused"),"paused",{on:e.paused,hint:t("No new games. Running ones go on.")})}
  `;return M(o,t("Save settings"),async s=>{let a=Xt(Ie(n,s),e.options),r={...be(s),...Kt(s),...Ao(s,e),paused:s.isOn("paused")};await Po(e,{...Xt(r,e),...!qn(a)&&{options:a},...await Oa(Zt(s),e)})})}var Xt=(e,n)=>Object.fromEntries(Object.entries(e).filter(([o,s])=>JSON.stringify(s)!==JSON.stringify(n[o]))),qn=e=>Object.keys(e).length===0;async function Oa(e,{id:n,seasons:o}){if(!e)return o?{seasons:null}:{};let s=Xt(e,o??{});if(qn(s))return{};let a=await h("GET /v1/ladders/{ladder_id}",{ladder_id:n}),r={...e,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function Po(e,n){if(qn(n))ce(t("You changed nothing, so nothing was saved."));else{let o=await h("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},n),s=[t("Saved."),Sa.some(a=>a in n)&&t("Running games keep their rules."),"seasons"in n&&Ia(e,o)];ce(s.filter(Boolean).join(" "))}await N()}function Ia(e,{season:n,seasons:o}){if(!n)return"";let{number:s}=n;return e.season?o?t("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):t("Season {number} runs to its close, and no other follows it.",{number:s}):t("Season {number} has begun.",{number:s})}var Ro=(e,n)=>({title:t("Organising {name}",{name:e.name}),view:()=>i`
    <div class="narrow stack">
      ${Me(e)} ${Ut()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${Qt(e,n)}
      </section>
      ${e.organiser_id?i`<div class="actions">${Hn(e)}</div>`:m}
    </div>
  `});function Hn(e){let{id:n,archived_at:o}=e,s={ladder_id:n},a={title:t("Delete this ladder?"),text:t("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:t("Delete")},r=async()=>{await h("DELETE /v1/ladders/{ladder_id}",s),await H("/ladders")};return[jt(e),o?m:b(t("Delete the ladder"),()=>x(a,r))]}var en=({seats:e})=>e.flatMap(({username:n,status:o,bot_level:s})=>n&&o==="playing"&&!s?n:[]);function tn({seats:e,waiting_on:n}){let o=n.map(r=>e[r]);if(!o.length)return t("Being scored");let s=U(o.map(({username:r})=>r??"")),{deadline:a}=o[0];return[t("Waiting for {names}",{names:s}),a&&Oe(a)].filter(Boolean).join(" · ")}var nn=(e,n)=>[n===!0?m:Un(e,!0),n===!1?m:Un(e,!1),So(e),Oo(e),e.people.length?Io(e):m],on=e=>i`<a class="button" href="/games/${e}">${t("Watch")}</a>`,sn=({title:e,notes:n,arePaused:o},s)=>i`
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
`;var No=(e,n)=>n.items.length?i`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${T(n.items,o=>Ea(e,o),"")} ${se(n)}
      </section>`:m;function Ea(e,n){let o=n.seats.map(({username:l})=>l??""),[s,a]=[U(o),n.clocks_paused],r={competition:e,game_id:n.id,name:s,seated:o,people:en(n)};return sn({title:s,notes:[tn(n)],arePaused:a},[nn(r,a),Aa(r),e.archived_at?m:zt(r),on(n.id)])}function Aa({competition:e,game_id:n,people:o}){let s={title:t("Substitute a player?"),text:t("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:t("Substitute"),fields:[Be(t("Who goes"),"username",o),I(t("The member who takes their seat"),"substitute")]};return b(s.yes,()=>$e(s,(a,r)=>h("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:e.id,game_id:n},{reason:a,username:Ke(r,"username"),substitute:r.text("substitute")})))}async function Pa({params:e,signal:n}){let o={ladder_id:e.id},s=await h("GET /v1/ladders/{ladder_id}",o);if(!O())return De(401);if(!qe(s))return De(403,t("Only its organiser can do that."));let a=(await j()).find(({key:v})=>v===s.title);if(xe(n),!he(s))return Ro(s,a);let[r,l,c,d,u,p,f,g]=await Promise.all([V("GET /v1/ladders/{ladder_id}/standings",o),G("GET /v1/ladders/{ladder_id}/invitations",o),V("GET /v1/ladders/{ladder_id}/results",{...o,limit:8}),Mt(s.id),G("GET /v1/ladders/{ladder_id}/seasons",o),V("GET /v1/games",{...o,status:"running",limit:6}),Et(s),Je(s)]);return Ye.whenAnyComes(N,n),Lt(s,n),To(f,n),{title:t("Organising {name}",{name:s.name}),view:()=>i`
      ${Me(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?Ra(s,f):m}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${Ht(s,a,l)}
          </section>
          ${No(s,p)}
          ${ve(t("Message all"),[Ft(s),Ve(g)])}
          ${vo(s,u)}
          <h2>${t("Members")}</h2>
          ${Wt(s,r.items,v=>Ma(o,v))}
          ${se(r)}
          <h2>${t("Results")}</h2>
          ${Gt(c.items,v=>Na(s,v))}
          ${se(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${Ca(o,s)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Bt(d,o)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${Qt(s,a)}
          </section>
          ${ve(t("Co-organisers"),Dt(s))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${Fa(o,s)}
          </section>
        </div>
      </div>
    `}}var Ra=(e,n)=>ve(t("Next pairings"),n?qt(e,n):i`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),Na=(e,n)=>i`
  <span class="lines end">
    ${n.reason==="cancelled"?m:it(e,n.game_id,n.players,"small quiet")}
    ${Ba({ladder_id:e.id},n)}
  </span>
`;function Ma(e,{username:n}){let o=t("Their running games go on. Only an invitation lets them back."),s=()=>x({title:t("Remove {username}?",{username:n}),text:o,yes:t("Remove")},k(()=>h("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:n})));return b(t("Remove"),s,{kind:"small quiet",label:t("Remove {username}",{username:n})})}function Ba(e,{game_id:n}){let o={title:t("Annul this result?"),text:t("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:t("Annul"),fields:I(t("Reason, which everyone sees"),"reason")},s=a=>h("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:n},{reason:a.text("reason")});return b(t("Annul"),()=>x(o,k(s)),{kind:"small quiet"})}function Ca(e,{table_size:n}){let o=Array.from({length:n},(r,l)=>`usernames.${l}`),s=async r=>{let l=await h("POST /v1/ladders/{ladder_id}/games",e,{usernames:o.map(r.text)});await H(`/games/${l.id}`)},a=o.map((r,l)=>I(t("Player {number}",{number:l+1}),r));return M(i`<div class="pair">${a}</div>`,t("Start the game"),s,{button:""})}function Fa(e,n){let o=(s,a)=>b(s,()=>St(yt(`GET /v1/ladders/{ladder_id}/${a}.csv`,e),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${o(t("Standings (CSV)"),"standings")} ${o(t("Results (CSV)"),"results")}
      ${Ne(n)||O()?.admin?Hn(n):m}
    </div>
  `}var La=[L("rated",t("Rated: the server pairs the members")),L("challenge",t("Challenge: members pick whom to play"))];async function Ga(){let e=new At(await j(),null),n="rated",o=l=>{n=l,bt()},s=()=>Array.from({length:e.title.max_players-1},(l,c)=>L(c+2,w("{count} player","{count} players",c+2))),a=()=>i`
    ${_e()} ${e.titleField()}
    ${J(t("Format"),"format",La,{value:n,onChange:o})}
    ${n==="rated"?J(t("Table size"),"table_size",s()):m}
    ${e.optionFields("ladder_presets")} ${Vt()}
  `,r=async l=>{let c={...be(l),...Kt(l),options:Ie(e.title,l),seasons:Zt(l),title:e.title.key,format:n,table_size:l.number("table_size")||2},{id:d}=await h("POST /v1/ladders",{},c);await H(`/ladders/${d}`)};return{title:t("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${O()?.guest??!0?i`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${le("/sign-up")}>${t("Sign up")}</a>
              </p>`:M(a(),t("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var Mo=2e3,Co=({id:e})=>h("GET /v1/tournaments/{tournament_id}",{tournament_id:e});function Fo(e,n){xe(n);let o=async()=>{if(n.aborted)return;let s=document.hidden?e:await Co(e).catch(()=>e);if(n.aborted)return;e.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(e)?N():setTimeout(o,Mo)};e.finished_at||setTimeout(o,Mo)}var zn=()=>new Re({status:409,detail:t("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Bo=({status:e,check_in_open:n,progress:o})=>[e,n,o?.stage,o?.round].join();async function lt(e){if(Bo(await Co(e))!==Bo(e))throw zn()}var Wa=50;async function Lo({id:e,progress:n},o){let s={tournament_id:e},a=async p=>{if(!p)return[];let f=await V("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:p});for(;f.next;)await f.extend();return f.items},r=n?n.stage-(n.round?0:1):0,[l,c]=await Promise.all([a(r),n?.round_running?h("GET /v1/games",{...s,status:"running",limit:Wa}):{items:[]}]),d=o>0&&o<r?o:r,u=d===r?l:await a(d);return{running:l.find(({finished_at:p})=>!p),games:c.items,finished:u.filter(({finished_at:p})=>p).toReversed(),stage:d,lastStage:r}}var Go=({league:e},n)=>e?t("Season {number}",{number:n}):t("Stage {number}",{number:n}),an=(e,{stage:n,round:o})=>e.league||e.stages.length>1?t("{stage}, round {round}",{stage:Go(e,n),round:o}):t("Round {round}",{round:o}),Wo=({number:e})=>t("Table {number}",{number:e});function Yo(e,{running:n,games:o},s){if(!n||e.finished_at)return m;let a=n.tables.toSorted((l,c)=>+l.finished-+c.finished),r=l=>{let c=o.find(({id:d})=>d===l.game_id);return Ya(e,l,c,s)};return i`
    <section class="stack" aria-label=${t("Tables")}>
      <div>
        <h2>${t("Tables")}</h2>
        <p class="faint">
          ${t("Tap a table to make a ruling.")}
          ${a.some(({sealed:l})=>l)?t("The tables share their deals, so you cannot open a game until the round ends."):m}
        </p>
      </div>
      ${T(a,r,"")}
      ${n.byes.length?i`<small>${t("No opponent: {names}.",{names:U(n.byes.map(({username:l})=>l))})}</small>`:m}
    </section>
  `}function Ya(e,n,o,s){let{game_id:a,usernames:r,finished:l,sealed:c}=n,d=o?en(o):r,u={competition:e,game_id:a,name:Wo(n),seated:r,people:d},p=n.unseated.map(({username:$})=>$),f=!l&&(o?.clocks_paused??Da(a,s)),g=l?t("Finished"):o?tn(o):t("In play"),v=[Do(n),g,p.length?t("Dealt without {names}",{names:U(p)}):"",jo(n)];return sn({title:u.name,notes:v,arePaused:f},[l?m:nn(u,f),Jn(n)?it(e,a,n.players,""):m,zt(u,p,c),c?m:on(a)])}function Da(e,n){let s=n.flatMap(a=>a.type==="ruling_made"&&a.game_id===e?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var Jn=({players:e})=>e.every(({rank:n})=>n!==null),Do=e=>Jn(e)?e.players.toSorted((n,o)=>(n.rank??0)-(o.rank??0)).map(({rank:n,username:o})=>`${z(n??0)} ${o}`).join(", "):U(e.usernames),jo=({correction_reason:e})=>e?t("Corrected: {reason}",{reason:e}):"";function Uo(e,{finished:n,stage:o,lastStage:s}){if(!n.length&&s<2)return m;let a=d=>i`<a
      href="${pe(e)}/organise?stage=${d}"
      aria-current=${d===o?"page":m}
      >${Go(e,d)}</a
    >`,r=d=>i`
    <div class="row">
      <a class="lines" href="/games/${d.game_id}">
        <b>${Wo(d)}</b><small>${Do(d)}</small
        ><small>${jo(d)}</small>
      </a>
      ${Jn(d)?it(e,d.game_id,d.players):m}
    </div>
  `,l=Array.from({length:s},(d,u)=>u+1),c=d=>{let u=an(e,d);return oe(u,Ee(u,T(d.tables,r,t("No game was played."))))};return i`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${t("Stages")}>${l.map(a)}</nav>`:m}
      ${n.length?n.map(c):i`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `}var Vn=20;function qo(e,n,o,s){let[a,r]=ja(e,n,o,s);return ve(a,r,"pressing")}function ja(e,n,o,s){let{status:a,league:r,stages:l,winners:c}=e,d=g=>i`<p>${g}</p>`;if(a==="registering")return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),Ua(e,n)];if(a==="cancelled")return[t("Cancelled"),d(t("No more games start."))];if(a==="finished"){let g=U(c.map(({username:$})=>$)),v=w("{names} won","{names} won",c.length,{names:g});return[c.length?v:t("Finished"),d(t("The tournament is over."))]}if(s)return[an(e,s),Ha(e,s)];if(!o)return[t("Between rounds"),d(t("The next pairings will show here."))];let[u,p]=[o.stage??1,o.round??1],f=l[r?0:u-1].format==="round_robin";return[t("{round}: pairings",{round:an(e,{stage:u,round:p})}),qt(e,o,f)]}var Ho=e=>e.filter(({status:n})=>["active","waiting"].includes(n)),zo=({check_in_open:e},n)=>Ho(n).filter(({checked_in:o,bot_level:s})=>e&&!o&&!s).map(({username:o})=>o),Jo=e=>U(e.length>Vn?[...e.slice(0,Vn),w("{count} other","{count} others",e.length-Vn)]:e);function Ua(e,n){let{member_count:o,waiting_count:s,check_in_open:a,starts_at:r}=e,l=zo(e,n),c=Ho(n).length-l.length,d=[w("{count} player has a place.","{count} players have a place.",o),s&&w("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&w("{count} has checked in.","{count} have checked in.",c),r?t("It starts by itself on {when}.",{when:F(r)}):t("It starts when you say."),c<2&&t("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${l.length?i`<p class="note">${t("Not checked in: {names}.",{names:Jo(l)})}</p>`:m}
    <div class="actions">${qa(e,c,l)}</div>
  `}function qa(e,n,o){let s={tournament_id:e.id},a=Math.min(n,e.max_players),r=[w("It starts with {count} player.","It starts with {count} players.",a),o.length&&w("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",o.length,{names:Jo(o)}),e.review_pairings?t("You see the first round's pairings before its games begin."):t("The first round's games begin at once.")],l={title:t("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:t("Start"),kind:o.length?"danger":"primary"},c=k(async()=>{await lt(e);let u=await G("GET /v1/tournaments/{tournament_id}/members",s);if(zo(e,u).some(p=>!o.includes(p)))throw zn();await h("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:n<2};return b(t("Start the tournament"),()=>x(l,c),d)}function Ha(e,{tables:n,deadline:o}){let s=n.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${w("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:n.length})}</b
      >
      ${o?t("Games end on their scores on {when} ({left}).",{when:F(o),left:Oe(o)}):t("The round has no deadline.")}
    </p>
    <div class="actions">${za(e,o)}</div>
  `}function za(e,n){let o=k(async l=>{await lt(e),await h("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:e.id},{deadline:l?new Date(co()+1e3*l).toISOString():null})}),s=e.clock.bank_seconds<_?[R,W,_]:[_,W,R],a={title:t("When should this round end?"),text:t("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:t("Set the deadline"),kind:"primary",fields:te(t("From now"),"deadline",{units:s,min:R,max:365*_})},r={title:t("Lift this round's deadline?"),text:t("The round then lasts until its last game ends. Every player is told."),yes:t("Lift the deadline"),kind:"primary"};return[b(n?t("Move the deadline"):t("Set a deadline"),()=>x(a,l=>o(l.seconds("deadline")))),n?b(t("Lift the deadline"),()=>x(r,()=>o(null))):m]}var Ja={no_show:t("Withdrawn as absent"),not_checked_in:t("Did not check in"),removed:t("Removed"),replaced:t("Replaced by a substitute")};function Vo(e,n){let o=n.filter(({status:r})=>r==="waiting"),s=n.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${me(i`<bdi>${r.username}</bdi>`,Va(e,r))}
      ${Kn(r)&&!e.finished_at?Ka(e,r):m}
    </div>
  `;return i`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${e.status==="running"?Za(e,n):m}
      ${T(s,a,t("Nobody has signed up yet."))}
      ${o.length?i`<h3>${t("Waiting list")}</h3>
              ${T(o,a,"")}`:m}
    </section>
  `}var Kn=({status:e})=>e==="active"||e==="waiting";function Va({check_in_open:e},n){if(!Kn(n))return Ja[n.left_reason??""]??t("Withdrawn");let o=n.checked_in?i`<span class="gained">${t("Checked in")}</span>`:i`<span class="lost">${t("Not checked in")}</span>`;return[n.bot_level?t("A house bot"):e&&o,n.seed&&t("Seed {number}",{number:n.seed})].filter(Boolean).map((a,r)=>[r?" · ":"",a])}function Ka(e,{username:n,status:o,has_a_place:s}){let a=[s?t("Any game that they are playing is resigned, and they stand last in their stage."):t("They are taken off the list, and told."),t("Only an invitation lets them back.")],r={title:t("Remove {username}?",{username:n}),text:a.join(" "),yes:t("Remove")},l=k(async()=>{await lt(e),await h("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:e.id,username:n,if_status:o})});return b(t("Remove"),()=>x(r,l),{kind:"small quiet",label:t("Remove {username}",{username:n})})}function Za({id:e},n){let o=c=>n.filter(c).map(({username:d})=>d),s=o(c=>c.has_a_place&&c.left_reason!=="replaced"),a=o(c=>Kn(c)&&!c.has_a_place&&!c.bot_level);if(!a.length)return i`<p class="faint">
      ${t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let r={title:t("Substitute a player?"),text:t("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:t("Substitute"),fields:[Be(t("Who goes"),"username",s),Be(t("Who takes their place"),"substitute",a)]},l=()=>$e(r,(c,d)=>h("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:e},{reason:c,username:Ke(d,"username"),substitute:Ke(d,"substitute")}));return i`<div class="actions">${b(t("Substitute a player"),l)}</div>`}var ct=null,Zn=()=>ct=null;function Ko({id:e,seeding_ladder_id:n},o){let s=o.map(({username:d})=>d),a=o.filter(({seed:d})=>d).toSorted((d,u)=>(d.seed??0)-(u.seed??0)).map(({username:d})=>d),r=ct?.filter(d=>s.includes(d))??a,l=d=>{let u=r.indexOf(d)+1,p=()=>ct=u?r.filter(g=>g!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${u?i`<small>${t("Seed {number}",{number:u})}</small>`:m}`;return b(f,p,{kind:"chip",pressed:u>0})},c=async()=>{await h("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:e},{usernames:r}),Zn(),ce(t("Saved."))};return i`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${n?t("The rest follow by their places in the ladder, and then by lot."):t("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(l)}</div>
    <div class="actions">
      ${ee(t("Save seeds"),c,{kind:"primary",disabled:!ct})}
      ${b(t("Clear"),()=>ct=[],{disabled:!r.length})}
    </div>
  `}async function Xa({params:e,query:n,signal:o,isReload:s}){let a={tournament_id:e.id},r=await h("GET /v1/tournaments/{tournament_id}",a);if(!O())return De(401);if(!qe(r))return De(403,t("Only its organiser can do that."));let l=t("Organising {name}",{name:r.name});if(Fo(r,o),!he(r))return{title:l,view:()=>Qa(r)};s||Zn();let[c,d,u,p,f,g,v]=await Promise.all([j(),G("GET /v1/tournaments/{tournament_id}/members",a),G("GET /v1/tournaments/{tournament_id}/invitations",a),Et(r),Lo(r,Number(n.get("stage"))),Je(r),Mt(r.id)]),$=c.find(({key:Y})=>Y===r.title),P=r.finished_at!==null,E=r.status==="registering",y=()=>Ht(r,$,u),S=()=>i`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${Bt(v,a)}
  `;return{title:l,view:()=>i`
      ${Me(r,Zo(r))}
      <div class="columns">
        <div class="stack">
          ${qo(r,d,p,f.running)}
          ${E?ve(t("Bring players in"),y()):m}
          ${Yo(r,f,g)}
          ${ve(t("Message all"),[Ft(r),Ve(g)])}
          ${Uo(r,f)}
        </div>
        <div class="stack">
          ${Vo(r,d)}
          ${E&&d.length?Ee(t("Seeds"),Ko(r,d)):m}
          ${E||P?m:Ee(t("Bring players in"),y())}
          ${Ee(t("Co-organisers"),Dt(r))}
          ${Ee(t("Post to a chat"),S())}
          ${Ne(r)?Ee(P?t("Handover"):t("Hand over or cancel"),Xo(r)):m}
        </div>
      </div>
    `}}var Zo=e=>i`<a class="button" href="${pe(e)}/settings"
    >${D("settings")}${t("Settings")}</a
  >`,Qa=e=>i`
  <div class="narrow stack">
    ${Me(e,Zo(e))} ${Ut()} ${Xo(e)}
  </div>
`;function Xo(e){let n={title:t("Cancel this tournament?"),text:t("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:t("Cancel the tournament")},o=k(()=>h("DELETE /v1/tournaments/{tournament_id}",{tournament_id:e.id}));return i`<div class="actions">
    ${jt(e)}
    ${e.finished_at?m:b(n.yes,()=>x(n,o))}
  </div>`}var es=100,er=250,rn="",Qo=0;function ts({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,es);return n||(rn=o),o}var ns=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${es}
      .value=${gt(rn)}
      @input=${tr}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:m}</div>
  </div>
`;function tr({target:e}){rn=e.value,clearTimeout(Qo),Qo=setTimeout(()=>{if(!e.isConnected)return;let n=rn.trim(),o=n?`?${new URLSearchParams({search:n})}`:location.pathname;history.replaceState(history.state,"",o),N()},er)}var ln={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},ae=e=>e.toLocaleString(Mn,{maximumFractionDigits:2}),Xn=e=>e.toLocaleString(Mn,{signDisplay:"exceptZero"}),A=(...e)=>e.filter(Boolean).join(" "),q=({account_id:e})=>e===O()?.id,Ce=({username:e})=>i`<a href=${ge(e)}><bdi>${e}</bdi></a>`,ne=e=>U(e.map(({username:n})=>`⁨${n}⁩`)),Ae=({organiser_id:e,co_organisers:n})=>e===O()?.id||n.some(q),cn=e=>Ae(e)||O()?.admin,ke=({finished_at:e})=>e!==null,Fe=({league:e,stages:n},o)=>n[e?0:o-1],mt=(e,n)=>n===e.length-1&&e[n].format==="knockout"&&(e[n-1]?.advance??1/0)<=e[n].table_size;function dt({league:e,stages:n},o){return e?t("Season {number}",{number:o}):mt(n,o-1)?t("Final"):t("Stage {number}",{number:o})}function os(e,n){let{league:o,stages:s}=e;if(o||mt(s,n-1))return dt(e,n);let a=ln[s[n-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:n,format:a})}function we({league:e,stages:n},o,s){return e?t("Season {stage}, round {round}",{stage:o,round:s}):n.length===1?t("Round {round}",{round:s}):mt(n,o-1)?t("Final"):t("Stage {stage}, round {round}",{stage:o,round:s})}var Le=({league:e},n)=>e?t("Division {number}",{number:n}):t("Group {number}",{number:n}),mn=(e,n)=>[po(n,e.title),e.league?t("League"):U([...new Set(e.stages.map(({format:o})=>ln[o]))]),w("{count} player","{count} players",e.member_count).replace(" "," ")].join(" · ");async function nr(e){let n=ts(e),o={search:n||void 0},[s,a,r]=await Promise.all([j(),V("GET /v1/tournaments",o),O()?G("GET /v1/tournaments",{...o,mine:!0}):[]]);xe(e.signal),r.sort((u,p)=>Number(ke(u))-Number(ke(p)));let l=()=>a.items.filter(({id:u})=>!r.some(p=>p.id===u)),c=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${_t(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${mn(u,s)}</small>
        <small class="told">${or(u)}</small>
      </span>
      ${Fn(u)?i`<span class="pill bright">${Fn(u)}</span>`:m}
    </a>
  `,d=n?t("No tournament has “{search}” in its name.",{search:n}):t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        <a class="button primary" href="/tournaments/new">${D("plus")}${t("New tournament")}</a>
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${ns(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${T(r,c,"")}`:m}
      ${r.length&&l().length?i`<h2>${t("Others")}</h2>`:m}
      ${l().length?T(l(),c,""):m} ${se(a)}
    `}}function or(e){let{status:n,progress:o,starts_at:s,winners:a,access:r}=e;return n==="cancelled"?t("Called off"):n==="finished"?t("Won by {names}",{names:ne(a)}):o?we(e,o.stage,o.round||1):s?t("Starts on {time}",{time:F(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var Q=2e3,ut=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function dn({stages:e,league:n},o){let[s,a]=[e[o],o===e.length-1];return mt(e,o)?t("The final is one game, and its winner takes the title."):A(n?rr(s,n):sr(s,a),!a&&ar(s),s.format!=="knockout"&&t("Points by place: {points}.",{points:s.points.map(ae).join(" – ")}),s.duplicate&&ut)}function sr({format:e,table_size:n,rounds:o,group_size:s,advance_per_table:a},r){return e==="swiss"?o?w("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",o,{size:n}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:n}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:n}):t("Everyone meets everyone else, at tables of {size}.",{size:n}):r?w("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:n}):w("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:n})}function ar({format:e,advance:n}){return e==="knockout"?n&&w("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",n):n?w("The best player goes on.","The best {count} go on.",n):t("Everyone goes on.")}var rr=({group_size:e,table_size:n},{promoted:o,seasons:s,break_seconds:a})=>A(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:n}),o&&w("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",o),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:Se(a)}),s&&w("It ends after {count} season.","It ends after {count} seasons.",s)),un=({clock:e,round_seconds:n,break_seconds:o,review_pairings:s})=>A(t("Each player has {clock}.",{clock:Ue(e)}),n&&t("A game that is still going after {time} is decided as it stands.",{time:Se(n)}),s?t("An organiser starts each round."):o?t("Each round starts by itself, after a break of {time}.",{time:Se(o)}):t("Each round starts by itself, as soon as the last is over."));var ir=32,lr=3,as=(e,n,o)=>e.map((s,a)=>{if(o)return ur(s,n);let r=n;if(s.format==="knockout"){let l=cr(s,r,a===e.length-1);return n=l.pop()??r,A(...l.map(c=>Qn(c,s)))||ss(r)}return n=Math.min(r,s.advance??r),r<2?ss(r):s.format==="swiss"?mr(s,r):dr(s,r)}),ss=e=>w("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e);function rs(e,n){let o=Math.min(Math.ceil(e/n),Math.floor(e/2)),s=Math.min(e,o*n);return Array.from({length:o},(a,r)=>Math.ceil((s-r)/o))}var Qn=(e,{table_size:n})=>A(w("{players} play at {count} table.","{players} play at {count} tables.",rs(e,n).length,{players:e}),n===2&&e%2&&t("One of them has a bye."));function cr({table_size:e,advance:n,advance_per_table:o},s,a){let r=[s];for(;s>(n??1);){let l=rs(s,e),c=a&&s<=e;for(let d of l)s-=d-Math.min(o,d-1);if(r.push(s=Math.max(s,n??1)),c||!a&&!n)break}return r}function mr(e,n){let o=Math.ceil(Math.log(n)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return Qn(n,e);let s=Math.max(lr,o);return A(Qn(n,e),w("There is {count} round.","There are {count} rounds.",s))}function dr({group_size:e},n){let o=Math.min(Math.ceil(n/(e??ir)),Math.floor(n/2));return w("{players} play in {count} group.","{players} play in {count} groups.",o,{players:n})}function ur({group_size:e},n){let o=e??n,s=Math.floor(n/o)+ +(n%o>=Math.max(2,o/2));return w("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:n})}var eo=e=>Array.from({length:e},(n,o)=>e-1-o),re=(e,n,o={})=>({format:e,table_size:n,points:eo(n),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...o}),pt={league:null,clock:{bank_seconds:_,increment_seconds:12*W,max_seconds:_},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:Q,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},pn=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...pt,stages:[re("swiss",4,{rounds:3,advance:4}),re("knockout",4)],clock:{bank_seconds:5*R,increment_seconds:30,max_seconds:5*R},round_seconds:45*R,break_seconds:2*R}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...pt,stages:[re("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...pt,stages:[re("round_robin",2,{group_size:4,advance:8}),re("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...pt,stages:[re("knockout",4,{advance:16}),re("knockout",4,{advance:4}),re("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...pt,stages:[re("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:_,seasons:null}}}];var hn=366*_,is=(e,n)=>Array.from({length:n-e+1},(o,s)=>e+s);function ls(e,{index:n,isLast:o,isLeague:s,mostSeats:a,arriving:r}){let{format:l,table_size:c}=e,d=(g,v,$)=>I(g,`stages.${n}.${v}`,{type:"number",value:e[v],optional:!0,...$}),u=is(2,Math.max(a,c)).map(g=>L(g,w("{count} player","{count} players",g))),p=is(1,c-1).map(g=>L(g,w("The winner","The best {count}",g))),f=l==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?m:J(t("Format"),`stages.${n}.format`,Object.entries(ln),{value:l})}
      ${J(t("Table size"),`stages.${n}.table_size`,u,{value:c})}
      ${l==="swiss"?d(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):m}
      ${s?d(t("Division size"),"group_size",{min:2,max:20,optional:!1}):m}
      ${l==="round_robin"&&!s?d(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):m}
      ${l==="knockout"&&c>2?J(t("From each table"),`stages.${n}.advance_per_table`,p,{value:e.advance_per_table}):m}
      ${o?m:d(t("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function cs({points:e,duplicate:n},o){let s=(r,l)=>I(t("Points for {place}",{place:z(l+1)}),`stages.${o}.points.${l}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=A(ut,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${oe(e.length,e.map(s))}</div>
        ${B(t("Duplicate play"),`stages.${o}.duplicate`,{on:n,hint:a})}
      </div>
    </details>
  `}function ms(e,n,{format:o,table_size:s,points:a}){let r=l=>e.number(`stages.${n}.${l}`);return re(o,s,{points:o==="knockout"?a:a.map((l,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(Q,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${n}.duplicate`)})}function ds(e,n,o){let s=o.text(`stages.${n}.format`),a=o.number(`stages.${n}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:eo(a)})}function fn(e){let n=e.flatMap(({points:o},s)=>{let a=(l,c)=>l>o[c-1]||c===o.length-1&&l===o[0],r=o.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(n.length)throw new Re({status:422,faults:Object.fromEntries(n)})}var us=(e,n)=>i`
  <div class="pair">
    ${I(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(n/2),hint:t("From each division.")})}
    ${I(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${te(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[_,W,R],min:0,max:hn})}
`,ps=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var Ge={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>ae(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":Xn(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>Xn(e.margin)}};function hs(e){let{decided_by:n,games:o,seed:s}=e;if(!n||!o)return"";if(n==="seed")return t("tie-break: seed {seed}",{seed:s});let a=Ge[n].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[n]}function fs({tie_breaks:e,league:n},o,s){if(o.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>Ge[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${t("Points by place: {points}.",{points:o.points.map(ae).join(" – ")})}
      ${o.table_size>2?t("At a smaller table, first and last earn the same, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${o.duplicate?ut:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:l})=>i`<li><b>${r}</b><br />${l}</li>`)}
    </ol>
    ${s&&!n?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:m}
  `}var pr=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),ie=(e,n)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>`;function gs(e){if(!e)return"";let n=new Date(e);return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var gn=({starts_at:e,check_in_seconds:n})=>[I(t("Start time"),"starts_at",{type:"datetime-local",value:gs(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),te(t("Check-in before the start"),"check_in_seconds",{value:n||null,units:[R,W,_],min:0,max:7*_,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function $n(e,{starts_at:n}){let o=e.text("starts_at");return{starts_at:o===gs(n)?n:o?new Date(o).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var ht=({max_players:e,access:n,late_entry:o,allow_bots:s,league:a})=>[I(t("Most players"),"max_players",{type:"number",value:e<Q?e:null,min:2,max:Q,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),B(t("By invitation only"),"invitation",{on:n==="invitation"}),a?m:B(t("Allow late entries"),"late_entry",{on:o,hint:t("Only into a first stage that is Swiss, before its last round.")}),B(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],bn=(e,{league:n,late_entry:o})=>({max_players:e.number("max_players")||Q,access:e.isOn("invitation")?"invitation":"open",late_entry:n?o:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),wn=e=>[Rt(e.clock,pr),te(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[R,W,_],min:R,max:hn,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),te(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[R,W,_],min:0,max:hn,optional:!0}),B(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),B(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),B(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],Ze=e=>({clock:Nt(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function yn(){return(await Promise.all([!0,!1].map(n=>h("GET /v1/ladders",{order:"active",mine:n})))).flatMap(({items:n})=>n)}function vn({tie_breaks:e,seeding_ladder_id:n},o){let s=new Map([L("",t("By lot")),...o.map(({id:r,name:l})=>L(r,l))]);n&&!s.has(n)&&s.set(n,t("The ladder that was chosen"));let a=Object.entries(Ge).map(([r,{name:l}])=>L(r,l));return[J(t("Seeding"),"seeding_ladder_id",[...s],{value:n??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,l)=>J(t("{place} tie-break",{place:z(l+1)}),"tie_breaks",[...a,L("",t("None"))],{value:e[l]??""})),i`<ul class="plain">
      ${Object.values(Ge).map(({name:r,meaning:l})=>i`<li>
            <small><b>${r}</b><br />${l}</small>
          </li>`)}
    </ul>`]}var _n=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var hr=8,We=class{constructor(n,o){this.settings=n,this.shown=structuredClone(n.stages),this.firstGuess=o,this.typed={...n,players:o}}stagesIn=n=>({stages:this.shown.map((o,s)=>ms(n,s,o)),league:this.settings.league&&ps(n)});follow=()=>{let n=document.querySelector("form");this.shown.forEach((a,r)=>ds(a,r,new Bn(n))),nt();let o=new Bn(n),s=Math.min(Q,Math.max(2,Math.floor(o.number("players"))));this.typed={...this.settings,...this.stagesIn(o),...Ze(o),players:s},bt()};#e(n){this.shown=n,nt(),this.follow()}fields(n){let{shown:o,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let u=d+1,p=s.stages.slice(0,d).map(({advance:$})=>$??Q),f={index:d,isLast:u===o.length,isLeague:!!a,mostSeats:n,arriving:Math.min(Q,...p)},g=()=>this.#e(o.filter($=>$!==c)),v=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${v}>
          <div class="heading">
            <h3>${v}</h3>
            ${o.length>1?b(t("Remove"),g,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):m}
          </div>
          ${ls(c,f)}
          ${a?us(a,s.stages[0].group_size??0):m}
          ${c.format==="knockout"?m:cs(c,d)}
        </div>
      `},l=()=>this.#e([...o,re("knockout",o[0].table_size)]);return i`
      ${$t(o,c=>c,r)}
      ${a||o.length===hr?m:b(t("Add a stage"),l,{icon:"plus"})}
    `}preview(){let{stages:n,league:o,players:s}=this.typed,a=(r,l)=>i`<li>${dn(this.typed,l)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${I(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:Q,optional:!0})}
        <ol class="stage-list">
          ${as(n,s,!!o).map(a)}
        </ol>
        <p>${un(this.typed)}</p>
      </section>
    `}};async function fr(){let e=O()?.guest??!0?gr:await $r();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var gr=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${le("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function $r(){let[e,n]=await Promise.all([j(),yn()]),o=new At(e,null),s=new We(pn[0].settings,pn[0].players),a=({name:c,hint:d,settings:u,players:p})=>{let f=()=>{s=new We(u,p),nt()};return i`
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
    ${_e()} ${o.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${pn.map(a)}
    </fieldset>
    ${oe(s,s.preview())}
    <div>
      ${ie(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(o.title.max_players))}
      ${ie(t("Start and sign-up"),[gn(s.settings),ht(s.settings)])}
      ${ie(t("Clock and rounds"),oe(s,wn(s.settings)))}
      ${ie(t("Seeding and tie-breaks"),vn(s.settings,n))}
      ${ie(t("Map and rules"),o.optionFields("ladder_presets"))}
    </div>
  `,l=async c=>{let d={...be(c),...s.stagesIn(c),...$n(c,s.settings),...bn(c,s.settings),...Ze(c),..._n(c),title:o.title.key,options:Ie(o.title,c)};fn(d.stages);let{id:u}=await h("POST /v1/tournaments",{},d);await H(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${M(r(),t("Create tournament"),l,{kind:"card"})}
    </div>`}var br=12;async function wr({params:e}){let n=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!cn(n))return mo(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[o,s]=await Promise.all([j(),yn()]),a=o.find(({key:l})=>l===n.title),r=ke(n)||!a?yr(n):vr(n,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${n.id}"><bdi>${n.name}</bdi></a>
        </header>
        ${oe(n,r())}
      </div>
    `}}var yr=e=>()=>M($s(e),t("Save settings"),n=>bs(e,to(be(n),e)),{kind:"card"}),$s=({name:e,description:n})=>_e({name:e,description:n});function vr(e,n,o){let{league:s,member_count:a}=e,r=e.status!=="registering",l=r&&!s?null:new We(e,a>1?a:br),c=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:m} ${$s(e)}
    ${l?.preview()}
    <div>
      ${l&&ie(s?t("Divisions and seasons"):t("Stages"),l.fields(n.max_players))}
      ${r?ie(t("Late sign-up"),ht(e)):ie(t("Start and sign-up"),[gn(e),ht(e)])}
      ${ie(t("Clock and rounds"),wn(e))}
      ${r?m:ie(t("Seeding and tie-breaks"),vn(e,o))}
      ${ie(t("Map and rules"),Pt(n,e.options))}
    </div>
  `,u=p=>{let f={...be(p),...l?.stagesIn(p),...bn(p,e),...Ze(p),...!r&&{...$n(p,e),..._n(p)}};fn(f.stages??[]);let g=to(Ie(n,p),e.options);return bs(e,{...to(f,e),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${l?.follow}>
      ${M(d(),t("Save settings"),u,{kind:"card"})}
    </div>`}function to(e,n){let o=([s,a])=>JSON.stringify(a)!==JSON.stringify(n[s]);return Object.fromEntries(Object.entries(e).filter(o))}async function bs({id:e},n){if(!Object.keys(n).length)return ce(t("You changed nothing, so nothing was saved."));await h("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},n),ce(t("Saved.")),await H(`/tournaments/${e}`)}function ws(e,n){let{stages:o,league:s,organiser_id:a,organiser_username:r,co_organisers:l,starts_at:c}=e,d=n.find(({key:f})=>f===e.title),p=ne([...a&&r?[{account_id:a,username:r}]:[],...l]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${o.map((f,g)=>i`<li>${dn(e,g)}</li>`)}
        </ol>
        <p>${un(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${Ot([...p?[[t("Organised by"),p]]:[],...c?[[t("Start time"),F(c)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...d?vt(d,e.options):[]])}
    </details>
  `}function ys({id:e,name:n}){let o=`${location.origin}/tournaments/${e}`,s=()=>navigator.share({title:n,url:o}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${xt(t("Link to this tournament"),o)}
    ${"share"in navigator?b(t("Share"),s):m}
  `}var kn=0,Pe=({progress:e})=>Array.from({length:e?.stage??0},(n,o)=>o+1),Xe=(e,n)=>n.find(o=>String(o)===e.get("stage"))??n[n.length-1];function Qe(e,n,o,s){let a=c=>c===kn?t("Overall"):os(e,c),r=c=>H(`?${new URLSearchParams({view:n,stage:c})}`),l=o.map(c=>L(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${o.length>1?i`<div class="chooser">${oe(n,J(e.league?t("Season"):t("Stage"),"stage",l,{value:s,onChange:r}))}</div>`:m}
  `}var[vs,no]=[50,200],C=vs,_s=()=>C=vs;function ks(){return C=1/0,N()}function ue(e){let n=()=>(C+=no,N());return e?b(t("Show more"),n,{kind:"quiet"}):m}async function Te(e,n,o=()=>!1){let s=[];for(let a;a!==null&&!o(s);){let r=await h(e,{limit:no,...n,after:a});s.push(...r.items),a=r.next}return s}var Tn=(e,n)=>Te(e,{...n,limit:Math.min(no,C+1)},({length:o})=>o>C),xn=({id:e},n)=>Te("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:n});async function Sn({id:e},n,o){let s={tournament_id:e,stage:n,after:`${n}-${o-1}`,limit:1},{items:a,next:r}=await h("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var ft=e=>[...new Set(e.map(({group:n})=>n))].sort((n,o)=>n-o).map(n=>[n,e.filter(({group:o})=>o===n)]);var On=({players:e})=>e.some(q),oo=e=>!e.sealed||On(e),En=({tables:e})=>[...e.filter(On),...e.filter(n=>!On(n))],In=({absent:e,rank:n})=>e?t("absent"):n?z(n):"";function An(e,{group:n,hasPoints:o,wentOn:s}){let{number:a,players:r,unseated:l,correction_reason:c}=e,d=t("Table {number}",{number:a}),u=r.every(({rank:f,points:g})=>f===null&&g!==null),p=f=>i`
    <li class=${q(f)?"mine":m}>
      ${In(f)?i`<small>${In(f)}</small>`:m}
      <span class="sitter">${Ce(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${D("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:m}
      ${o&&f.points!==null?i`<b>${Ts(f.points)}</b>`:m}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${n?i`<small>${n}</small>`:m}</h3>
        ${_r(e)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(p)}
      </ol>
      ${l.length?i`<small>${t("Dealt again without {names}.",{names:ne(l)})}</small>`:m}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:m}
      ${c?i`<small>${t("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:m}
    </section>
  `}var Ts=e=>w("{points} pt","{points} pts",e,{points:ae(e)});function _r(e){if(!oo(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let n=e.finished?t("See the game"):On(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${n}</a>`}function Pn({byes:e,bye_points:n,format:o}){if(!e.length)return m;let s=o==="knockout"?m:i`<b>${Ts(n)}</b>`;return i`
    <section class="card seating">
      <h3>${w("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${q(a)?"mine":m}><span class="sitter">${Ce(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var so=e=>Pe(e).filter(n=>Fe(e,n).format==="knockout");async function xs(e){let n=so(e),o=(await Promise.all(n.map(a=>xn(e,a)))).flat(),s=(a,r)=>{let l=kr(o[r+1]),c=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?t("Final"):we(e,a.stage,a.round)}</h2>
        ${En(a).slice(0,C).map(d=>An(d,{wentOn:l}))}
        ${Pn(a)}
      </div>
    `};return{file:n.length>1?"rounds.csv":`rounds.csv?stage=${n[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${o.map(s)}
      </div>
      ${ue(o.some(({tables:a})=>a.length>C))}
    `}}var kr=e=>new Set([...(e?.byes??[]).map(({account_id:n})=>n),...(e?.tables??[]).flatMap(({players:n,unseated:o})=>[...n.map(({counts_for:s})=>s),...o.map(({account_id:s})=>s)])]);var Tr=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),xr=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function Ss(e,n){let o=Pe(e).filter(f=>Fe(e,f).format!=="knockout"),s=Xe(n,o),[a,r]=await Promise.all([Te("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),xn(e,s)]),l=r.map(Sr),c=Fe(e,s).format==="round_robin",d=ft(a),u=ft(d.flatMap(([,f])=>f).slice(0,C)),p=([f,g],v)=>{let[,$]=d[v],P=d.length>1?Le(e,f):"",E=c?$.map(y=>Or(y,l)):Er(l,$);return i`${P?i`<h3>${P}</h3>`:m}
    ${Ar(P||t("Cross table"),g,E)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${Qe(e,"cross-table",o,s)}
      <p class="faint">${c?Tr:xr}</p>
      ${u.map(p)} ${ue(a.length>C)}
    `}}var Sr=e=>({round:e,sittings:new Map(e.tables.flatMap(n=>n.players.map(o=>[o.counts_for,{table:n,own:o}])))}),Os=(e,n)=>oo(e)?i`<a href="/games/${e.game_id}">${n}</a>`:n,Or=(e,n)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:o=>o===e?i`<span class="faint" aria-hidden="true">×</span>`:n.map(({sittings:s})=>{let[a,r]=[o,e].map(({account_id:l})=>s.get(l));return a&&a.table===r?.table?Os(a.table,Ir(a.own,r.own)):m})});function Ir(e,n){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let o=Number(n.absent)-Number(e.absent)||(n.rank??0)-(e.rank??0);return o>0?i`<b>${wt("won, in one letter","W")}</b>`:o<0?i`<span class="lost">${wt("lost, in one letter","L")}</span>`:wt("drew, in one letter","D")}function Er(e,n){let o=new Map(n.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let l=g=>g.some(v=>v.account_id===r),c=a.get(r);if(l(s.byes))return`${t("Bye")} · ${ae(s.bye_points)}`;if(!c)return s.tables.some(({unseated:g})=>l(g))?t("absent"):"–";let{table:d,own:u}=c,p=d.players.filter(g=>g!==u).map(({counts_for:g})=>o.get(g)),f=u.points===null?t("In play"):[In(u),ae(u.points)].filter(Boolean).join(" · ");return i`${Os(d,f)}<small
          >${t("v {opponents}",{opponents:p.join(", ")})}</small
        >`}}))}function Ar(e,n,o){let s=a=>i`
    <tr class=${q(a)?"mine":m}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${Ce(a)}</span>
      </th>
      <td><b>${ae(a.points)}</b></td>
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
  `}var Pr={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function Es(e,n){let{your_game_id:o}=e,[s,...a]=ke(e)?[Rr(e,n)]:go(e)?Nr(e,n):Br(e);return o&&a.unshift(i`<a class="button primary" href="/games/${o}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||m}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:m}
  `}function Rr({status:e,winners:n},{line:o}){return e!=="finished"||!o?"":n.some(q)?t("You won. Well played!"):t("You came {place}.",{place:z(o.position)})}function Nr(e,n){let o=()=>h("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=n.queuePlace&&t("You are {place} on the waiting list.",{place:z(n.queuePlace)});if($o(e))return[A(s,t("Check in before the start, or it starts without you.")),ee(t("Check in"),o,{kind:"primary"}),Is(e)];if(n.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[A(s||Mr(e,n),a),Is(e)]}function Mr({progress:e,league:n,your_game_id:o},{line:s,hasBye:a,isSeated:r}){return e?o?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&n?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function Br(e){let{id:n,you:o,access:s,takes_entries:a,league:r,member_count:l,max_players:c}=e,d={tournament_id:n},u=S=>ee(S,()=>h("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),p=l>=c;if(o?.status==="invited"){let S=()=>h("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}),Y=(p||!a)&&t("If you accept, you go on the waiting list.");return[A(t("You are invited."),Y),u(t("Accept")),ee(t("Decline"),S)]}let f=o?.left_reason,g=f?Pr[f]:"",v=o?.has_a_place&&!r;if(f==="replaced"||o?.status==="removed"&&!Ae(e))return[g];if(!a&&!v)return[A(g,t("Sign-up has closed."))];let P=s==="open"||f&&f!=="asked"||Ae(e),E=O();if(!E||E.guest)return[P?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${le("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${le("/sign-in")}>${t("Sign in")}</a>`];if(!P)return[A(g,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:E.username}))];if(v)return[A(g,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let y=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[A(g,e.progress&&y),u(p?t("Join the waiting list"):t("Join"))]}function Is(e){let{id:n,you:o,your_game_id:s,progress:a,access:r,waiting_count:l}=e,c=k(u=>h("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:n,if_status:o?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")})),d={title:t("Withdraw from this tournament?"),text:A(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),l&&o?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!Ae(e)&&t("You will need a new invitation to return.")),fields:s?B(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return b(t("Withdraw"),()=>x(d,c),{kind:"quiet"})}var Rn=500,ao={id:"",stretches:new Map};async function As(e){let n=[];for(let r=Math.floor(e.last_feed_seq/Rn);r>=0&&n.length<=C;r--)n.push(...await Cr(e,r));let o=n.slice(0,C),s=n.length>o.length,a=r=>{let l=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${Ps(e,r)}</span>
          ${l?i`<span class="said quoted" dir="auto" .textContent=${l}></span>`:m}
          <small
            >${F(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:m}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${T(o.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${ue(s)}
    `}}async function Cr(e,n){ao.id!==e.id&&(ao={id:e.id,stretches:new Map});let{stretches:o}=ao,s=o.get(n);if(s)return s;let a={tournament_id:e.id,after:String(n*Rn),limit:Rn},{items:r}=await h("GET /v1/tournaments/{tournament_id}/feed",a),l=r.filter(c=>Ps(e,c)).reverse();return r.length===Rn&&o.set(n,l),l}function Ps(e,n){let o=ne(n.players);switch(n.type){case"announced":return t("{names} wrote to everyone:",{names:o});case"ruling_made":return Gr(n.data,n.players);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:o});case"member_left":return Fr(n.data.reason,o);case"settings_changed":return Lr(n.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:we(e,n.data.stage,n.data.round)});case"round_finished":return t("{round} ended.",{round:we(e,n.data.stage,n.data.round)});case"stage_finished":return n.data.is_a_season&&t("Season {number} was won by {names}.",{number:n.data.stage,names:o});case"tournament_finished":return w("The winner is {names}.","The winners are {names}.",n.players.length,{names:o});case"tournament_cancelled":return t("The tournament was called off.")}}var Fr=(e,n)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:n}),not_checked_in:t("{names} did not check in.",{names:n}),removed:t("{names} was removed.",{names:n}),replaced:t("{names} was replaced.",{names:n})})[e]??t("{names} withdrew.",{names:n});function Lr(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}function Gr({ruling:e,seconds:n},o){let s=ne(o);return{clocks_paused:t("An organiser paused the clocks of {names}.",{names:s}),clocks_resumed:t("An organiser restarted the clocks of {names}.",{names:s}),time_added:t("An organiser gave {time} more to {names}.",{names:s,time:Se(n??0)}),game_ended:t("An organiser ended the game of {names}.",{names:s}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:s}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:ne(o.slice(0,1)),newcomer:ne(o.slice(1))}),table_reseated:t("An organiser had a table dealt again, which concerns {names}.",{names:s}),result_corrected:t("An organiser corrected the result of {names}.",{names:s})}[e]}var ro={basis:"",part:{}};async function Rs(e){let{you:n,progress:o,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,l=JSON.stringify([n,o,s,r,o?.round_running||a]);return l!==ro.basis&&(ro={basis:l,part:await Wr(e)}),ro.part}async function Wr(e){let{id:n,you:o,progress:s,your_game_id:a}=e,r={tournament_id:n},l=u=>u.some(q);if(o?.status==="waiting")return{queuePlace:(await Te("GET /v1/tournaments/{tournament_id}/members",r,l)).filter(({status:p})=>p==="waiting").findIndex(q)+1};if(!s||!o?.has_a_place||a)return{};let[c,d]=await Promise.all([Te("GET /v1/tournaments/{tournament_id}/standings",r,l),s.round_running?Sn(e,s.stage,s.round):null]);return{line:c.find(q),hasBye:d?.round?.byes.some(q),isSeated:d?.round?.tables.some(({players:u})=>l(u))}}function Ns(e){let{id:n,status:o,progress:s,starts_at:a}=e,[r,l]=Yr(e),c=s?s.round_deadline??s.next_round_at:a,d=c&&!ke(e)&&je(c)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?D("trophy"):m} ${r}</h2>
      ${d?i`<span class="pill">${Oe(c)}</span>`:m}
    </div>
    <p>
      ${l}
      ${d?i`<a href="/v1/tournaments/${n}/calendar.ics" download="tournament.ics">${t("Add to calendar")}</a>`:m}
    </p>
  `}function Yr(e){let{status:n,progress:o,winners:s,finished_at:a}=e;if(a){let u={date:K(a)};return n==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:ne(s)}),t("It ended on {date}.",u)]}if(!o)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),Dr(e)];let{stage:r,round:l,rounds:c,round_deadline:d}=o;return o.round_running?[c?t("Round {round} of {rounds}",{round:l,rounds:c}):we(e,r,l),d?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:F(d)}):t("The round ends when its last game does.")]:[jr(e,o),Ur(e,o)]}function Dr(e){let{starts_at:n,check_in_seconds:o,check_in_open:s,member_count:a,max_players:r,waiting_count:l}=e,c=n&&new Date(Date.parse(n)-1e3*o).toISOString();return A(r<Q&&w("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),l&&w("{count} player waits for a place.","{count} players wait for a place.",l),n&&t("It starts on {time}, in your time zone.",{time:F(n)}),!n&&(Ae(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),c&&o&&!s&&t("Players must check in, from {time}.",{time:F(c)}))}function jr(e,{stage:n,round:o,stage_finished:s}){return!o&&!s?t("About to begin"):t("{round} is over",{round:s?dt(e,n):we(e,n,o)})}function Ur(e,{next_round_at:n,next_round_paired:o,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:ne(e.winners)});return n?A(r,t("The next round starts on {time}.",{time:F(n)})):!o||!e.review_pairings?A(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):A(r,Ae(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var qr={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function Ms({id:e,progress:n,check_in_open:o}){let s=await Tn("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,C),r=l=>{let c=[q(l)&&t("you"),l.bot_level&&t("a house bot"),l.seed&&t("seed {seed}",{seed:l.seed}),l.status==="waiting"&&t("on the waiting list"),l.left_reason&&qr[l.left_reason]];return i`
      <a class="row" href=${ge(l.username)}>
        <span class="lines"
          ><b><bdi>${l.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${o&&l.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:m}
      </a>
    `};return{file:n?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${T(a,r,t("Nobody has joined yet."))} ${ue(s.length>a.length)}
    `}}var Hr=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function Bs(e,n){let o=Pe(e),s=Xe(n,o),a=s===e.progress?.stage?e.progress.round:0,r=Number(n.get("round")?.match(/^\d{1,3}$/))||a||1,{round:l,hasNext:c}=await Sn(e,s,r),d=(u,p,f)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${u}" aria-label=${f}
      >${D(p)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${Qe(e,"rounds",o,s)}
      <div class="heading">
        <h2>${t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?d(r-1,"chevron-left",t("Previous round")):m}
          ${c?d(r+1,"chevron-right",t("Next round")):m}
        </div>
      </div>
      ${l?zr(e,l):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function zr(e,n){let{tables:o,format:s}=n,a=o.some(({group:l})=>l>1),r=l=>An(l,{group:a?Le(e,l.group):"",hasPoints:s!=="knockout"});return i`
    ${o.some(({sealed:l})=>l)?i`<p class="note">${Hr}</p>`:m}
    <div class="seatings">${En(n).slice(0,C).map(r)} ${Pn(n)}</div>
    ${ue(o.length>C)}
  `}var Cs="GET /v1/tournaments/{tournament_id}/standings",Jr={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},Vr={left:t("withdrawn"),removed:t("removed")};async function Ls(e,n){let{id:o,league:s,status:a}=e,r=Pe(e),l=!s&&r.length>1?[kn]:[],c=a==="finished"?[...r,...l]:[...l,...r],d=Xe(n,c),u=d===kn?null:Fe(e,d),p={tournament_id:o,stage:d||void 0},f=u?.format==="round_robin"&&!s,g=await(f?Te(Cs,p):Tn(Cs,p));f&&g.sort((E,y)=>E.group-y.group);let v=!!u&&g.some(({group:E})=>E>1),$=g.slice(0,C),P=([E,y])=>i`
    <h3>${Le(e,E)}</h3>
    ${Fs(e,u,y,Le(e,E))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${Qe(e,"standings",c,d)}
      ${v?ft($).map(P):Fs(e,u,$)}
      ${ue(g.length>$.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?fs(e,u,v):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Fs(e,n,o,s){let a=n&&n.format!=="knockout",r=a?e.tie_breaks.map(c=>Ge[c]):[],l=c=>i`
    <tr class=${q(c)?"mine":m}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${Ce(c)} ${Kr(c,!!n)}
        <small
          >${[Vr[c.status],n&&hs(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${ae(c.points)}</b></td>`:m}
      ${n?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${dt(e,c.stage)}</small></td>`}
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
  `}function Kr({has_won:e,fate:n},o){return e?i`<span class="pill bright">${t("winner")}</span>`:!n||!o?m:i`<span class="pill ${n==="advanced"||n==="promoted"?"gained":"faint"}"
    >${Jr[n]}</span
  >`}var[Zr,Xr]=[3e3,15e3],Qr=200;function Gs(e,n){if(n.aborted)return;let o=async()=>{if(document.hidden)return;let a=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!n.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&N()},s=setInterval(o,ei(e)?Zr:Xr);n.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",o,{signal:n}),Ye.whenAnyComes(o,n)}function ei({clock:e,progress:n,finished_at:o,member_count:s,review_pairings:a}){let r=n&&!n.round_running&&!n.next_round_at&&!(a&&n.next_round_paired);return!o&&s<=Qr&&(e.bank_seconds<=W||r)}function ti(e){let{progress:n}=e,o=so(e).length;return[["standings",t("Standings"),Ls,n],["rounds",t("Rounds"),Bs,n],["bracket",t("Bracket"),xs,o],["cross-table",t("Cross table"),Ss,n&&n.stage>o],["players",t("Players"),Ms,!0],["news",t("News"),As,!0]].filter(([,,,a])=>a).map(([a,r,l])=>({key:a,name:r,read:l}))}async function ni({params:e,query:n,signal:o,isReload:s}){s||_s();let a=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=ti(a),l=r.find(({key:g})=>g===n.get("view"))??r[0],[c,d,u]=await Promise.all([j(),Rs(a),l.read(a,n)]);Gs(a,o);let p=g=>i`<a href="?view=${g.key}" aria-current=${g===l?"page":m}
      >${g.name}</a
    >`,f=i`<div class="stack aside">
    ${ys(a)} ${ws(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${oi(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${Ns(a)} ${Es(a,d)}
        </section>
        ${a.progress?m:f}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(p)}</nav>
          ${io(u.view)} ${si(a,u)}
        </div>
        ${a.progress?f:m}
      </div>
    `}}function oi(e,n){let{id:o,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${mn(e,n)}</p>
      </div>
      ${cn(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${o}/organise"
                >${D("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${o}/settings"
                >${D("settings")}${t("Edit")}</a
              >
            </div>`:m}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:m}
  `}var si=({id:e},{file:n})=>i`
  <div class="actions">
    ${n?i`<a class="button small" href="/v1/tournaments/${e}/${n}" download=${n.split("?")[0]}>${D("download")}${t("Download as CSV")}</a>`:m}
    ${b(t("Print"),()=>ks().then(()=>print()),{kind:"small"})}
  </div>
`;export{aa as openLadder,ca as openLadders,ga as openMember,Ga as openNewLadder,fr as openNewTournament,Pa as openOrganising,ni as openTournament,Xa as openTournamentOrganising,wr as openTournamentSettings,nr as openTournaments};
