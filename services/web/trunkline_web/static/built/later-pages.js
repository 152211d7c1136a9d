// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as L,A as Lt,Aa as V,Ab as S,B as $,C as ye,Ca as Qn,Cb as $t,D as pe,Db as re,Ea as Dt,Eb as he,Fb as ie,Ga as Je,Gb as Me,H as Un,Ha as Zn,Hb as fe,I as p,Ib as nt,J as He,Jb as Ae,Ka as Xn,Kb as x,L as Hn,Lb as j,Ma as Wt,Mb as jt,N as b,Na as F,Nb as qt,O as zn,Oa as U,Ob as Re,P as Vn,Pa as I,Pb as Ut,Qa as J,Qb as Ht,Rb as q,S as Ft,Ta as ee,Ua as Ke,Va as Qe,Vb as ns,W as ze,Wa as Pe,Wb as ss,Xa as Ze,Xb as sn,Y as z,Ya as K,Z as oe,Za as W,_a as Xe,aa as C,ca as Z,cb as es,da as Jn,db as ts,f as i,g as on,gc as an,h as l,hc as bt,ic as st,jc as zt,k as se,kc as at,l as Ct,lc as Vt,m as Mt,ma as Ve,mc as Jt,na as ae,o as Gt,p as vt,pb as nn,pc as Kt,q as jn,qb as O,qc as as,rb as T,rc as rs,sa as N,sb as ne,sc as rn,ta as M,tb as et,u as Te,ua as xe,ub as Q,v as qn,va as v,vb as A,w as de,wb as os,xa as Kn,xb as Yt,y as wt,ya as G,yb as tt,z as t,za as _,zb as ot}from"./chunk.js";var Ge=(e,o=l)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${he(e)}><bdi>${e.name}</bdi></a>
      </p>
    </div>
    ${o}
  </header>
`,B=(e,o,n="")=>i`
  <section class="card ${n}" aria-label=${e}>
    <h2>${e}</h2>
    ${o}
  </section>
`,ge=(e,o)=>i`
  <details class="card seldom">
    <summary>${e}</summary>
    <div class="stack">${o}</div>
  </details>
`,rt=()=>i`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;async function ja(){if(!b())return ae(401);let e=await L("GET /v1/groups",{});return{title:t("Groups"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("Groups")}</h1>
        ${mn(e,t("You are in no group."))}
        ${b()?.kid?l:B(t("Start a group"),qa())}
      </div>
    `}}function mn(e,o){let n=s=>i`
    <a class="row" href="/groups/${s.id}">
      ${j(i`<bdi>${s.name}</bdi>`,cn(s))}
      ${s.role==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:l}
    </a>
  `;return[x(e.items,n,o),V(e)]}function cn({member_count:e,leaders:o}){let n=o.length?t("led by {names}",{names:J(o)}):t("no leader");return`${$("{count} member","{count} members",e)} · ${n}`}function qa(){let e=i`<p class="faint">
    ${t("A group is a family, a class or a club. Its leaders can make accounts for children, and reset their passwords.")}
  </p>`;if(b()?.guest)return i`${e}
      <div class="actions">
        <a class="button primary" href=${de("/sign-up")}>${t("Sign up first")}</a>
      </div>`;async function o(n){let{id:s}=await p("POST /v1/groups",{},{name:n.text("name")});await N(`/groups/${s}`)}return[e,O(T(t("Its name"),"name"),t("Create"),o,{kind:"inline"})]}async function Qt(){let[{name:e=""},{url:o}]=await Promise.all([Je(),p("GET /v1/sign-in",{})]);return{name:e,url:o}}var Zt=e=>v(e,()=>print(),{kind:"primary",icon:"printer"}),ln=(e,{name:o,url:n})=>i`
  ${is(n)}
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
`,Xt=(e,o)=>$t(t("Sign-in card"),n=>i`
      <p>${t("Print it or write it down now. The password is not shown again.")}</p>
      ${ln([e],o)}
      <div class="actions">${Zt(t("Print"))}${v(t("Done"),n)}</div>
    `),dn=({name:e,code:o,url:n,expires_at:s})=>$t(t("Invitation link"),a=>i`
      ${is(n)}
      <figure class="poster to-print">
        <b><bdi>${e}</bdi></b>
        <img src="/v1/invitations/${o}/qr.svg" alt=${t("A QR code of the link")} />
        <figcaption>
          ${t("Scan it to join, until {date}.",{date:K(s)})}
          <span class="address">${n}</span>
        </figcaption>
      </figure>
      ${tt(t("The link"),n)}
      <div class="actions">${Zt(t("Print"))}${v(t("Done"),a)}</div>
    `),is=e=>["localhost","127.0.0.1","[::1]"].includes(new URL(e).hostname)?i`<p class="note">
        ${t("This address works only on this computer. Open the site by the address that others use, and come back here.")}
      </p>`:l;var Ua={closed:t("No longer takes anyone"),expired:t("Expired"),maker_gone:t("Its maker can no longer invite"),used_up:t("Used up")};function eo(e){async function o(r){let m={expires_in_seconds:r.seconds("expires_in_seconds")??void 0,max_uses:r.number("max_uses"),for_children:r.isOn("for_children")};dn(await p("POST /v1/invitation-links",{},{...e,...m}))}let n={value:14*I,units:[I,U],min:F,max:365*I},s=A(t("For children's own accounts"),"for_children",{hint:t("An account that follows it goes into kid mode, which this group's leaders can lift.")}),a=i`
    <div class="pair link-limits">
      ${ne(t("It works for"),"expires_in_seconds",n)}
      ${T(t("People"),"max_uses",{type:"number",value:50,min:1,max:1e4})}
    </div>
    ${e.to==="group"?s:l}
  `;return O(a,t("Make a link"),_(o),{button:""})}var to=(e,{named:o=!1}={})=>[e.items.length?x(e.items,n=>Ha(n,o),""):l,V(e)];function Ha(e,o){let n=Ua[e.status]??t("Until {date}",{date:K(e.expires_at)}),s=e.status==="active",a=[o&&n,t("{uses} of {most} used",{uses:e.uses,most:e.max_uses}),t("made by {name}",{name:e.made_by}),e.for_children&&t("for children"),s&&!e.admits_newcomers&&t("only for those who have an account")],r={title:t("Revoke this link?"),text:t("It and its QR code stop working. Those who have come by it stay."),yes:t("Revoke")},m=()=>p("DELETE /v1/invitation-links/{link_id}",{link_id:e.id});return i`
    <div class="row wrapping">
      ${j(o?i`<bdi>${e.name}</bdi>`:n,a.filter(Boolean).join(" · "))}
      <div class="actions">
        ${s?v(t("Show"),()=>dn(e),{kind:"small",icon:"qr-code"}):l}
        ${v(t("Revoke"),()=>S(r,_(m)),{kind:"small quiet"})}
      </div>
    </div>
  `}var za=2*1024*1024,Va={running:t("Being imported"),done:t("Imported")};function oo(e){async function o(a){let r=a.data.get("file");if(r.size>za)throw ms(t("That file is too large. Remove the columns that are not needed."));let m=r.name?{file:await Ja(r)}:{text:a.exact("text")},c={...e,...m,kid_mode:a.isOn("kid_mode")},{id:d}=await p("POST /v1/imports",{},c).catch(u=>{throw u instanceof pe&&u.errors.list?ms(u.errors.list[0]):u});await N(`/imports/${d}`)}let n=A(t("They are children"),"kid_mode",{on:!0,hint:t("Their accounts start in kid mode, and each gets a sign-in card and no mail.")}),s=i`
    <p class="faint">
      ${t("One person to a row, with a name and perhaps an email address. You see what would happen before anything changes.")}
    </p>
    ${T(t("A CSV file"),"file",{type:"file",optional:!0})}
    ${et(t("Or paste the rows"),"text","")} ${e.to==="group"?n:l}
  `;return O(s,t("Preview the import"),o,{button:""})}function no(e){let o=({id:n,status:s,counts:a,created_at:r})=>i`
    <a class="row" href="/imports/${n}">
      ${j($("A list of {count} person","A list of {count} people",a.rows),`${Va[s]??t("Not imported yet")} · ${Ze(r)}`)}
    </a>
  `;return e.length?x(e,o,""):l}var ms=e=>new pe({status:422,detail:e});async function Ja(e){let o=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(o,n=>String.fromCharCode(n)).join(""))}var so={to:"server"},it=e=>({to:re(e)?"ladder":"tournament",to_id:e.id}),yt=({to:e,to_id:o})=>o?`/${e}s/${o}`:"/";function un(e){return e.to_id?e.to==="group"?yt(e):`${yt(e)}/organise`:"/admin/invitations"}async function cs(){let[e,o]=await Promise.all([L("GET /v1/admin/invitation-links",{}),p("GET /v1/imports",so)]),n=t("Whoever opens it can sign up, even while the server is closed to others."),s=t("For children, import into a group, whose leaders can reset their passwords.");return()=>i`
    <div class="columns">
      <div class="stack">
        ${B(t("A link to the server"),[i`<p class="faint">${n}</p>`,eo(so)])}
        ${e.items.length?B(t("Everyone's links"),to(e,{named:!0})):l}
      </div>
      ${B(t("Import a list"),[no(o.items),i`<p>${s}</p>`,oo(so)])}
    </div>
  `}async function ls(){let e=await L("GET /v1/admin/groups",{});return()=>i`
    ${mn(e,t("Nobody has started a group yet."))}
    <div class="actions"><a class="button" href="/groups">${t("Start a group")}</a></div>
  `}async function ds(){let e=await p("GET /v1/server",{}),o=_(s=>p("PATCH /v1/admin/site",{},{name:s.text("name")})),n=T(t("Name"),"name",{value:e.name});return()=>i`<section class="card">${O(n,t("Save"),o)}</section>`}var us=[["site",t("Site"),"admin",ds],["invitations",t("Invitations"),"admin",cs],["groups",t("Groups"),"admin",ls]];async function Ka(e){if(!b())return ae(401);let o=await Ft(),n=us.filter(([,,u])=>o.admin||o[u]),{section:s=n[0]?.[0]}=e.params,[,a,,r]=n.find(([u])=>u===s)??[];if(s&&!us.some(([u])=>u===s))return ae(404);if(!a||!r)return Ve(t("Not for this account"),t("This page is for those who run the server."));let m=await r(e),c=n.map(([u,h])=>i`<a href="/admin/${u}" aria-current=${u===s?"page":l}
        >${h}</a
      >`),d=o.admin?t("Admin"):t("Moderation");return{title:a,view:()=>i`
      <div class="stack admin">
        <h1>${d}</h1>
        <nav class="tabs" aria-label=${d}>${c}</nav>
        ${m()}
      </div>
    `}}async function mt(e){if(b()?.kid)return()=>l;let[o,n,s]=await Promise.all([L("GET /v1/invitation-links",{...e,limit:10}),p("GET /v1/imports",e),Je()]),a=pn(s)?Qa(e,s):"",r=t("Whoever opens a link or scans its QR code can join, with no account beforehand."),m=e.to==="group"||n.items.length?B:ge;return()=>[B(t("Invitation links"),[a||i`<p class="faint">${r}</p>`,to(o),eo(e)]),m(t("Import a list"),[a,no(n.items),oo(e)])]}var pn=e=>e.registration==="closed"&&!b()?.admin;function Qa({to:e},{contact:o}){let n=e==="group"?t("For newcomers, ask an admin to open this page, and make a link or import your list."):t("For newcomers, ask an admin for a link to the server.");return i`<p class="note">
    ${t("This server is closed, so you can bring in only those who have an account.")} ${n}
    ${o&&t("To ask, write to {contact}",{contact:o})}
  </p>`}async function ps(e){let[o,n]=await Promise.all([C("GET /v1/ladders",{mine:!0}),C("GET /v1/tournaments",{mine:!0})]),s=[...o.filter(({archived_at:h})=>!h),...n.filter(({takes_entries:h})=>h)].filter(fe);async function a(h){let f=s.find(({id:g})=>g===h.text("to_id"))??s[0];Za(f,await p("POST /v1/groups/{group_id}/entries",{group_id:e},it(f)))}let r=s.map(({id:h,name:f})=>q(h,f)),m=t("The accounts in the group's care are entered, and the others are invited. Children can enter only a private one."),c=Q(t("Ladder or tournament"),"to_id",r,{hint:m}),d=h=>f=>i`<a href=${h}>${f}</a>`,u=ye("Start a <ladder>ladder</ladder> or a <cup>tournament</cup>, then enter the whole group here.",{ladder:d("/ladders/new"),cup:d("/tournaments/new")});return()=>B(t("Compete"),s.length?O(c,t("Enter the group"),a,{button:""}):i`<p class="faint">${u}</p>`)}function Za(e,{entered:o,invited:n,left_out:s}){let a=({username:r,detail:m})=>i`<div class="row">${j(i`<bdi>${r}</bdi>`,m)}</div>`;$t(e.name,r=>i`
      ${Ae([[t("Entered"),o],[t("Invited"),n],[t("Left out"),s.length]])}
      ${s.length?x(s,a,""):l}
      <div class="actions">
        <a class="button primary" href=${he(e)}>${t("Open")}</a>
        ${v(t("Done"),r)}
      </div>
    `)}var Le={kind:"small"},Xa={in_care:t("In the group's care"),invited:t("Invited"),leader:t("Leader"),member:t("Member")};function hs(e,o,n){let{account_id:s,username:a,role:r,care:m}=o,c=m&&(m.kid?t("kid mode is on"):t("kid mode is off")),d=j(i`<bdi>${a}</bdi>`,[Xa[r],c].filter(Boolean).join(" · "));if(!n||s===b()?.id)return i`<div class="row">${d}</div>`;let u={group_id:e.id,account_id:s};return i`
    <details class="group-member">
      <summary class="row">${d}${z("chevron-right")}</summary>
      <div class="actions">
        ${m?.full?nr(u,a,n,e.role==="leader"):l}
        ${m?or(u,a,m):er(u,r)} ${tr(u,o)}
      </div>
    </details>
  `}var _t=(e,o)=>p("PATCH /v1/groups/{group_id}/members/{account_id}",e,o),kt=e=>p("DELETE /v1/groups/{group_id}/members/{account_id}",e),Tt=(e,o,n)=>v(e,()=>S({...o,yes:e},_(n)),Le);function er(e,o){if(o==="invited")return l;if(o==="leader")return G(t("No longer a leader"),()=>_t(e,{leader:!1}),Le);let n={title:t("Make them a leader?"),text:t("They can then do all that you can, with every account in the group's care too."),kind:"primary"};return Tt(t("Make a leader"),n,()=>_t(e,{leader:!0}))}function tr(e,{username:o,role:n,care:s}){if(n==="invited")return G(t("Withdraw"),()=>kt(e),Le);if(s?.kid)return l;let a={title:t("Remove {username}?",{username:o}),text:s?t("The account stays, and the group no longer looks after it."):t("No link lets them back. Only an invitation by name does.")};return Tt(t("Remove"),a,()=>kt(e))}function or(e,o,{kid:n,other_groups:s}){let a={title:t("Switch kid mode off for {username}?",{username:o}),text:t("They can then chat, and play with anyone on this server.")};return[n?Tt(t("Switch kid mode off"),a,()=>_t(e,{kid:!1})):G(t("Switch kid mode on"),()=>_t(e,{kid:!0}),Le),s.map(({id:r,name:m})=>G(t("Take out of {name}",{name:m}),()=>kt({...e,group_id:r}),Le))]}function nr(e,o,n,s){let a={title:t("Give {username} a new password?",{username:o}),text:t("The old one stops working, and their devices are signed out. You get a new card."),kind:"primary",yes:t("New password")},r=async()=>Xt(await p("POST /v1/groups/{group_id}/wards/{account_id}/password",e),n),m={title:t("Rename {username}",{username:o}),text:t("They sign in with the new name, and the same password."),kind:"primary",fields:T(t("Username"),"username",{value:o})},c={title:t("Delete the account of {username}?",{username:o}),text:t("It resigns its games and leaves its competitions. This cannot be undone.")},d=()=>ot(He("GET /v1/groups/{group_id}/wards/{account_id}/export",e),"account.json");return[v(a.yes,()=>S(a,r),Le),Tt(t("Rename"),m,u=>_t(e,{username:u.text("username")})),s?v(t("Export"),d,Le):l,Tt(t("Delete"),c,()=>p("DELETE /v1/groups/{group_id}/wards/{account_id}",e))]}var fs={kind:"inline",button:""},sr=new Intl.Collator(wt,{numeric:!0});async function ar({params:{id:e},signal:o}){if(!b())return ae(401);let n=await p("GET /v1/groups/{group_id}",{group_id:e}),s=await(n.role==="invited"?()=>ir(n):rr(n));xe(o);let a=n.role!=="invited"&&hn(n);return{title:n.name,view:()=>i`
      <div class="stack ${a?"":"narrow"}">
        <header class="lines">
          <h1><bdi>${n.name}</bdi></h1>
          <p class="faint"><a href="/groups">${t("Groups")}</a> · ${cn(n)}</p>
        </header>
        ${s()}
      </div>
    `}}var hn=({role:e})=>e==="leader"||!!b()?.admin;async function rr(e){let[o,n,s,a,r]=await Promise.all([C("GET /v1/groups/{group_id}/members",{group_id:e.id}),hn(e)?Qt():null,hn(e)?mt({to:"group",to_id:e.id}):null,e.role==="leader"?ps(e.id):null,Je()]),m=({role:d})=>+(d==="leader");o.sort((d,u)=>m(u)-m(d)||sr.compare(d.username,u.username));let c=()=>x(o,d=>hs(e,d,n),t("Nobody."));return n?()=>i`
    ${e.role==="leader"?l:rt()}
    <div class="columns">
      <div class="stack">
        ${c()} ${pn(r)?l:B(t("Add a child"),mr(e,n))}
        ${a?.()}
      </div>
      <div class="stack">
        ${s?.()} ${ge(t("Invite by username"),cr(e))}
        ${ge(t("Rename, leave or delete"),lr(e))}
      </div>
    </div>
  `:()=>[c(),i`<div class="actions">${vs(e)}</div>`]}var gs=({id:e})=>kt({group_id:e,account_id:b()?.id??""}).then(()=>N("/groups"));function ir(e){let o=()=>p("POST /v1/groups/{group_id}/join",{group_id:e.id});return i`
    <div class="card">
      <p>${t("You are invited to this group. Its members will see your name.")}</p>
      <div class="actions">
        ${G(t("Join"),o,{kind:"primary"})}
        ${v(t("Decline"),()=>gs(e))}
      </div>
    </div>
  `}function vs(e){if(!e.role||e.role==="in_care"||b()?.kid)return l;let o={title:t("Leave this group?"),text:t("To come back, you need an invitation."),yes:t("Leave")};return v(t("Leave the group"),()=>S(o,()=>gs(e)))}function mr({id:e},o){async function n(a){let r={username:a.text("username"),kid:a.isOn("kid")},m=await p("POST /v1/groups/{group_id}/wards",{group_id:e},r);a.clear(),m.password?Xt(m,o):oe(t("The account was made, but its card was lost. Give it a new password."))}let s=[T(t("Their username"),"username",{hint:t("A first name or a nickname is best. They get a sign-in card, and need no email.")}),A(t("Kid mode"),"kid",{on:!0})];return O(s,t("Make the account"),_(n))}function cr({id:e}){async function o(a){let r={username:a.text("username")};await p("POST /v1/groups/{group_id}/invitations",{group_id:e},r),a.clear()}let n=t("Once they have joined, you can make them a leader too."),s=T(t("Invite a player"),"username",{hint:n});return O(s,t("Invite"),_(o),fs)}function lr(e){let o={group_id:e.id},n=r=>p("PATCH /v1/groups/{group_id}",o,{name:r.text("name")}),s={title:t("Delete this group?"),text:t("Its links stop working. Its members keep their accounts."),yes:t("Delete the group")},a=()=>p("DELETE /v1/groups/{group_id}",o).then(()=>N("/groups"));return i`
    ${O(T(t("Its name"),"name",{value:e.name}),t("Rename"),_(n),fs)}
    <div class="actions">
      ${vs(e)} ${v(s.yes,()=>S(s,a))}
    </div>
  `}var ws=(e,o,n)=>i`
  <div class="row wrapping">
    <span class="lines">
      <b><span class="row-number">${o.number}</span> <bdi>${o.name||t("No name")}</bdi></b>
      <small class=${o.plan==="problem"?"fault":l}>${dr(o)}</small>
    </span>
    ${n?i`<div class="actions">${ur(e,o)}</div>`:l}
  </div>
`;function dr({plan:e,name:o,username:n,email:s,by_mail:a,detail:r}){let m=a?t("A mail goes to {email}.",{email:s??""}):t("Gets a card."),c={username:n??""};return{create:`${n===o?t("A new account."):t("A new account, as {username}.",c)} ${m}`,rename:`${t("That name is taken, so the new account is {username}.",c)} ${m}`,invite:t("Has an account, and is only invited."),member:t("Is in already. If this is someone else, change the name."),skip:t("Left out."),problem:r??""}[e??""]??""}function ur({id:e,to:o},{number:n,name:s,email:a,plan:r}){let m=f=>p("PATCH /v1/imports/{import_id}/rows/{row}",{import_id:e,row:n},f),c=f=>({kind:"small quiet",label:t("Row {number}: {text}",{number:n,text:f})}),d=(f,g)=>G(f,()=>m({wish:g}),c(f));if(r==="skip")return d(t("Put back"),"create");let u={title:t("Row {number}",{number:n}),text:t("The name becomes their username, which other players see."),yes:t("Save"),kind:"primary",fields:[T(t("Name"),"name",{value:s}),a?T(t("Email"),"email",{value:a,optional:!0}):l]},h=_(f=>m({name:f.text("name"),email:f.text("email")}));return[r==="rename"&&o!=="server"?d(t("It is theirs: invite"),"invite"):l,r==="invite"?d(t("Not theirs: new account"),"create"):l,v(t("Change"),()=>S(u,h),c(t("Change"))),d(t("Leave out"),"skip")]}var pr=1e3,hr=50;async function fr({params:e,signal:o}){if(!b())return ae(401);let n={import_id:e.id},s=await p("GET /v1/imports/{import_id}",n),{status:a,counts:r}=s;(a==="checking"||a==="running")&&Hn(pr).then(()=>o.aborted||M());let m=(Y,y)=>Y?L("GET /v1/imports/{import_id}/rows",{...n,plan:y}):null,c=a!=="running"&&r.rows===gr(r),d=r.rows>hr,[u,h,f,g,k]=await Promise.all([m(c&&r.problem>0&&(d||a==="done"),"problem"),m(c&&r.rename>0&&d,"rename"),m(c&&a!=="done",void 0),a==="done"?C("GET /v1/imports/{import_id}/cards",n):[],Qt()]),w=s.maker_id===b()?.id&&a!=="done",P=(Y,y)=>y&&i`<h2>${Y}</h2>
      ${x(y.items,E=>ws(s,E,w),"")} ${V(y)}`,R={running:()=>wr(s),done:()=>$r(s,g.length)};return{title:t("Import"),view:()=>i`
      <div class="narrow stack import">
        <header class="lines">
          <h1>${t("Import")}</h1>
          <p>
            <a href=${un(s)}><bdi>${s.name}</bdi></a>
          </p>
        </header>
        ${R[a]?.()??vr(s,c,w)}
        ${P(a==="done"?t("Not imported"):t("Rows that cannot be imported"),u)}
        ${P(t("Names that are taken"),h)} ${P(t("Every row"),f)}
        ${g.length?[i`<h2>${t("Sign-in cards")}</h2>`,ln(g,k)]:l}
      </div>
    `}}var gr=({create:e,invite:o,member:n,skip:s,problem:a})=>e+o+n+s+a;function $s({counts:e,kid_mode:o}){let n=[[o?t("New accounts, in kid mode"):t("New accounts"),e.create],[t("Of those, under another name"),e.rename],[t("Of those, told by mail"),e.by_mail],[t("Existing accounts, invited"),e.invite],[t("In already"),e.member],[t("Left out"),e.skip],[t("Rows with a problem, left out"),e.problem]];return Ae(n.filter(([,s])=>s))}function vr(e,o,n){let s=e.counts.create+e.counts.invite,a=e.status==="ready",r=G($("Import {count} person","Import {count} people",s),()=>p("POST /v1/imports/{import_id}/start",{import_id:e.id}),{kind:"primary",disabled:!a||!s}),m=t("Row {number} was read as the headings.",{number:e.heading_row??0});return B(t("Preview"),i`
      <p class="faint" role="status">
        ${a?t("Nothing has changed yet."):t("Checking the list…")}
        ${e.heading_row?m:""}
      </p>
      ${$s(e)}
      <div class="actions">
        ${n&&o?r:l} ${v(t("Discard"),()=>fn(e))}
      </div>
    `)}function wr(e){let[o,n]=[e.counts.done,e.counts.create+e.counts.invite],s={title:t("Stop this import?"),text:t("The accounts made so far stay, and the other rows are left out."),yes:t("Stop")},a=()=>p("POST /v1/imports/{import_id}/stop",{import_id:e.id});return B(t("Importing"),i`
      <progress aria-label=${t("Importing")} max=${n} value=${o}></progress>
      <p>${t("{done} of {all} are done. It goes on if you leave this page.",{done:o,all:n})}</p>
      <div class="actions">${v(t("Stop"),()=>S(s,_(a)))}</div>
    `)}function $r(e,o){let n={title:t("Forget the passwords?"),text:t("The cards go on working, but cannot be shown or printed again."),yes:t("Forget them")},s=i`
    <p>
      ${t("Print the cards and cut them out. They can be shown here until {time}.",{time:W(e.expires_at)})}
    </p>
    <div class="actions">
      ${Zt($("Print {count} card","Print {count} cards",o))}
      ${v(t("I have printed them"),()=>S(n,()=>fn(e)))}
    </div>
  `,a=i`<div class="actions">${v(t("Done"),()=>fn(e))}</div>`;return B(t("Imported"),[$s(e),o?s:a])}async function fn(e){await p("DELETE /v1/imports/{import_id}",{import_id:e.id}),await N(un(e),{replace:!0})}var br={group:e=>t("{by} invites you to this group.",e),ladder:e=>t("{by} invites you to this ladder.",e),server:e=>t("{by} invites you to play here.",e),tournament:e=>t("{by} invites you to this tournament.",e)};async function yr({params:{code:e}}){let[o,{mail:n}]=await Promise.all([p("GET /v1/invitations/{invitation}",{invitation:e}).catch(_r),Jn(),Zn()]);if(o instanceof pe)return Ve(t("This link cannot be used"),o.message);let s={...o,code:e},a=!s.admits_newcomers;function r(){let m=a?t("I am new here"):t("I have an account"),c=v(m,()=>a=!a,{kind:"quiet"}),d=s.admits_newcomers?c:l;return se(a,a?xr(s,d):Tr(s,n,d))}return{title:t("An invitation"),tellsOfSigningOut:!0,view:()=>i`
      <div class="narrow slim stack">
        <h1><bdi>${s.name}</bdi></h1>
        <p>${br[s.to]?.({by:s.invited_by})}</p>
        ${s.wards.length?B(t("Your children"),Or(s)):l}
        <div class="card">
          ${s.for_children&&!s.joined?kr():l}
          ${b()?.guest===!1?Sr(s):r()}
        </div>
      </div>
    `}}function _r(e){if(e instanceof pe&&[403,404,409].includes(e.status))return e;throw e}var kr=()=>i`<p class="note">
    ${t("This link is for a child's account. It switches kid mode on, and only this group's leaders or the host can switch it off. Go on only if you know them.")}
  </p>`;function Tr(e,o,n){async function s(r){await Vn({...ns(r),invitation:e.code}),await bs(e)}let a=i`
    ${b()?i`<p class="faint">${t("Your games come with you.")}</p>`:l}
    ${sn()} ${Yt("new")} ${e.for_children?l:ss(o)}
  `;return O(a,t("Sign up and join"),s,{beside:n,isCheckedByServer:!0})}function xr(e,o){async function n(m){await zn(m.text("username"),m.exact("password"),{bringsGames:!0});try{let c=await p("GET /v1/invitations/{invitation}",{invitation:e.code});await(c.wards.length||c.for_children?M():gn(e))}catch(c){throw await M(),c}}let s=i`
    <p>${t("This link is for people who have an account. Only an admin can invite newcomers.")}</p>
    ${Xn()}
  `,a=[e.admits_newcomers?l:s,sn(),Yt("current")],r=e.for_children?t("Sign in"):t("Sign in and join");return O(a,r,n,{beside:o})}function Sr(e){let o=b()?.username??"";if(e.joined)return i`
      <p>${t("You are in already, as {name}.",{name:o})}</p>
      <div class="actions">
        <a class="button primary" href=${yt(e)}>${t("Go on")}</a>
      </div>
    `;let n=i`<p>${t("You are signed in as {name}.",{name:o})}</p>`;if(!e.for_children){let a=e.wards.length?t("Join myself"):t("Join");return O(n,a,()=>gn(e))}let s=a=>gn(e,a.exact("password"));return O([n,Yt("current")],t("Put this account in kid mode"),s)}function Or({code:e,wards:o}){async function n(a){let r={account_ids:a.all("account_ids")};await p("POST /v1/invitations/{invitation}/enrol",{invitation:e},r),oe(t("They are enrolled.")),a.clear()}let s=o.map(a=>A(a.username,"account_ids",{value:a.account_id}));return O(os(t("Who should join?"),s),t("Enrol them"),_(n))}async function gn(e,o){let n={invitation:e.code};await p("POST /v1/invitations/{invitation}/accept",n,{password:o}),e.for_children&&await Ft(),await bs(e)}var bs=e=>N(yt(e),{replace:!0});var ue=e=>J(e.map(({username:o})=>`⁨${o}⁩`));function ao(e){let{players:o}=e,n=ue(o);return e.type==="announced"?t("{names} wrote to everyone:",{names:n}):{clocks_paused:t("An organiser paused the clocks of {names}.",{names:n}),clocks_resumed:t("An organiser resumed the clocks of {names}.",{names:n}),time_added:t("An organiser gave {time} more to {names}.",{names:n,time:Ke(e.data.seconds??0)}),game_ended:t("An organiser ended the game of {names} on its scores.",{names:n}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:n}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:ue(o.slice(0,1)),newcomer:ue(o.slice(1))}),table_reseated:t("An organiser had a table dealt again for {names}.",{names:n}),result_corrected:t("An organiser corrected the result of {names}.",{names:n})}[e.data.ruling]??t("An organiser made a ruling on {names}.",{names:n})}var xt=1e3,[Ir,Er]=[2,50],ro={id:"",through:0,notices:[]};async function Ne(e){if(!e.organiser_id)return[];let{at:o,where:n}=ie(e),{id:s,through:a,notices:r}=ro.id===e.id?ro:{id:e.id,through:await Pr(e),notices:[]},m=await C(`GET ${o}/feed`,{...n,after:String(a)},xt),c=m.filter(d=>d.type==="announced"||d.type==="ruling_made");return ro={id:s,through:m.at(-1)?.seq??a,notices:[...c.reverse(),...r]},ro.notices}async function Pr(e){if("last_feed_seq"in e)return Math.max(0,e.last_feed_seq-xt);let o=async a=>{let r={ladder_id:e.id,after:String(a),limit:1};return(await p("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[n,s]=[0,xt];for(;await o(s);)[n,s]=[s,2*s];for(;s-n>xt/2;){let a=(n+s)/2;await o(a)?n=a:s=a}return Math.max(0,s-xt)}function ct(e){let o=e.find(({type:a})=>a==="announced"),n=e.filter((a,r)=>r<Ir||a===o),s=e.filter(a=>!n.includes(a)).slice(0,Er);return i`
    ${n.length?x(n,vn,""):l}
    ${s.length?i`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${x(s,vn,"")}
          </details>`:l}
  `}function ys(e){let o=e.find(({type:n})=>n==="announced");return o?x([o],vn,""):l}var vn=e=>i`
  <div class="row">
    <span class="lines">
      <small>${Ze(e.at)} · ${ao(e)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${e.type==="announced"?e.data.text:e.data.reason}
      ></span>
    </span>
  </div>
`;function io(e){let{at:o,where:n}=ie(e),s=_(async r=>{let m=r.text("text").replaceAll(`\r
`,`
`);await p(`POST ${o}/announcements`,n,{text:m}),r.clear(),oe(t("Your message is sent."))}),a=et(t("It goes to every member's inbox, and anyone can read it"),"text","");return O(a,t("Send to all"),s,{button:""})}var wn=e=>e.holds.map(o=>i`<p class="note"><span>${Ar(o,e)}</span></p>`);function Ar({reason:e,until:o},{season:n,table_size:s,member_count:a,you:r}){let m={when:o?W(o):"",number:n?.number??0};switch(e){case"ladder_paused":return t("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return t("Season {number} is nearly over, so no new game starts until it closes on {when}.",m);case"season_closing":return t("Season {number} is closing. Its last games are being scored.",m);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return t("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return ye("You are on <link>vacation</link>, so you get no new game until {when}.",{...m,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return t("You resigned too many games before your opponent had moved, so you get no new one until {when}.",m);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return t("No new game starts for now.")}}var _s=(e,o)=>i`
  <section class="card" aria-label=${t("Your membership")}>
    ${e.you&&at(e.you)?Br(e,e.you,o):[Rr(e),wn(e)]}
  </section>
`;function Rr(e){let{id:o,you:n,access:s}=e,a=n?.status==="invited",r=s==="open"&&n?.status!=="removed";if(!a&&!r&&!fe(e))return Nr(e);let m={ladder_id:o},c=()=>p("POST /v1/ladders/{ladder_id}/join",m,{}),d=()=>p("POST /v1/ladders/{ladder_id}/leave",{...m,if_status:"invited"});return b()?.guest??!0?i`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${de("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>
      </div>
    `:i`
    <p>${a?t("You are invited to this ladder."):t("You are not in this ladder.")}</p>
    <div class="actions">
      ${G(t("Join the ladder"),c,{kind:"primary"})}
      ${a?G(t("Decline"),d):l}
    </div>
  `}function Nr({organiser_username:e,you:o}){let n=b(),s=e?i`<a href=${Te(e)}><bdi>${e}</bdi></a>`:t("the organiser");if(n&&!n.guest){let a=i`<b><bdi>${n.username}</bdi></b>`;return i`<p>
      ${o?.status==="removed"?t("The organiser has removed you from this ladder."):l}
      ${ye("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${ye("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${de("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>
    </div>
  `}function Br(e,o,n){let{id:s,format:a,holds:r}=e,m={ladder_id:s,if_status:o.status},c=g=>p("POST /v1/ladders/{ladder_id}/join",m,g),d=o.status==="paused",u=T(t("Games at once"),"max_games",{type:"number",value:o.max_games,min:1,max:bt}),h=_(g=>c({max_games:g.number("max_games")})),f=i`<b>${o.rating}</b>`;return i`
    <p>
      ${o.provisional?ye("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):ye("Your rating is {rating}.",{rating:f})}
      ${r.length?l:Cr(a,n)}
    </p>
    ${wn(e)}
    ${a==="rated"&&!d?O(u,t("Set"),h,{kind:"inline",button:""}):l}
    <div class="actions">
      ${d?G(t("Come back"),()=>c({}),{kind:"primary"}):Mr(e)}
      ${Gr(e)}
    </div>
  `}function Cr(e,o){return e==="rated"?t("You get a game as soon as there is a new opponent, which can take until another game ends."):o?t("You are in first place, so the challenges come to you."):t("Challenge a member above you to climb.")}function Mr({id:e,format:o}){let n=_(()=>p("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:t("Pause, and give up a place?"),text:t("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:t("Pause")};return v(t("Pause"),o==="rated"?n:()=>S(s,n))}function Gr(e){let o=_(()=>p("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),n=[t("Your running games go on, and your rating is kept."),e.format!=="rated"&&t("If you return, you start last."),e.access!=="open"&&!fe(e)&&t("You will need a new invitation to return.")],s={title:t("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:t("Leave")};return v(t("Leave"),()=>S(s,o),{kind:"quiet"})}var Lr=2e3,$n=({holds:e})=>e.some(({reason:o})=>o==="season_closing");function mo(e,o){$n(e)&&setTimeout(()=>o.aborted||M(),Lr)}var bn=({number:e})=>t("Season {number}",{number:e}),Fr=({min_games:e})=>e?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):t("Every member gets a final place.");function yn(e,o){let{number:n,status:s,started_at:a,closes_at:r}=o,m=s==="closed"?t("It ran from {start} to {end}.",{start:K(a),end:K(r)}):$n(e)?t("Season {number} is closing.",{number:n}):t("Season {number} closes on {when}.",{number:n,when:W(r)});return i`<p class="faint">${m} ${Fr(o)}</p>`}function _n(e,{number:o}){let n={ladder_id:e.id,season:o},s=()=>ot(He("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${o}.csv`),a=t("Final table of season {number} (CSV)",{number:o});return fe(e)?v(t("CSV"),s,{kind:"small",icon:"download",label:a}):l}function ks({id:e},o,n){let s=a=>i`<a
      href="/ladders/${e}${a?`?season=${a.number}`:""}"
      aria-current=${a===n?"page":l}
      >${a?bn(a):t("Now")}</a
    >`;return o.length?i`<nav class="tabs" aria-label=${t("Seasons")}>${[void 0,...o].map(s)}</nav>`:l}function Ts(e,o){let{season:n}=e,s=o.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${r.number}">
        ${j(t("Season {number}: final table",{number:r.number}),t("Closed on {date}",{date:K(r.closes_at)}))}
      </a>
      ${_n(e,r)}
    </div>
  `;return!n&&!s.length?l:i`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${n?yn(e,n):i`<p class="faint">${t("No season is running.")}</p>`}
      ${n&&!$n(e)?i`<div class="actions">${Dr(e,n)}</div>`:l}
      ${s.length?x(s,a,""):l}
    </section>
  `}function Dr({id:e,seasons:o},{number:n}){let s={title:t("Close season {number} now?",{number:n}),text:[t("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),o?t("The next season begins at once, with the same ratings and places."):t("No other season follows.")].join(" "),yes:t("Close the season")},a=()=>p("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:n});return v(t("Close the season"),()=>S(s,_(a)))}var co=(e,o)=>x(e,n=>i`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,a)=>s.rank-a.rank).map(s=>Yr(s,n))}
          <small>${[Ze(n.finished_at),Wr(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?l:o?.(n)}
      </div>
    `,t("No game has finished yet."));function Wr({annulled:e,annulled_reason:o,correction_reason:n,reason:s}){return e?t("Annulled: {reason}",{reason:o??""}):n?t("Corrected: {reason}",{reason:n}):s==="cancelled"?t("Cancelled, so only leaving counts"):""}function Yr({rank:e,username:o,status:n,rating_before:s,rating_after:a},{annulled:r,reason:m}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||m==="cancelled"?"":ee(e)}
    <b><bdi>${o}</bdi></b> ${ts({status:n})}
    ${c===null?l:kn(c)}
  </span>`}var kn=e=>i`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var jr={already_playing:t("playing you"),rematch_too_soon:t("played you lately"),too_many_incoming:t("busy defending"),too_many_outgoing:t("finish a challenge first")};function lo(e,o,n=s=>Ur(e,s)){if(!o.length)return i`<p class="empty">${t("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===b()?.id?"mine":l}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${qn(e.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${qr(a)}</small>
          </span>
          ${n(a)}
        </span>
      </th>
      <td class="number"><b>${st(a)}</b></td>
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
        ${Mt(o,a=>a.account_id,s)}
      </tbody>
    </table>
    ${o.some(a=>a.provisional)?i`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:l}
  `}function qr(e){return"status"in e?[e.account_id===b()?.id&&t("you"),e.bot_account&&t("a program"),e.status==="paused"&&t("paused"),e.away_until&&t("away until {date}",{date:K(e.away_until)}),jr[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?t("too few games"):""}function Ur({id:e,clock:o,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return l;let{username:a}=s,r=async()=>{let u=await p("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:a});await N(`/games/${u.id}`)},c=s.away_until&&n&&o.bank_seconds>=I?t("They are on vacation, so their clock stands still until they are back."):"",d={title:t("Challenge {username}?",{username:a}),text:[t("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:Xe(o)}),c].join(" "),yes:t("Challenge"),kind:"primary"};return v(t("Challenge"),()=>S(d,r),{kind:"small primary",label:t("Challenge {username}",{username:a})})}async function Hr({params:e,query:o,signal:n}){let s={ladder_id:e.id},a=Number(o.get("season")),r=await p("GET /v1/ladders/{ladder_id}",s),m=at(r.you)&&!o.has("top")?r.you?.username:void 0,[c,d,u,h,f,g,k]=await Promise.all([Z(),a?L("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):L("GET /v1/ladders/{ladder_id}/standings",{...s,around:m}),L("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),L("GET /v1/games",{...s,status:"running",limit:6}),r.you?C("GET /v1/games",{...s,status:"running",mine:!0}):[],C("GET /v1/ladders/{ladder_id}/seasons",s),Ne(r)]);ze.whenAnyComes(M,n),xe(n),mo(r,n);let w=`/ladders/${r.id}`,P=g.filter(({status:$e})=>$e==="closed"),R=P.find(({number:$e})=>$e===a),Y=R??r.season,y=()=>h.items.filter(({you:$e})=>$e===null),E=!a&&d.items.some(({position:$e,account_id:gt})=>$e===1&&gt===b()?.id),te=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${zt(r,c)}</p>
        </div>
        ${nt(r)?i`<a class="button" href="${w}/organise"
                >${z("settings")}${t("Organise")}</a
              >`:l}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:l}
      <div class="columns">
        <div class="stack">
          ${R?l:zr(r,E,f,c)}
          ${k.length&&!R?i`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${ct(k)}
                </section>`:l}
          ${ks(r,P,R)}
          <div class="heading">
            <h2>
              ${a?t("Season {number}: final table",{number:a}):t("Standings")}
            </h2>
            ${R?_n(r,R):l}
          </div>
          ${Y?yn(r,Y):l}
          ${te&&!a?i`<a href="${w}?top">${t("Show from the top")}</a>`:l}
          ${lo(r,d.items)} ${V(d)}
        </div>
        <div class="stack">
          ${y().length?i`<h2>${t("In play")}</h2>
                  ${an(y(),c,"")}${V(h)}`:l}
          <h2>${t("Results")}</h2>
          ${co(u.items)} ${V(u)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${Vr(r,c)}
          </details>
        </div>
      </div>
    `}}var zr=(e,o,n,s)=>i`
  ${e.archived_at?i`<p class="note">${t("This ladder was archived on {date}. No more games start.",{date:K(e.archived_at)})}</p>`:_s(e,o)}
  ${n.length?i`<h2>${t("My games")}</h2>
          ${an(n,s,"")}`:l}
`;function Vr(e,o){let{season:n,organiser_username:s}=e,a=o.find(({key:r})=>r===e.title);return i`
    <p>
      ${e.format==="rated"?t("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Ae([...s?[[t("Organiser"),i`<a href=${Te(s)}><bdi>${s}</bdi></a>`]]:[],...e.co_organisers.length?[[t("Co-organisers"),J(e.co_organisers.map(({username:r})=>r))]]:[],...n?[[bn(n),t("Closes on {date}",{date:K(n.closes_at)})]]:[],[t("Clock"),Xe(e.clock)],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...a?Dt(a,e.options):[]])}
  `}var xs=100,Jr=250,uo="",Ss=0;async function Kr({query:e,isReload:o}){let n=(e.get("search")??"").slice(0,xs);o||(uo=n);let s={order:"active",search:n||void 0},[a,r,m]=await Promise.all([Z(),L("GET /v1/ladders",s),b()?C("GET /v1/ladders",{...s,mine:!0}):[]]),c=h=>i`
    <a class="row" href="/ladders/${h.id}">
      ${Wt(h.title,"thumbnail")}
      ${j(i`<bdi>${h.name}</bdi>`,`${zt(h,a)} · ${Zr(h)}`)}
      ${Xr(h)}
    </a>
  `,d=()=>r.items.filter(({id:h})=>!m.some(f=>f.id===h)),u=!!n&&!m.length&&!r.items.length;return{title:t("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${z("plus")}${t("New ladder")}</a>
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${xs}
          .value=${Ct(uo)}
          @input=${Qr}
        />
        <div role="status">
          ${u?i`<p class="empty">${t("No ladder has “{search}” in its name.",{search:n})}</p>`:l}
        </div>
      </div>
      ${m.length?i`<h2>${t("Mine")}</h2>
              ${x(m,c,"")}`:l}
      ${m.length&&d().length?i`<h2>${t("Others")}</h2>`:l}
      ${d().length?x(d(),c,""):l} ${V(r)}
    `}}function Qr({target:e}){uo=e.value,clearTimeout(Ss),Ss=setTimeout(()=>{if(!e.isConnected)return;let o=uo.trim();history.replaceState(history.state,"",o?`?${new URLSearchParams({search:o})}`:location.pathname),M()},Jr)}function Zr({last_game_on:e}){if(!e)return t("no games yet");let o=Math.floor(-Qe(e)/I);return o<2?t("new games lately"):$("no new game for {count} day","no new game for {count} days",o)}function Xr(e){let{you:o}=e;return o?.status==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:o&&at(o)?i`<b>${st(o)}</b>`:fe(e)?i`<span class="pill">${t("Organiser")}</span>`:l}var ei=1e3,me={width:420,height:220,left:40,right:12,top:12,bottom:26},ti=60,oi=50;async function ni({params:{id:e,username:o}}){let[n,s]=await Promise.all([p("GET /v1/ladders/{ladder_id}",{ladder_id:e}),C("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:o},1e3)]),a=[ei,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),m=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${j(t("{place} place",{place:ee(c.rank)}),K(c.at))}
      ${kn(c.change)}<b>${st(c)}</b>
    </a>
  `;return{title:t("{username} in {ladder}",{username:o,ladder:n.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${o}</bdi></h1>
            <p class="faint">
              ${ye("in {ladder}",{ladder:i`<a href="/ladders/${e}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${Te(o)}>${t("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${si(a)}</div>`:l}
        ${x(r.slice(-oi).toReversed(),m,t("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function si(e){let o=e.length-1,[n,s]=[Math.min(...e),Math.max(...e)],a=[10,25,50,100,250].find(w=>s-n<=4*w)??500,[r,m]=[Math.floor(n/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[me.height-me.bottom,me.width-me.right],u=w=>me.left+w/o*(d-me.left),h=w=>c-(w-r)/(m-r)*(c-me.top),f=Array.from({length:(m-r)/a+1},(w,P)=>r+P*a),g=e.map((w,P)=>`${u(P)},${h(w)}`).join(" "),k=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",o,{first:String(e[0]),last:String(e[o]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${me.width} ${me.height}"
      role="img"
      aria-label=${k}
    >
      ${f.map(w=>on`
          <path class="level" d="M${me.left} ${h(w)}H${d}" />
          <text x=${me.left-6} y=${h(w)+4} text-anchor="end">${w}</text>
        `)}
      <polygon points="${me.left},${c} ${g} ${d},${c}" />
      <polyline points=${g} />
      ${o>ti?null:e.map((w,P)=>on`<circle cx=${u(P)} cy=${h(w)} r="3.5" />`)}
      <text x=${me.left} y=${me.height-6}>${t("Joined")}</text>
      <text x=${d} y=${me.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",o)}
      </text>
    </svg>
  `}function po(e){let{at:o,where:n}=ie(e),s=_(async m=>{let c=m.text("username");await p(`PUT ${o}/co-organisers/{username}`,{...n,username:c}),m.clear()}),a=m=>i`
    <div class="row">
      ${j(i`<bdi>${m.username}</bdi>`,t("Co-organiser"))} ${ai(e,m)}
    </div>
  `,r=T(t("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:e.organiser_username??""})}
    </p>
    ${e.co_organisers.length?x(e.co_organisers,a,""):l}
    ${Me(e)?O(r,t("Appoint"),s,{kind:"inline",button:""}):l}
  `}function ai(e,{account_id:o,username:n}){let{at:s,where:a}=ie(e),r=()=>p(`DELETE ${s}/co-organisers/{username}`,{...a,username:n});if(o===b()?.id){let c={title:t("Step down as a co-organiser?"),text:t("Your webhooks for it are deleted. Only the organiser can name you again."),yes:t("Step down")},d=()=>r().then(()=>N(he(e)));return v(t("Step down"),()=>S(c,d),{kind:"small"})}if(!Me(e))return l;let m={title:t("Drop {username} as a co-organiser?",{username:n}),text:t("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:t("Drop")};return v(t("Drop"),()=>S(m,_(r)),{kind:"small quiet",label:t("Drop {username}",{username:n})})}function ho(e){let{at:o,where:n}=ie(e),s={title:re(e)?t("Hand the ladder over?"):t("Hand the tournament over?"),text:t("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:t("Hand over"),fields:T(t("To this member"),"username")},a=async r=>{await p(`POST ${o}/organiser`,n,{username:r.text("username")}),await N(he(e))};return v(t("Hand over"),()=>S(s,a))}var ri=1e3,St=null,ii=({starts_at:e})=>e!==null&&Qe(e)<=0;function Os(e,o){e?.starts_at&&setTimeout(()=>o.aborted||M(),ri)}function fo(e,o,n=!1,s){let{at:a,where:r}=ie(e),{revision:m,byes:c}=o,d=[...o.tables.map(({usernames:y})=>y),c],u=St?.revision===m?St:null,h=({table:y})=>y===o.tables.length,f=!re(e),g=y=>{let E=structuredClone(d);return y(E),St=null,p(`PUT ${a}/next-round`,r,{revision:m,tables:E.slice(0,-1)})},k=_((y,E)=>g(te=>{te[y.table][y.seat]=d[E.table][E.seat],te[E.table][E.seat]=d[y.table][y.seat]})),w=({table:y,seat:E})=>g(te=>te[y].unshift(...te[y].splice(E,1)));function P(y){let E=u?.table===y.table&&u.seat===y.seat,te=()=>u&&!E?k(u,y):St=E?null:{...y,revision:m},$e=f&&y.seat===0&&!h(y),gt=i`<bdi>${d[y.table][y.seat]}</bdi>
      ${$e?i`<small>${t("moves first")}</small>`:l}`,Yn=n&&(h(y)||(u??y).table!==y.table);return v(gt,te,{kind:"chip",pressed:E,disabled:Yn})}function R(y,E){if(!y.length)return l;let te=h({table:E,seat:0})?t("No opponent"):t("Table {number}",{number:E+1}),$e=o.tables[E]&&s?.(o.tables[E]),gt=u?.table===E;return i`
      <div class="proposed" role="group" aria-label=${te}>
        <h3>${te} ${$e?i`<small>${$e}</small>`:l}</h3>
        <div class="chips">${y.map((Yn,Ya)=>P({table:E,seat:Ya}))}</div>
        ${gt?Y(u):l}
      </div>
    `}function Y(y){let E=d[y.table][y.seat],te=f&&y.seat>0&&!h(y);return i`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.",{username:E})}</span>
      ${te?G(t("Move first"),()=>w(y),{kind:"small"}):l}
      ${Kn("x",t("Never mind"),()=>St=null)}
    </div>`}return ii(o)?i`<p role="status">${t("The games are being dealt…")}</p>`:i`
    <p>${mi(o)}</p>
    <div class="actions">${se(m,ci(e,o))}</div>
    <p class="faint">
      ${n?t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(R)}
  `}var mi=({starts_at:e})=>e?t("They start by themselves on {when} ({left}).",{when:W(e),left:Pe(e)}):t("They wait for an organiser to start them.");function ci(e,{revision:o,tables:n}){let{at:s,where:a}=ie(e),r={title:t("Start these games?"),text:$("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",n.length),yes:t("Start"),kind:"primary"},m=_(()=>p(`POST ${s}/next-round/start`,a,{revision:o}));return v(t("Start now"),()=>S(r,m),{kind:"primary",icon:"play"})}var Is={kind:"inline",button:""};function go(e,o,n){let{at:s,where:a}=ie(e),r=_(async w=>{await p(`POST ${s}/invitations`,a,{username:w.text("username")}),w.clear()}),m=_(w=>p(`POST ${s}/bots`,a,{level:w.text("level")})),c=w=>p(`DELETE ${s}/members/{username}`,{...a,username:w,if_status:"invited"}),d=({username:w})=>i`
    <div class="row">
      ${j(i`<bdi>${w}</bdi>`,t("Invited"))}
      ${G(t("Withdraw"),()=>c(w),{kind:"small",label:t("Withdraw the invitation of {username}",{username:w})})}
    </div>
  `,[u,h,f]=re(e)?[t("The ladder's link"),t("The link shows the ladder, but lets nobody in. Invite by username, or make an invitation link."),t("A house bot, for when nobody else waits")]:[t("The tournament's link"),t("The link shows the tournament, but lets nobody in. Invite by username, or make an invitation link."),t("A house bot, to fill a table")],g=o.bot_levels.map(w=>q(w,es(w))),k=re(e)||e.takes_entries;return i`
    ${tt(u,location.origin+he(e))}
    ${e.access==="open"?l:i`<small>${h}</small>`}
    ${O(T(t("Invite a player"),"username"),t("Invite"),r,Is)}
    ${n.length?x(n,d,""):l}
    ${k?O(Q(f,"level",g,{value:"normal"}),t("Add bot"),m,Is):l}
  `}var li=30*I;function Se(e,o){let n=[e.fields,T(t("Reason, which everyone sees"),"reason")],s=async a=>{await o(a.text("reason"),a),oe(t("The ruling is made, and its players are told."))};S({...e,fields:n},_(s))}var Fe=(e,o,n,s=t("Choose…"))=>Q(e,o,[q("",s),...n.map(a=>q(a,a))]);function lt(e,o){if(e.text(o))return e.text(o);throw new pe({status:422,faults:{[o]:{code:"nobody_chosen"}}})}function Ot({competition:e,game_id:o}){let{at:n,where:s}=ie(e);return{at:n,where:{...s,game_id:o}}}function Tn(e,o){let{at:n,where:s}=Ot(e),a=o?{title:t("{game}: pause the clocks?",{game:e.name}),text:re(e.competition)?t("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):t("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:t("Pause clocks")}:{title:t("{game}: resume the clocks?",{game:e.name}),text:t("Each clock runs on from where it stopped."),yes:t("Resume clocks")},r=m=>p(`POST ${n}/games/{game_id}/clocks`,s,{paused:o,reason:m});return v(a.yes,()=>Se({...a,kind:"primary"},r))}function Es(e){let{at:o,where:n}=Ot(e),a={value:e.competition.clock.bank_seconds>=I?I:5*F,min:1,max:li},r={title:t("{game}: add time?",{game:e.name}),text:t("It is added to what is left on the clock, and cannot be taken away again."),yes:t("Add time"),kind:"primary",fields:[Fe(t("For whom"),"username",e.people,t("Every player")),ne(t("Time to add"),"seconds",{...a,units:[F,U,I]})]};return v(r.yes,()=>Se(r,(m,c)=>p(`POST ${o}/games/{game_id}/time`,n,{reason:m,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function Ps(e){let{at:o,where:n}=Ot(e),s=[t("The game ends now, and its players are placed by their scores as they stand."),re(e.competition)&&t("If nobody has moved, it is dropped instead."),t("It cannot be played on, but you can correct the places.")],a={title:t("{game}: end it on its scores?",{game:e.name}),text:s.filter(Boolean).join(" "),yes:t("End the game")},r=m=>p(`POST ${o}/games/{game_id}/end`,n,{reason:m});return v(t("End on scores"),()=>Se(a,r))}function As(e){let{at:o,where:n}=Ot(e),s=[t("They rank below everyone who stays. If others play on, a bot takes their seat."),re(e.competition)?t("They are paused in the ladder until they come back."):t("If they have made no move, they are also withdrawn from the tournament.")],a={title:t("{game}: have a player forfeit?",{game:e.name}),text:s.join(" "),yes:t("Forfeit"),fields:Fe(t("Who forfeits"),"username",e.people)};return v(a.yes,()=>Se(a,(r,m)=>p(`POST ${o}/games/{game_id}/forfeit`,n,{reason:r,username:lt(m,"username")})))}function vo(e,o=[],n=!1){let{at:s,where:a}=Ot(e),r=[t("Those ticked start a new game, and this one counts for nothing."),!re(e.competition)&&t("The others are withdrawn, unless you reseat them in this round."),n&&t("It gets deals of its own.")],m=d=>A(d,"usernames",{value:d,on:e.seated.includes(d)}),c={title:t("{game}: deal it again?",{game:e.name}),text:r.filter(Boolean).join(" "),yes:t("Deal again"),fields:i`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...e.seated,...o].map(m)}
    </fieldset>`};return v(t("Reseat"),()=>Se(c,(d,u)=>{let h=u.all("usernames");if(h.length<2)throw new pe({status:422,detail:t("Tick at least two players.")});return p(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:h})}))}function It(e,o,n,s="small"){let{at:a,where:r}=ie(e),m=n.map((h,f)=>q(String(f+1),ee(f+1))),c=({username:h,rank:f})=>Q(h,`ranks.${h}`,m,{value:String(f)}),d={title:t("Correct this result?"),text:re(e)?t("Ratings and places are worked out again. Players can share a place."):t("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:t("Correct"),kind:"primary",fields:i`<div class="pair places">${n.map(c)}</div>`},u=(h,f)=>{let g=Object.fromEntries(n.map(({username:k})=>[k,f.number(`ranks.${k}`)]));return p(`POST ${a}/results/{game_id}/correct`,{...r,game_id:o},{reason:h,ranks:g})};return v(t("Correct"),()=>Se(d,u),{kind:s})}var di=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Ie=e=>[T(t("Name"),"name",{value:e?.name}),et(t("Description (optional)"),"description",e?.description??"")],Oe=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),$o=e=>i`
  ${Ut(e?.clock,di)} ${ui(e)}
  ${A(t("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${A(t("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:t("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${A(t("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${A(t("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?t("Unticking this removes those that have joined."):""})}
`,bo=e=>({clock:Ht(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function ui(e){let{season:o,seasons:n}=e??{},s=o?t("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:o.number,date:K(o.closes_at)}):t("Leave it empty for no seasons. No game starts in a season's last sixth.");return[ne(t("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[I,U],min:F,max:1100*I,optional:!0,hint:s}),wo(t("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function yo(e){let o=e.seconds("seasons.length_seconds");return o?{length_seconds:o,min_games:e.number("seasons.min_games")}:null}function Rs(e){return e.format==="rated"?[ne(t("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[F,1,U,I],min:0,max:30*I,hint:t("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),A(t("Review pairings"),"review_pairings",{on:e.review_pairings,hint:t("New games wait on this page until an organiser starts them.")})]:[wo(t("Members above that can be challenged"),"reach",e.reach,1,100),wo(t("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,bt),wo(t("Games at once as the defender"),"max_incoming",e.max_incoming,1,bt),ne(t("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[I,U],min:0,max:90*I})]}var Ns=(e,{format:o})=>o==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0,review_pairings:e.isOn("review_pairings")}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},wo=(e,o,n,s,a)=>T(e,o,{type:"number",value:n,min:s,max:a});var pi=["options","clock","allow_vacation","allow_take_backs"];function ko(e,o){if(e.archived_at){let s=a=>Bs(e,_o(Oe(a),e));return O(Ie(e),t("Save settings"),s)}let n=i`
    ${Ie(e)} ${qt(o,e.options)} ${$o(e)}
    ${Rs(e)}
    ${A(t("Paused"),"paused",{on:e.paused,hint:t("No new games. Running ones go on.")})}
  `;return O(n,t("Save settings"),async s=>{let a=_o(Re(o,s),e.options),r={...Oe(s),...bo(s),...Ns(s,e),paused:s.isOn("paused")};await Bs(e,{..._o(r,e),...!xn(a)&&{options:a},...await hi(yo(s),e)})})}var _o=(e,o)=>Object.fromEntries(Object.entries(e).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(o[n]))),xn=e=>Object.keys(e).length===0;async function hi(e,{id:o,seasons:n}){if(!e)return n?{seasons:null}:{};let s=_o(e,n??{});if(xn(s))return{};let a=await p("GET /v1/ladders/{ladder_id}",{ladder_id:o}),r={...e,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function Bs(e,o){if(xn(o))oe(t("You changed nothing, so nothing was saved."));else{let n=await p("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},o),s=[t("Saved."),pi.some(a=>a in o)&&t("Running games keep their rules."),"seasons"in o&&fi(e,n)];oe(s.filter(Boolean).join(" "))}await M()}function fi(e,{season:o,seasons:n}){if(!o)return"";let{number:s}=o;return e.season?n?t("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):t("Season {number} runs to its close, and no other follows it.",{number:s}):t("Season {number} has begun.",{number:s})}var Cs=(e,o)=>({title:t("Organising {name}",{name:e.name}),view:()=>i`
    <div class="narrow stack">
      ${Ge(e)} ${rt()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${ko(e,o)}
      </section>
      ${e.organiser_id?i`<div class="actions">${Sn(e)}</div>`:l}
    </div>
  `});function Sn(e){let{id:o,archived_at:n}=e,s={ladder_id:o},a={title:t("Delete this ladder?"),text:t("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:t("Delete")},r=async()=>{await p("DELETE /v1/ladders/{ladder_id}",s),await N("/ladders")};return[ho(e),n?l:v(t("Delete the ladder"),()=>S(a,r))]}var To=({seats:e})=>e.flatMap(({username:o,status:n,bot_level:s})=>o&&n==="playing"&&!s?o:[]);function xo({seats:e,waiting_on:o}){let n=o.map(r=>e[r]);if(!n.length)return t("Being scored");let s=J(n.map(({username:r})=>r??"")),{deadline:a}=n[0];return[t("Waiting for {names}",{names:s}),a&&Pe(a)].filter(Boolean).join(" · ")}var So=(e,o)=>[o===!0?l:Tn(e,!0),o===!1?l:Tn(e,!1),Es(e),Ps(e),e.people.length?As(e):l],Oo=e=>i`<a class="button" href="/games/${e}">${t("Watch")}</a>`,Io=({title:e,notes:o,arePaused:n},s)=>i`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${e}
          ${n?i`<span class="pill bright">${t("Clocks paused")}</span>`:l}</b
        >
        ${o.filter(Boolean).map(a=>i`<small>${a}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var Ms=(e,o)=>o.items.length?i`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${x(o.items,n=>gi(e,n),"")} ${V(o)}
      </section>`:l;function gi(e,o){let n=o.seats.map(({username:m})=>m??""),[s,a]=[J(n),o.clocks_paused],r={competition:e,game_id:o.id,name:s,seated:n,people:To(o)};return Io({title:s,notes:[xo(o)],arePaused:a},[So(r,a),vi(r),e.archived_at?l:vo(r),Oo(o.id)])}function vi({competition:e,game_id:o,people:n}){let s={title:t("Substitute a player?"),text:t("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:t("Substitute"),fields:[Fe(t("Who goes"),"username",n),T(t("The member who takes their seat"),"substitute")]};return v(s.yes,()=>Se(s,(a,r)=>p("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:e.id,game_id:o},{reason:a,username:lt(r,"username"),substitute:r.text("substitute")})))}async function wi({params:e,signal:o}){let n={ladder_id:e.id},s=await p("GET /v1/ladders/{ladder_id}",n);if(!b())return ae(401);if(!nt(s))return ae(403,t("Only its organiser can do that."));let a=(await Z()).find(({key:w})=>w===s.title);if(xe(o),!fe(s))return Cs(s,a);let[r,m,c,d,u,h,f,g,k]=await Promise.all([L("GET /v1/ladders/{ladder_id}/standings",n),C("GET /v1/ladders/{ladder_id}/invitations",n),L("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),Jt(s.id),C("GET /v1/ladders/{ladder_id}/seasons",n),L("GET /v1/games",{...n,status:"running",limit:6}),Vt(s),Ne(s),s.archived_at?null:mt(it(s))]);return ze.whenAnyComes(M,o),mo(s,o),Os(f,o),{title:t("Organising {name}",{name:s.name}),view:()=>i`
      ${Ge(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?$i(s,f):l}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${go(s,a,m)}
          </section>
          ${k?.()} ${Ms(s,h)}
          ${B(t("Message all"),[io(s),ct(g)])}
          ${Ts(s,u)}
          <h2>${t("Members")}</h2>
          ${lo(s,r.items,w=>yi(n,w))}
          ${V(r)}
          <h2>${t("Results")}</h2>
          ${co(c.items,w=>bi(s,w))}
          ${V(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${ki(n,s)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Kt(d,n)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${ko(s,a)}
          </section>
          ${B(t("Co-organisers"),po(s))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${Ti(n,s)}
          </section>
        </div>
      </div>
    `}}var $i=(e,o)=>B(t("Next pairings"),o?fo(e,o):i`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),bi=(e,o)=>i`
  <span class="lines end">
    ${o.reason==="cancelled"?l:It(e,o.game_id,o.players,"small quiet")}
    ${_i({ladder_id:e.id},o)}
  </span>
`;function yi(e,{username:o}){let n=t("Their running games go on. Only an invitation lets them back."),s=()=>S({title:t("Remove {username}?",{username:o}),text:n,yes:t("Remove")},_(()=>p("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:o})));return v(t("Remove"),s,{kind:"small quiet",label:t("Remove {username}",{username:o})})}function _i(e,{game_id:o}){let n={title:t("Annul this result?"),text:t("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:t("Annul"),fields:T(t("Reason, which everyone sees"),"reason")},s=a=>p("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:o},{reason:a.text("reason")});return v(t("Annul"),()=>S(n,_(s)),{kind:"small quiet"})}function ki(e,{table_size:o}){let n=Array.from({length:o},(r,m)=>`usernames.${m}`),s=async r=>{let m=await p("POST /v1/ladders/{ladder_id}/games",e,{usernames:n.map(r.text)});await N(`/games/${m.id}`)},a=n.map((r,m)=>T(t("Player {number}",{number:m+1}),r));return O(i`<div class="pair">${a}</div>`,t("Start the game"),s,{button:""})}function Ti(e,o){let n=(s,a)=>v(s,()=>ot(He(`GET /v1/ladders/{ladder_id}/${a}.csv`,e),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${n(t("Standings (CSV)"),"standings")} ${n(t("Results (CSV)"),"results")}
      ${Me(o)||b()?.admin?Sn(o):l}
    </div>
  `}var xi=[q("rated",t("Rated: the server pairs the members")),q("challenge",t("Challenge: members pick whom to play"))];async function Si(){let e=new jt(await Z(),null),o="rated",n=m=>{o=m,Gt()},s=()=>Array.from({length:e.title.max_players-1},(m,c)=>q(c+2,$("{count} player","{count} players",c+2))),a=()=>i`
    ${Ie()} ${e.titleField()}
    ${Q(t("Format"),"format",xi,{value:o,onChange:n})}
    ${o==="rated"?Q(t("Table size"),"table_size",s()):l}
    ${e.optionFields("ladder_presets")} ${$o()}
  `,r=async m=>{let c={...Oe(m),...bo(m),options:Re(e.title,m),seasons:yo(m),title:e.title.key,format:o,table_size:m.number("table_size")||2},{id:d}=await p("POST /v1/ladders",{},c);await N(`/ladders/${d}`)};return{title:t("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${b()?.guest??!0?i`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${de("/sign-up")}>${t("Sign up")}</a>
              </p>`:O(a(),t("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var Gs=2e3,Fs=({id:e})=>p("GET /v1/tournaments/{tournament_id}",{tournament_id:e});function Ds(e,o){xe(o);let n=async()=>{if(o.aborted)return;let s=document.hidden?e:await Fs(e).catch(()=>e);if(o.aborted)return;e.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(e)?M():setTimeout(n,Gs)};e.finished_at||setTimeout(n,Gs)}var On=()=>new pe({status:409,detail:t("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Ls=({status:e,check_in_open:o,progress:n})=>[e,o,n?.stage,n?.round].join();async function Et(e){if(Ls(await Fs(e))!==Ls(e))throw On()}var Eo={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},_e=e=>e.toLocaleString(wt,{maximumFractionDigits:2}),In=e=>e.toLocaleString(wt,{signDisplay:"exceptZero"}),Po=({points:e})=>t("Points by place: {points}.",{points:e.map(_e).join(" –⁠ ")}),D=(...e)=>e.filter(Boolean).join(" "),X=({account_id:e})=>e===b()?.id,De=({username:e})=>i`<a href=${Te(e)}><bdi>${e}</bdi></a>`,Be=({organiser_id:e,co_organisers:o})=>e===b()?.id||o.some(X),Ao=e=>Be(e)||b()?.admin,ke=({finished_at:e})=>e!==null,We=({league:e,stages:o},n)=>o[e?0:n-1],Ye=(e,o)=>o===e.length-1&&e[o].format==="knockout"&&(e[o-1]?.advance??1/0)<=e[o].table_size;function je({league:e,stages:o},n){return e?t("Season {number}",{number:n}):Ye(o,n-1)?t("Final"):t("Stage {number}",{number:n})}function Ws(e,o){let{league:n,stages:s}=e;if(n||Ye(s,o-1))return je(e,o);let a=Eo[s[o-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:o,format:a})}function ce({league:e,stages:o},n,s){return e?t("Season {stage}, round {round}",{stage:n,round:s}):o.length===1?t("Round {round}",{round:s}):Ye(o,n-1)?t("Final"):t("Stage {stage}, round {round}",{stage:n,round:s})}var dt=({league:e},o)=>e?t("Division {number}",{number:o}):t("Group {number}",{number:o});function ut(e,o){let n=o.some(({group:s})=>s>1);return({group:s})=>n?dt(e,s):""}var Ro=(e,o)=>[Qn(o,e.title),e.league?t("League"):J([...new Set(e.stages.map(({format:n})=>Eo[n]))]),$("{count} player","{count} players",e.member_count).replace(" "," ")].join(" · ");var En=20;function Ys(e,o,n,s){let[a,r]=Oi(e,o,n,s);return B(a,r,"pressing")}function Oi(e,o,n,s){let{status:a,league:r,stages:m,winners:c,progress:d}=e,u=k=>i`<p>${k}</p>`;if(a==="registering")return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),Ii(e,o)];if(a==="cancelled")return[t("Cancelled"),u(t("No more games start."))];if(a==="finished"){let k=J(c.map(({username:P})=>P)),w=$("{names} won","{names} won",c.length,{names:k});return[c.length?w:t("Finished"),u(t("The tournament is over."))]}if(s)return[ce(e,s.stage,s.round),Pi(e,s)];if(!n&&d?.stage===1&&!d.round)return[t("About to begin"),u(t("The first round is being paired."))];if(!n)return[t("Between rounds"),u(t("The next pairings will show here."))];let[h,f]=[n.stage??1,n.round??1],g=m[r?0:h-1].format==="round_robin";return[t("{round}: pairings",{round:ce(e,h,f)}),fo(e,n,g,ut(e,n.tables))]}var js=e=>e.filter(({status:o})=>["active","waiting"].includes(o)),qs=({check_in_open:e},o)=>js(o).filter(({checked_in:n,bot_level:s})=>e&&!n&&!s).map(({username:n})=>n),Us=e=>J(e.length>En?[...e.slice(0,En),$("{count} other","{count} others",e.length-En)]:e);function Ii(e,o){let{member_count:n,waiting_count:s,check_in_open:a,starts_at:r}=e,m=qs(e,o),c=js(o).length-m.length,d=[$("{count} player has a place.","{count} players have a place.",n),s&&$("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&$("{count} has checked in.","{count} have checked in.",c),r?t("It starts by itself on {when}.",{when:W(r)}):t("It starts when you say."),c<2&&t("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${m.length?i`<p class="note">${t("Not checked in: {names}.",{names:Us(m)})}</p>`:l}
    <div class="actions">${Ei(e,c,m)}</div>
  `}function Ei(e,o,n){let s={tournament_id:e.id},a=Math.min(o,e.max_players),r=[$("It starts with {count} player.","It starts with {count} players.",a),n.length&&$("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",n.length,{names:Us(n)}),e.review_pairings?t("You see the first round's pairings before its games begin."):t("The first round's games begin at once.")],m={title:t("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:t("Start"),kind:n.length?"danger":"primary"},c=_(async()=>{await Et(e);let u=await C("GET /v1/tournaments/{tournament_id}/members",s);if(qs(e,u).some(h=>!n.includes(h)))throw On();await p("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:o<2};return v(t("Start the tournament"),()=>S(m,c),d)}function Pi(e,{tables:o,deadline:n}){let s=o.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${$("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:o.length})}</b
      >
      ${n?t("Games end on their scores on {when} ({left}).",{when:W(n),left:Pe(n)}):t("The round has no deadline.")}
    </p>
    <div class="actions">${Ai(e,n)}</div>
  `}function Ai(e,o){let n=_(async m=>{await Et(e),await p("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:e.id},{deadline:m?new Date(Un()+1e3*m).toISOString():null})}),s=e.clock.bank_seconds<I?[F,U,I]:[I,U,F],a={title:t("When should this round end?"),text:t("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:t("Set the deadline"),kind:"primary",fields:ne(t("From now"),"deadline",{units:s,min:F,max:365*I})},r={title:t("Lift this round's deadline?"),text:t("The round then lasts until its last game ends. Every player is told."),yes:t("Lift the deadline"),kind:"primary"};return[v(o?t("Move the deadline"):t("Set a deadline"),()=>S(a,m=>n(m.seconds("deadline")))),o?v(t("Lift the deadline"),()=>S(r,()=>n(null))):l]}var Ri={no_show:t("Withdrawn as absent"),not_checked_in:t("Did not check in"),removed:t("Removed"),replaced:t("Replaced by a substitute")};function Hs(e,o){let n=o.filter(({status:r})=>r==="waiting"),s=o.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${j(i`<bdi>${r.username}</bdi>`,Ni(e,r))}
      ${Pn(r)&&!e.finished_at?Bi(e,r):l}
    </div>
  `;return i`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${e.status==="running"?Ci(e,o):l}
      ${x(s,a,t("Nobody has signed up yet."))}
      ${n.length?i`<h3>${t("Waiting list")}</h3>
              ${x(n,a,"")}`:l}
    </section>
  `}var Pn=({status:e})=>e==="active"||e==="waiting";function Ni({check_in_open:e,status:o},n){if(!Pn(n))return Ri[n.left_reason??""]??t("Withdrawn");let s=n.checked_in?i`<span class="gained">${t("Checked in")}</span>`:i`<span class="lost">${t("Not checked in")}</span>`;return[n.bot_level?t("A house bot"):e&&s,o==="running"&&n.status==="active"&&!n.has_a_place&&t("Not seated yet"),n.seed&&t("Seed {number}",{number:n.seed})].filter(Boolean).map((r,m)=>[m?" · ":"",r])}function Bi(e,{username:o,status:n,has_a_place:s}){let a=[s?t("Any game that they are playing is resigned, and they stand last in their stage."):t("They are taken off the list, and told."),t("Only an invitation lets them back.")],r={title:t("Remove {username}?",{username:o}),text:a.join(" "),yes:t("Remove")},m=_(async()=>{await Et(e),await p("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:e.id,username:o,if_status:n})});return v(t("Remove"),()=>S(r,m),{kind:"small quiet",label:t("Remove {username}",{username:o})})}function Ci({id:e,takes_entries:o,access:n},s){let a=u=>s.filter(u).map(({username:h})=>h),r=a(u=>u.has_a_place&&u.left_reason!=="replaced"),m=a(u=>Pn(u)&&!u.has_a_place&&!u.bot_level);if(!m.length)return i`<p class="faint">
      ${o&&n==="open"?t("To substitute a player, first have someone new join. You can then give them the place here."):t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let c={title:t("Substitute a player?"),text:t("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:t("Substitute"),fields:[Fe(t("Who goes"),"username",r),Fe(t("Who takes their place"),"substitute",m)]},d=()=>Se(c,(u,h)=>p("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:e},{reason:u,username:lt(h,"username"),substitute:lt(h,"substitute")}));return i`<div class="actions">${v(t("Substitute a player"),d)}</div>`}var Pt=null,An=()=>Pt=null;function zs({id:e,seeding_ladder_id:o},n){let s=n.map(({username:d})=>d),a=n.filter(({seed:d})=>d).toSorted((d,u)=>(d.seed??0)-(u.seed??0)).map(({username:d})=>d),r=Pt?.filter(d=>s.includes(d))??a,m=d=>{let u=r.indexOf(d)+1,h=()=>Pt=u?r.filter(g=>g!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${u?i`<small>${t("Seed {number}",{number:u})}</small>`:l}`;return v(f,h,{kind:"chip",pressed:u>0})},c=async()=>{await p("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:e},{usernames:r}),An(),oe(t("Saved."))};return i`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${o?t("The rest follow by their places in the ladder, and then by lot."):t("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(m)}</div>
    <div class="actions">
      ${G(t("Save seeds"),c,{kind:"primary",disabled:!Pt})}
      ${v(t("Clear"),()=>Pt=[],{disabled:!r.length})}
    </div>
  `}var Mi=50;async function Vs({id:e,progress:o},n){let s={tournament_id:e},a=async h=>{if(!h)return[];let f=await L("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;f.next;)await f.extend();return f.items},r=o?o.stage-(o.round?0:1):0,[m,c]=await Promise.all([a(r),o?.round_running?p("GET /v1/games",{...s,status:"running",limit:Mi}):{items:[]}]),d=n>0&&n<r?n:r,u=d===r?m:await a(d);return{running:m.find(({finished_at:h})=>!h),games:c.items,finished:u.filter(({finished_at:h})=>h).toReversed(),stage:d,lastStage:r}}var Js=({number:e})=>t("Table {number}",{number:e});function Ks(e,{running:o,games:n},s){if(!o||e.finished_at)return l;let a=o.tables.toSorted((c,d)=>+c.finished-+d.finished),r=ut(e,a),m=c=>{let d=n.find(({id:u})=>u===c.game_id);return Gi(e,c,r(c),d,s)};return i`
    <section class="stack" aria-label=${t("Tables")}>
      <div>
        <h2>${t("Tables")}</h2>
        <p class="faint">
          ${t("Tap a table to make a ruling.")}
          ${a.some(({sealed:c})=>c)?t("The tables share their deals, so you cannot open a game until the round ends."):l}
        </p>
      </div>
      ${x(a,m,"")}
      ${o.byes.length?i`<small>${t("No opponent: {names}.",{names:J(o.byes.map(({username:c})=>c))})}</small>`:l}
    </section>
  `}function Gi(e,o,n,s,a){let{game_id:r,usernames:m,finished:c,sealed:d}=o,u=s?To(s):m,h={competition:e,game_id:r,name:Js(o),seated:m,people:u},f=o.unseated.map(({username:R})=>R),g=!c&&(s?.clocks_paused??Li(r,a)),k=c?t("Finished"):s?xo(s):t("In play"),w=[Qs(o),k,f.length?t("Dealt without {names}",{names:J(f)}):"",Zs(o)],P=[h.name,n].filter(Boolean).join(" · ");return Io({title:P,notes:w,arePaused:g},[c?l:So(h,g),Rn(o)?It(e,r,o.players,""):l,vo(h,f,d),d?l:Oo(r)])}function Li(e,o){let s=o.flatMap(a=>a.type==="ruling_made"&&a.game_id===e?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var Rn=({players:e})=>e.every(({rank:o})=>o!==null),Qs=e=>Rn(e)?e.players.toSorted((o,n)=>(o.rank??0)-(n.rank??0)).map(({rank:o,username:n})=>`${ee(o??0)} ${n}`).join(", "):J(e.usernames),Zs=({correction_reason:e})=>e?t("Corrected: {reason}",{reason:e}):"";function Xs(e,{finished:o,stage:n,lastStage:s}){if(!o.length&&s<2)return l;let a=d=>i`<a
      href="${he(e)}/organise?stage=${d}"
      aria-current=${d===n?"page":l}
      >${je(e,d)}</a
    >`,r=d=>i`
    <div class="row">
      <a class="lines" href="/games/${d.game_id}">
        <b>${Js(d)}</b><small>${Qs(d)}</small
        ><small>${Zs(d)}</small>
      </a>
      ${Rn(d)?It(e,d.game_id,d.players):l}
    </div>
  `,m=Array.from({length:s},(d,u)=>u+1),c=d=>{let u=ce(e,d.stage,d.round);return se(u,ge(u,x(d.tables,r,t("No game was played."))))};return i`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${t("Stages")}>${m.map(a)}</nav>`:l}
      ${o.length?o.map(c):i`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function Fi({params:e,query:o,signal:n,isReload:s}){let a={tournament_id:e.id},r=await p("GET /v1/tournaments/{tournament_id}",a);if(!b())return ae(401);if(!nt(r))return ae(403,t("Only its organiser can do that."));let m=t("Organising {name}",{name:r.name});if(Ds(r,n),!fe(r))return{title:m,view:()=>Di(r)};s||An();let[c,d,u,h,f,g,k,w]=await Promise.all([Z(),C("GET /v1/tournaments/{tournament_id}/members",a),C("GET /v1/tournaments/{tournament_id}/invitations",a),Vt(r),Vs(r,Number(o.get("stage"))),Ne(r),Jt(r.id),r.takes_entries?mt(it(r)):null]),P=c.find(({key:te})=>te===r.title),R=r.finished_at!==null,Y=r.status==="registering",y=()=>go(r,P,u),E=()=>i`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${Kt(k,a)}
  `;return{title:m,view:()=>i`
      ${Ge(r,ea(r))}
      <div class="columns">
        <div class="stack">
          ${Ys(r,d,h,f.running)}
          ${Y?B(t("Bring players in"),y()):l}
          ${Y?w?.():l} ${Ks(r,f,g)}
          ${B(t("Message all"),[io(r),ct(g)])}
          ${Xs(r,f)}
        </div>
        <div class="stack">
          ${Hs(r,d)}
          ${Y&&d.length?ge(t("Seeds"),zs(r,d)):l}
          ${Y||R?l:ge(t("Bring players in"),y())}
          ${Y?l:w?.()}
          ${ge(t("Co-organisers"),po(r))}
          ${ge(t("Post to a chat"),E())}
          ${Me(r)?ge(R?t("Handover"):t("Hand over or cancel"),ta(r)):l}
        </div>
      </div>
    `}}var ea=e=>i`<a class="button" href="${he(e)}/settings"
    >${z("settings")}${t("Settings")}</a
  >`,Di=e=>i`
  <div class="narrow stack">
    ${Ge(e,ea(e))} ${rt()} ${ta(e)}
  </div>
`;function ta(e){let o={title:t("Cancel this tournament?"),text:t("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:t("Cancel the tournament")},n=_(()=>p("DELETE /v1/tournaments/{tournament_id}",{tournament_id:e.id}));return i`<div class="actions">
    ${ho(e)}
    ${e.finished_at?l:v(o.yes,()=>S(o,n))}
  </div>`}var na=100,Wi=250,No="",oa=0;function sa({query:e,isReload:o}){let n=(e.get("search")??"").slice(0,na);return o||(No=n),n}var aa=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${na}
      .value=${Ct(No)}
      @input=${Yi}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:l}</div>
  </div>
`;function Yi({target:e}){No=e.value,clearTimeout(oa),oa=setTimeout(()=>{if(!e.isConnected)return;let o=No.trim(),n=o?`?${new URLSearchParams({search:o})}`:location.pathname;history.replaceState(history.state,"",n),M()},Wi)}async function ji(e){let o=sa(e),n={search:o||void 0},[s,a,r]=await Promise.all([Z(),L("GET /v1/tournaments",n),b()?C("GET /v1/tournaments",{...n,mine:!0}):[]]);xe(e.signal),r.sort((u,h)=>Number(ke(u))-Number(ke(h)));let m=()=>a.items.filter(({id:u})=>!r.some(h=>h.id===u)),c=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${Wt(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${Ro(u,s)}</small>
        <small class="told">${qi(u)}</small>
      </span>
      ${rn(u)?i`<span class="pill bright">${rn(u)}</span>`:l}
    </a>
  `,d=o?t("No tournament has “{search}” in its name.",{search:o}):t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        <a class="button primary" href="/tournaments/new">${z("plus")}${t("New tournament")}</a>
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${aa(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${x(r,c,"")}`:l}
      ${r.length&&m().length?i`<h2>${t("Others")}</h2>`:l}
      ${m().length?x(m(),c,""):l} ${V(a)}
    `}}function qi(e){let{status:o,progress:n,starts_at:s,winners:a,access:r}=e;return o==="cancelled"?t("Called off"):o==="finished"?t("Won by {names}",{names:ue(a)}):n?ce(e,n.stage,n.round||1):s?t("Starts on {time}",{time:W(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var le=2e3,At=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function Bo({stages:e,league:o},n){let[s,a]=[e[n],n===e.length-1];return Ye(e,n)?t("The final is one game, and its winner takes the title."):D(o?zi(s,o):Ui(s,a),!a&&Hi(s),s.format!=="knockout"&&Po(s),s.duplicate&&At)}function Ui({format:e,table_size:o,rounds:n,group_size:s,advance_per_table:a},r){return e==="swiss"?n?$("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",n,{size:o}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:o}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:o}):t("Everyone meets everyone else, at tables of {size}.",{size:o}):r?$("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:o}):$("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:o})}function Hi({format:e,advance:o}){return e==="knockout"?o&&$("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",o):o?$("The best player goes on.","The best {count} go on.",o):t("Everyone goes on.")}var zi=({group_size:e,table_size:o},{promoted:n,seasons:s,break_seconds:a})=>D(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:o}),n&&$("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",n),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:Ke(a)}),s&&$("It ends after {count} season.","It ends after {count} seasons.",s)),Co=({clock:e,round_seconds:o,break_seconds:n,review_pairings:s})=>D(t("Each player has {clock}.",{clock:Xe(e)}),o&&t("A game that is still going after {time} is decided as it stands.",{time:Ke(o)}),s?t("An organiser starts each round."):n?t("Each round starts by itself, after a break of {time}.",{time:Ke(n)}):t("Each round starts by itself, as soon as the last is over."));var Vi=32,Ji=3,ia=(e,o,n)=>e.map((s,a)=>{if(n)return em(s,o);let r=o;if(s.format==="knockout"){let m=a===e.length-1,c=Qi(s,r,m);o=c.pop()??r;let d=c.map(u=>Nn(u,s));return D(...d,!m&&Ki(c))||ra(r)}return o=Math.min(r,s.advance??r),r<2?ra(r):s.format==="swiss"?Zi(s,r):Xi(s,r)}),ra=e=>$("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e),Ki=e=>e.length>1&&$("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",e.length,{places:e[1]});function ma(e,o){let n=Math.min(Math.ceil(e/o),Math.floor(e/2)),s=Math.min(e,n*o);return Array.from({length:n},(a,r)=>Math.ceil((s-r)/n))}var Nn=(e,{table_size:o})=>D($("{players} play at {count} table.","{players} play at {count} tables.",ma(e,o).length,{players:e}),o===2&&e%2&&t("One of them has a bye."));function Qi({table_size:e,advance:o,advance_per_table:n},s,a){let r=[s];for(;s>(o??1);){let m=ma(s,e),c=a&&s<=e;for(let d of m)s-=d-Math.min(n,d-1);if(r.push(s=Math.max(s,o??1)),c||!a&&!o)break}return r}function Zi(e,o){let n=Math.ceil(Math.log(o)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return Nn(o,e);let s=Math.max(Ji,n);return D(Nn(o,e),$("There is {count} round.","There are {count} rounds.",s))}function Xi({group_size:e},o){let n=Math.min(Math.ceil(o/(e??Vi)),Math.floor(o/2));return $("{players} play in {count} group.","{players} play in {count} groups.",n,{players:o})}function em({group_size:e},o){let n=e??o,s=Math.floor(o/n)+ +(o%n>=Math.max(2,n/2));return $("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:o})}var Bn=e=>Array.from({length:e},(o,n)=>e-1-n),ve=(e,o,n={})=>({format:e,table_size:o,points:Bn(o),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...n}),Rt={league:null,clock:{bank_seconds:I,increment_seconds:12*U,max_seconds:I},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:le,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},Mo=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...Rt,stages:[ve("swiss",4,{rounds:3,advance:4}),ve("knockout",4)],clock:{bank_seconds:5*F,increment_seconds:30,max_seconds:5*F},round_seconds:45*F,break_seconds:2*F}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...Rt,stages:[ve("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...Rt,stages:[ve("round_robin",2,{group_size:4,advance:8}),ve("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...Rt,stages:[ve("knockout",4,{advance:16}),ve("knockout",4,{advance:4}),ve("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...Rt,stages:[ve("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:I,seasons:null}}}];var Go=366*I,ca=(e,o)=>Array.from({length:o-e+1},(n,s)=>e+s);function la(e,{index:o,isLast:n,isLeague:s,mostSeats:a,arriving:r}){let{format:m,table_size:c}=e,d=(g,k,w)=>T(g,`stages.${o}.${k}`,{type:"number",value:e[k],optional:!0,...w}),u=ca(2,Math.max(a,c)).map(g=>q(g,$("{count} player","{count} players",g))),h=ca(1,c-1).map(g=>q(g,$("The winner","The best {count}",g))),f=m==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?l:Q(t("Format"),`stages.${o}.format`,Object.entries(Eo),{value:m})}
      ${Q(t("Table size"),`stages.${o}.table_size`,u,{value:c})}
      ${m==="swiss"?d(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):l}
      ${s?d(t("Division size"),"group_size",{min:2,max:20,optional:!1}):l}
      ${m==="round_robin"&&!s?d(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):l}
      ${m==="knockout"&&c>2?Q(t("From each table"),`stages.${o}.advance_per_table`,h,{value:e.advance_per_table}):l}
      ${n?l:d(t("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function da({points:e,duplicate:o},n){let s=(r,m)=>T(t("Points for {place}",{place:ee(m+1)}),`stages.${n}.points.${m}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=D(At,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${se(e.length,e.map(s))}</div>
        ${A(t("Duplicate play"),`stages.${n}.duplicate`,{on:o,hint:a})}
      </div>
    </details>
  `}function ua(e,o,{format:n,table_size:s,points:a}){let r=m=>e.number(`stages.${o}.${m}`);return ve(n,s,{points:n==="knockout"?a:a.map((m,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(le,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${o}.duplicate`)})}function pa(e,o,n){let s=n.text(`stages.${o}.format`),a=n.number(`stages.${o}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:Bn(a)})}function Lo(e){let o=e.flatMap(({points:n},s)=>{let a=(m,c)=>m>n[c-1]||c===n.length-1&&m===n[0],r=n.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(o.length)throw new pe({status:422,faults:Object.fromEntries(o)})}var ha=(e,o)=>i`
  <div class="pair">
    ${T(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(o/2),hint:t("From each division.")})}
    ${T(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${ne(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[I,U,F],min:0,max:Go})}
`,fa=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var qe={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>_e(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":In(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>In(e.margin)}};function ga(e){let{decided_by:o,games:n,seed:s}=e;if(!o||!n)return"";if(o==="seed")return t("tie-break: seed {seed}",{seed:s});let a=qe[o].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[o]}function va({tie_breaks:e,league:o},n,s){if(n.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>qe[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${Po(n)}
      ${n.table_size>2?t("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${n.duplicate?At:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:m})=>i`<li><b>${r}</b><br />${m}</li>`)}
    </ol>
    ${s&&!o?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:l}
  `}var tm=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),we=(e,o)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${o}</div>
  </details>`;function wa(e){if(!e)return"";let o=new Date(e);return new Date(o.getTime()-o.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var Fo=({starts_at:e,check_in_seconds:o})=>[T(t("Start time"),"starts_at",{type:"datetime-local",value:wa(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),ne(t("Check-in before the start"),"check_in_seconds",{value:o||null,units:[F,U,I],min:0,max:7*I,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function Do(e,{starts_at:o}){let n=e.text("starts_at");return{starts_at:n===wa(o)?o:n?new Date(n).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var Nt=({max_players:e,access:o,late_entry:n,allow_bots:s,league:a})=>[T(t("Most players"),"max_players",{type:"number",value:e<le?e:null,min:2,max:le,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),A(t("By invitation only"),"invitation",{on:o==="invitation"}),a?l:A(t("Allow late entries"),"late_entry",{on:n,hint:t("Only into a first stage that is Swiss, before its last round.")}),A(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],Wo=(e,{league:o,late_entry:n})=>({max_players:e.number("max_players")||le,access:e.isOn("invitation")?"invitation":"open",late_entry:o?n:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),Yo=e=>[Ut(e.clock,tm),ne(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[F,U,I],min:F,max:Go,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),ne(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[F,U,I],min:0,max:Go,optional:!0}),A(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),A(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),A(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],pt=e=>({clock:Ht(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function jo(){return(await Promise.all([!0,!1].map(o=>p("GET /v1/ladders",{order:"active",mine:o})))).flatMap(({items:o})=>o)}function qo({tie_breaks:e,seeding_ladder_id:o},n){let s=new Map([q("",t("By lot")),...n.map(({id:r,name:m})=>q(r,m))]);o&&!s.has(o)&&s.set(o,t("The ladder that was chosen"));let a=Object.entries(qe).map(([r,{name:m}])=>q(r,m));return[Q(t("Seeding"),"seeding_ladder_id",[...s],{value:o??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,m)=>Q(t("{place} tie-break",{place:ee(m+1)}),"tie_breaks",[...a,q("",t("None"))],{value:e[m]??""})),i`<ul class="plain">
      ${Object.values(qe).map(({name:r,meaning:m})=>i`<li>
            <small><b>${r}</b><br />${m}</small>
          </li>`)}
    </ul>`]}var Uo=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var om=8,Ue=class{constructor(o,n){this.settings=o,this.shown=structuredClone(o.stages),this.firstGuess=n,this.typed={...o,players:n}}stagesIn=o=>({stages:this.shown.map((n,s)=>ua(o,s,n)),league:this.settings.league&&fa(o)});follow=()=>{let o=document.querySelector("form");this.shown.forEach((a,r)=>pa(a,r,new nn(o))),vt();let n=new nn(o),s=Math.min(le,Math.max(2,Math.floor(n.number("players"))));this.typed={...this.settings,...this.stagesIn(n),...pt(n),players:s},Gt()};#e(o){this.shown=o,vt(),this.follow()}fields(o){let{shown:n,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let u=d+1,h=s.stages.slice(0,d).map(({advance:w})=>w??le),f={index:d,isLast:u===n.length,isLeague:!!a,mostSeats:o,arriving:Math.min(le,...h)},g=()=>this.#e(n.filter(w=>w!==c)),k=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${k}>
          <div class="heading">
            <h3>${k}</h3>
            ${n.length>1?v(t("Remove"),g,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):l}
          </div>
          ${la(c,f)}
          ${a?ha(a,s.stages[0].group_size??0):l}
          ${c.format==="knockout"?l:da(c,d)}
        </div>
      `},m=()=>this.#e([...n,ve("knockout",n[0].table_size)]);return i`
      ${Mt(n,c=>c,r)}
      ${a||n.length===om?l:v(t("Add a stage"),m,{icon:"plus"})}
    `}preview(){let{stages:o,league:n,players:s}=this.typed,a=(r,m)=>i`<li>${Bo(this.typed,m)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${T(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:le,optional:!0})}
        <ol class="stage-list">
          ${ia(o,s,!!n).map(a)}
        </ol>
        <p>${Co(this.typed)}</p>
      </section>
    `}};async function nm(){let e=b()?.guest??!0?sm:await am();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var sm=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${de("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function am(){let[e,o]=await Promise.all([Z(),jo()]),n=new jt(e,null),s=new Ue(Mo[0].settings,Mo[0].players),a=({name:c,hint:d,settings:u,players:h})=>{let f=()=>{s=new Ue(u,h),vt()};return i`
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
    ${Ie()} ${n.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${Mo.map(a)}
    </fieldset>
    ${se(s,s.preview())}
    <div>
      ${we(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(n.title.max_players))}
      ${we(t("Start and sign-up"),[Fo(s.settings),Nt(s.settings)])}
      ${we(t("Clock and rounds"),se(s,Yo(s.settings)))}
      ${we(t("Seeding and tie-breaks"),qo(s.settings,o))}
      ${we(t("Map and rules"),n.optionFields("ladder_presets"))}
    </div>
  `,m=async c=>{let d={...Oe(c),...s.stagesIn(c),...Do(c,s.settings),...Wo(c,s.settings),...pt(c),...Uo(c),title:n.title.key,options:Re(n.title,c)};Lo(d.stages);let{id:u}=await p("POST /v1/tournaments",{},d);await N(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${O(r(),t("Create tournament"),m,{kind:"card"})}
    </div>`}var rm=12;async function im({params:e}){let o=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!Ao(o))return Ve(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[n,s]=await Promise.all([Z(),jo()]),a=n.find(({key:m})=>m===o.title),r=ke(o)||!a?mm(o):cm(o,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${o.id}"><bdi>${o.name}</bdi></a>
        </header>
        ${se(o,r())}
      </div>
    `}}var mm=e=>()=>O($a(e),t("Save settings"),o=>ba(e,Cn(Oe(o),e)),{kind:"card"}),$a=({name:e,description:o})=>Ie({name:e,description:o});function cm(e,o,n){let{league:s,member_count:a}=e,r=e.status!=="registering",m=r&&!s?null:new Ue(e,a>1?a:rm),c=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:l} ${$a(e)}
    ${m?.preview()}
    <div>
      ${m&&we(s?t("Divisions and seasons"):t("Stages"),m.fields(o.max_players))}
      ${r?we(t("Late sign-up"),Nt(e)):we(t("Start and sign-up"),[Fo(e),Nt(e)])}
      ${we(t("Clock and rounds"),Yo(e))}
      ${r?l:we(t("Seeding and tie-breaks"),qo(e,n))}
      ${we(t("Map and rules"),qt(o,e.options))}
    </div>
  `,u=h=>{let f={...Oe(h),...m?.stagesIn(h),...Wo(h,e),...pt(h),...!r&&{...Do(h,e),...Uo(h)}};Lo(f.stages??[]);let g=Cn(Re(o,h),e.options);return ba(e,{...Cn(f,e),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${m?.follow}>
      ${O(d(),t("Save settings"),u,{kind:"card"})}
    </div>`}function Cn(e,o){let n=([s,a])=>JSON.stringify(a)!==JSON.stringify(o[s]);return Object.fromEntries(Object.entries(e).filter(n))}async function ba({id:e},o){if(!Object.keys(o).length)return oe(t("You changed nothing, so nothing was saved."));await p("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},o),oe(t("Saved.")),await N(`/tournaments/${e}`)}function ya(e,o){let{stages:n,league:s,organiser_id:a,organiser_username:r,co_organisers:m,starts_at:c}=e,d=o.find(({key:f})=>f===e.title),h=ue([...a&&r?[{account_id:a,username:r}]:[],...m]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${n.map((f,g)=>i`<li>${Bo(e,g)}</li>`)}
        </ol>
        <p>${Co(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${Ae([...h?[[t("Organised by"),h]]:[],...c?[[t("Start time"),W(c)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...d?Dt(d,e.options):[]])}
    </details>
  `}function _a({id:e,name:o}){let n=`${location.origin}/tournaments/${e}`,s=()=>navigator.share({title:o,url:n}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${tt(t("Link to this tournament"),n)}
    ${"share"in navigator?v(t("Share"),s):l}
  `}var Ho=0,Ce=({progress:e})=>Array.from({length:e?.stage??0},(o,n)=>n+1),ht=(e,o)=>o.find(n=>String(n)===e.get("stage"))??o[o.length-1];function ft(e,o,n,s){let a=c=>c===Ho?t("Overall"):Ws(e,c),r=c=>N(`?${new URLSearchParams({view:o,stage:c})}`),m=n.map(c=>q(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${n.length>1?i`<div class="chooser">${se(o,Q(e.league?t("Season"):t("Stage"),"stage",m,{value:s,onChange:r}))}</div>`:l}
  `}var[ka,Mn]=[50,200],H=ka,Ta=()=>H=ka;function xa(){return H=1/0,M()}function be(e){let o=()=>(H+=Mn,M());return e?v(t("Show more"),o,{kind:"quiet"}):l}async function Ee(e,o,n=()=>!1){let s=[];for(let a;a!==null&&!n(s);){let r=await p(e,{limit:Mn,...o,after:a});s.push(...r.items),a=r.next}return s}var zo=(e,o)=>Ee(e,{...o,limit:Math.min(Mn,H+1)},({length:n})=>n>H),Vo=({id:e},o)=>Ee("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:o});async function Jo({id:e},o,n){let s={tournament_id:e,stage:o,after:`${o}-${n-1}`,limit:1},{items:a,next:r}=await p("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var Bt=e=>[...new Set(e.map(({group:o})=>o))].sort((o,n)=>o-n).map(o=>[o,e.filter(({group:n})=>n===o)]);var Ko=({players:e})=>e.some(X),Gn=e=>!e.sealed||Ko(e),Zo=({tables:e})=>[...e.filter(Ko),...e.filter(o=>!Ko(o))],Qo=({absent:e,rank:o})=>e?t("absent"):o?ee(o):"";function Xo(e,{group:o,hasPoints:n,wentOn:s}){let{number:a,players:r,unseated:m,correction_reason:c}=e,d=t("Table {number}",{number:a}),u=r.every(({rank:f,points:g})=>f===null&&g!==null),h=f=>i`
    <li class=${X(f)?"mine":l}>
      ${Qo(f)?i`<small>${Qo(f)}</small>`:l}
      <span class="sitter">${De(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${z("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:l}
      ${n&&f.points!==null?i`<b>${Sa(f.points)}</b>`:l}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${o?i`<small>${o}</small>`:l}</h3>
        ${lm(e)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(h)}
      </ol>
      ${m.length?i`<small>${t("Dealt again without {names}.",{names:ue(m)})}</small>`:l}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:l}
      ${c?i`<small>${t("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:l}
    </section>
  `}var Sa=e=>$("{points} pt","{points} pts",e,{points:_e(e)});function lm(e){if(!Gn(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let o=e.finished?t("See the game"):Ko(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${o}</a>`}function en({byes:e,bye_points:o,format:n}){if(!e.length)return l;let s=n==="knockout"?l:i`<b>${Sa(o)}</b>`;return i`
    <section class="card seating">
      <h3>${$("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${X(a)?"mine":l}><span class="sitter">${De(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var Ln=e=>Ce(e).filter(o=>We(e,o).format==="knockout");async function Oa(e){let o=Ln(e),n=(await Promise.all(o.map(a=>Vo(e,a)))).flat(),s=(a,r)=>{let m=dm(n[r+1]),c=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?t("Final"):ce(e,a.stage,a.round)}</h2>
        ${Zo(a).slice(0,H).map(d=>Xo(d,{wentOn:m}))}
        ${en(a)}
      </div>
    `};return{file:o.length>1?"rounds.csv":`rounds.csv?stage=${o[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${n.map(s)}
      </div>
      ${be(n.some(({tables:a})=>a.length>H))}
    `}}var dm=e=>new Set([...(e?.byes??[]).map(({account_id:o})=>o),...(e?.tables??[]).flatMap(({players:o,unseated:n})=>[...o.map(({counts_for:s})=>s),...n.map(({account_id:s})=>s)])]);var um=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),pm=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function Ia(e,o){let n=Ce(e).filter(f=>We(e,f).format!=="knockout"),s=ht(o,n),[a,r]=await Promise.all([Ee("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),Vo(e,s)]),m=r.map(hm),c=We(e,s).format==="round_robin",d=Bt(a),u=Bt(d.flatMap(([,f])=>f).slice(0,H)),h=([f,g],k)=>{let[,w]=d[k],P=d.length>1?dt(e,f):"",R=c?w.map(Y=>fm(Y,m)):vm(m,w);return i`${P?i`<h3>${P}</h3>`:l}
    ${wm(P||t("Cross table"),g,R)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${ft(e,"cross-table",n,s)}
      <p class="faint">${c?um:pm}</p>
      ${u.map(h)} ${be(a.length>H)}
    `}}var hm=e=>({round:e,sittings:new Map(e.tables.flatMap(o=>o.players.map(n=>[n.counts_for,{table:o,own:n}])))}),Ea=(e,o)=>Gn(e)?i`<a href="/games/${e.game_id}">${o}</a>`:o,fm=(e,o)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:n=>n===e?i`<span class="faint" aria-hidden="true">×</span>`:o.map(({sittings:s})=>{let[a,r]=[n,e].map(({account_id:m})=>s.get(m));return a&&a.table===r?.table?Ea(a.table,gm(a.own,r.own)):l})});function gm(e,o){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let n=Number(o.absent)-Number(e.absent)||(o.rank??0)-(e.rank??0);return n>0?i`<b>${Lt("won, in one letter","W")}</b>`:n<0?i`<span class="lost">${Lt("lost, in one letter","L")}</span>`:Lt("drew, in one letter","D")}function vm(e,o){let n=new Map(o.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let m=g=>g.some(k=>k.account_id===r),c=a.get(r);if(m(s.byes))return`${t("Bye")} · ${_e(s.bye_points)}`;if(!c)return s.tables.some(({unseated:g})=>m(g))?t("absent"):"–";let{table:d,own:u}=c,h=d.players.filter(g=>g!==u).map(({counts_for:g})=>n.get(g)),f=u.points===null?t("In play"):[Qo(u),_e(u.points)].filter(Boolean).join(" · ");return i`${Ea(d,f)}<small
          >${t("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function wm(e,o,n){let s=a=>i`
    <tr class=${X(a)?"mine":l}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${De(a)}</span>
      </th>
      <td><b>${_e(a.points)}</b></td>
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
  `}var $m={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function Aa(e,o){let{your_game_id:n}=e,[s,...a]=ke(e)?[bm(e,o)]:as(e)?ym(e,o):km(e);return n&&a.unshift(i`<a class="button primary" href="/games/${n}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||l}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:l}
  `}function bm({status:e,winners:o},{line:n}){return e!=="finished"||!n?"":o.some(X)?t("You won. Well played!"):t("You came {place}.",{place:ee(n.position)})}function ym(e,o){let n=()=>p("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=o.queuePlace&&t("You are {place} on the waiting list.",{place:ee(o.queuePlace)});if(rs(e))return[D(s,t("Check in before the start, or it starts without you.")),G(t("Check in"),n,{kind:"primary"}),Pa(e)];if(o.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[D(s||_m(e,o),a),Pa(e)]}function _m({progress:e,league:o,your_game_id:n},{line:s,hasBye:a,isSeated:r}){return e?n?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&o?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function km(e){let{id:o,you:n,access:s,takes_entries:a,league:r,member_count:m,max_players:c}=e,d={tournament_id:o},u=y=>G(y,()=>p("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),h=m>=c;if(n?.status==="invited"){let y=()=>p("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}),E=(h||!a)&&t("If you accept, you go on the waiting list.");return[D(t("You are invited."),E),u(t("Accept")),G(t("Decline"),y)]}let f=n?.left_reason,g=f?$m[f]:"",k=n?.has_a_place&&!r;if(f==="replaced"||n?.status==="removed"&&!Be(e))return[g];if(!a&&!k)return[D(g,t("Sign-up has closed."))];let P=s==="open"||f&&f!=="asked"||Be(e),R=b();if(!R||R.guest)return[P?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${de("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>`];if(!P)return[D(g,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:R.username}))];if(k)return[D(g,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let Y=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[D(g,e.progress&&Y),u(h?t("Join the waiting list"):t("Join"))]}function Pa(e){let{id:o,you:n,your_game_id:s,progress:a,access:r,waiting_count:m}=e,c=_(u=>p("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:o,if_status:n?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")})),d={title:t("Withdraw from this tournament?"),text:D(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),m&&n?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!Be(e)&&t("You will need a new invitation to return.")),fields:s?A(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return v(t("Withdraw"),()=>S(d,c),{kind:"quiet"})}var tn=500,Fn={id:"",stretches:new Map};async function Ra(e){let o=[];for(let r=Math.floor(e.last_feed_seq/tn);r>=0&&o.length<=H;r--)o.push(...await Tm(e,r));let n=o.slice(0,H),s=o.length>n.length,a=r=>{let m=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${Na(e,r)}</span>
          ${m?i`<span class="said quoted" dir="auto" .textContent=${m}></span>`:l}
          <small
            >${W(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:l}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${x(n.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${be(s)}
    `}}async function Tm(e,o){Fn.id!==e.id&&(Fn={id:e.id,stretches:new Map});let{stretches:n}=Fn,s=n.get(o);if(s)return s;let a={tournament_id:e.id,after:String(o*tn),limit:tn},{items:r}=await p("GET /v1/tournaments/{tournament_id}/feed",a),m=r.filter(c=>Na(e,c)).reverse();return r.length===tn&&n.set(o,m),m}function Na(e,o){let n=ue(o.players);switch(o.type){case"announced":case"ruling_made":return ao(o);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:n});case"member_left":return xm(o.data.reason,n);case"settings_changed":return Sm(o.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:ce(e,o.data.stage,o.data.round)});case"round_finished":return t("{round} ended.",{round:ce(e,o.data.stage,o.data.round)});case"stage_finished":return o.data.is_a_season&&t("Season {number} was won by {names}.",{number:o.data.stage,names:n});case"tournament_finished":return $("The winner is {names}.","The winners are {names}.",o.players.length,{names:n});case"tournament_cancelled":return t("The tournament was called off.")}}var xm=(e,o)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:o}),not_checked_in:t("{names} did not check in.",{names:o}),removed:t("{names} was removed.",{names:o}),replaced:t("{names} was replaced.",{names:o})})[e]??t("{names} withdrew.",{names:o});function Sm(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}var Dn={basis:"",part:{}};async function Ba(e){let{you:o,progress:n,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,m=JSON.stringify([o,n,s,r,n?.round_running||a]);return m!==Dn.basis&&(Dn={basis:m,part:await Om(e)}),Dn.part}async function Om(e){let{id:o,you:n,progress:s,your_game_id:a}=e,r={tournament_id:o},m=u=>u.some(X);if(n?.status==="waiting")return{queuePlace:(await Ee("GET /v1/tournaments/{tournament_id}/members",r,m)).filter(({status:h})=>h==="waiting").findIndex(X)+1};if(!s||!n?.has_a_place||a)return{};let[c,d]=await Promise.all([Ee("GET /v1/tournaments/{tournament_id}/standings",r,m),s.round_running?Jo(e,s.stage,s.round):null]);return{line:c.find(X),hasBye:d?.round?.byes.some(X),isSeated:d?.round?.tables.some(({players:u})=>m(u))}}function Ca(e){let{id:o,status:n,progress:s,starts_at:a}=e,[r,m]=Im(e),c=s?s.round_deadline??s.next_round_at:a,d=c&&!ke(e)&&Qe(c)>0;return i`
    <div class="heading wrapping">
      <h2>${n==="finished"?z("trophy"):l} ${r}</h2>
      ${d?i`<span class="pill">${Pe(c)}</span>`:l}
    </div>
    <p>
      ${m}
      ${d?i`<a href="/v1/tournaments/${o}/calendar.ics" download="tournament.ics">${t("Add to calendar")}</a>`:l}
    </p>
  `}function Im(e){let{status:o,progress:n,winners:s,finished_at:a}=e;if(a){let u={date:K(a)};return o==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:ue(s)}),t("It ended on {date}.",u)]}if(!n)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),Em(e)];let{stage:r,round:m,rounds:c,round_deadline:d}=n;return n.round_running?[c?t("Round {round} of {rounds}",{round:m,rounds:c}):ce(e,r,m),d?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:W(d)}):t("The round ends when its last game does.")]:[Pm(e,n),Am(e,n)]}function Em(e){let{starts_at:o,check_in_seconds:n,check_in_open:s,member_count:a,max_players:r,waiting_count:m}=e,c=o&&new Date(Date.parse(o)-1e3*n).toISOString();return D(r<le&&$("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),m&&$("{count} player waits for a place.","{count} players wait for a place.",m),o&&t("It starts on {time}, in your time zone.",{time:W(o)}),!o&&(Be(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),c&&n&&!s&&t("Players must check in, from {time}.",{time:W(c)}))}function Pm(e,{stage:o,round:n,stage_finished:s}){return!n&&!s?t("About to begin"):t("{round} is over",{round:s?je(e,o):ce(e,o,n)})}function Am(e,{next_round_at:o,next_round_paired:n,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:ue(e.winners)});return o?D(r,a?t("The next season starts on {time}.",{time:W(o)}):t("The next round starts on {time}.",{time:W(o)})):!n||!e.review_pairings?D(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):D(r,Be(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var Rm={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function Ma({id:e,progress:o,check_in_open:n}){let s=await zo("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,H),r=m=>{let c=[X(m)&&t("you"),m.bot_level&&t("a house bot"),m.seed&&t("seed {seed}",{seed:m.seed}),m.status==="waiting"&&t("on the waiting list"),m.left_reason&&Rm[m.left_reason]];return i`
      <a class="row" href=${Te(m.username)}>
        <span class="lines"
          ><b><bdi>${m.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${n&&m.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:l}
      </a>
    `};return{file:o?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${x(a,r,t("Nobody has joined yet."))} ${be(s.length>a.length)}
    `}}var Nm=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function Ga(e,o){let n=Ce(e),s=ht(o,n),a=s===e.progress?.stage?e.progress.round:0,r=Number(o.get("round")?.match(/^\d{1,3}$/))||a||1,{round:m,hasNext:c}=await Jo(e,s,r),d=!e.league&&Ye(e.stages,s-1),u=(h,f,g)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${g}
      >${z(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${ft(e,"rounds",n,s)}
      <div class="heading">
        <h2>${d?t("Final"):t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?u(r-1,"chevron-left",t("Previous round")):l}
          ${c?u(r+1,"chevron-right",t("Next round")):l}
        </div>
      </div>
      ${m?Bm(e,m):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function Bm(e,o){let{tables:n,format:s}=o,a=ut(e,n),r=m=>Xo(m,{group:a(m),hasPoints:s!=="knockout"});return i`
    ${n.some(({sealed:m})=>m)?i`<p class="note">${Nm}</p>`:l}
    <div class="seatings">${Zo(o).slice(0,H).map(r)} ${en(o)}</div>
    ${be(n.length>H)}
  `}var La="GET /v1/tournaments/{tournament_id}/standings",Cm={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},Mm={left:t("withdrawn"),removed:t("removed")};async function Da(e,o){let{id:n,league:s,status:a}=e,r=Ce(e),m=!s&&r.length>1?[Ho]:[],c=a==="finished"?[...r,...m]:[...m,...r],d=ht(o,c),u=d===Ho?null:We(e,d),h={tournament_id:n,stage:d||void 0},f=u?.format==="round_robin"&&!s,g=await(f?Ee(La,h):zo(La,h));f&&g.sort((R,Y)=>R.group-Y.group);let k=!!u&&g.some(({group:R})=>R>1),w=g.slice(0,H),P=([R,Y])=>i`
    <h3>${dt(e,R)}</h3>
    ${Fa(e,u,Y,dt(e,R))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${ft(e,"standings",c,d)}
      ${k?Bt(w).map(P):Fa(e,u,w)}
      ${be(g.length>w.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?va(e,u,k):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Fa(e,o,n,s){let a=o&&o.format!=="knockout",r=a?e.tie_breaks.map(c=>qe[c]):[],m=c=>i`
    <tr class=${X(c)?"mine":l}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${De(c)} ${Gm(c,!!o)}
        <small
          >${[Mm[c.status],o&&ga(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${_e(c.points)}</b></td>`:l}
      ${o?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${je(e,c.stage)}</small></td>`}
      ${r.map(({valueOf:d})=>i`<td class="number roomy">${d(c)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          ${a?i`<th class="number">${t("Points")}</th>`:l}
          <th class="number">${o?t("Won"):t("Reached")}</th>
          ${r.map(({name:c})=>i`<th class="number roomy">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${n.map(m)}
      </tbody>
    </table>
  `}function Gm({has_won:e,fate:o},n){return e?i`<span class="pill bright">${t("winner")}</span>`:!o||!n?l:i`<span class="pill ${o==="advanced"||o==="promoted"?"gained":"faint"}"
    >${Cm[o]}</span
  >`}var[Lm,Fm]=[3e3,15e3],Wn=200;function Wa(e,o){if(o.aborted)return;let n=async()=>{if(document.hidden)return;let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!o.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&M()},s=setInterval(n,Dm(e)?Lm:Fm);o.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",n,{signal:o}),ze.whenAnyComes(n,o)}function Dm({clock:e,progress:o,finished_at:n,member_count:s,review_pairings:a}){let r=o&&!o.round_running&&!o.next_round_at&&!(a&&o.next_round_paired);return!n&&s<=Wn&&(e.bank_seconds<=U||r)}function Wm(e){let{progress:o}=e,n=Ln(e).length;return[["standings",t("Standings"),Da,o],["rounds",t("Rounds"),Ga,o],["bracket",t("Bracket"),Oa,n],["cross-table",t("Cross table"),Ia,o&&o.stage>n],["players",t("Players"),Ma,!0],["news",t("News"),Ra,!0]].filter(([,,,a])=>a).map(([a,r,m])=>({key:a,name:r,read:m}))}async function Ym({params:e,query:o,signal:n,isReload:s}){s||Ta();let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=Wm(a),m=r.find(({key:k})=>k===o.get("view"))??r[0],[c,d,u,h]=await Promise.all([Z(),Ba(a),m.read(a,o),ke(a)||a.member_count>Wn?[]:Ne(a)]);Wa(a,n);let f=k=>i`<a href="?view=${k.key}" aria-current=${k===m?"page":l}
      >${k.name}</a
    >`,g=i`<div class="stack aside">
    ${_a(a)} ${ya(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${jm(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${Ca(a)} ${Aa(a,d)} ${ys(h)}
        </section>
        ${a.progress?l:g}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${jn(u.view)} ${qm(a,u)}
        </div>
        ${a.progress?g:l}
      </div>
    `}}function jm(e,o){let{id:n,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${Ro(e,o)}</p>
      </div>
      ${Ao(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${n}/organise"
                >${z("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${n}/settings"
                >${z("settings")}${t("Edit")}</a
              >
            </div>`:l}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:l}
  `}var qm=({id:e},{file:o})=>i`
  <div class="actions">
    ${o?i`<a class="button small" href="/v1/tournaments/${e}/${o}" download=${o.split("?")[0]}>${z("download")}${t("Download as CSV")}</a>`:l}
    ${v(t("Print"),()=>xa().then(()=>print()),{kind:"small"})}
  </div>
`;export{Ka as openAdmin,ar as openGroup,ja as openGroups,fr as openImport,yr as openInvitationLink,Hr as openLadder,Kr as openLadders,ni as openMember,Si as openNewLadder,nm as openNewTournament,wi as openOrganising,Ym as openTournament,Fi as openTournamentOrganising,im as openTournamentSettings,ji as openTournaments};
