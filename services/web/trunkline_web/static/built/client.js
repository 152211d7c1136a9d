// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as N,$a as Ds,A as $,Aa as Ht,Ab as Lr,B as V,Ba as Yt,C as ot,D as lr,Da as an,E as Ps,Ea as $t,F as mr,Fa as K,G as g,Ga as Tr,H as Xt,Ha as Bs,I as Bt,Ia as ee,J as Et,Ja as ge,K as dr,Ka as Ne,L as _,La as ls,M as Gt,Ma as ft,N as ur,Na as F,O as hr,Oa as Le,P as pr,Pa as se,Q as fr,R as Ee,Ra as D,S as gr,Sa as st,T as yr,Ta as Sr,U as nn,Ua as Pt,V as Q,Va as Dt,W as wr,Wa as Or,X as A,Xa as oe,Y as z,Ya as Ys,Z as $r,Za as Re,_ as ct,_a as W,a as dt,aa as vr,ab as js,b as ut,ba as j,bb as G,c as Ms,ca as Wt,cb as Z,d as rr,da as br,e as Oe,ea as Cs,f as l,fa as Ns,g as S,ga as kr,gb as Ar,h,ha as _r,hb as Mr,i as ar,ia as Tt,ib as Ir,j as Ae,ja as cs,jb as ne,k as xt,ka as Pe,kb as Gs,l as Me,la as rn,lb as Be,m as ht,ma as xr,mb as Ft,n as ir,na as q,nb as Ws,o as P,oa as et,ob as Hs,pa as St,pb as Er,q as Is,qa as v,qb as Ye,r as cr,ra as Ce,rb as Pr,s as Ie,sa as at,sb as Cr,t as Rt,ta as tt,tb as nt,u as Es,ua as H,ub as ms,v as it,va as pt,vb as ds,w as fe,wa as Qt,wb as Fs,xa as te,xb as Us,y as o,ya as Ls,yb as qs,z as wt,za as Rs,zb as Nr}from"./chunk.js";var bc=5e3,us=new Map,cn=new AbortController,Vs=()=>`turn.${_()?.id}.`;function Rr(){let e=()=>{for(let t of Ms(Vs()))Zs(t)?.catch(()=>{})};e(),Oe(()=>{cn.abort(),cn=new AbortController,us.clear(),e()})}function Br(e,t){return ut(Vs()+e,{key:dr(),turn:t,at:Date.now()}),Zs(e)}var Yr=e=>dt(ln(e)),Ks=e=>ut(ln(e),null),ln=e=>`lost-turn.${_()?.id}.${e}`;function Zs(e){let t=dt(Vs()+e);if(t)return us.has(t.key)||us.set(t.key,kc(e,t)),us.get(t.key)}async function kc(e,{key:t,turn:s,at:n=0}){let[r,a]=[Vs()+e,ln(e)],i=()=>dt(r)?.key===t&&ut(r,null),c=()=>g("POST /v1/games/{game_id}/turns",{game_id:e},s,t);try{let m=await Bt(c,cn.signal,xc);return i(),Q.refresh(),m}catch(m){if(!(m instanceof ot))throw m;if(i(),n<performance.timeOrigin||Date.now()-n>bc){let d=_c(m);ut(a,d),z(d,`/games/${e}`)}throw m}finally{us.delete(t)}}var _c=({status:e,message:t})=>e===409?o("A turn that you made while offline was not played. The game had moved on when it arrived."):o("A turn that you made while offline was not played. {why}",{why:t}),xc=e=>lr(e)&&e.status!==500;var Dr=()=>"serviceWorker"in navigator&&"PushManager"in window,Js=()=>dt(`push.${_()?.id}`);async function jr(){let e=n=>new ot({status:403,detail:n});if(await Notification.requestPermission()!=="granted")throw e(o("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:s}=await Gr().catch(n=>{throw n instanceof ot?n:e(o("This browser's push service did not answer."))});s||await Wr(t,{active:!0})}async function zs(){Js()&&Notification.permission==="granted"&&await Gr()}async function Gr(){let{vapid_public_key:e}=await Wt(),{pushManager:t}=await navigator.serviceWorker.ready,s=await t.getSubscription();s&&Tc(s)!==e&&await s.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await g("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await Sc(Js(),a);return ut(`push.${_()?.id}`,i.id),i}function Tc({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function Sc(e,t){if(!e||e===t.id)return t;let s=(await N("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!s)return t;let n=!!s.last_error,r=await Wr(t.id,{types:s.types,active:s.active||n});return await g("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var Wr=(e,t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var U=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),O=({from:e,to:t},s=.5)=>({x:e.x+s*(t.x-e.x),y:e.y+s*(t.y-e.y)}),X=(e,t,s)=>Math.max(t,Math.min(s,e));function Hr(e,t){let{from:s,to:n}=t,r=(e.x-s.x)*(n.x-s.x)+(e.y-s.y)*(n.y-s.y);return U(e,O(t,X(r/(U(s,n)**2||1),.2,.8)))}function Ut(e,t){let[s,n]=[void 0,1/0];for(let r of e){let a=t(r);a<n&&([s,n]=[r,a])}return s}function re(e,t){let[s,n]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...s)-t,Math.min(...n)-t];return{x:r,y:a,width:Math.max(...s)+t-r,height:Math.max(...n)+t-a}}var vt=e=>e.map(({from:t,to:s})=>`M${J(t)}L${J(s)}`).join(""),mn=e=>`M${e.map(J).join("L")}`,J=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,Ct=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,qt=({x:e,y:t},s,n)=>({x:e-s/2,y:t-n/2,width:s,height:n}),ae=(e,t)=>t.filter(({x:s,y:n,width:r,height:a})=>e.x<s+r&&s<e.x+e.width&&e.y<n+a&&n<e.y+e.height).length;function hs(e,t){let[s,n]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,d]=[(e.width+c)/2,(e.height+c)/2],[u,p]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+u/2-s)>m+Math.abs(u)/2||Math.abs(a.y+p/2-n)>d+Math.abs(p)/2)continue;Math.abs((s-a.x)*p-(n-a.y)*u)<=m*Math.abs(p)+d*Math.abs(u)&&r++}return r}var ie=(e,t)=>e.map(({from:s,to:n})=>({from:s,to:n,width:t})),ye=e=>({from:e,to:e}),Xs=(e,{x:t,y:s,width:n,height:r})=>t>=e.x&&s>=e.y&&t+n<=e.x+e.width&&s+r<=e.y+e.height,ps=(e,t,s=0)=>({...t,x:X(t.x,e.x+s,e.x+e.width-t.width-s),y:X(t.y,e.y+s,e.y+e.height-t.height-s)});var Oc={transamerica:["usa","europe"],"first-journey":["usa","europe"]},dn=new Map;async function Qs({title:e,key:t}){let s=`${e}-${t}`;if(!Oc[e]?.includes(t)||dn.has(s))return;let n=await Ns(`scenery/${s}.json`);n&&dn.set(s,n)}function Fr({map:e,ground:t}){let s=dn.get(`${e.title}-${e.key}`);return s?S`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${s.land} />
    <path class="land" d=${s.land} />
    <path class="borders" d=${s.borders} />
  </g>`:Ac(t.links)}function Ac(e){let t=e.map(({from:n,to:r})=>U(n,r)).sort((n,r)=>n-r),s=Math.max(.9*t[t.length>>1],60);return S`
    <path class="island-shallows" d=${vt(e)} stroke-width=${s+16} />
    <path class="island" d=${vt(e)} stroke-width=${s} />
  `}var un=()=>dt("theme")??"auto";function Ur(e){ut("theme",e),hn()}function hn(){document.documentElement.dataset.theme=un()}var to=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var qr=3,eo=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:s,width:n,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/n,a/r,qr/2);return{x:t+n/2,y:s+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:s,y:n,scale:r}=this.shot){return{x:(t.x-s)*r+this.width/2,y:(t.y-n)*r+this.height/2}}toBoard(t){let{x:s,y:n,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+s,y:(t.y-this.height/2)/r+n}}moved(t,s,n){let{x:r,y:a}=this.toBoard(t),i=X(n,this.whole.scale,qr);return{x:r-(s.x-this.width/2)/i,y:a-(s.y-this.height/2)/i,scale:i}}framing(t,s){let{x:n,y:r,width:a,height:i}=re(t,70),c=Math.min(s,this.width/a,this.height/i);return{x:n+a/2,y:r+i/2,scale:c}}#e({x:t,y:s,scale:n}){let r=this.whole,a=Math.min(60,400*Math.max(0,n/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/n),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/n);return{x:X(t,r.x-i,r.x+i),y:X(s,r.y-c,r.y+c),scale:n}}};var Vr={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Kr={PageDown:1,n:1,PageUp:-1,p:-1},Zr=(e,t)=>Ut(e,s=>U(O(s),t));function Jr(e,t,s){if(e in Kr)return s.at((s.indexOf(t)+Kr[e])%s.length);if(!(e in Vr))return;let[n,r]=[Vr[e],O(t)];return Ut(s,i=>{let{x:c,y:m}=O(i),d=(c-r.x)*n.x+(m-r.y)*n.y,u=Math.abs((c-r.x)*n.y-(m-r.y)*n.x);return d>1?d+2*u:1/0})??t}var Mc=8;function zr(e,t){let s=new Map,n=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),s.set(a.pointerId,r(a)),n=s.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[s.get(a.pointerId),r(a)];if(!i||!(n||=U(i,c)>Mc))return;let m=[...s].find(([u])=>u!==a.pointerId)?.[1];if(s.set(a.pointerId,c),!m)return t.move(i,c,1);let d=U(m,c)/(U(m,i)||1);t.move(O({from:i,to:m}),O({from:c,to:m}),d)}),e.addEventListener("pointerup",a=>{s.delete(a.pointerId)&&!n&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>s.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var Ic=Array.from({length:16},(e,t)=>{let s=t*Math.PI/8;return{right:Math.sin(s),below:-Math.cos(s),cost:t%4?1.5:0}}),Ec={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},Pc=.3,Cc=1e3,Nc=.3,Xr=document.createElement("canvas").getContext("2d");function Qr({names:e,ground:t,cityRadius:s,keepClear:n,betterClear:r},a,i){let{scale:c}=a.shot,m=I=>pn(I,s,c),d=({x:I,y:k})=>({x:I*c,y:k*c}),[u,p]=[n,r].map(I=>I.map(({from:k,to:B,width:C})=>({from:d(k),to:d(B),width:C*c}))),f=e.map(I=>qt(d(I.at),1.5*m(I),1.5*m(I))),{width:b,height:w}=t.bounds,y=qt(d(a.whole),Math.max(b*c,a.width),Math.max(w*c,a.height)),T=a.toScreen({x:0,y:0}),x={x:-T.x,y:-T.y,width:a.width,height:a.height},E=[],M=[{...i,x:i.x-T.x,y:i.y-T.y}],R=I=>2*ae(I,M)+ae(I,f)+hs(I,u);for(let I of e.toSorted((k,B)=>+B.wanted-+k.wanted)){if(!I.wanted&&c<Nc)continue;let k=X(14*c,I.wanted?11:t.leastNameSize,15),B=I.wanted&&Xs(x,qt(d(I.at),0,0)),C=Lc(I,d(I.at),m(I),k).map(L=>({...L,box:ps(B?x:y,L.box,2)})),rt=Ut(C,({box:L,cost:he})=>he+Cc*R(L)+(I.wanted?12:4)*hs(L,p));!rt||!I.wanted&&R(rt.box)||(E.push({name:I,box:rt.box,size:k}),M.push(rt.box))}return E}var pn=({wanted:e},t,s)=>e?Math.max(1.4*t*s,8):t*s;function Lc({text:e,wanted:t},s,n,r){Xr.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[Xr.measureText(e).width+2*a,r+a];return Ec[t?"wanted":"plain"].flatMap(m=>Ic.map(({right:d,below:u,cost:p})=>{let f=n+1.5+m,b=s.x+d*f+X(1.5*d,-1,1)*i/2,w=s.y+u*f+X(3*u,-1,1)*c/2;return{box:qt({x:b,y:w},i,c),cost:p+Pc*m}}))}var Rc=12;function ea(e,t,s,n){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:y,box:T,size:x})=>{let E={...T,x:T.x+i.x,y:T.y+i.y};return{name:y,size:x,box:E,city:t.toScreen(y.at)}}),d=m.filter(({name:y})=>y.wanted),u=d.filter(({city:y})=>Xs(c,qt(y,0,0))),p=d.filter(y=>!u.includes(y)),f=[n];for(let y of u)f.push(y.box=ps(c,y.box,2));for(let y of p){let T=y.box=ps(c,y.box,Rc),x=Math.sign(a/2-T.y)||1;for(;ae(T,f);)T.y+=x*(T.height+2);f.push(T)}let b=d.map(({box:y})=>y);return[m.filter(({name:y,box:T})=>!y.wanted&&!ae(T,b)).map(y=>S`<g class="name">${sa(y)}</g>`),u.map(y=>S`<g class="name wanted ${y.name.kind}">${Bc(y,pn(y.name,s,t.shot.scale))}${ta(y)}</g>`),p.map(y=>S`<g class="name wanted away ${y.name.kind}">${Yc(y)}${ta(y)}</g>`)]}var sa=({name:e,box:t,size:s})=>S`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${s}>${e.text}</text>`;function ta(e){let{x:t,y:s,width:n,height:r}=e.box;return S`<rect x=${t} y=${s} width=${n} height=${r} rx="4" />${sa(e)}`}var oa=({box:e,city:t})=>({x:X(t.x,e.x,e.x+e.width),y:X(t.y,e.y,e.y+e.height)});function Bc(e,t){let s={from:e.city,to:oa(e)},n=O(s,Math.min(1,t/U(s.from,s.to)));return S`<path class="leader" d=${vt([{...s,from:n}])} />`}function Yc(e){let t=oa(e),s=`translate(${J(t)}) rotate(${Ct(t,e.city)})`;return S`<path d="M-3 -6L10 0L-3 6Z" transform=${s} />`}var De=(e,t,s)=>S`
  <g class="tag ${s}" transform="translate(${J(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${s.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function je(e,{x:t,y:s},n){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${s}px`;return S`<g class="arriving" .style=${r}>${n}</g>`}var so=(e,t)=>S`
  <path class="verdict-mark better" d=${vt(t)} />
  <path class="verdict-mark played" d=${vt(e)} />
`,oo=(e,t)=>[...e.slice(-1).map(s=>({at:O(s),text:o("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(s=>({at:O(s),text:o("Better"),wanted:!0,kind:"better"}))],na=e=>S`
  <g class="beacon" transform="translate(${J(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var fn=40,Ge=1.6,ra=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function aa(e,{links:t,reach:s}){for(let n of[0,.25,.5,.75,1]){e.footroom=n*fn;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*s*r.scale})),i=ra.find(c=>!hs(gn(c,e,1),a));if(i)return i}return ra[0]}function gn({isRight:e,isLow:t},s,n=s.isZoomed?3:1){let[r,a]=[n*fn,fn];return{x:e?s.width-r:0,y:t?s.height-a:0,width:r,height:a}}var ia=({isRight:e,isLow:t},s,n)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${at("plus",o("Zoom in"),()=>n(Ge),{repeats:!0})}
    ${s?[at("minus",o("Zoom out"),()=>n(1/Ge),{repeats:!0}),at("maximize",o("Show the whole board"),()=>n(0))]:h}
  </div>
`;var yn=24,Dc=16,jc=220,ca=["Enter"," "],la={"+":Ge,"=":Ge,"-":1/Ge,0:0},We=e=>l`<game-board class="board" .scene=${e}></game-board>`,Vt=e=>document.querySelector("game-board")?.lookAt(e),wn=class extends HTMLElement{#t=new eo;#e=null;#s=null;#o={key:"",placed:[]};#n=0;#r=null;#i="";#a=!0;#d=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#c()});constructor(){super(),zr(this,{move:(t,s,n)=>{cancelAnimationFrame(this.#n),this.#t.shot=this.#t.moved(t,s,this.#t.shot.scale*n),this.#c()},tap:(t,s)=>this.#h(t,s)})}#l=()=>{this.#o.key="",this.#c()};connectedCallback(){this.#d.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#d.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#n),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t,this.#i=JSON.stringify([t.names,t.keepClear,t.betterClear]),this.#c()}lookAt(t){let s=this.#t,n=({x:r,y:a})=>Math.min(r,a,s.width-r,s.height-a)>yn;!s.isZoomed||t.every(r=>n(s.toScreen(r)))||this.#y(s.framing(t,s.shot.scale))}#u(){let[{focus:t=[],ground:s},n]=[this.#e,this.#t],r=t.length?n.framing(t,.75*s.fingerScale):n.whole;n.shot=r.scale>1.25*n.whole.scale?r:n.whole,this.#a=n.width===1}#c(){let[t,s]=[this.#e,this.#t],n=this.#r??=aa(s,t.ground);this.#a&&this.#u();let{scale:r}=s.shot,[a,i]=[s.toScreen({x:0,y:0}),gn(n,s)],c=[a.x,a.y].map(b=>Math.round(b/Dc)),m=[r,c,s.width,s.height,this.#i].join();m!==this.#o.key&&(this.#o={key:m,placed:Qr(t,s,i)});let d=this.#m(),u=`translate(${J(a)}) scale(${r})`,p=d?o("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=l`
      ${ia(n,s.isZoomed,b=>this.#w(b))}
      <svg
        class="view"
        tabindex="0"
        role=${d?"listbox":"img"}
        aria-label="${t.description} ${p}"
        aria-multiselectable=${d?"true":h}
        aria-activedescendant=${d?`target-${d.id}`:h}
        @keydown=${b=>this.#f(b)}
      >
        <g transform=${u} aria-hidden="true">
          ${Ae([t.ground],()=>Fr(t))} ${Ae([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${ea(this.#o.placed,s,t.cityRadius,i)}
        </g>
        <g transform=${u} role="none">
          ${Ae([t],()=>this.#p())}
          <g aria-hidden="true">${t.beacon?na(t.beacon):null}</g>
          ${d?S`<path class="cursor" aria-hidden="true" d=${vt([d])} />`:null}
        </g>
      </svg>
    `;ar(f,this)}#p(){return ht(this.#e.targets,({id:t})=>t,t=>S`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${O(t).x} cy=${O(t).y} r="9"
        @click=${({detail:s})=>s||this.#g(t)}
      />`)}#m(){let{targets:t,names:s}=this.#e,n=s.find(({wanted:r})=>r)?.at??this.#t.shot;return Zr(t,this.#s??n)}#h(t,s){let[n,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[n.toBoard(t),n.shot],d=Math.max(yn/m,16),u=Ut(r,p=>{let f=Hr(c,p);return f<d?f:1/0});this.#g(u,u?void 0:this.#$(t)),s&&u&&!i&&m<.75*a.fingerScale&&this.#y(n.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&ca.includes(t.key))return;let s=this.#m(),n=s&&Jr(t.key,s,this.#e.targets);if(n)this.#s=O(n),this.#c(),this.lookAt([this.#s]);else if(s&&ca.includes(t.key))this.#g(s);else if(t.key in la)this.#w(la[t.key]);else return;t.preventDefault()}#$(t){let s=this.#t.toScreen({x:0,y:0}),n=qt({x:t.x-s.x,y:t.y-s.y},1,1),r=({name:a,box:i})=>ae(n,[i])||U(t,this.#t.toScreen(a.at))<yn;return this.#o.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,s){t&&(this.#s=O(t)),this.#e.choose?.(t?.id??null,s),P()}#w(t){let s=this.#t,n={x:s.width/2,y:s.height/2},r=this.#s&&!s.isZoomed?s.toScreen(this.#s):n;this.#y(s.moved(r,n,s.shot.scale*t))}#y(t){let[s,n]=[this.#t.shot,performance.now()],r=()=>{let a=to()?1:(performance.now()-n)/jc,i=1-(1-Math.min(1,a))**2,c=s.scale+i*(t.scale-s.scale);this.#t.shot={...O({from:s,to:t},i),scale:c},this.#c(),i<1&&(this.#n=requestAnimationFrame(r))};cancelAnimationFrame(this.#n),r()}};customElements.define("game-board",wn);var $n=(e,t)=>l`<div class="shelf">
    ${e.map(s=>Gc(s,!t.some(n=>n.title===s.key)))}
  </div>`;function Gc(e,t){let{key:s,name:n,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${s}"
    >${o("Learn to play")}</a
  >`,i=v(o("Play a bot"),()=>fs(e),{kind:t?"":"primary",label:o("Play a bot at {title}",{title:Qt(e)})});return l`
    <section class="card title-card" aria-label=${n}>
      ${Yt(s,"banner")}
      <h2>${n}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${i}
        <a class="button quiet" href="/new?title=${s}">${o("Play friends")}</a>
        <a class="button quiet" href="/rules/${s}">${o("Rules")}</a>
      </div>
    </section>
  `}async function fs({key:e},t="normal"){await Gt();let n=await g("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await q(`/games/${n.id}`)}var He=(e,t,s,n,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${A("arrow-left")}</a>
    <h1>${s} <small>${n}</small></h1>
    ${r}
  </header>
`;var vn="guest-",ce=e=>"ABCDEF"[e],bt=e=>l`<span class="badge seat-${e}">${ce(e)}</span>`;function Y(e,t,{hasBadge:s=!1}={}){let{username:n,bot_level:r}=e.seats[t];if(t===e.you)return o("You");if(n)return n;if(!r)return o("Open seat");let a=e.seats.filter(c=>!c.username&&c.bot_level===r),i=Fe(r);return a.length>1&&!s?o("{bot} {letter}",{bot:i,letter:ce(t)}):i}var Fe=e=>({easy:o("Easy bot"),normal:o("Normal bot"),expert:o("Expert bot")})[e]??o("Bot"),Ot=({status:e})=>({resigned:o("resigned"),forfeited:o("forfeited")})[e],gs=e=>e.startsWith(vn)?l`<small>${vn}</small>${e.slice(vn.length)}`:e,jt=(e,t)=>K(t.map(s=>Y(e,s))),kt=(e,t)=>l`<span class="seat-label"
    >${bt(t)}<bdi>${gs(Y(e,t,{hasBadge:!0}))}</bdi></span
  >`,we=({status:e,seats:t})=>e==="open"&&t.some(s=>s.status==="invited"&&s.account_id===_()?.id),Ue=({away_until:e})=>e&&Ne(e)>0?e:null;function no({seats:e}){let t=e.flatMap(({username:n,account_id:r})=>n&&r!==_()?.id?n:[]),s=e.flatMap(({username:n,bot_level:r})=>!n&&r?r:[]);return K([...t,...s.length>1?[$("{count} bot","{count} bots",s.length)]:s.map(Fe)])}var qe=(e,t,s,n)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${o("Players")}>
    ${e.seats.map(r=>{let a=s.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${bt(r.seat)}
          <span class="who">
            <bdi>${gs(Y(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${o("to play")}</span>`:h}
            ${Wc(r)}
          </span>
          <span class="figures">${n.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function Wc(e){return Ot(e)?l`${A("flag")}<span class="unseen">${Ot(e)}</span>`:Ue(e)?l`${A("tree-palm")}<span class="unseen">${o("on vacation")}</span>`:h}var Hc={last_train:o("A player placed their last train."),max_rounds:o("That was the last round."),out_of_points:o("A player ran out of points."),sixth_ticket:o("A player completed six tickets."),stalemate:o("No more routes were being claimed.")},Fc={agreed:o("The players agreed to cancel it."),annulled:o("An admin annulled it."),called_off:o("It was called off."),declined:o("An invitation was declined."),expired:o("Its seats were not taken in time."),ladder_deleted:o("Its ladder was removed."),unplayed:o("It was ended before anyone still in it had moved.")};function Ve(e){let{result:t,you:s}=e;if(e.annulled)return o("Annulled");if(!t)return o("Cancelled");let n=t.ranks.flatMap((r,a)=>r===1?a:[]);return n.length===t.ranks.length?o("A draw"):s!==null&&n.includes(s)?n.length>1?o("A shared win"):o("You won"):$("{names} won","{names} won",n.length,{names:jt(e,n)})}function ma(e,t){return t==="players_left"?Uc(e):t!=="adjudicated"?Hc[t]:e.ladder_id?o("The season's close or an admin ended the game early, so the scores stood as they were."):o("An admin ended the game early, so the scores stood as they were.")}function da({annulled:e,annulled_reason:t,cancel_reason:s,ladder_id:n,seats:r}){if(t!==null)return o("Its result was struck out: {reason}",{reason:t});let a=Fc[s??""]??"";return n&&r.some(Ot)&&!e&&s!=="ladder_deleted"?`${a} ${o("Whoever had left it still takes a loss.")}`:a}function Uc(e){return e.seats.filter(Ot).map(({seat:s,status:n})=>{let r=Y(e,s);return n==="resigned"?s===e.you?o("You resigned."):o("{name} resigned.",{name:r}):s===e.you?o("You forfeited on time."):o("{name} forfeited on time.",{name:r})}).join(" ")}function ro(e,t,s,n){let r=[],a;for(let i of t){let{seq:c,seat:m,version:d}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let u=Vc(i,e),p=u?ua(Y(e,m??0),u):Kc(i,e)??s.milestone(n,i,e);p?r.push({seq:c,seat:u?m:null,text:p,events:[i]}):a?.seat===m&&a.events[0].version===d?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=s.deeds(n,i.events);c.length&&(i.text=ua(qc(e,i.events[0]),K(c)))}return r.filter(({text:i})=>i)}var bn=e=>e.by==="player"&&!e.planned,ua=(e,t)=>wt("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function qc(e,{seat:t,by:s,planned:n}){let r=Y(e,t??0);if(n)return o("Your plan");let{username:a,status:i}=e.seats[t??0];return s==="timeout"||s==="bot"&&a&&i!=="playing"?t===e.you?o("A bot, playing for you,"):o("A bot, playing for {name},",{name:r}):r}function Vc(e,{time_outs_to_forfeit:t}){switch(e.type){case"timed_out":return o("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:t});case"resigned":return o("resigned");case"forfeited":return o("forfeited on time");case"cancel_offered":return o("offered to cancel the game");case"cancel_withdrawn":return o("withdrew the offer to cancel");case"cancel_declined":return o("declined to cancel the game");case"take_back_asked":return o("asked to take a turn back");case"take_back_agreed":return o("agreed to the take-back");case"take_back_withdrawn":return o("withdrew the take-back");case"take_back_declined":return o("declined the take-back");case"turns_taken_back":return o("took a turn back");default:return}}function Kc(e,t){switch(e.type){case"game_started":return o("The game began.");case"game_restored":return o("The server was restored from a backup.");case"cancel_lapsed":return o("The offer to cancel lapsed.");case"take_back_lapsed":return o("The take-back lapsed.");case"game_annulled":return o("The result was annulled.");case"game_finished":return o("The game is over. {outcome}.",{outcome:Ve(t)});case"game_cancelled":return o("The game was cancelled.");default:return}}var Zc=900,Jc=38,zc=3e3,Ke=class{#t=new Map;#e={key:"",story:[]};constructor(t,s,n){this.shown=t,this.client=s,this.map=n}get story(){let{game:t,events:s}=this.shown,n=`${s.length} ${t.last_event_seq}`;if(n!==this.#e.key){let r=s.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:n,story:ro(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:s}=this.shown,n=this.story.filter(({isUndone:c})=>!c);if(!t)return n.slice(Math.max(0,n.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&bn(c.events[0]),a=s.findLast(c=>c.seq===t.last_turn_seq&&bn(c)),i=Math.max(a?.seq??0,n.findLast(r)?.seq??0);return n.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#s(t),t.flatMap(({seq:s,events:n})=>n.map(r=>({event:r,delay:this.#t.get(s)?.delay??0})))}view(t){let{lines:s}=this;this.#s(s);let n=s.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=n.at(-1)??this.story.findLast(a=>!a.isUndone&&!s.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${o("The latest move:")}</span>
        ${r?xt(r.seq,l`<span class="line ${r.text.length>Jc?"long":""}">
                  ${r.seat===null?h:bt(r.seat)}<span>${r.text}</span>
                </span>`):h}
        ${t&&n.length>1?l`<small>${$("+{count} more","+{count} more",n.length-1)}</small>`:h}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${s.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#s(t){let s=t.filter(({seq:i})=>!this.#t.has(i)),n=to()?0:Math.min(Zc,zc/t.length),r=performance.now(),a=Math.max(r-n,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of s)a+=n,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(P,a-r+1)}};var ao={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},Xc="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",Qc="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",tl="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",ha={red:e=>$("{count} red","{count} red",e),yellow:e=>$("{count} yellow","{count} yellow",e),green:e=>$("{count} green","{count} green",e),blue:e=>$("{count} blue","{count} blue",e),black:e=>$("{count} black","{count} black",e),white:e=>$("{count} white","{count} white",e),grey:e=>$("{count} of any colour","{count} of any one colour",e),locomotive:e=>$("{count} locomotive","{count} locomotives",e)},io={red:o("red route"),yellow:o("yellow route"),green:o("green route"),blue:o("blue route"),black:o("black route"),white:o("white route"),grey:o("grey route")},At=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,pa=e=>Object.keys(ha).filter(t=>e[t]),Nt=e=>K(pa(e).map(t=>ha[t](e[t]))),co=e=>Object.fromEntries(e.map(t=>[t,e.filter(s=>s===t).length])),kn=(e,t={})=>ht(pa(e),s=>`${s} ${e[s]}`,s=>l`
      <span
        class="train-card hue-${s} ${e[s]>1?"pile":""} ${t[s]?"drawn":""}"
      >
        <b>${e[s]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${s==="locomotive"?Qc:Xc} />
          <path class="wheels" d=${tl} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${ao[s]} />
        </svg>
        ${t[s]?l`<small>+${t[s]}</small>`:h}
      </span>
    `);function lo(e,t){let s=Nt(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${s?o("Cards: {cards}",{cards:s}):o("No cards")}
    >
      ${s?kn(e,t):l`<small>${o("No cards")}</small>`}
    </div>
  `}var mo=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${ao[e]??""} /></svg>`)}
  </span>
`;var el=330,sl=.66;function uo(e,t,s){let n=new WeakMap;return r=>{let{box:a,layouts:i}=n.get(r)??{box:re(t(r),0),layouts:new Map};n.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-el)/innerWidth,e.upright]:[innerHeight/(sl*innerWidth),e.wide],d=Math.round(10*X(c*a.width/a.height||1,1,m))/10;return i.has(d)||i.set(d,s(r,d)),i.get(d)}}var Ze=13,Kt=14,fa=Kt/2+.75,ol=150,nl=52,_n=class{constructor(t,s){let n=ol/rl(t),r={x:n,y:n*s};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=ys(this.cities),this.ticketById=ys(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=ys(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map(w=>this.cityById[w]),d={from:m[0].at,to:m[1].at},[u,p]=m.map(w=>this.#t(c,w,a)),f=Math.max(0,1-u-p-nl*c.length/U(d.from,d.to)),b={from:O(d,u+f/2),to:O(d,1-p-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map((w,y)=>{let{from:T,to:x}=al(b,c.twin?2*y-1:0);return{...w,name:this.nameOf(w),from:T,to:x,course:[d.from,T,x,d.to]}})}),this.trackById=ys(this.tracks),this.ground={bounds:re(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[s,n]=t.map(r=>this.cityById[r].name);return o("{one} – {other}",{one:s,other:n})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,s,n){let r=({between:i})=>this.cityById[i[0]===s.id?i[1]:i[0]].at,a=n.filter(i=>i!==t&&i.between.includes(s.id)).map(i=>{let c=Ct(s.at,r(i))-Ct(s.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return fa*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*Ze,...a)/U(s.at,r(t)))}},Lt=uo({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new _n(e,t)),ys=e=>Object.fromEntries(e.map(t=>[t.id,t]));function rl({cities:e,routes:t}){let s=ys(e),n=t.map(({between:r})=>U(s[r[0]],s[r[1]]));return n.sort((r,a)=>r-a)[n.length>>1]}function al({from:e,to:t},s){let n=s*fa/U(e,t),[r,a]=[n*(e.y-t.y),n*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var xn=o("Press Claim."),ga={map:"usa",welcome:o("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[o("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),o("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[o("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[o("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),xn],[o("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),o("Your trains to New York count for this ticket too. Press Claim.")],[o("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[o("Use your white card to reach Montreal."),xn],[o("And your red card reaches New Orleans."),xn],[o("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[o("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[o("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[o("A grey route takes any colour, as long as the cards match. Claim it to win!"),o("Pay with your two green cards. Press Claim.")]],farewell:o("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var il=60;function Mt(e,t,s=""){let{game:n,guidance:r}=e,a=e.isMyTurn?e.mySeat:n.seats[n.waiting_on[0]],i=e.hintAwaitedAt===n.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?o("Sending your turn…"):t}</strong>
        <span>${r??(i?o("The coach is thinking…"):s)}</span>
      </p>
      ${a?.deadline?ll(a.deadline,cl(n,a)):h}
    </div>
  `}var cl=(e,{seat:t,time_outs:s})=>t===e.you&&s>0&&s+1===e.time_outs_to_forfeit,ll=(e,t)=>l`
  <span class="deadline ${t||Ne(e)<il?"urgent":""}">
    ${A("clock")}${t?o("{time}, or you forfeit",{time:ls(e)}):ls(e)}
  </span>
`;function Je(e){let{game:t}=e;if(t.status!=="running")return h;if(!t.waiting_on.length)return Mt(e,o("Scoring…"));let n=t.waiting_on.length===1&&t.waiting_on[0]===t.you?o("A bot is playing your turn"):o("Waiting for {names}",{names:jt(t,t.waiting_on.filter(r=>r!==t.you))});return Mt(e,n,ml(e))}function ml({game:e,mySeat:t,isPlaying:s,plannedSteps:{length:n}}){let r=Ue(e.seats[e.waiting_on[0]]);return r?o("On vacation until {date}.",{date:F(r)}):t?s?n?$("Your plan has {count} step left.","Your plan has {count} steps left.",n):"":o("You have left this game, and a bot has your seat."):o("You are watching.")}var le=(e,t,s,n="primary")=>xt(t,v(t,()=>e.sendTurn(s),{kind:n,disabled:e.isBusy||!s.length})),lt=(e,t,s,n)=>xt(t,v(l`<span>${t}</span>`,s,{kind:"quiet tool",icon:e,...n})),Tn=e=>Q.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function ws({game:e,guidance:t}){let[s]=Tn(e);return!s||t!==null?h:l`<a class="button primary" href="/games/${s.id}">
    ${o("Next game")} ${A("arrow-right")}
  </a>`}var ze=async(e,t)=>e.accept(await t),ya=e=>e.isPlaying?[ul(e),dl(e)]:h,ho=(e,t,s)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${s}
  </section>
`,$e=(e,t,s)=>v(t,s,{kind:"small",disabled:e.isBusy});function dl(e){let{game:t,where:s}=e;if(!t.take_back)return h;let{seat:n,agreed:r}=t.take_back,a=()=>ze(e,g("DELETE /v1/games/{game_id}/take-back",s)),i={only_to_agree:!0,version:t.version,seat:n},c=()=>ze(e,g("POST /v1/games/{game_id}/take-back",s,i)),m=Y(t,n);return n===t.you?ho(o("Take-back"),o("You have asked to take your turn back."),$e(e,o("Withdraw"),a)):r.includes(t.you??-1)?ho(o("Take-back"),o("You have agreed that {name} may take a turn back.",{name:m}),$e(e,o("Decline"),a)):ho(o("Take-back"),o("{name} asks to take a turn back.",{name:m}),[$e(e,o("Agree"),c),$e(e,o("Decline"),a)])}function me(e){let{game:t,where:s}=e;if(!t.can_take_back||t.take_back)return h;let n=()=>ze(e,g("POST /v1/games/{game_id}/take-back",s,{version:t.version,seat:e.mySeat?.seat}));return lt("rotate-ccw",o("Take back"),n,{disabled:e.isBusy})}function ul(e){let{game:t,where:s}=e,n=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!n.length)return h;let r=()=>ze(e,g("DELETE /v1/games/{game_id}/cancel",s)),a=()=>ze(e,g("POST /v1/games/{game_id}/cancel/decline",s));return ho(o("Offer to cancel"),e.mySeat?.wants_to_cancel?o("You have offered to cancel this game."):$("{names} offered to cancel this game.","{names} offered to cancel this game.",n.length,{names:jt(t,n)}),e.mySeat?.wants_to_cancel?$e(e,o("Withdraw"),r):[$e(e,o("Agree"),()=>$a(e,!0)),$e(e,o("Decline"),a)])}function wa(e,t){let{ladder_id:s,seats:n}=e.game;return s&&n.some(({bot_level:a,status:i})=>a&&i==="playing")||n.some(a=>a.wants_to_cancel)?h:v(e.hasCompany?o("Offer to cancel"):o("Cancel this game"),()=>$a(e,!1,t))}function $a(e,t,s=()=>{}){let n=e.game.ladder_id?o("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):o("Once every player agrees, the game ends with no result. Bots agree at once.");W({title:o("Cancel this game?"),text:n,yes:o("Cancel the game")},async()=>{await ze(e,g("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),s()})}var Xe=class{constructor(t,s){this.shown=t,this.dealNow=s,t.signal.addEventListener("abort",()=>Pe(this.#o)),this.isOpen&&cs(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:s,guidance:n}=this.shown;if(!s||n!==null||this.dealNow()===null)return h;let r=this.#t?o("Resume plan"):t.status==="active"?o("Change plan"):o("Plan");return lt("route",r,this.#e)}controls(t,s,n,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!n.length&&this.shown.plan.status!=="none",c=r&&n.length>0&&this.shown.isMyTurn&&!a,m=async()=>{await this.shown.setPlan(n),this.#n()};return[Mt(this.shown,t,c?o("Saving it plays this turn at once, and the rest as your turns come."):s),[lt("arrow-left",o("Back"),this.#o),lt("undo-2",o("Undo"),()=>this.steps=n.slice(0,-1),{disabled:!n.length,repeats:!0}),lt("x",o("Discard"),this.#n),v(i?o("Delete plan"):o("Save plan"),m,{kind:"primary push",disabled:!r||!n.length&&!i})]]}stoppedNote(t){let{plan:s,isMyTurn:n}=this.shown;if(s.status!=="stopped"||s.rule==="round_over"||!n||this.isOpen)return h;let r=s.steps[s.index??-1],a=r&&t(r,s.rule??"")||mr(s);return l`<div class="note compact">
      <span>${o("Your plan has stopped. {why}",{why:a})}</span>
      ${v(o("Mend it"),this.#e,{kind:"small"})}
      ${v(o("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#s,cs(this.#o)};get#s(){let{steps:t,rule:s}=this.shown.plan;return s==="round_over"?[]:t}#o=()=>{let t=this.#t,s=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#s);this.#r(s?{...t,isOpen:!1}:void 0)};#n=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),Pe(this.#o),P()}};var hl=3,pl={west:wt("west, in one letter","W"),east:wt("east, in one letter","E")};function va(e,t){let s=Math.max(1,U(e.from,e.to)/e.length-hl);return Array.from({length:e.length},(n,r)=>{let a=O(e,(r+.5)/e.length);return S`<g transform="translate(${J(a)})">${t(s,Ct(e.from,e.to))}</g>`})}var ve=(e,t)=>S`<path class=${e} d=${t.map(({course:s})=>mn(s)).join("")} />`;function ba(e,t,s){let n=s?Kt+1:Kt-4;return S`<g class="route hue-${t} ${s?"wanted":""}">${va(e,(a,i)=>S`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-n/2} width=${a} height=${n} />
    <path d=${ao[t]??""} transform="scale(${n/14})" />
  `)}</g>`}function ka(e,t,s){let n=s?Kt+3:Kt-1,r=(a,i)=>S`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-n/2} width=${a} height=${n} />
    <text>${ce(t)}</text>
  `;return S`<g class="trains seat-${t} ${s?"mine":""}">${ve("line",[e])}${va(e,r)}</g>`}var _a=({at:e,coast:t},{isWanted:s,numbers:n,showsCoast:r})=>S`
  <g class="station ${s?"wanted":""} ${r&&t?"coast":""}" transform="translate(${J(e)})">
    <g>
      <circle r=${s?Ze+4:Ze-(r&&t?0:3)} />
      <text class=${n.length>1?"crowded":""}>${n||(r&&t?pl[t]:"")}</text>
    </g>
  </g>
`;function xa(e,t){let s=t,n=e.flatMap(({between:a,course:i})=>{let c=a[0]===s;return s=a[c?1:0],c?i:i.toReversed()}),r=mn(n);return S`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function Ta(e,t){let s=Sa(e,t);return n=>s.get(n)?.cost??1/0}function po(e,t,s){let n=Sa(t,s);if(!n.has(e))return null;let r=[];for(let a=n.get(e);a?.step;a=n.get(a.from))r.push(a.step);return r}function Sa(e,t){let s=new Map,n=[[{place:e,from:e}]];for(let[r,a=[]]of n.entries())for(let{place:i,from:c,step:m}of a)if(!s.has(i)){s.set(i,{cost:r,from:c,step:m});for(let d of t(i)){let u=d.between[d.between[0]===i?1:0];(n[r+d.cost]??=[]).push({place:u,from:i,step:d})}}return s}var be=(e,t)=>e.legal_actions.filter(s=>s.type==="claim_route").filter(({route:s})=>t?.includes(s)??!0).sort((s,n)=>(s.cards.locomotive??0)-(n.cards.locomotive??0)),It=({claims:e},t)=>e.find(({route:s})=>s===t)?.seat,$s=(e,t,{id:s,twin:n,length:r})=>It(e,s)===void 0&&It(e,n)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Sn({locomotive:e=0,...t},s){return e+(s==="grey"?Math.max(0,...Object.values(t)):t[s]??0)}function Qe(e,t,s){let[n,{you:r}]=[It(t,s.id),e];if(n===r)return o("It is yours.");if(n!==void 0)return o("Claimed by {name}.",{name:Y(e,n)});if(It(t,s.twin)===r)return o("You have the route beside it, and may not have both.");if(r!==null&&!$s(t,r,s))return $("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=At(e,s),i=Nt({[a]:s.length});if(be(e,[s.id]).length)return o("It takes {cards}. You can claim it.",{cards:i});let c=s.length-Sn(t.my_hand,a);return r!==null&&c>0?$("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):o("It takes {cards}.",{cards:i})}var ke="coast to coast",gl=20,On=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function Oa({cities:e},t,{coast_bonus:s}){let{you:n,options:r}=t,a=["west","east"].every(c=>e.some(({coast:m})=>m===c));return n===null||!On(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?s.includes(!0):s[n])}function ts(e,t,s,{seat:n,hand:r},a){let i=({id:d})=>It(s,d)===n,c=e.tracks.flatMap(d=>{let{between:u,length:p}=d;if(i(d))return{between:u,cost:0,track:d};let f=At(t,d),b=2*Math.max(0,p-Sn(r,f))+(f==="grey"?1:2);return $s(s,n,d)?{between:u,cost:gl*p+b,track:d}:[]}),m=e.cities.flatMap(({id:d,coast:u})=>u?{between:[d,` ${u}`],cost:0}:[]);return a.map(d=>{let u=d===ke,p=u?[...c,...m]:c,[f,b]=u?[" west"," east"]:e.ticketById[d].between,w=po(f,b,M=>p.filter(({between:R})=>R.includes(M))),y=(w??[]).flatMap(M=>M.track??[]),T=y.filter(M=>!i(M)),x=T.reduce((M,{length:R})=>M+R,0),E=u?[w?.at(0),w?.at(-1)].flatMap(M=>M?.between[0]??[]):[f,b];return{id:d,name:u?o("Coast to coast"):e.ticketName(d),ends:E.map(M=>e.cityById[M]),way:y,needed:T,trains:w&&x<=s.trains_left[n??0]?x:1/0}})}var fo=e=>e.toSorted((t,s)=>t.trains-s.trains||0);var An={mine:2600,coast:3800,theirs:1800},yl=14,go=class{#t=[];#e=0;constructor(t,s){this.shown=t,this.map=s,this.#e=t.game.last_event_seq}get#s(){let{events:t,game:s}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=s.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,ke);let[n]=this.#t;if(!n)return;let r=s.state,[a]=ts(Lt(this.map),s,r,{seat:n.seat,hand:{}},[n.id]);return{key:n,goal:a,isMine:n.seat===s.you,name:Y(s,n.seat)}}line(){let t=this.#s;return t?.goal.way.length?xt(t.key,xa(t.goal.way,t.goal.ends[0].id)):h}view(){let t=this.#s;return l`<div class="celebration" role="status">
      ${t?xt(t.key,wl(t)):h}
    </div>`}#o(t,s){t!==null&&this.#t.push({seat:t,id:s})===1&&this.#n()}#n(){let[{seat:t,id:s}]=this.#t,n=s===ke?An.coast:An.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#n(),P()},t===this.shown.game.you?n:An.theirs)}};function wl({goal:e,isMine:t,name:s}){let n=e.id===ke,[r,a]=e.ends.map(m=>m.name),i=n?o("Coast to coast!"):o("Ticket complete!"),c=n?o("{name} joined the coasts",{name:s}):o("{name} completed a ticket",{name:s});return l`
    <div class="party ${t?"mine":""} ${n?"coast":""}">
      ${Array.from({length:t?yl:0},()=>l`<i></i>`)}
      <p>
        ${A(n?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${o("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var $l=400;function vs(e,t){if(!e.game.allows_hints)return h;let s=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),n=async()=>{let r=s();e.hintAwaitedAt=e.game.version;let a=await vl(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new ot({status:500,detail:o("The coach is stuck. Ask again.")});if(s()!==r)return z(o("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":o("Your chance to win: {chance}.",{chance:Bs(i)})),e.settle()};return lt("lightbulb",o("Hint"),n)}async function vl(e){let t=await g("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await Et($l),e.signal.throwIfAborted();let s={...e.where,hint_id:t.id};t=await g("GET /v1/games/{game_id}/hints/{hint_id}",s)}return t}var bl=5,kl={title:o("Swap your tickets?"),text:o("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:o("Swap")};function Aa(e,t,s,n){let r=m=>e.game.legal_actions.filter(d=>d.type===m),a=(m,d,u="")=>r(m).length?le(e,d,r(m),`wraps ${u}`):h,i=()=>W(kl,()=>e.sendTurn(r("swap_tickets"))),c=s?o("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:s.name}):be(e.game).length?o("Draw cards for the gold way, or tap any route."):o("You cannot afford a route yet.");return[Mt(e,o("Your turn"),t.staged.remark||c),l`
      ${vs(e,t.followHint)} ${n} ${me(e)}
      <span class="actions push">
        ${a("draw_tickets",o("Draw tickets"))}
        ${r("swap_tickets").length?v(o("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):h}
        ${a("draw_cards",o("Draw cards"),s?"":"primary")}
        ${a("pass",o("Pass"),"primary")}
      </span>
    `]}function Ma(e,t,s){let{game:n}=e,{claim:r,ways:a}=t,i=Qe(n,n.state,s),c=r&&a.length>1?$("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${o("To take the route beside it, tap the cards below.")}`:i;return[Mt(e,s.name,t.staged.remark||c),[lt("arrow-left",o("Back"),()=>t.pickRoute(null)),a.length?le(e,o("Claim"),r?[r]:[],"primary push"):h]]}function Ia(e,t){let{ways:s,claim:n,layout:r,track:a}=t,i=s.some(({route:m})=>m!==a?.id),c=s.map(m=>{let d=r.trackById[m.route],u=At(e,d),p=l`<span>${kn(m.cards)}</span
      >${i?mo(u,d.length):h}`;return v(p,()=>t.pickWay(m),{kind:"payment",label:o("Pay {cards} for the {route}",{cards:Nt(m.cards),route:io[u]}),pressed:m===n})});return l`<div class="payments" role="group" aria-label=${o("Ways to pay")}>
    ${s.length<bl?l`<small>${o("Pay with")}</small>`:h}${c}
  </div>`}function Ea(e,t){let{kept:s,staged:n}=t,r=$("Keep {count} ticket","Keep {count} tickets",s.length);return[Mt(e,o("Keep at least one ticket"),n.remark||o("One that you never complete costs nothing.")),[vs(e,t.followHint),le(e,r,s.length?[{type:"keep_tickets",tickets:s}]:[],"primary push")]]}var Pa=(e,t)=>t.flatMap(s=>_l(Lt(e),s)??[]);function _l({trackById:e,ticketName:t},s){switch(s.type){case"cards_drawn":return s.data.cards?o("drew {cards}",{cards:Nt(co(s.data.cards))}):$("drew {count} card","drew {count} cards",s.data.count);case"route_claimed":return o("claimed {route}",{route:e[s.data.route].name});case"tickets_offered":return $("drew {count} ticket","drew {count} tickets",s.data.count);case"tickets_kept":return $("kept {count} ticket","kept {count} tickets",s.data.count);case"tickets_swapped":return o("swapped tickets");case"ticket_completed":return o("completed the ticket {ticket}",{ticket:t(s.data.ticket)});case"ticket_replaced":return s.data.ticket&&o("got the ticket {ticket}",{ticket:t(s.data.ticket)});case"coast_bonus_earned":return o("joined the two coasts");case"passed":return o("passed");default:return}}var Ca=(e,{type:t})=>t==="deck_refilled"?o("The discards were shuffled into a new deck."):void 0;function yo(e,[t]){let{trackById:s,ticketName:n}=Lt(e);switch(t.type){case"claim_route":return o("claiming {route} with {cards}",{route:s[t.route].name,cards:Nt(t.cards)});case"keep_tickets":return o("keeping {tickets}",{tickets:K(t.tickets.map(n))});case"draw_cards":return o("drawing cards");case"draw_tickets":return o("drawing tickets");case"swap_tickets":return o("swapping tickets");default:return o("passing")}}var wo=class{constructor(t,s){this.shown=t,this.layout=s,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:s}=this;return t?[t.id,t.twin].flatMap(n=>be(s.game,[n])):[]}get claim(){let t=this.ways.filter(({route:s})=>s===this.staged.route);return t.find(({cards:s})=>Nt(s)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,s)=>this.isKept(s))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:s},n){this.shown.staged={route:t,cards:Nt(s),remark:n}}toggleTicket(t){let s=this.offered.flatMap((n,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:s}}followHint=([t],s)=>{let n=`${o("The coach suggests {move}.",{move:yo(this.layout.map,[t])})} ${s}`;if(t.type==="claim_route")this.pickWay(t,n),Vt(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:n}}}};var $o=class{constructor(t,s){this.planning=t,this.layout=s,this.game=t.shown.game,this.state=this.game.state;let n=t.steps.flatMap(a=>a.type==="claim_route"?s.trackById[a.route]:[]),{you:r}=this.game;this.tracks=n.filter(({id:a,twin:i})=>It(this.state,a)===void 0&&It(this.state,i)!==r)}toggle(t){let{tracks:s,game:n,state:r}=this;if(s.includes(t))return this.#e(s.filter(i=>i!==t));if(!$s(r,n.you,t))return Qe(n,r,t);let a=s.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...s,t]:s.with(a,t))}add(t){let s=({id:n})=>!this.tracks.some(r=>[r.id,r.twin].includes(n));this.#e([...this.tracks,...t.filter(s)])}controls(t){let{tracks:s}=this,n=$("Your plan: {count} route","Your plan: {count} routes",s.length),r=this.#t()??(t||o("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(n,r,Na(s),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,s)=>{if(t.type!=="claim_route")return;let{name:n,id:r}=this.layout.trackById[t.route],a=It(this.state,r);return s==="route_taken"&&a!==void 0?o("{name} took {route}.",{name:Y(this.game,a),route:n}):s==="owns_twin"?o("You already have the other half of {route}.",{route:n}):s==="not_enough_trains"?o("You have too few trains for {route}.",{route:n}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],s=this.tracks.findIndex(({length:n})=>(t-=n)<0);if(!(s<0))return o("Your trains run out at step {step}, {route}.",{step:s+1,route:this.tracks[s].name})}#e(t){return this.planning.steps=Na(t),""}},Na=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var Mn=2;function vo(e,t,s={}){let{game:n,state:r,news:a,verdict:i}=t,c=Lt(e),{goals:m=xl(c,t),chosen:d=[],planned:u=[]}=s,p=k=>k.map(B=>c.trackById[B]),[f,b]=[i?.played,i?.better].map((k=[])=>p(k.flatMap(B=>B.type==="claim_route"?B.route:[]))),w=i?[]:m.flatMap(k=>k.trains<1/0?k.way:[]),y=new Set([...w,...p([...d,...u]),...f,...b]),T=new Map(a.flatMap(({event:k,delay:B})=>k.type==="route_claimed"?[[k.data.route,B]]:[])),x=c.tracks.filter(({id:k})=>It(r,k)===void 0||T.has(k)),E=k=>m.filter(({ends:B})=>B.includes(k)),M=({route:k,seat:B})=>{let[C,rt]=[c.trackById[k],T.get(k)],L=ka(C,B,B===(i?.seat??n.you??B));return rt===void 0?L:je(rt,O(C),[ve("fresh-route",[C]),L])},R=S`
    ${ve("way",w)} ${ve("chosen-route",p([...d,...u]))}
    <g class="wide-marks">${so(f,b)}</g>
    ${ve("roadbed",x)} ${ve("roadbed wanted",x.filter(k=>y.has(k)))}
    ${x.map(k=>ba(k,At(n,k),y.has(k)))}
    ${ht(r.claims,({route:k})=>k,M)} ${s.over}
    ${c.cities.map(k=>_a(k,{isWanted:E(k).length>0,numbers:E(k).map(({number:B})=>B).filter(Boolean).join("·"),showsCoast:On(n)}))}
    ${p(u).map((k,B)=>De(O(k),B+1,"step large"))}
  `,I=p(r.claims.map(({route:k})=>k));return{map:e,ground:c.ground,description:o("The board. Routes claimed: {claimed} of {all}.",{claimed:I.length,all:e.routes.length}),drawing:R,cityRadius:Ze,names:[...oo(f,b),...c.cities.map(k=>({at:k.at,text:k.name,wanted:E(k).length>0}))],keepClear:ie([...y],Kt-4),betterClear:ie([...c.tracks,...I],Kt-4),targets:[],chapter:`${n.status} ${i?.version}`}}function xl(e,{game:t,state:s,secrets:n,verdict:r}){let a=n?.title==="first-journey"?n:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??s.my_hand},m=ts(e,t,s,c,a?.tickets[i??-1]??s.my_tickets);return fo(m).slice(0,Mn).map((d,u)=>({...d,number:String(u+1)}))}function Ra(e,{name:t,number:s,needed:n,trains:r},{isShown:a,isPressed:i,mark:c},m){let d=n.map(w=>mo(At(e,w),w.length)),p=r===1/0?o("out of reach"):r?null:o("already joined"),f=l`
    <span class="stub">${c??(s||A("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${p?l`<small>${p}</small>`:d}</span>
  `,b=p?o("{ticket}, {standing}",{ticket:t,standing:p}):$("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return v(Ce(f,b),m,{kind:`ticket ${a?"shown":""}`,pressed:i})}var bo=(e,t,{completed_tickets:s,coast_bonus:n},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${o("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...s[i].map(e.ticketName),...n[i]?[o("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${kt(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(d=>La("done","check",o("completed"),d))}
          ${m.map(d=>La("","ticket",o("not completed"),d))}
          ${c.length+m.length?h:l`<small>${o("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,La=(e,t,s,n)=>l`<span class=${e}
    ><span role="img" aria-label=${s}>${A(t)}</span>${n}</span
  >`;var ko=class{#t=null;#e={};#s="";constructor(t,s){this.shown=t,this.map=s,this.planning=new Xe(t,()=>1),this.celebration=new go(t,s)}scene(t){let{shown:s,planning:n}=this,{game:r}=s,{state:a,layout:i,picks:c,plan:m,drawn:d,suggested:u}=this.#o,p=m.tracks.map(({id:x})=>x),f=c.track&&!n.isOpen?[c.track.id]:[],b={goals:d,chosen:f,planned:p,over:this.celebration.line()},w=vo(this.map,{game:r,state:a,news:t},b);if(r.status!=="running"||c.offered.length)return w;let y=i.tracks.map(x=>({...x,label:`${x.name}, ${io[At(r,x)]}. ${Qe(r,a,x)}`,chosen:(n.isOpen?p:f).includes(x.id)}));return{...w,targets:y,choose:x=>{n.isOpen?this.#s=x?m.toggle(i.trackById[x]):"":s.isSending||c.pickRoute(x)},beacon:u&&!c.track?O(u):void 0}}dock(){let{shown:t,planning:s}=this,{game:n}=t,r=this.#o,{state:a,layout:i,picks:c,plan:m}=r;if(n.status!=="running"){let{secrets:f}=t;return bo(i,n,a,b=>f?.title==="first-journey"?f.tickets[b]:[])}let[d,u]=this.#i(r),p=c.ways.length>0&&!s.isOpen;return l`
      ${s.stoppedNote(m.whyStopped)} ${d}
      ${t.mySeat?[p?Ia(n,c):this.#a(r),lo(a.my_hand,this.#r)]:h}
      <div class="actions">${u}</div>
    `}overlay=()=>this.celebration.view();get#o(){let{game:t,isMyTurn:s,guidance:n}=this.shown,[r,a]=[t.state,Lt(this.map)],i=new wo(this.shown,a),c=E=>ts(a,t,r,{seat:t.you,hand:r.my_hand},E),m=i.offered.length?c(i.offered):fo(c(r.my_tickets)),d=c(Oa(a,t,r)&&!i.offered.length?[ke]:[]),u=this.#n([...r.my_tickets,...i.offered]),p=[...m.map(E=>({...E,number:u[E.id]})),...d.map(E=>({...E,number:""}))],f=p.filter(({id:E})=>E===this.#t),b=i.offered.length?p.filter((E,M)=>i.isKept(M)):p.slice(0,Mn),w=t.status!=="running"?[]:f.length&&!i.offered.length?f:b,y=w.flatMap(E=>E.trains<1/0?E.needed:[]),x=s&&n===null&&!this.planning.isOpen&&!i.staged.remark?y.find(({id:E})=>be(t,[E]).length):void 0;return{state:r,layout:a,picks:i,plan:new $o(this.planning,a),goals:p,drawn:w,suggested:x}}#n(t){let s=Object.entries(this.#e).filter(([a])=>t.includes(a)),n=this.#e=Object.fromEntries(s),r=1;for(let a of t.filter(i=>!n[i])){for(;Object.values(n).includes(String(r));)r++;n[a]=String(r)}return n}get#r(){let{events:t,game:s}=this.shown,n=t.findLast(({type:r,seat:a,seq:i})=>a===s.you&&i<=s.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return co(n?.type==="cards_drawn"?n.data.cards??[]:[])}#i({picks:t,plan:s,suggested:n}){let{shown:r,planning:a}=this;return a.isOpen?s.controls(this.#s):(this.#s="",r.isMyTurn&&t.offered.length?Ea(r,t):t.track?Ma(r,t,t.track):r.isMyTurn?Aa(r,t,n,a.button()):[Je(r),[a.button(),me(r),ws(r)]])}#a({picks:t,plan:s,goals:n,drawn:r}){let a=t.offered.length>0,i=n.map((c,m)=>{let d=r.includes(c),u=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&s.add(c.needed),Vt(c.ends.map(({at:f})=>f))),p=a?{isShown:d,isPressed:d,mark:[c.number,A(d?"check":"x")]}:{isShown:d,isPressed:c.id===this.#t};return Ra(this.shown.game,c,p,u)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?o("Tickets to keep"):o("Your tickets")}
    >
      ${i}
    </div>`}};var Ba=()=>l`
  <p>
    ${o("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${o("On your turn, do one thing")}</h2>
  <ul>
    ${Ht(o("Draw two cards."),o("You may hold any number."))}
    ${Ht(o("Claim a free route."),o("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${Ht(o("Draw two tickets."),o("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${o("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${o("Tickets")}</h2>
  <p>
    ${o("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${o("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${o("The end")}</h2>
  <p>
    ${o("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${o("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${o("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${o("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${o("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var Tl=6,Da={play:(e,t)=>new ko(e,t),scene:vo,rules:Ba,lesson:ga,deeds:Pa,milestone:Ca,turnInWords:yo,details(e,{game:t,state:s,secrets:n}){let r=n?.title==="first-journey"?n:null,a=i=>r||i===t.you;return bo(Lt(e),t,s,i=>a(i)?r?.tickets[i]??s.my_tickets:[],i=>a(i)?lo(r?.hands[i]??s.my_hand):h)},figures({options:e},{scores:t,completed_tickets:s,trains_left:n,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?s[a].length:t[a],m=t[a]-c,[d,u]=[n[a],r[a]];return[In("ticket",l`<b>${c}</b>/${Tl}${m?`+${m}`:""}`,$("{count} point","{count} points",t[a])),In("train-front",d,$("{count} train left","{count} trains left",d)),In("copy",u,$("{count} card","{count} cards",u))]},resultColumns(e,{scores:t,coast_bonus:s,longest_routes:n}){let r=[{heading:o("Points"),cells:t}];return s.includes(!0)&&r.push({heading:o("Coasts"),cells:s.map(a=>a?o("Yes"):o("No"))}),n&&Ya(e)&&r.push({heading:o("Longest route"),cells:n}),r},resultNote(e,{scores:t,golden_ticket:s,longest_routes:n}){return s!==null&&s===e.you?o("You took the Golden Ticket."):s!==null?o("{name} took the Golden Ticket.",{name:Y(e,s)}):!Ya(e)||!n?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&n[i]!==n[m]))?o("The longer route broke a tie."):o("The longest route only breaks ties.")}},Ya=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",In=(e,t,s)=>l`<span role="img" title=${s} aria-label=${s}>${A(e)}${t}</span>`;var Sl={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function ja(e){let t=Sl[e.map.key]?.map(m=>m.split(" ")),s=({between:m})=>t?.some(d=>m.every(u=>d.includes(u)))??!0,n=e.edges.filter(({cost:m})=>m>1),[r,a]=[n.filter(s),n.filter(m=>!s(m))],i=Ol(e,a),c=r.map(m=>`M${J(O(m))}h0`).join("");return{under:S`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Al),r.toSorted((m,d)=>O(m).y-O(d).y).map(Ml)]}}function Ol(e,t){let s=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:d})=>d)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let d=[...r.between,m].sort().join(),u=O({from:O(r),to:e.spots[m]},1/3);s.set(d,{centre:u,fords:[...s.get(d)?.fords??[],O(r)]})}}return[...s.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${J(a)}Q${J(r)} ${J(c)}`)).join("")}var Al=e=>S`
  <g class="bridge" transform="translate(${J(O(e))}) rotate(${Ct(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function Ml(e){let t=O(e),s=.95+.12*Math.sin(U(t,{x:0,y:0}));return S`<g class="peak" transform="translate(${J(t)}) scale(${s.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var Ga=10,Wa=8,Ha={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},En=e=>Ae([e],()=>{let{under:t,over:s}=ja(e);return S`
      ${t} ${Zt("plain-lines",e.edges)}
      <path class="points" d=${vt(Object.values(e.spots).map(ye))} />
      ${s}
    `}),Zt=(e,t)=>S`<path class=${e} d=${vt(t)} />`;function Fa(e){let t=(n,r=.25,a=.75)=>({from:O(n,r),to:O(n,a)}),s=e.flatMap(n=>n.cost>1?[t(n,.12,.24),t(n,.76,.88)]:t(n));return Zt("openings",s)}var bs=(e,t,s="")=>S`
  <g class="rails seat-${e} ${s}">${Zt("sleepers",t)}${Zt("bed",t)}${Zt("shine",t)}</g>
`,Ua=(e,t,s)=>je(s,O(t),S`${Zt("fresh-rail",[t])}${bs(e,[t])}`),Pn=e=>De(O(e),e.cost,e.cost>1?"price costly":"price"),Cn=({at:e,colour:t},{isWanted:s,isDealt:n,seat:r})=>S`
  <g class="city hue-${t} ${n?"":"left-out"} ${s?"wanted":""}" transform="translate(${J(e)})">
    ${s?S`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${Ha[t]} />
  </g>
`,_o=(e,t,s="")=>S`
  <g class="marker seat-${t} ${s}" transform="translate(${J(e)})">
    <circle r="12" /><text>${ce(t)}</text>
  </g>
`,Nn=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${Ha[e]} />
  </svg>`;function Ln({lattice:e,state:t,stepsAt:s}){return e.citiesOf(t.my_cities).map(n=>({city:n,costTo:Ta(n.point,s)}))}function qa(e){let{lattice:t,network:s,start:n}=e,r=Ln(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[d,u]=s.has(c[0])?c:c.toReversed(),p=r.filter(({costTo:y})=>n&&y(u)+m<=y(n)),f=t.edgeName([d,u]),b=m>1?o("Costly rail {where}",{where:f}):o("Rail {where}",{where:f}),w=K(p.map(({city:y})=>y.name));return w?o("{rail}, towards {cities}",{rail:b,cities:w}):b}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:o("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Va=({colour:e,name:t},s)=>l`<span class="standing">${Nn(e)}${s}</span
    ><span class="place">${t}</span>`;function Ka(e,t){let s=e.isPlan?e.emptied:e,n=Ln(s).map(({city:r,costTo:a})=>{let i=s.start===null?null:a(s.start),[c,m]=El(r.name,i,e.isPlan&&e.network.has(r.point));return v(Ce(Va(r,c),m),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return l`<div class="city-cards" role="group" aria-label=${o("Your cities")}>${n}</div>`}function El(e,t,s){return t===0?[A("check"),o("{city}, joined",{city:e})]:s?[[t,A("route")],o("{city}, in your plan",{city:e})]:t===null?[h,e]:[t,$("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Za=(e,t,s)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(n=>{let r=s.has(n.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?o("joined"):o("not joined")}
        >${A(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${Va(n,a)}</div>`})}
  </div>
`,xo=(e,t,s)=>l`
  <ul class="plain">
    ${s.map((n,r)=>n.length?l`<li>
            ${kt(t,r)}
            <span class="city-names">
              ${e.citiesOf(n).map(({colour:a,name:i})=>l`<span>${Nn(a)}${i}</span> `)}
            </span>
          </li>`:h)}
  </ul>
`;var To=40,Pl=[o("east"),o("south-east"),o("south"),o("south-west"),o("west"),o("north-west"),o("north"),o("north-east")],Ja=(e,t)=>Pl[Math.round(Ct(e,t)/45+8)%8],_t=e=>e.toSorted().join("_"),Rn=class{constructor(t,s){let n={x:To,y:To*s};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*n.x,y:i*n.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:_t(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:re(Object.values(this.spots),.55*To),reach:14,leastNameSize:10,unit:n,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[_t(t)];citiesOf=t=>t.flatMap(s=>this.cityById.get(s)??[]);nearestCity=t=>Ut(this.cities,({at:s})=>U(s,t));placeName(t){let s=this.spots[t],n=this.nearestCity(s);if(n.point===t)return n.name;let[[r,a],[i,c]]=[t,n.point].map(d=>d.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return o("{steps} {way} of {city}",{steps:m,way:Ja(n.at,s),city:n.name})}edgeName([t,s]){let[n,r]=[this.spots[t],this.spots[s]],a=Ja(n,{x:r.x,y:n.y+(r.y-n.y)*(To/this.ground.unit.y)});return o("from {place}, going {way}",{place:this.placeName(t),way:a})}},gt=uo({upright:1.6,wide:1},e=>e.points,(e,t)=>new Rn(e,t));function So({rails:e,completion_rails:t},s){let n=t.filter(r=>r.seat===s);return new Set([...e,...n].map(({edge:r})=>_t(r)))}function _e(e,t,s){let n=new Set(s?[s]:[]);for(let r of n)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)n.add(c);return n}var Cl=199,yt=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?_t(t.edge):[])}),ks=class e{rails=[];constructor(t,s,n,{marker:r,rails:a},i){this.lattice=t,this.state=s,this.seat=n,this.isPlan=i;let c=s.markers[n];this.needsMarker=c===null,this.marker=this.needsMarker&&!s.markers.includes(r)?r:null,this.start=c??this.marker,this.track=So(s,n),this.network=_e(t,this.track,this.start);let m=a.map(d=>t.edgeById[d]);for(let d;d=m.find(u=>this.#t(u));)this.rails.push(d),this.track.add(d.id),this.network=_e(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:s})=>t+s,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:s})=>this.network.has(s))}get budget(){return this.rails.length>=Cl?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(s=>this.lattice.edgesAt[s]);return[...new Set(t)].filter(s=>this.#t(s))}get steps(){let t=this.rails.map(({between:s})=>({type:"place_rail",edge:s}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let s=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:s};let n=s.includes(t);return{marker:this.marker,rails:n?s.filter(r=>r!==t):[...s,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let s=(po(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),n=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of s)(r-=i)>=0&&n.push(a);return{marker:this.marker,rails:n}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:s,between:n,cost:r})=>({id:s,between:n,cost:this.track.has(s)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,yt([]),this.isPlan)}get undone(){return yt(this.steps.slice(0,-1))}#t({id:t,between:s,cost:n}){return s.some(a=>this.network.has(a))&&!this.track.has(t)&&n<=this.budget}};var Oo=o("That is your turn. Press Send turn."),za={map:"usa",welcome:o("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[o("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),o("Good. Now press Place marker.")],[o("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),o("You have reached St. Louis, so it has a tick. Press Send turn.")],[o("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),Oo],[o("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),o("Your two rails can go in different places. Press Send turn.")],[o("A mountain takes a whole turn too, like a river. Cross it to Winston."),Oo],[o("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),Oo],[o("Rails belong to everyone. Join yours to the bot's."),o("Now you can build from the bot's whole railway too. Press Send turn.")],[o("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),Oo],[o("Two more rails, and all five of your cities are joined!"),o("That joins them all. Press Send turn.")]],farewell:o("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:s}=yt(e);return t?[t]:s}};function Xa(e,t,{remark:s,planButton:n,stage:r}){let a=(u,p)=>{let{marker:f,rails:b}=yt(u),{spots:w,edgeById:y}=t.lattice;r({marker:f,rails:b},`${Nl(u,b.length)} ${p}`),Vt(f?[w[f]]:b.map(T=>y[T].to))},[i,c]=Rl(t),m=lt("undo-2",o("Undo"),()=>r(t.undone),{disabled:e.isSending}),d=t.state.phase==="completing"?h:[vs(e,a),n,me(e)];return[Mt(e,i,s||c),[t.isEmpty?d:m,Ll(e,t)]]}function Qa({openPoints:e,budget:t}){return e.length?o("Tap a point that has no marker."):t===1?o("Tap a green line. Only a plain rail still fits this turn."):t?o("Tap a green line. A rail must touch your network."):o("No more rails fit. Tap one to pick it up again.")}function Nl(e,t){return e.some(({type:s})=>s==="end_turn")?t?o("The coach would lay only this rail, and press Continue to end the turn."):o("The coach would lay no more, and press Continue to end the turn."):o("The coach would play this.")}function Ll(e,{state:{phase:t},steps:s,budget:n,hasJoinedAll:r}){let a=(i,c,m="primary")=>le(e,i,c,`${m} push`);return t==="markers"?a(o("Place marker"),s):t==="building"&&n===1&&!r?a(o("Continue"),[...s,{type:"end_turn"}],""):t==="building"||r?a(o("Send turn"),s):a(o("Finish for me"),[...s,{type:"complete_for_me"}],"")}function Rl({state:e,budget:t,spent:s,isEmpty:n,hasJoinedAll:r}){if(e.phase==="markers"){let c=n?o("Tap any point. Your railway starts there."):o("Tap another point to move it.");return[o("Place your marker"),c]}let a=e.phase==="building"?o("Your turn"):s?o("Missing rails: −{spent}",{spent:s}):o("Lay your missing rails");if(r)return[a,o("That joins them all.")];if(e.phase!=="building")return[a,o("The round is over. Join your cities and your marker.")];let i=[o("That is a whole turn."),o("Lay one more rail, or stop here with Continue."),o("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var xe={width:340,margin:14,lane:15};function ti(e,{scores:t,ending_score:s},n){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=p=>xe.margin+(r-p)/(r-a)*(xe.width-2*xe.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(p,f)=>a+f),d=xe.lane*t.length+8,u=t.map((p,f)=>`${Y(e,f)} ${p}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${xe.width} ${d+15}"
      role="img"
      aria-label=${o("Scores: {scores}. The game ends at {end}.",{scores:u,end:s})}
    >
      <rect
        class="out"
        x=${i(s)}
        width=${xe.width-i(s)}
        height=${d}
      />
      <path class="buffers" d="M${i(s)} 0V${d}" />
      ${m.filter(p=>p%c===0).map(p=>S`
            <path class="mark" d="M${i(p)} 0V${d}" />
            <text class="figure" x=${i(p)} y=${d+8}>${p}</text>
          `)}
      ${t.map((p,f)=>{let b=xe.lane*f+11;return S`<g class="token seat-${f}">
          <path class="slide" d="M${i(p+n[f])} ${b}H${i(p)}" />
          <circle cx=${i(p)} cy=${b} r="8" /><text x=${i(p)} y=${b}>${ce(f)}</text>
        </g>`})}
    </svg>
  `}function ei(e,t){let s=gt(e),n=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[n("rail_placed"),n("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>o("put a marker {where}",{where:Ao(s,[c])})),...r.length?[$("laid a rail {where}","laid {count} rails {where}",r.length,{where:Ao(s,r.flat())})]:[],...a.length?[$("added a missing rail","added {count} missing rails",a.length)]:[]]}function si(e,t,s){switch(t.type){case"round_started":return o("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?o("The round ended: {names} joined all five cities.",{names:jt(s,t.data.finishers)}):o("The round ended: the rails ran out.");case"round_scored":{let{round:n,points_lost:r}=t.data.last_round,a=r.map((i,c)=>Bn(s,c,i));return o("Round {round} was scored: {losses}.",{round:n,losses:K(a)})}default:return}}function Bn(e,t,s){if(t===e.you)return s?$("You lost {count} point","You lost {count} points",s):o("You lost nothing");let n=Y(e,t);return s?$("{name} lost {count} point","{name} lost {count} points",s,{name:n}):o("{name} lost nothing",{name:n})}function oi(e,t){let s=gt(e),n=t.find(a=>a.type==="place_marker");if(n)return o("a marker {where}",{where:Ao(s,[n.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?$("a rail {where}","{count} rails {where}",r.length,{where:Ao(s,r.flat())}):o("no more rails")}function Ao({cities:e,spots:t,nearestCity:s},n){let r=e.filter(({point:c})=>n.includes(c)),a=new Set(n).size<n.length||n.length<=2;if(r.length&&(a||r.length>1))return o("at {cities}",{cities:K(r.map(({name:c})=>c))});let i=a?n.slice(-1):n.filter((c,m)=>m%2);return o("near {cities}",{cities:K([...new Set(i.map(c=>s(t[c]).name))])})}function Mo(e,t,s,n,r){let a=s.last_round;if(!a)return h;let i=new Set(a.rails.map(({edge:d})=>_t(d))),c=a.points_lost.map((d,u)=>{let p=Bn(t,u,d),f=[bt(u),l`<b class=${d?"lost":"gained"}>${d?`−${d}`:A("check")}</b>`];return v(Ce(f,p),()=>r?.(u),{kind:"loss",pressed:u===n,disabled:!r})}),m=a.points_lost[n]?a.markers[n]:e.citiesOf(a.cities[n])[0].point;return l`
    <section class="round-end" aria-label=${o("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${Y(t,n)}</bdi></b> ${Bl(a.completions[n].map(e.edge))}
      </p>
      ${Za(e,a.cities[n],_e(e,i,m))}
      ${ti(t,s,a.points_lost)}
    </section>
  `}function Bl(e){if(!e.length)return l`<span>${o("No rail is missing.")}</span>`;let t=[1,2].flatMap(n=>{let r=e.filter(a=>a.cost===n).length;return r?l`${r} × <span class="coin ${n>1?"costly":""}">${n}</span>`:[]}),s=e.reduce((n,{cost:r})=>n+r,0);return l`<span>
    ${o("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:h} = <b>${s}</b>
  </span>`}var de=({last_round:e,round:t})=>e?.round===t,_s=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function xs(e,t,{draft:s,isOpen:n}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=gt(e);if(de(a)&&a.last_round)return Yn(e,r,a.last_round,_s(r,a.last_round));let d=a.cities??(i?.title==="transamerica"?i.cities:null),u=c?.seat??r.you,p=d?.[u??-1]??a.my_cities,f=So(a,u),b=_e(m,f,a.markers[u??-1]??null),w=m.edges.filter(({id:C,between:rt})=>f.has(C)&&b.has(rt[0])),y=a.completion_rails.filter(({seat:C})=>C===u||u===null),[T,x]=[c?.played,c?.better].map(C=>Dl(m,C??[])),E=s?.rails??[],M=n&&s?s.openEdges:[],R=S`
    ${En(m)} ${Zt("network",w)} ${Fa(M)}
    ${jl(m,t)} ${ri(m,r,y,"missing")}
    ${bs(u??0,E,s?.isPlan?"planned":"staged")}
    ${ai(m,r,p,c?null:d)} ${Gl(m,t)}
    ${E.map((C,rt)=>s?.isPlan?De(O(C),rt+1,"step"):C.cost>1||a.phase==="completing"?Pn(C):null)}
    ${s?.marker?_o(m.spots[s.marker],u??0,"staged"):null}
    ${so(T,x)}
  `,I=[...a.rails,...y].map(({edge:C})=>m.edge(C)),k=$("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),B=ni(m,R,p,[...I,...E,...M,...T,...x],[...a.markers,s?.marker]);return{...B,names:[...oo(T,x),...B.names],description:k,chapter:`building-${a.round}-${c?.version}`,focus:[...T,...x].flatMap(({from:C,to:rt})=>[C,rt])}}function Yn(e,t,s,n){let r=gt(e),a=s.completions[n].map(r.edge),i=s.rails.map(({edge:u})=>r.edge(u)),c=s.cities.map((u,p)=>p===n?u:[]),m=S`
    ${En(r)} ${Zt("finished-rails",i)} ${bs(n,a,"missing")}
    ${ai(r,t,[],c)} ${_o(r.spots[s.markers[n]],n)}
    ${a.map(Pn)}
  `,d=ni(r,m,c[n],[...i,...a],[s.markers[n]]);return{...d,keepClear:[...d.keepClear,...ie(a.map(u=>ye(O(u))),32)],description:o("The board after round {round}, with missing rails. Player: {name}.",{round:s.round,name:Y(t,n)}),names:d.names.filter(({wanted:u})=>u),chapter:`scored-${n}`,focus:a.flatMap(({from:u,to:p})=>[u,p])}}var ni=({map:e,ground:t,cities:s,spots:n},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:Ga,names:s.map(({id:m,at:d,name:u})=>({at:d,text:u,wanted:a.includes(m)})),keepClear:[...ie(i,Wa),...ie(c.flatMap(m=>m?ye(n[m]):[]),18)],betterClear:ie(t.links.filter(Yl).map(m=>ye(O(m))),12),targets:[]}),Yl=e=>e.cost>1;function Dl({spots:e,edgeById:t},s){let{marker:n,rails:r}=yt(s);return n?[ye(e[n])]:r.map(a=>t[a])}function jl(e,{game:t,state:s,news:n}){let r=n.slice(n.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[_t(c.data.edge),m]]:[])),i=({edge:c})=>a.has(_t(c));return[ri(e,t,s.rails.filter(c=>!i(c))),ht(s.rails.filter(i),({edge:c})=>_t(c),({edge:c,seat:m})=>Ua(m,e.edge(c),a.get(_t(c))??0))]}var ri=(e,t,s,n)=>t.seats.map(({seat:r})=>{let a=s.filter(i=>i.seat===r);return bs(r,a.map(({edge:i})=>e.edge(i)),n)}),ai=(e,t,s,n)=>e.cities.map(r=>{let a=n?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?Cn(r,{isDealt:i,isWanted:s.includes(r.id)}):Cn(r,{isDealt:i,isWanted:!0,seat:a})}),Gl=({spots:e},{state:t,news:s})=>t.markers.map((n,r)=>{if(!n)return null;let a=s.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=_o(e[n],r);return a?je(a.delay,e[n],i):i});var Io=class{#t={version:0,text:""};#e=!1;#s=null;constructor(t,s){this.shown=t,this.map=s;let n=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new Xe(t,n)}scene(t){let{shown:s,map:n}=this,r=this.#r;if(r)return Yn(n,s.game,r,this.#h(r));let a={game:s.game,state:this.#o,news:t},i=this.#i;return!i||!this.#n?xs(n,a,{draft:i}):{...xs(n,a,{draft:i,isOpen:!0}),targets:qa(i),choose:(c,m)=>{let d=i.lattice.cities.find(u=>u.at===m);c?this.#a(i.toggled(c)):d&&!i.network.has(d.point)?this.#u(i,d):this.#l(Qa(i))}}}dock(){let{shown:t}=this,s=this.#r;if(s)return this.#f(s);let n=this.#i,{cities:r}=this.#o,a=r?xo(gt(this.map),t.game,r):h;if(!n)return[Je(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#p(n);return l`
      ${this.planning.stoppedNote(this.#c)} ${i}
      ${Ka(n,m=>this.#u(n,m))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#n(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:s,isPlaying:n,drafts:r}]=[this.#o,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||de(t))&&(this.#e=!1),de(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=s.options.title==="transamerica"&&s.options.confirm_rounds,m=n&&t.markers[s.you??0]===null;return i&&m&&!c?a:null}get#i(){let{game:t,isMyTurn:s,isPlaying:n,staged:r}=this.shown;if(t.you===null||!n)return;let a=this.planning.isOpen||!s,i=a?yt(this.planning.steps):r??yt([]);return new ks(gt(this.map),this.#o,t.you,i,a)}#a=(t,s="")=>{let{shown:n,planning:r}=this;r.isOpen?r.steps=this.#d(t):n.staged=t,this.#l(s)};#d({marker:t,rails:s}){let[n,{steps:r}]=[gt(this.map),this.planning],a=m=>new ks(n,this.#o,this.shown.game.you??0,m,!0),i=a(yt(r)).start===null,c=a({marker:t,rails:i?yt(r).rails:s});return c.start===null?r.filter(({type:m})=>m==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#u(t,s){if(!this.#n||this.shown.guidance!==null||t.network.has(s.point))return Vt([s.at]);let n=t.towards(s.point),r=n.marker===t.marker&&n.rails.length===t.rails.length;this.#a(n,r?o("No more of the way to {city} fits in this turn.",{city:s.name}):"");let a=t.lattice.edgeById[n.rails[n.rails.length-1]];return Vt([a?.to??s.at])}#c=t=>{let s=t.type==="place_marker"?this.#o.markers.indexOf(t.point):-1;return s<0?void 0:o("{name} put a marker on your point.",{name:Y(this.shown.game,s)})};#p(t){let{shown:s,planning:n}=this,r=this.#t.version===s.game.version?this.#t.text:"";if(n.isOpen){let i=t.start?0:yt(n.steps).rails.length,c=t.start?o("Tap lines or cities in order. They are built on your turns."):i?o("Tap a point for your marker. The rails that it touches are kept."):o("Tap a point for your marker, and then lines in order."),m=$("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return n.controls(m,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=n.button();return s.isMyTurn?Xa(s,t,{remark:r,planButton:a,stage:this.#a}):[Je(s),[a,me(s),this.#m(),ws(s)]]}#m(){return this.#o.last_round&&this.shown.game.status==="running"?lt("history",o("Last round"),()=>this.#e=!0):h}#h(t){return this.#s?.round===t.round?this.#s.seat:_s(this.shown.game,t)}#f(t){let[{shown:s},n,{round:r}]=[this,this.#o,t],a=f=>this.#s={round:r,seat:f},i=Mo(gt(this.map),s.game,n,this.#h(t),a);if(s.game.status!=="running")return l`<h3>${o("The last round")}</h3>
        ${i}`;let c=()=>{s.drafts.set("round-seen",r),this.#e=!1,s.settle()},m=s.game.you===null?null:t.points_lost[s.game.you],d=m?$("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",m):m===0?o("You joined all five cities, and lose nothing!"):"",u=de(n)&&!s.isMyTurn,p=de(n)?le(s,o("Next round"),[{type:"confirm_round"}],"primary push"):v(o("Continue"),c,{kind:"primary push",disabled:s.isBusy});return l`
      ${u?Je(s):Mt(s,o("Round {round} is over",{round:r}),d)}
      ${i}
      <div class="actions">
        <small>${o("Tap a player to see their rails.")}</small
        >${u?ws(s):p}
      </div>
    `}};var ii=()=>l`
  <p>
    ${o("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${o("A round")}</h2>
  <ol>
    ${Ht(o("Cities."),o("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${Ht(o("Markers."),o("In turn, each player puts a marker on a free point."))}
    ${Ht(o("Rails."),o("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${Ht(o("The end."),o("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${o("Where you can build")}</h2>
  <p>
    ${o("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${o("Scoring")}</h2>
  <p>
    ${o("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${o("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them has two more:")}</p>
  <ul>
    <li>${o("A round also ends when 84 rails are down.")}</li>
    <li>
      ${o("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var ci={play:(e,t)=>new Io(e,t),scene:xs,rules:ii,lesson:za,deeds:ei,milestone:si,turnInWords:oi,details(e,{game:t,state:s,secrets:n}){if(de(s)&&s.last_round)return Mo(gt(e),t,s,_s(t,s.last_round));let r=t.seats.map(({seat:i})=>i===t.you?s.my_cities:[]),a=n?.title==="transamerica"?n.cities:s.cities??r;return xo(gt(e),t,a)},figures:(e,{scores:t},s)=>l`<b>${t[s]}</b> <span class="unit">${$("point","points",t[s])}</span>`,resultColumns:(e,{scores:t})=>[{heading:o("Points"),cells:t}]};var ue={transamerica:ci,"first-journey":Da};var li=({take_back:e,seats:t})=>JSON.stringify([e,t.map(s=>s.wants_to_cancel)]),es=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,s,n,r){this.game=t,this.events=s,this.signal=n,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let t=this.game.seats.filter(({seat:s})=>s!==this.game.you);return this.mySeat!==null&&t.some(({username:s,bot_level:n})=>s||!n)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let s=t.version!==this.game.version||t.status!==this.game.status,n=li(t)!==li(this.game);this.game=t,s&&(this.staged=void 0),(s||n)&&this.settle(),P()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,P()},450)}async sendTurn(t){}async setPlan(t){}};var Hl=1100,Eo=class extends es{#t=-1;constructor(t,s,n,r){super(Fl(t),[],r,new Map),this.positions=t.positions,this.lesson=s,this.guidance="";do this.#s();while(!this.game.result&&(this.step<n||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let s=n=>JSON.stringify([this.lesson.targetsOf(n),n.map(r=>"tickets"in r?r:r.type)]);if(s(t)!==s(this.taught))return this.staged=void 0,z(o("That is allowed in a real game. For now, do as the guide says."));this.#s(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await Et(Hl),this.signal.aborted)return;this.#s()}}#s(){let{taught:t,events:s,secrets:n=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of s)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=n,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function Fl({options:e}){let t=[null,"easy"].map((n,r)=>({seat:r,bot_level:n,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function mi({params:{title:e},query:t,signal:s}){if(!Object.hasOwn(ue,e))return Tt(404);let n=ue[e],{lesson:r}=n,[a,i,c]=await Promise.all([j(),Ns(`recordings/${e}.json`),g("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Qs({title:e,key:r.map})]);if(!i)throw Ps();let m=a.find(M=>M.key===e),d=new Eo(i,r,Number(t.get("step")),s),[u,p]=[n.play(d,c),new Ke(d,n,c)],f=t.has("step"),b=!1;function w(M){let k=(f?r.targetsOf(d.taught):[]).flatMap(C=>M.targets.find(rt=>rt.id===C)??[]).find(({chosen:C})=>!C);return{...M,targets:k?[k]:[],choose:C=>{b=!C&&!!k,C&&M.choose?.(C)},beacon:k&&O(k)}}function y(M,R){if(!d.isMyTurn)return o("Now it is the bot's turn. Watch the board.");if(b&&!M)return o("Tap inside the blue ring.");let[I,k]=r.steps[d.step];return M&&R?k??I:I}let T=()=>l`
    <h2>${o("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${v(o("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,x=()=>l`
    <section class="ending won">
      <h2 role="status">${A("trophy")}${o("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${u.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${o("Rules")}</a>
      ${v(o("Play a real game"),()=>fs(m,"easy"),{kind:"primary push",disabled:d.isBusy})}
    </div>
  `;function E(){let{game:M,step:R}=d,I=w(u.scene(p.news)),k=!I.beacon;d.guidance=y(k,r.targetsOf(d.taught).length>0),f&&!s.aborted&&location.search!==`?step=${R}`&&history.replaceState(history.state,"",`?step=${R}`);let B=r.steps.length,C=l`<small class="progress"
      >${o("{number} of {total}",{number:Math.min(R+1,B),total:B})}</small
    >`;return l`
      <div class="table lesson ${k?"ready":""} ${M.result?"over":""}">
        ${He("/",o("Leave the lesson"),Qt(m),"",C)}
        ${qe(M,M.state,M.waiting_on,n)} ${p.view()} ${We(I)}
        <section class="dock" aria-label=${o("Your move")}>
          ${M.result?x():f?u.dock():T()}
        </section>
        ${u.overlay?.()}
      </div>
    `}return{title:o("Learn {title}",{title:m.name}),fullScreen:!0,view:E}}var Po=({status:e,state:t})=>e==="cancelled"&&!t;function ss({cancel_reason:e,creator_id:t,seats:s}){if(e==="expired")return o("Not filled in time");let n=e==="declined",r=s.find(i=>n?i.status==="declined":i.account_id===t);if(!r?.username||!(n||e==="called_off"))return o("Cancelled");if(r.account_id===_()?.id)return n?o("You declined"):o("You called it off");let a=r.username;return n?o("{name} declined",{name:a}):o("{name} called it off",{name:a})}var Ts=e=>e.creator_id===_()?.id,Ss=({seats:e})=>e.flatMap(({status:t,username:s})=>t==="invited"&&s?s:[]),Te=({seats:e})=>e.filter(({status:t})=>t==="open").length;function Co(e){let t=se(e.clock);return Ss(e).length+Te(e)>1?o("The game and its clock start when the last seat is taken: {clock}.",{clock:t}):o("The game and its clock start as soon as you sit down: {clock}.",{clock:t})}var No=({id:e})=>g("POST /v1/games/{game_id}/join",{game_id:e}),Lo=({id:e})=>g("POST /v1/games/{game_id}/leave",{game_id:e});var Ro=e=>e.legal_actions.length>0;function os(e){if(e.status==="open")return Ul(e);let t=ft(e.updated_at);if(Po(e))return{text:ss(e),time:t};let s=e.you===null?null:e.seats[e.you];return s?.status==="resigned"&&!e.annulled?{text:o("You resigned"),time:t}:s?.status==="forfeited"&&!e.annulled?{text:o("You forfeited on time"),time:t}:e.status!=="running"?{text:Ve(e),time:t}:s?ql(e,s):{text:o("In play"),time:t}}function Ul(e){if(we(e))return{text:o("You are invited"),time:ft(e.created_at),needsMe:!0};let t=Te(e);return{text:t?$("{count} seat free","{count} seats free",t):o("Waiting for {names}",{names:K(Ss(e))}),time:o("Clock: {time}",{time:ge(e.clock.bank_seconds)})}}function ql(e,t){let s=e.waiting_on.filter(a=>a!==t.seat),n=Kl(e,Ro(e)?t:e.seats[s[0]]),r=Vl(e,t);return r?{text:r,time:n,needsMe:!0}:s.length?{text:o("Waiting for {names}",{names:jt(e,s)}),time:n}:{text:e.waiting_on.length?o("Your time ran out"):o("Being scored"),time:n}}function Vl(e,t){return e.take_back&&!e.take_back.agreed.includes(t.seat)?o("Allow a take-back?"):Ro(e)?o("Your turn"):!t.wants_to_cancel&&e.seats.some(n=>n.wants_to_cancel)?o("Agree to cancel?"):null}function Kl(e,t){return t&&Ue(t)?t.account_id===_()?.id?o("You are on vacation"):o("On vacation"):t?.deadline?ls(t.deadline):ft(e.updated_at)}var Jt=(e,t,s)=>G(e,n=>Zl(n,t),s);function Zl(e,t){let{text:s,time:n,needsMe:r}=os(e);return l`
    <a class="row game-row" href="/games/${e.id}">
      ${Yt(e.title,"thumbnail")}
      <span class="lines">
        ${Z(l`${te(t,e.title)}
          ${e.ladder_id?l`<span class="pill">${o("Ladder")}</span>`:h}`,Jl(e))}
        <span class="standing">
          ${r?l`<span class="pill bright">${s}</span>`:l`<span>${s}</span>`}
          <small>${n}</small>
        </span>
      </span>
    </a>
  `}function Jl(e){let t=no(e);return t?e.seats.some(n=>n.account_id&&n.account_id===_()?.id)?o("with {names}",{names:t}):t:e.status==="open"?o("Nobody else yet"):o("Nobody else")}async function di({signal:e}){let[t,s]=await Promise.all([j(),_()?zl(e):null]);return s?.current.length||s?.past.items.length||s?.calls.length?{title:o("My games"),view:()=>Ql(t,s)}:{title:o("Play"),view:()=>Xl(t)}}async function zl(e){await Q.whenKnown(),Q.whenAnyComes(et,e);let[t,s,n]=await Promise.all([N("GET /v1/games",{stage:"current"}),ct("GET /v1/games",{stage:"past",limit:5}),Ar()]),r=({seats:d,you:u})=>d[u??-1].deadline??"9",a=t.filter(Ro);a.sort((d,u)=>r(d).localeCompare(r(u)));let i=t.filter(d=>os(d).needsMe),c=t.filter(({status:d})=>d==="running"),m=[...new Set([...a,...i,...c,...t])];return{myTurn:a,current:m,past:s,calls:n}}function Xl(e){let t=V("You need no account to play. Have one? <link>Sign in</link>.",{link:s=>l`<a href="/sign-in">${s}</a>`});return l`
    <header class="hero">
      <h1>${o("All aboard")}</h1>
      <p>
        ${o("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${$n(e,[])} ${_()?h:l`<p class="centred faint">${t}</p>`}
  `}var Ql=(e,{myTurn:t,current:s,past:n,calls:r})=>l`
  <header class="heading">
    <h1>${o("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${A("plus")}${o("New game")}</a
    >
  </header>
  ${t.length?tm(t):h} ${Mr(r)}
  ${Jt(s,e,o("You have no game on. Start one below."))}
  ${_()?.guest?l`<p class="note">
          <span>${o("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${it("/sign-up")}>${o("Sign up to play anywhere")}</a>
        </p>`:h}
  ${n.items.length?l`<h2>${o("Past games")}</h2>
          ${Jt(n.items,e,"")}${pt(n)}`:h}
  <h2>${o("Start a game")}</h2>
  ${$n(e,[...s,...n.items])}
`,tm=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${$("Take your turn","Take your turns",e.length)}</b>
      <span>${$("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${A("chevron-right")}
  </a>
`;var ui={cancel_declined:o("An offer to cancel was declined."),challenged:o("You were challenged to this game."),forfeited:o("A player forfeited on time."),message_sent:o("A message was sent in the chat."),paired:o("The ladder started this game."),plan_stopped:o("Your plan was stopped."),resigned:o("A player resigned."),round_scored:o("A round was scored."),take_back_declined:o("A take-back was declined."),timed_out:o("Your time ran out, so a bot took your turn."),rival_timed_out:o("A player's time ran out, so a bot took their turn."),turns_taken_back:o("A turn was taken back."),vacation_spent:o("A day of vacation saved you from a time-out.")};function hi(e,t){let s=[...new Set(e.map(({type:i})=>i))],n=t.seats[t.you??-1],r=t.status==="running"&&n?.status==="playing",a=$("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(n?.time_outs??0));return s.flatMap(i=>[ui[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}function pi({type:e},t){let s=t?.you?.status,n=s==="active"||s==="paused";if(s==="invited")return o("You are invited to this ladder");switch(e){case"ladder_invited":return n?o("You have joined this ladder"):o("An invitation is closed");case"ladder_removed":return n?o("You are back in this ladder"):o("You were removed from this ladder");case"membership_paused":return s==="paused"?o("You are paused in this ladder"):o("Your pause has ended");case"ladder_closed":return o("This ladder was closed");case"ladder_handed_over":return o("This ladder was handed to you");case"season_closed":return o("A season has closed");default:return o("There is news")}}var Dn={challenged:o("You have been challenged."),deadline_near:o("Your time is running out."),invited:o("You are invited to a game."),ladder_invited:o("You are invited to a ladder."),paired:o("A ladder game has started."),take_back_asked:o("A player asks to take back their turn."),timed_out:ui.timed_out,vacation_ended:o("Your vacation has ended, and a game waits for you.")};var em=40,fi=100,gi=0;async function yi({signal:e,isReload:t}){if(!_())return Tt(401);await Q.whenKnown(),Q.whenAnyComes(et,e);let[s,n,r]=await Promise.all([g("GET /v1/me/overview",{}),j(),N("GET /v1/ladders",{mine:!0})]),a=Number(s.last_notification_id);t||(gi=a-s.unread_notifications);let i=String(Math.max(0,a-nn)),{items:c}=await g("GET /v1/me/notifications",{after:i,limit:nn}),m=sm(c),d=await om(m);!e.aborted&&c.some(({read:p})=>!p)&&Q.markRead(m[0].latest.id);function u(p){let[f,b]=[d.get(p.game_id??""),p.ladder_name];if(f){let{text:T,needsMe:x}=os(f);return{heading:T,subject:nm(f,n,b),page:Ie(p),needsMe:x}}if(p.game_id)return{heading:o("You gave up your seat"),subject:o("A private table")};if(p.type==="server_restored")return{heading:o("The server was restored"),subject:o("Recent turns may be lost")};let w=r.find(({id:T})=>T===p.ladder_id),y=w||p.type!=="ladder_closed"?Ie(p):void 0;return{heading:pi(p,w),subject:b??"",page:y}}return{title:o("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${o("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${o("Notifications")}</a>
      </header>
      ${G(m,p=>rm(p,u(p.latest),d.get(p.latest.game_id??"")),o("Nothing yet. Turns, invitations and results will show here."))}
    `}}function sm(e){let t=new Map;for(let s of e.toReversed()){let n=Ie(s),r=t.get(n)??{id:n,latest:s,fresh:[]};Number(s.id)>gi&&r.fresh.unshift(s),t.set(n,r)}return[...t.values()].filter(({fresh:s},n)=>s.length||n<em)}async function om(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),s=[];for(;t.length;){let r=t.splice(0,fi).join();s.push(g("GET /v1/games",{ids:r,limit:fi}))}let n=(await Promise.all(s)).flatMap(({items:r})=>r);return new Map(n.map(r=>[r.id,r]))}function nm(e,t,s){let[n,r]=[te(t,e.title),no(e)];return s?o("{title} with {names}, in {ladder}",{title:n,names:r,ladder:s}):r?o("{title} with {names}",{title:n,names:r}):n}function rm({latest:e,fresh:t},{heading:s,subject:n,page:r,needsMe:a},i){let c=i?hi(t.length?t:[e],i):"",m=l`
    <span class="lines">
      <b class=${a?"call":h}>${s}</b>
      <small>${n}</small>
      ${c?l`<small class="told">${c}</small>`:h}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${o("New")}</span>`:h}
      <small>${ft(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${m}</a>`:l`<div class="row">${m}</div>`}var jn=e=>e.holds.map(t=>l`<p class="note"><span>${am(t,e)}</span></p>`);function am({reason:e,until:t},{season:s,table_size:n,member_count:r,you:a}){let i={when:t?Le(t):"",number:s?.number??0};switch(e){case"ladder_paused":return o("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return o("Season {number} is nearly over, so no new game starts until it closes on {when}.",i);case"season_closing":return o("Season {number} is closing. Its last games are being scored.",i);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",n-r);case"you_are_paused":return o("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return V("You are on <link>vacation</link>, so you get no new game until {when}.",{...i,link:c=>l`<a href="/settings/vacation">${c}</a>`});case"resting":return o("You resigned too many games before your opponent had moved, so you get no new one until {when}.",i);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",a?.running_games??0);default:return o("No new game starts for now.")}}var wi=(e,t)=>l`
  <section class="card" aria-label=${o("Your membership")}>
    ${e.you&&Be(e.you)?lm(e,e.you,t):[im(e),jn(e)]}
  </section>
`;function im(e){let{id:t,you:s,access:n}=e,r=s?.status==="invited",a=n==="open"&&s?.status!=="removed";if(!r&&!a&&!Ft(e))return cm(e);let i={ladder_id:t},c=()=>g("POST /v1/ladders/{ladder_id}/join",i,{}),m=()=>g("POST /v1/ladders/{ladder_id}/leave",{...i,if_status:"invited"});return _()?.guest??!0?l`
      <p>${o("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${it("/sign-up")}>${o("Sign up to join")}</a>
        <a class="button" href=${it("/sign-in")}>${o("Sign in")}</a>
      </div>
    `:l`
    <p>${r?o("You are invited to this ladder."):o("You are not in this ladder.")}</p>
    <div class="actions">
      ${tt(o("Join the ladder"),c,{kind:"primary"})}
      ${r?tt(o("Decline"),m):h}
    </div>
  `}function cm({organiser_username:e,you:t}){let s=_(),n=e?l`<a href=${Rt(e)}><bdi>${e}</bdi></a>`:o("the organiser");if(s&&!s.guest){let r=l`<b><bdi>${s.username}</bdi></b>`;return l`<p>
      ${t?.status==="removed"?o("The organiser has removed you from this ladder."):h}
      ${V("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:n,username:r})}
    </p>`}return l`
    <p>
      ${V("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:n})}
    </p>
    <div class="actions">
      <a class="button" href=${it("/sign-up")}>${o("Sign up")}</a>
      <a class="button" href=${it("/sign-in")}>${o("Sign in")}</a>
    </div>
  `}function lm(e,t,s){let{id:n,format:r,holds:a}=e,i={ladder_id:n,if_status:t.status},c=f=>g("POST /v1/ladders/{ladder_id}/join",i,f),m=t.status==="paused",d=st(o("Games at once"),"max_games",{type:"number",value:t.max_games,min:1,max:Ir}),u=H(f=>c({max_games:f.number("max_games")})),p=l`<b>${t.rating}</b>`;return l`
    <p>
      ${t.provisional?V("Your rating is {rating}, a guess until you have played ten games.",{rating:p}):V("Your rating is {rating}.",{rating:p})}
      ${a.length?h:mm(r,s)}
    </p>
    ${jn(e)}
    ${r==="rated"&&!m?D(d,o("Set"),u,{kind:"inline",button:""}):h}
    <div class="actions">
      ${m?tt(o("Come back"),()=>c({}),{kind:"primary"}):dm(e)}
      ${um(e)}
    </div>
  `}function mm(e,t){return e==="rated"?o("You get a game as soon as there is a new opponent, which can take until another game ends."):t?o("You are in first place, so the challenges come to you."):o("Challenge a member above you to climb.")}function dm({id:e,format:t}){let s=H(()=>g("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),n={title:o("Pause, and give up a place?"),text:o("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:o("Pause")};return v(o("Pause"),t==="rated"?s:()=>W(n,s))}function um(e){let t=H(()=>g("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),s=[o("Your running games go on, and your rating is kept."),e.format!=="rated"&&o("If you return, you start last."),e.access!=="open"&&!Ft(e)&&o("You will need a new invitation to return.")],n={title:o("Leave this ladder?"),text:s.filter(Boolean).join(" "),yes:o("Leave")};return v(o("Leave"),()=>W(n,t),{kind:"quiet"})}var hm=2e3,Gn=({holds:e})=>e.some(({reason:t})=>t==="season_closing");function Bo(e,t){Gn(e)&&setTimeout(()=>t.aborted||et(),hm)}var Wn=({number:e})=>o("Season {number}",{number:e}),pm=({min_games:e})=>e?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):o("Every member gets a final place.");function Hn(e,t){let{number:s,status:n,started_at:r,closes_at:a}=t,i=n==="closed"?o("It ran from {start} to {end}.",{start:F(r),end:F(a)}):Gn(e)?o("Season {number} is closing.",{number:s}):o("Season {number} closes on {when}.",{number:s,when:Le(a)});return l`<p class="faint">${i} ${pm(t)}</p>`}function Fn(e,{number:t}){let s={ladder_id:e.id,season:t},n=()=>Re(Xt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",s),`season-${t}.csv`),r=o("Final table of season {number} (CSV)",{number:t});return Ft(e)?v(o("CSV"),n,{kind:"small",icon:"download",label:r}):h}function $i({id:e},t,s){let n=r=>l`<a
      href="/ladders/${e}${r?`?season=${r.number}`:""}"
      aria-current=${r===s?"page":h}
      >${r?Wn(r):o("Now")}</a
    >`;return t.length?l`<nav class="tabs" aria-label=${o("Seasons")}>${[void 0,...t].map(n)}</nav>`:h}function vi(e,t){let{season:s}=e,n=t.filter(({status:a})=>a==="closed"),r=a=>l`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${a.number}">
        ${Z(o("Season {number}: final table",{number:a.number}),o("Closed on {date}",{date:F(a.closes_at)}))}
      </a>
      ${Fn(e,a)}
    </div>
  `;return!s&&!n.length?h:l`
    <section class="card" aria-label=${o("Seasons")}>
      <h2>${o("Seasons")}</h2>
      ${s?Hn(e,s):l`<p class="faint">${o("No season is running.")}</p>`}
      ${s&&!Gn(e)?l`<div class="actions">${fm(e,s)}</div>`:h}
      ${n.length?G(n,r,""):h}
    </section>
  `}function fm({id:e,seasons:t},{number:s}){let n={title:o("Close season {number} now?",{number:s}),text:[o("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),t?o("The next season begins at once, with the same ratings and places."):o("No other season follows.")].join(" "),yes:o("Close the season")},r=()=>g("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:s});return v(o("Close the season"),()=>W(n,H(r)))}var Yo=(e,t)=>G(e,s=>l`
      <div class="row">
        <a class="lines" href="/games/${s.game_id}">
          ${s.players.toSorted((n,r)=>n.rank-r.rank).map(n=>ym(n,s))}
          <small>${[ft(s.finished_at),gm(s)].filter(Boolean).join(" · ")}</small>
        </a>
        ${s.annulled?h:t?.(s)}
      </div>
    `,o("No game has finished yet."));function gm({annulled:e,annulled_reason:t,reason:s}){return e?o("Annulled: {reason}",{reason:t??""}):s==="cancelled"?o("Cancelled, so only leaving counts"):""}function ym({rank:e,username:t,status:s,rating_before:n,rating_after:r},{annulled:a,reason:i}){let c=r===null||n===null?null:r-n;return l`<span>
    ${a||i==="cancelled"?"":ee(e)}
    <b><bdi>${t}</bdi></b> ${Ot({status:s})}
    ${c===null?h:Un(c)}
  </span>`}var Un=e=>l`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var wm={already_playing:o("playing you"),rematch_too_soon:o("played you lately"),too_many_incoming:o("busy defending"),too_many_outgoing:o("finish a challenge first")};function Do(e,t,s=n=>vm(e,n)){if(!t.length)return l`<p class="empty">${o("Nobody has joined yet.")}</p>`;let n=r=>l`
    <tr class=${r.account_id===_()?.id?"mine":h}>
      <td class="number">${r.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Es(e.id,r.username)}><bdi>${r.username}</bdi></a>
            <small>${$m(r)}</small>
          </span>
          ${s(r)}
        </span>
      </th>
      <td class="number"><b>${ne(r)}</b></td>
      <td class="number">${r.season_wins??r.wins}/${r.season_games??r.games}</td>
    </tr>
  `;return l`
    <table class="card standings" aria-label=${o("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${o("Place")}</span></th>
          <th>${o("Player")}</th>
          <th class="number">${o("Rating")}</th>
          <th class="number">${t[0].season_games===null?o("Won"):o("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${ht(t,r=>r.account_id,n)}
      </tbody>
    </table>
    ${t.some(r=>r.provisional)?l`<small>${o("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:h}
  `}function $m(e){return"status"in e?[e.account_id===_()?.id&&o("you"),e.bot_account&&o("a program"),e.status==="paused"&&o("paused"),e.away_until&&o("away until {date}",{date:F(e.away_until)}),wm[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?o("too few games"):""}function vm({id:e,clock:t,allow_vacation:s},n){if(!("can_challenge"in n&&n.can_challenge))return h;let{username:r}=n,a=async()=>{let d=await g("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:r});await q(`/games/${d.id}`)},c=n.away_until&&s&&t.bank_seconds>=$t?o("They are on vacation, so their clock stands still until they are back."):"",m={title:o("Challenge {username}?",{username:r}),text:[o("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:se(t)}),c].join(" "),yes:o("Challenge"),kind:"primary"};return v(o("Challenge"),()=>W(m,a),{kind:"small primary",label:o("Challenge {username}",{username:r})})}async function bi({params:e,query:t,signal:s}){let n={ladder_id:e.id},r=Number(t.get("season")),a=await g("GET /v1/ladders/{ladder_id}",n),i=Be(a.you)&&!t.has("top")?a.you?.username:void 0,[c,m,d,u,p,f]=await Promise.all([j(),r?ct("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...n,season:r}):ct("GET /v1/ladders/{ladder_id}/standings",{...n,around:i}),ct("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),ct("GET /v1/games",{...n,status:"running",limit:6}),a.you?N("GET /v1/games",{...n,status:"running",mine:!0}):[],N("GET /v1/ladders/{ladder_id}/seasons",n)]);Q.whenAnyComes(et,s),St(s),Bo(a,s);let b=`/ladders/${a.id}`,w=f.filter(({status:R})=>R==="closed"),y=w.find(({number:R})=>R===r),T=y??a.season,x=()=>u.items.filter(({you:R})=>R===null),E=!r&&m.items.some(({position:R,account_id:I})=>R===1&&I===_()?.id),M=(m.items[0]?.position??1)>1;return{title:a.name,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${a.name}</bdi></h1>
          <p class="faint">${Gs(a,c)}</p>
        </div>
        ${Ws(a)?l`<a class="button" href="${b}/organise"
                >${A("settings")}${o("Organise")}</a
              >`:h}
      </header>
      ${a.description?l`<p class="said" dir="auto" .textContent=${a.description}></p>`:h}
      <div class="columns">
        <div class="stack">
          ${y?h:bm(a,E,p,c)}
          ${$i(a,w,y)}
          <div class="heading">
            <h2>
              ${r?o("Season {number}: final table",{number:r}):o("Standings")}
            </h2>
            ${y?Fn(a,y):h}
          </div>
          ${T?Hn(a,T):h}
          ${M&&!r?l`<a href="${b}?top">${o("Show from the top")}</a>`:h}
          ${Do(a,m.items)} ${pt(m)}
        </div>
        <div class="stack">
          ${x().length?l`<h2>${o("In play")}</h2>
                  ${Jt(x(),c,"")}${pt(u)}`:h}
          <h2>${o("Results")}</h2>
          ${Yo(d.items)} ${pt(d)}
          <details class="card">
            <summary>${o("How this ladder works")}</summary>
            ${km(a,c)}
          </details>
        </div>
      </div>
    `}}var bm=(e,t,s,n)=>l`
  ${e.archived_at?l`<p class="note">${o("This ladder was archived on {date}. No more games start.",{date:F(e.archived_at)})}</p>`:wi(e,t)}
  ${s.length?l`<h2>${o("My games")}</h2>
          ${Jt(s,n,"")}`:h}
`;function km(e,t){let{season:s,organiser_username:n}=e,r=t.find(({key:a})=>a===e.title);return l`
    <p>
      ${e.format==="rated"?o("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${o("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${js([...n?[[o("Organiser"),l`<a href=${Rt(n)}><bdi>${n}</bdi></a>`]]:[],...s?[[Wn(s),o("Closes on {date}",{date:F(s.closes_at)})]]:[],[o("Clock"),se(e.clock)],[o("Vacation stops clocks"),e.allow_vacation?o("Yes"):o("No")],[o("Take-backs"),e.allow_take_backs?o("If the others agree"):o("No")],...r?Rs(r,e.options):[]])}
  `}var ki=100,_m=250,jo="",_i=0;async function xi({query:e,isReload:t}){let s=(e.get("search")??"").slice(0,ki);t||(jo=s);let n={order:"active",search:s||void 0},[r,a,i]=await Promise.all([j(),ct("GET /v1/ladders",n),_()?N("GET /v1/ladders",{...n,mine:!0}):[]]),c=u=>l`
    <a class="row" href="/ladders/${u.id}">
      ${Yt(u.title,"thumbnail")}
      ${Z(l`<bdi>${u.name}</bdi>`,`${Gs(u,r)} · ${Tm(u)}`)}
      ${Sm(u)}
    </a>
  `,m=()=>a.items.filter(({id:u})=>!i.some(p=>p.id===u)),d=!!s&&!i.length&&!a.items.length;return{title:o("Ladders"),view:()=>l`
      <header class="heading">
        <h1>${o("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${A("plus")}${o("New ladder")}</a>
      </header>
      <p class="faint">${o("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${o("Search by name")}
          placeholder=${o("Search by name")}
          maxlength=${ki}
          .value=${Me(jo)}
          @input=${xm}
        />
        <div role="status">
          ${d?l`<p class="empty">${o("No ladder has “{search}” in its name.",{search:s})}</p>`:h}
        </div>
      </div>
      ${i.length?l`<h2>${o("Mine")}</h2>
              ${G(i,c,"")}`:h}
      ${i.length&&m().length?l`<h2>${o("Others")}</h2>`:h}
      ${m().length?G(m(),c,""):h} ${pt(a)}
    `}}function xm({target:e}){jo=e.value,clearTimeout(_i),_i=setTimeout(()=>{if(!e.isConnected)return;let t=jo.trim();history.replaceState(history.state,"",t?`?${new URLSearchParams({search:t})}`:location.pathname),et()},_m)}function Tm({last_game_on:e}){if(!e)return o("no games yet");let t=Math.floor(-Ne(e)/$t);return t<2?o("new games lately"):$("no new game for {count} day","no new game for {count} days",t)}function Sm(e){let{you:t}=e;return t?.status==="invited"?l`<span class="pill bright">${o("Invited")}</span>`:t&&Be(t)?l`<b>${ne(t)}</b>`:Ft(e)?l`<span class="pill">${o("Organiser")}</span>`:h}var Om=1e3,mt={width:420,height:220,left:40,right:12,top:12,bottom:26},Am=60,Mm=50;async function Ti({params:{id:e,username:t}}){let[s,n]=await Promise.all([g("GET /v1/ladders/{ladder_id}",{ladder_id:e}),N("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:t},1e3)]),r=[Om,...n.map(c=>c.rating)],a=n.map((c,m)=>({...c,change:c.rating-r[m]})),i=c=>l`
    <a class="row" href="/games/${c.game_id}">
      ${Z(o("{place} place",{place:ee(c.rank)}),F(c.at))}
      ${Un(c.change)}<b>${ne(c)}</b>
    </a>
  `;return{title:o("{username} in {ladder}",{username:t,ladder:s.name}),view:()=>l`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${t}</bdi></h1>
            <p class="faint">
              ${V("in {ladder}",{ladder:l`<a href="/ladders/${e}"><bdi>${s.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${Rt(t)}>${o("Profile")}</a>
        </header>
        ${n.length?l`<div class="card">${Im(r)}</div>`:h}
        ${G(a.slice(-Mm).toReversed(),i,o("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Im(e){let t=e.length-1,[s,n]=[Math.min(...e),Math.max(...e)],r=[10,25,50,100,250].find(w=>n-s<=4*w)??500,[a,i]=[Math.floor(s/r)*r,(Math.floor(n/r)+1)*r],[c,m]=[mt.height-mt.bottom,mt.width-mt.right],d=w=>mt.left+w/t*(m-mt.left),u=w=>c-(w-a)/(i-a)*(c-mt.top),p=Array.from({length:(i-a)/r+1},(w,y)=>a+y*r),f=e.map((w,y)=>`${d(y)},${u(w)}`).join(" "),b=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",t,{first:String(e[0]),last:String(e[t]),best:String(n)});return l`
    <svg
      class="chart"
      viewBox="0 0 ${mt.width} ${mt.height}"
      role="img"
      aria-label=${b}
    >
      ${p.map(w=>S`
          <path class="level" d="M${mt.left} ${u(w)}H${m}" />
          <text x=${mt.left-6} y=${u(w)+4} text-anchor="end">${w}</text>
        `)}
      <polygon points="${mt.left},${c} ${f} ${m},${c}" />
      <polyline points=${f} />
      ${t>Am?null:e.map((w,y)=>S`<circle cx=${d(y)} cy=${u(w)} r="3.5" />`)}
      <text x=${mt.left} y=${mt.height-6}>${o("Joined")}</text>
      <text x=${m} y=${mt.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",t)}
      </text>
    </svg>
  `}var Em=250,Pm=16,Go=new Set;async function Wo(e){let t=await N("GET /v1/me/channels",{}),s=async n=>({...n,latest:(await Si(n,1))[0]});return Promise.all(t.filter(({ladder_id:n})=>n===e).map(s))}var Si=async({id:e},t)=>(await g("GET /v1/me/channels/{channel_id}/deliveries",{channel_id:e,limit:t})).items;function Os(e,t=!1){let s=!Go.has(e.id)&&!!Oi(e),n=Cm(e,t);return l`<span role="status" class=${s?"lost":h}>${n}</span>`}var Oi=({latest:e,last_error:t})=>e?e.error:t;function Cm(e,t){let{id:s,kind:n,latest:r}=e,a=Oi(e);if(Go.has(s))return o("Sending a test…");if(!r)return a?o("The last message failed. {why}",{why:a}):"";let i={when:ft(r.at),why:a??""},c=r.type==="test";return a?c?o("A test failed {when}. {why}",i):o("The last message failed {when}. {why}",i):t?o("The last mail was kept for the host {when}, and not sent.",i):c?n==="email"?o("The mail server took a test {when}. Look for it in your mailbox.",i):n==="webhook"?o("A test arrived {when}.",i):o("The push service took a test {when}. If none showed, check this device's settings.",i):o("The last message was sent {when}.",i)}function Ho(e,t=""){let s=H(async()=>{let{message_id:r}=await g("POST /v1/me/channels/{channel_id}/test",{channel_id:e.id});await Nm(e,r)||z(o("The server has yet to send the test. Its outcome will show beside the Test button."))}),n=()=>(Go.add(e.id),s().finally(()=>Go.delete(e.id)));return v(o("Test"),n,{kind:t})}async function Nm(e,t){for(let s=1;s<=Pm;s++)if(await Et(s*Em),(await Si(e,10)).some(({message_id:n})=>n===t))return!0;return!1}function Fo(e,t){let s=e.filter(({kind:r})=>r==="webhook"),n=H(async r=>{let a=r.text("url");await Lm(a,t);let i=await g("POST /v1/me/channels",{},{kind:"webhook",url:a,ladder_id:t??void 0});r.clear(),i.format==="standard"&&i.secret&&Ds(o("The webhook's signing secret"),i.secret)});return l`
    ${s.length?G(s,Rm,""):h}
    ${D(st(o("Webhook address"),"url",{type:"url"}),o("Add"),n,{kind:"inline",button:""})}
  `}async function Lm(e,t){let s=a=>Ai(a)?.href.split("#")[0]??a,n=(await N("GET /v1/me/channels",{})).some(a=>a.ladder_id===t&&!a.token_id&&s(a.url??"")===s(e)),r=o("That webhook is here already. For a new secret, remove it and add it again.");if(n)throw new ot({status:409,detail:r})}function Rm(e){let t={channel_id:e.id},s=Ai(e.url??"")?.host??e.url?.split("/")[2]??"",n=()=>g("PATCH /v1/me/channels/{channel_id}",t,{active:!0}),r=H(()=>g("DELETE /v1/me/channels/{channel_id}",t)),a={title:o("Remove this webhook?"),text:o("Nothing more is sent to {host}, and its address and secret are forgotten.",{host:s}),yes:o("Remove")};return l`
    <div class="row wrapping">
      ${Z(s,l`${e.active?o("On."):o("Off.")} ${Os(e)}`)}
      <div class="actions">
        ${e.active?Ho(e,"small"):tt(o("Turn on"),n,{kind:"small"})}
        ${v(o("Remove"),()=>W(a,r),{kind:"small quiet"})}
      </div>
    </div>
  `}var Ai=e=>URL.canParse(e)?new URL(e):null;var Bm=["options","clock","allow_vacation","allow_take_backs"];function qo(e,t){if(e.archived_at){let n=r=>Mi(e,Uo(ds(r),e));return D(ms(e),o("Save settings"),n)}let s=l`
    ${ms(e)} ${Er(t,e.options)} ${Fs(e)}
    ${Nr(e)}
    ${Dt(o("Paused"),"paused",{on:e.paused,hint:o("No new games. Running ones go on.")})}
  `;return D(s,o("Save settings"),async n=>{let r=Uo(Ye(t,n),e.options),a={...ds(n),...Us(n),...Lr(n,e),paused:n.isOn("paused")};await Mi(e,{...Uo(a,e),...!qn(r)&&{options:r},...await Ym(qs(n),e)})})}var Uo=(e,t)=>Object.fromEntries(Object.entries(e).filter(([s,n])=>JSON.stringify(n)!==JSON.stringify(t[s]))),qn=e=>Object.keys(e).length===0;async function Ym(e,{id:t,seasons:s}){if(!e)return s?{seasons:null}:{};let n=Uo(e,s??{});if(qn(n))return{};let r=await g("GET /v1/ladders/{ladder_id}",{ladder_id:t}),a={...e,...r.seasons,...n};return{seasons:"length_seconds"in n?{...a,quiet_seconds:void 0}:a}}async function Mi(e,t){if(qn(t))z(o("You changed nothing, so nothing was saved."));else{let s=await g("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},t),n=[o("Saved."),Bm.some(r=>r in t)&&o("Running games keep their rules."),"seasons"in t&&Dm(e,s)];z(n.filter(Boolean).join(" "))}await et()}function Dm(e,{season:t,seasons:s}){if(!t)return"";let{number:n}=t;return e.season?s?o("Season {number} keeps its rules. The new ones apply from the next season.",{number:n}):o("Season {number} runs to its close, and no other follows it.",{number:n}):o("Season {number} has begun.",{number:n})}var Ii=(e,t)=>({title:o("Organising {name}",{name:e.name}),view:()=>l`
    <div class="narrow stack">
      ${Vn(e)}
      <p class="note">
        ${o("You are here as an admin, and what you change goes in the audit log.")}
      </p>
      <section class="card">
        <h2>${o("Settings")}</h2>
        ${qo(e,t)}
      </section>
      ${e.organiser_id?l`<div class="actions">${Kn(e)}</div>`:h}
    </div>
  `}),Vn=({id:e,name:t})=>l`
  <header>
    <h1>${o("Organise")}</h1>
    <p>
      <a href="/ladders/${e}"><bdi>${t}</bdi></a>
    </p>
  </header>
`;function Kn({id:e,archived_at:t}){let s={ladder_id:e},n={title:o("Hand the ladder over?"),text:o("The member becomes its only organiser, and its webhooks are deleted."),yes:o("Hand over"),fields:st(o("To this member"),"username")},r=async c=>{await g("POST /v1/ladders/{ladder_id}/organiser",s,{username:c.text("username")}),await q(`/ladders/${e}`)},a={title:o("Delete this ladder?"),text:o("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:o("Delete")},i=async()=>{await g("DELETE /v1/ladders/{ladder_id}",s),await q("/ladders")};return[v(o("Hand over"),()=>W(n,r)),t?h:v(o("Delete the ladder"),()=>W(a,i))]}async function Ei({params:e,signal:t}){let s={ladder_id:e.id},n=await g("GET /v1/ladders/{ladder_id}",s);if(!_())return Tt(401);if(!Ws(n))return Tt(403,o("Only its organiser can do that."));let r=(await j()).find(({key:u})=>u===n.title);if(St(t),!Ft(n))return Ii(n,r);let[a,i,c,m,d]=await Promise.all([ct("GET /v1/ladders/{ladder_id}/standings",s),N("GET /v1/ladders/{ladder_id}/invitations",s),ct("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),Wo(n.id),N("GET /v1/ladders/{ladder_id}/seasons",s)]);return Bo(n,t),{title:o("Organising {name}",{name:n.name}),view:()=>l`
      ${Vn(n)}
      <div class="columns">
        <div class="stack">
          <section class="card" ?hidden=${n.archived_at}>
            <h2>${o("Bring players in")}</h2>
            ${jm(s,r,i,n.access)}
          </section>
          ${vi(n,d)}
          <h2>${o("Members")}</h2>
          ${Do(n,a.items,u=>Gm(s,u))}
          ${pt(a)}
          <h2>${o("Results")}</h2>
          ${Yo(c.items,u=>Wm(s,u))}
          ${pt(c)}
          <section class="card" ?hidden=${n.archived_at}>
            <h2>${o("Set a game")}</h2>
            ${Hm(s,n)}
          </section>
          <section class="card">
            <h2>${o("Post to a chat")}</h2>
            <p class="faint">
              ${o("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Fo(m,n.id)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${o("Settings")}</h2>
            ${qo(n,r)}
          </section>
          <section class="card">
            <h2>${o("Records and handover")}</h2>
            ${Fm(s,n)}
          </section>
        </div>
      </div>
    `}}function jm(e,t,s,n){let r=H(async d=>{await g("POST /v1/ladders/{ladder_id}/invitations",e,{username:d.text("username")}),d.clear()}),a=H(d=>g("POST /v1/ladders/{ladder_id}/bots",e,{level:d.text("level")})),i=t.bot_levels.map(d=>nt(d,Fe(d))),c=({username:d})=>l`
    <div class="row">
      ${Z(l`<bdi>${d}</bdi>`,o("Invited"))}
      ${tt(o("Withdraw"),()=>Pi(e,d,"invited"),{kind:"small",label:o("Withdraw the invitation of {username}",{username:d})})}
    </div>
  `,m={kind:"inline",button:""};return l`
    ${Ys(o("The ladder's link"),`${location.origin}/ladders/${e.ladder_id}`)}
    ${n==="open"?h:l`<small>${o("The link shows the ladder, but lets nobody in. Invite each player by username.")}</small>`}
    ${D(st(o("Invite a player"),"username"),o("Invite"),r,m)}
    ${s.length?G(s,c,""):h}
    ${D(Pt(o("A house bot, for when nobody else waits"),"level",i,{value:"normal"}),o("Add bot"),a,m)}
  `}var Pi=(e,t,s)=>g("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:t,if_status:s});function Gm(e,{username:t}){let s=o("Their running games go on. Only an invitation lets them back."),n=()=>W({title:o("Remove {username}?",{username:t}),text:s,yes:o("Remove")},H(()=>Pi(e,t)));return v(o("Remove"),n,{kind:"small quiet",label:o("Remove {username}",{username:t})})}function Wm(e,{game_id:t}){let s={title:o("Annul this result?"),text:o("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:o("Annul"),fields:st(o("Reason, which everyone sees"),"reason")},n=r=>g("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:t},{reason:r.text("reason")});return v(o("Annul"),()=>W(s,H(n)),{kind:"small quiet"})}function Hm(e,{table_size:t}){let s=Array.from({length:t},(a,i)=>`usernames.${i}`),n=async a=>{let i=await g("POST /v1/ladders/{ladder_id}/games",e,{usernames:s.map(a.text)});await q(`/games/${i.id}`)},r=s.map((a,i)=>st(o("Player {number}",{number:i+1}),a));return D(l`<div class="pair">${r}</div>`,o("Start the game"),n,{button:""})}function Fm(e,t){let s=(n,r)=>v(n,()=>Re(Xt(`GET /v1/ladders/{ladder_id}/${r}.csv`,e),`${r}.csv`),{icon:"download"});return l`
    <div class="actions">
      ${s(o("Standings (CSV)"),"standings")} ${s(o("Results (CSV)"),"results")}
      ${Kn(t)}
    </div>
  `}var Um=[nt("rated",o("Rated: the server pairs the members")),nt("challenge",o("Challenge: members pick whom to play"))];async function Ci(){let e=new Hs(await j(),null),t="rated",s=i=>{t=i,P()},n=()=>Array.from({length:e.title.max_players-1},(i,c)=>nt(c+2,$("{count} player","{count} players",c+2))),r=()=>l`
    ${ms()} ${e.titleField()}
    ${Pt(o("Format"),"format",Um,{value:t,onChange:s})}
    ${t==="rated"?Pt(o("Table size"),"table_size",n()):h}
    ${e.optionFields("ladder_presets")} ${Fs()}
  `,a=async i=>{let c={...ds(i),...Us(i),options:Ye(e.title,i),seasons:qs(i),title:e.title.key,format:t,table_size:i.number("table_size")||2},{id:m}=await g("POST /v1/ladders",{},c);await q(`/ladders/${m}`)};return{title:o("New ladder"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New ladder")}</h1>
        ${_()?.guest??!0?l`<p class="note">
                <span>${o("An organiser needs an account.")}</span>
                <a class="button small" href=${it("/sign-up")}>${o("Sign up")}</a>
              </p>`:D(r(),o("Create ladder"),a,{kind:"card"})}
      </div>
    `}}async function Ni({query:e}){let t=new Hs(await j(),e.get("title")),s=e.get("invite"),n=[{choice:s?"invite":"open"}],r=()=>n.slice(0,t.title.max_players-1);function a(m,d){let u=d+1,p=[nt("open",o("Whoever you send the link to")),nt("invite",o("A player by name")),...t.title.bot_levels.map(w=>nt(w,Fe(w)))],f=w=>{m.choice=w,P()},b=()=>n=r().filter(w=>w!==m);return l`
      <div class="seat-fields">
        ${bt(u)}
        <div class="stack">
          ${Pt(o("Player {number}",{number:u+1}),`seats.${u}.kind`,p,{value:m.choice,onChange:f})}
          ${m.choice==="invite"?st(o("Their username"),`seats.${u}.username`,{value:d?null:s}):h}
        </div>
        ${r().length>=t.title.min_players?at("x",o("Remove player {number}",{number:u+1}),b):h}
      </div>
    `}async function i(m){let d=r().map(({choice:f},b)=>f==="invite"?{kind:f,username:m.text(`seats.${b+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),u={title:t.title.key,seats:[{kind:"me"},...d],options:Ye(t.title,m),clock:Cr(m),visibility:m.isOn("public")?"public":"private"};await Gt();let p=await g("POST /v1/games",{},u);await q(`/games/${p.id}`)}let c=()=>l`
    ${t.titleField()}
    <fieldset>
      <legend>${o("Your rivals")}</legend>
      ${ht(r(),m=>m,a)}
      ${r().length<t.title.max_players-1?v(o("Add a player"),()=>n=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):h}
    </fieldset>
    ${t.optionFields("presets")} ${Pr()}
    ${Dt(o("Public"),"public",{on:e.has("public"),hint:o("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:o("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New game")}</h1>
        ${D(c(),o("Create game"),i,{kind:"card long"})}
      </div>
    `}}async function Li({params:e}){let[t,s,n]=await Promise.all([g("GET /v1/players/{username}",{username:e.username}),j(),_()?N("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:F(t.created_at)},d=n.some(y=>y.account_id===a)?tt(o("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:r})):tt(o("Block"),()=>g("PUT /v1/me/blocks/{username}",{username:r})),u=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${o("Invite")}</a
    >
    ${_()?d:h}
  </div>`,p=({title:y,games:T,wins:x})=>l`
    <div class="row">
      ${Yt(y,"thumbnail")}
      ${Z(te(s,y),$("Won {wins} of {count} game","Won {wins} of {count} games",T,{wins:x}))}
    </div>
  `,f=y=>l`
    <a class="row" href=${Es(y.ladder_id,r)}>
      ${Z(y.ladder_name,$("{count} game","{count} games",y.games))}<b
        >${ne(y)}</b
      >
    </a>
  `,b=y=>{let T=[y.season&&o("Season {number}",{number:y.season}),te(s,y.title),$("{count} player","{count} players",y.players),F(y.at)];return l`
      <a
        class="row"
        href="/tournaments/${y.tournament_id}${y.season?`?stage=${y.season}`:""}"
      >
        ${A("trophy")}
        ${Z(l`<bdi>${y.tournament_name}</bdi>`,T.filter(Boolean).join(" · "))}
      </a>
    `},w=y=>l`
    <a class="row" href="/games/${y.game_id}">
      ${Z(te(s,y.title),F(y.created_at))}
      <span>${o("{place} of {players}",{place:ee(y.rank),players:y.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?o("A program, playing since {date}.",c):o("Playing since {date}.",c)}
            ${i?o("On vacation until {date}.",{date:F(i)}):""}
          </p>
        </div>
        ${a===_()?.id?h:u}
      </header>
      ${G(t.records,p,o("No finished games yet."))}
      ${t.tournament_wins.length?l`<h2>${o("Tournaments won")}</h2>
              ${G(t.tournament_wins,b,"")}`:h}
      ${t.ratings.length?l`<h2>${o("Ladders")}</h2>
              ${G(t.ratings,f,"")}`:h}
      ${t.recent_games.length?l`<h2>${o("Recent games")}</h2>
              ${G(t.recent_games,w,"")}`:h}
    `}}var Ri=e=>l`<b>${e}</b>`;async function Bi({params:e}){let t=(await j()).find(({key:s})=>s===e.title);return!t||!(t.key in ue)?Tt(404):{title:o("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${Yt(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${o("Learn to play")}</a>
          ${v(o("Play a bot"),()=>fs(t))}
        </div>
        ${ue[t.key].rules()}
        <h2>${o("Taking a turn")}</h2>
        <p>
          ${o("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${V("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:Ri})}
        </p>
        <p>
          ${V("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:Ri})}
        </p>
        <p>
          ${o("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var qm=[nt("auto",o("As the device has it")),nt("light",o("Light")),nt("dark",o("Dark"))];async function Yi(){let[e,t,{mail:s},{items:n}]=await Promise.all([Ee(),N("GET /v1/me/blocks",{}),Wt(),g("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>l`
    <div class="row">
      ${Z(a,o("Since {date}",{date:F(i)}))}
      ${tt(o("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:o("Unblock {name}",{name:a})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${o("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:h}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${it("/sign-up")}>${o("Sign up")}</a>
                <a class="button" href="/sign-in">${o("Sign in")}</a>`:v(o("Sign out"),()=>pr().then(()=>q("/")))}
        <a class="button quiet" href=${Rt(e.username)}>${o("My profile")}</a>
      </div>
      ${Pt(o("Colours"),"theme",qm,{value:un(),onChange:Ur})}
    </section>
    ${e.guest?h:[Vm(e,s),Km(e,n[0])]}
    <section class="card">
      <h2>${o("Blocked players")}</h2>
      ${G(t,r,o("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Jm(e)}
  `}function Vm({email:e,email_verified:t,pending_email:s},n){let r=s??(t?null:e)??"",a=H(async u=>{await g("PUT /v1/me/email",{},{email:u.text("email")||null,password:u.exact("password")}),u.clear(),z(o("Saved."))}),i=async()=>{await g("POST /v1/me/email/resend",{}),z(n==="sent"?o("A new link is on its way."):o("The host has a new link for you."))},[c,m]=n==="sent"?[o("Open the link that was sent to {address}.",{address:r}),o("Send it again")]:[o("Ask the host for the link that confirms {address}.",{address:r}),o("Make a new link")],d=[st(o("Email address"),"email",{type:"email",value:s??e,optional:!0,autocomplete:"email"}),oe("current",o("Your password"))];return l`
    <section class="card">
      <h2>${o("Email")}</h2>
      ${n==="sent"?h:l`<p class="faint">${o("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&n!=="none"?l`<p class="note">
              <span>${c}</span>
              ${v(m,i,{kind:"small"})}
            </p>`:h}
      ${D(d,o("Save address"),a,{button:""})}
    </section>
  `}function Km({username:e},t){let s=H(async r=>{await g("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),z(o("Your password is changed, and your other devices are signed out."))}),n=[l`<input hidden autocomplete="username" value=${e} />`,oe("current",o("Current password")),oe("new",o("New password"),"new_password")];return l`<section class="card">
    <h2>${o("Password")}</h2>
    <p class="faint">
      ${o("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${D(n,o("Change password"),s,{button:""})}
    ${t?Zm(t):h}
  </section>`}function Zm({at:e,devices:t,personal_tokens:s,webhooks:n,email_addresses:r}){let a={[o("Devices signed out")]:t,[o("Personal tokens revoked")]:s,[o("Webhooks removed")]:n,[o("Email addresses dropped")]:r},i=Object.entries(a).filter(([,m])=>m.length),c=([m,d])=>l`<div class="row">${Z(m,K(d))}</div>`;return l`<h3>${o("Last changed on {date}",{date:F(e)})}</h3>
    ${G(i,c,o("There was nothing to revoke."))}`}function Jm({guest:e}){let t={title:o("Delete your account?"),text:o("You resign your running games, and your name and messages go. Hand over any ladder that you organise first. This cannot be undone."),yes:o("Delete for good"),fields:e?void 0:oe("current")},s=async n=>{await fr(n.exact("password")||null),await q("/")};return l`
    <section class="card">
      <h2>${o("Your data")}</h2>
      <div class="actions">
        ${v(o("Download it all"),()=>Re(Xt("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${v(o("Delete account"),()=>W(t,s))}
      </div>
    </section>
  `}async function ji(e){let[{mail:t,types:s},n,r]=await Promise.all([Wt(),Wo(null),Ee()]);St(e);let a=n.find(({id:f})=>f===Js()),i=n.find(({kind:f})=>f==="email"),c=t!=="sent",m={enable:jr,on:o("Turn on push"),off:o("Turn off push")},d={enable:()=>i?Jn(i,{active:!0}):g("POST /v1/me/channels",{},{kind:"email"}),on:o("Turn on email"),off:o("Turn off email"),isOnlyKept:c},u=f=>l`<a href="/settings/account">${f}</a>`,p=()=>l`
    <section class="card" aria-label=${o("By email")}>
      <h2>${o("By email")}</h2>
      ${c?l`<p class="note">${o("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:h}
      ${r.email_verified?Di(i,s,d):l`<p class="faint">
              ${V("First add and confirm an address, under <link>Account</link>.",{link:u})}
            </p>`}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${o("On this device")}>
      <h2>${o("On this device")}</h2>
      ${Dr()?Di(a,s,m):l`<p class="faint">
              ${o("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"?h:p()}
    <section class="card" aria-label=${o("To a webhook")}>
      <h2>${o("To a webhook")}</h2>
      <p class="faint">${o("For Discord, Slack or a program of your own.")}</p>
      ${Fo(n,null)}
    </section>
  `}var Jn=({id:e},t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),Zn=({types:e},t)=>e?.includes(t)??!0;function Di(e,t,{enable:s,on:n,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?h:l`<p class="faint">${o("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${Os(e)}</p>`:h}
      <div class="actions">${tt(n,s,{kind:"primary"})}</div>
    `;let i=H(async m=>{await zm(e,t,m.all("types")),z(o("Saved."))}),c=Object.entries(t).map(([m,d])=>Dt(d,"types",{value:m,on:Zn(e,m)}));return l`
    <p>${o("It is on.")} ${Os(e,a)}</p>
    <div class="actions">
      ${tt(r,()=>Jn(e,{active:!1}))} ${Ho(e)}
    </div>
    <details>
      <summary>${o("Choose what to hear of")}</summary>
      ${D(c,o("Save"),i,{kind:"tight"})}
    </details>
  `}async function zm(e,t,s){let n=(await N("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>s.includes(i)===Zn(e,i)?Zn(n,i):s.includes(i));await Jn(e,{types:a.length<r.length?a:null})}var Xm=[nt(30*$t,ge(30*$t)),nt(365*$t,o("A year")),nt(0,o("Until revoked"))],Gi={public:{name:wt("scope","Watch"),hint:o("See only what is public, as a scoreboard does.")},read:{name:wt("scope","Read"),hint:o("See your games, secret cards too.")},play:{name:wt("scope","Play"),hint:o("Read, and take turns as you.")},organise:{name:wt("scope","Organise"),hint:o("Create and run your ladders.")}};async function Wi(){let[e,t]=await Promise.all([N("GET /v1/me/tokens",{}),N("GET /v1/me/devices",{})]),s=H(async i=>{let{token:c}=await g("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),Ds(o("Your new token"),c)}),n=Object.entries(Gi).map(([i,{name:c,hint:m}])=>Dt(c,"scopes",{value:i,on:i==="public",hint:m})),r=l`
    <div class="pair">
      ${st(o("Name"),"name")} ${Pt(o("Lasts for"),"expires_in_seconds",Xm)}
    </div>
    ${Or(o("It may"),n)}
  `,a=i=>l`<a href="/docs" target="_blank">${i}</a>`;return()=>l`
    <section class="card" aria-label=${o("Personal tokens")}>
      <h2>${o("Personal tokens")}</h2>
      <p class="faint">
        ${V("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?G(e,Qm,""):h}
      ${D(r,o("Create token"),s)}
    </section>
    <section class="card" aria-label=${o("Signed-in devices")}>
      <h2>${o("Signed-in devices")}</h2>
      ${G(t,td,"")}
    </section>
  `}var Hi=({last_used_at:e})=>e?o("Used {when}",{when:ft(e)}):o("Never used");function Qm(e){let{id:t,name:s,scopes:n,expires_at:r}=e,a=[K((n??[]).map(m=>Gi[m]?.name??m)),Hi(e),r&&o("Ends on {date}",{date:F(r)})],i=()=>g("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:o("Revoke {name}?",{name:s}),text:o("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:o("Revoke")};return l`<div class="row">
    ${Z(s,a.filter(Boolean).join(" · "))}
    ${v(o("Revoke"),()=>W(c,H(i)),{kind:"small",label:o("Revoke {name}",{name:s})})}
  </div>`}function td(e){let{id:t,name:s,current:n}=e,r=()=>g("DELETE /v1/me/devices/{device_id}",{device_id:t});return l`<div class="row">
    ${Z(s,n?o("This one"):Hi(e))}
    ${n?h:tt(o("Sign out"),r,{kind:"small",label:o("Sign out {name}",{name:s})})}
  </div>`}var Fi=an;async function Ui(e){let t=await g("GET /v1/me/vacation",{}),{away_until:s,bank_seconds:n,max_seconds:r,refill_seconds_per_day:a}=t;St(e);let i={left:ge(n),most:ge(r)},c=s?o("Away until {when}",{when:Le(s)}):o("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${o("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${s?o("After this one you have {left} left, of at most {most}.",i):o("You have {left} left, of at most {most}.",i)}
        ${$("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round($t/a))}
        <progress value=${n/r}></progress>
      </label>
      ${ed(t)}
    </section>
  `}function ed({away_until:e,bank_seconds:t}){if(e){let r=()=>g("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${tt(o("I am back"),r,{kind:"primary"})}
    </div>`}if(t<Fi)return l`<p class="note">
      ${o("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let s=H(r=>g("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),n=Sr(o("Time away"),"seconds",{units:[$t,an],min:Fi,max:t,optional:!0,hint:o("Leave it empty to use all that you have. Coming back early returns the rest.")});return D(n,o("Start vacation"),s)}var qi=[["account",o("Account"),Yi],["notifications",o("Notifications"),ji],["vacation",o("Vacation"),Ui],["tokens",o("Tokens"),Wi]];async function zn({params:{section:e="account"},signal:t}){let[,s,n]=qi.find(([i])=>i===e)??[];if(!s||!n)return Tt(404);if(!_())return Tt(401);let r=await n(t),a=qi.map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":h}
        >${c}</a
      >`);return{title:s,view:()=>l`
      <div class="narrow stack">
        <h1>${o("Settings")}</h1>
        <nav class="tabs" aria-label=${o("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var Vi=o("This server sends no mail. If you forget your password, its host can reset it.");async function Ki({query:e}){let t=async a=>{let i=!a.isOn("leave_games");await ur(a.text("username"),a.exact("password"),{bringsGames:i}),zs().catch(()=>{}),await Qi(e)},s=l`<a href="/forgot-password">${o("Forgot your password?")}</a>`,n=()=>[sd(),Xn(),oe("current"),_()?.guest?Dt(o("The guest's games are not mine"),"leave_games",{hint:o("Then the guest resigns them, and is deleted.")}):h],r=V("New here? <link>Sign up</link>",{link:zi("/sign-up")});return Vo(o("Sign in"),()=>D(n(),o("Sign in"),t,{beside:s}),r)}function sd(){let e=_();if(!e)return h;let t=e.guest?o("The games that you have played here as a guest come with you."):o("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return l`<p class="note">${t}</p>`}async function Zi({query:e}){let{mail:t}=await Wt(),s=async a=>{await hr({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await Qi(e)},n=()=>{let a=_();if(a&&!a.guest)return l`
        <p>
          ${o("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${Xi(e)}>${o("Go on")}</a>
        </div>
      `;let i=l`
      <p class="faint">
        ${o("Play on any device, and join ladders.")} ${a?o("Your games come with you."):""}
      </p>
      ${Xn()} ${oe("new")}
      ${st(o("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?o("The only way to reset a forgotten password."):Vi})}
    `;return D(i,o("Sign up"),s,{isCheckedByServer:!0})},r=V("Have an account? <link>Sign in</link>",{link:zi("/sign-in")});return Vo(o("Sign up"),n,_()?.guest===!1?h:r)}async function Ji(){let e=o("Reset your password"),t=l`<a href="/sign-in">${o("Back to signing in")}</a>`;if((await Wt()).mail!=="sent")return Vo(e,()=>l`<p>${Vi}</p>`,t);let s=!1,n=async i=>{let c=i.text("username");await g("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),s=!0},r=o("If that account has a confirmed address, a link is on its way. It works for an hour.");return Vo(e,()=>s?l`<p role="status">${r}</p>`:D(Xn(o("Username or email")),o("Send a link"),n),t)}var Xn=(e=o("Username"))=>st(e,"username",{autocomplete:"username"}),zi=e=>t=>l`<a href="${e}${location.search}">${t}</a>`,Vo=(e,t,s)=>({title:e,tellsOfSigningOut:!0,view:()=>l`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${s}</p>
    </div>
  `});function Xi(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var Qi=e=>q(Xi(e),{replace:!0});async function tc({signal:e}){let[t,s,n]=await Promise.all([j(),ct("GET /v1/games",{visibility:"public",status:"open",limit:50}),ct("GET /v1/games",{visibility:"public",status:"running",limit:10})]);St(e);let r=o("Nobody is waiting. Open a table, and others can join it.");return{title:o("Tables"),view:()=>l`
      <header class="heading">
        <h1>${o("Tables")}</h1>
        <a class="button primary" href="/new?public">${A("plus")}${o("Open a table")}</a>
      </header>
      ${Jt(s.items.filter(Te),t,r)} ${pt(s)}
      <h2>${o("Games to watch")}</h2>
      ${Jt(n.items,t,o("No public game is being played now."))}
      ${pt(n)}
    `}}var As=e=>async t=>(await vr("tournament-pages",od))[e](t);async function od(){let e=await fetch(Cs("built/tournament-pages.js")).catch(()=>null);if(!e?.ok||!await e.blob().catch(()=>null))throw Ps();let t=e.headers.get("Cache-Control")==="no-store",s=performance.getEntriesByType("navigation")[0]?.name===location.href;return t&&!s&&await new Promise(()=>location.reload()),import("./tournament-pages.js")}var nd=300,Ko=class{constructor(t){this.live=t,this.memory=`chat.${_()?.id}.${t.game.id}`,this.readThrough=Number(dt(this.memory))}get unread(){let{messages:t,game:s}=this.live;return t.filter(({id:n,seat:r})=>+n>this.readThrough&&r!==s.you).length}view(){let{messages:t,drafts:s}=this.live,n=Number(t.at(-1)?.id??0);n>this.readThrough&&ut(this.memory,this.readThrough=n);let r=({target:i})=>s.set("chat",i.value||void 0),a=l`<input
      name="text"
      aria-label=${o("Message")}
      placeholder=${o("Say something")}
      .value=${Me(s.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return l`
      <div class="feed" role="log" aria-label=${o("Messages")} tabindex="0">
        <div>
          ${t.length?ht(t.slice(-nd),({id:i})=>i,i=>rd(i,this.live.game.you)):l`<p class="faint">${o("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${D(a,o("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(t){let s=t.text("text");s&&await g("POST /v1/games/{game_id}/messages",this.live.where,{text:s}),this.live.drafts.get("chat")===t.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},rd=({seat:e,username:t,text:s,at:n},r)=>l`
  <div class="message">
    ${bt(e)}
    <p>
      <b><bdi>${e===r?o("You"):gs(t)}</bdi></b>
      <small aria-live="off">${ft(n)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${s}></p>
  </div>
`;var Qn="drafts.",ad=60*$t*1e3,Zo=class{#t;#e;constructor(t){this.#t=`${Qn}${_()?.id}.${t}`;for(let s of Ms(Qn).map(n=>Qn+n))Date.now()-dt(s)?.at>ad&&ut(s,null);this.#e=dt(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,s){this.#e[t]=s;let n={...dt(this.#t)?.values,[t]:s},r=Object.values(n).every(a=>a===void 0);ut(this.#t,r?null:{at:Date.now(),values:n})}};var ec=300,Jo=class e extends es{#t=[];#e=new Set;static async open(t,s){let n=new e(t,[],s,new Zo(t.id));return[n.events]=await Promise.all([sc(t.id,t.last_event_seq),n.isPlaying&&n.#n(),n.hasCompany&&n.fetchMessages(),n.#r()]),n.#i(),Q.whenToldOf(t.id,n.#s,s),n.#o(Zs(t.id)).catch(zo),n}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(Ks(this.game.id),await this.#o(Br(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await g("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#a(async()=>{this.accept(await g("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#s(),await this.#r()});#s=this.#a(async()=>{this.isPlaying&&await this.#n()});fetchMessages=this.#a(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await N("GET /v1/games/{game_id}/messages",t,1e3))});async#o(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(s){throw s instanceof ot&&await this.refresh(),s}finally{this.isSending=!1,P()}}}async#n(){this.plan=await g("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:t,state:s,version:n}=this.game;if(this.secrets||!s||t==="running")return;let r={...this.where,version:n};this.secrets=(await g("GET /v1/games/{game_id}/versions/{version}",r)).secrets}#i(){yr({connect:(s,n)=>Xt("GET /v1/games/{game_id}/stream",{...this.where,after:s},n),onItem:s=>{if(s.type==="game_restored")return et();this.events.push(s);for(let r of this.listeners)r(s);s.type==="message_sent"&&this.mySeat&&this.fetchMessages(),s.type==="message_removed"&&this.#e.add(s.data.message_id);let n=s.seq>this.game.last_event_seq||s.afterwards?.status!=="running";s.afterwards&&n&&this.refresh(),P()},onResume:()=>Promise.all([this.refresh(),this.#s()]),onRefusal:et},String(this.game.last_event_seq),this.signal)}#a(t){return fe(()=>Bt(t,this.signal).then(P,zo))}};async function sc(e,t){let s=String(Math.max(0,t-ec)),n={game_id:e,after:s,limit:ec},{items:r}=await g("GET /v1/games/{game_id}/events",n),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await sc(e,i.data.last_seq),...a]}function zo(e){if(!(e instanceof ot||e instanceof DOMException))throw e}var id=100,oc=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${o("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-id).map(s=>{let{seat:n,text:r,isUndone:a}=s;return l`<li
          class="${n===null?"milestone":""} ${t.includes(s)?"new":""}"
        >
          ${n===null?h:bt(n)}
          ${a?l`<s>${r}</s> <small>${o("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var Xo=(e,t,s)=>l`<a class="button" href=${e}>${A(t)}${s}</a>`;function nc(e,t,s){let{game:n}=e;return l`
    <div class="menu">
      <div class="actions">
        ${Xo(`/rules/${t.key}`,"book-open",o("Rules"))}
        ${Xo(`/learn/${t.key}`,"lightbulb",o("Learn to play"))}
        ${Xo(`/games/${n.id}/replay`,"history",o("Replay"))}
        ${n.ladder_id?Xo(`/ladders/${n.ladder_id}`,"trophy",o("Ladder")):h}
        ${e.isPlaying?[wa(e,s),ld(e,s)]:h}
      </div>
      <ul class="plain">
        ${n.seats.map(r=>{let a=kt(n,r.seat),i=r.time_outs?$("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${Rt(r.username)}>${a}</a>`:a}
            <small>${Ot(r)??i}</small>
          </li>`})}
      </ul>
      ${tr(n,t)}
    </div>
  `}var tr=(e,t)=>js([[o("Clock"),se(e.clock)],[o("If it runs out"),cd(e.time_outs_to_forfeit)],[o("Take-backs"),e.allows_take_backs?o("Allowed, unless something hidden has been seen since"):o("Not allowed")],[o("Who can watch"),e.visibility==="public"?o("Anyone"):o("Only the players")],...Rs(t,e.options),...e.seeded?[[o("Deal"),o("May be known: chosen, or restored from a backup")]]:[]]),cd=e=>$("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function ld(e,t){let s={title:o("Resign this game?"),text:e.game.seats.length>2?o("You will rank below everyone who stays. If others play on, a bot takes your seat."):o("The game ends, and you lose it."),yes:o("Resign")},n=async()=>{e.accept(await g("POST /v1/games/{game_id}/resign",e.where)),t()};return v(o("Resign"),()=>W(s,n),{icon:"flag"})}var[md,dd]=["(min-width: 900px) and (min-height: 600px)","Escape"],er=()=>matchMedia(md).matches,Qo=class{#t=null;constructor(t,s){this.usual=t,s.addEventListener("abort",()=>Pe(this.close))}open(t){this.#t=t,er()||cs(this.close),P()}close=()=>{this.#t=null,Pe(this.close),P()};tab(t){let s=this.#e===t,n=s?0:t.unread?.()??0,r=n?$("{panel}, {count} unread","{panel}, {count} unread",n,{panel:t.name}):t.name,a=()=>this.#t===t?this.close():this.open(t);return l`<span class="tab">
      ${at(t.icon,r,a,{pressed:s})}
      ${n?l`<span class="count" aria-hidden="true">${n}</span>`:h}
    </span>`}view(){let t=this.#e;if(!t)return h;let s=n=>n.key===dd&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${s}>
        <header>
          <h2>${t.name}</h2>
          ${at("x",o("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!er()}get#e(){return this.#t??(er()?this.usual():null)}};async function rc(e){let t=null,s=e.game.rematch_id,n=fe(async()=>{!s||!e.mySeat||(Q.whenAnyComes(r,e.signal),t=await g("GET /v1/games/{game_id}",{game_id:s}),P())}),r=()=>{Bt(n,e.signal).catch(()=>{})};e.listeners.push(d=>{d.type==="rematch_offered"&&(s=d.data.game_id,r())}),await n();let a=d=>()=>d().finally(n),i=d=>q(`/games/${d.id}`),c=v(o("Rematch"),a(()=>g("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(d){let u=l`<a class="button primary" href="/games/${d.id}"
      >${o("Go to the rematch")}</a
    >`,p=a(()=>Lo(d));if(d.status==="cancelled")return[o("The rematch is off. {reason}.",{reason:ss(d)}),c];if(d.status==="finished")return[o("The rematch has been played."),u];if(d.status==="running")return[o("The rematch has started."),u];if(!we(d))return[o("The rematch waits for {names}.",{names:K(Ss(d))}),u,v(Ts(d)?o("Call it off"):o("Decline"),p)];let f=d.seats.find(w=>w.account_id===d.creator_id)?.username??"",b=a(()=>No(d).then(i));return[`${o("{name} offers a rematch.",{name:f})} ${Co(d)}`,v(o("Accept the rematch"),b,{kind:"primary"}),v(o("Decline"),p)]}return{view(){if(!e.mySeat||e.game.status==="running"||s&&!t)return h;let[d,...u]=t?m(t):["",c];return l`
        ${d?l`<p class="note" role="status">${d}</p>`:h}
        ${xt(d,l`<div class="actions">${u}</div>`)}
      `}}}function ac(e,t){let s=e.annulled?null:e.result,n=e.you!==null&&s?.ranks[e.you]===1,r=e.result?o("The game counts for nothing."):o("The game has no result.");return l`
    <section class="ending ${n?"won":""}" aria-label=${o("Result")}>
      <h2 role="status">${n?A("trophy"):h}${Ve(e)}</h2>
      ${s?ud(e,s,t):l`<p>${r} ${da(e)}</p>`}
    </section>
  `}function ud(e,{ranks:t,reason:s},n){let r=n.resultColumns(e,e.state),a=e.seats.toSorted((i,c)=>t[i.seat]-t[c.seat]);return l`
    <p class="faint">${ma(e,s)} ${n.resultNote?.(e,e.state)}</p>
    <table>
      <thead>
        <tr>
          <th>${o("Place")}</th>
          <th>${o("Player")}</th>
          ${r.map(({heading:i})=>l`<th class="number">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${a.map(i=>l`<tr>
              <td>${ee(t[i.seat])}</td>
              <th scope="row">${kt(e,i.seat)} <small>${Ot(i)}</small></th>
              ${r.map(({cells:c})=>l`<td class="number">${c[i.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function tn(e){let t={title:e.title,key:e.options.map},[s,n]=await Promise.all([j(),br(e),Qs(t)]),[r,a]=[s.find(({key:i})=>i===e.title),ue[e.title]];if(r&&a)return{title:r,client:a,map:n};throw new ot({status:400,detail:o("This game has no board here. Try reloading the page.")})}async function ic({params:{code:e},signal:t}){let[s,n]=await Promise.all([g("GET /v1/join/{code}",{code:e}).catch(hd),j()]);if(!s)return _r(o("This link is no longer open"),o("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=n.find(({key:c})=>c===s.title),a=()=>q(`/games/${s.id}`,{replace:!0});(s.you!==null||we(s))&&!t.aborted&&a(),s.status==="open"&&St(t);let i=async()=>{await Gt(),await g("POST /v1/join/{code}",{code:e}).catch(pd),await a()};return{title:o("An invitation"),view:()=>lc(s,r,i)}}function hd(e){if(e instanceof ot&&e.status===404)return null;throw e}async function pd(e){throw await et(),e}function cc({game:e,mySeat:t},s,n){if(e.status!=="open"||!t)return lc(e,s,async()=>{await Gt(),await No(e),await q(location.pathname)});let r=o("The game starts when every seat is taken. The table is open until {date}.",{date:F(e.expires_at??"")}),a=l`<section class="card talk">
    <h2>${o("Chat")}</h2>
    ${n.view()}
  </section>`;return rs(e,s,r,fd(e),a)}function lc(e,t,s){let n=l`<a class="button" href="/new?title=${t.key}">${o("Start another")}</a>`;if(Po(e)){let i=o("This table closed before its game began. {reason}.",{reason:ss(e)});return rs(e,t,i,ns(n))}if(e.status!=="open"){let i=e.status==="running"?o("Every seat was taken, and the game has started."):o("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${o("See the game")}</a>`;return rs(e,t,i,ns(c,n))}let r=l`<p class="faint">${Co(e)}</p>`;if(we(e)){let i=v(o("Decline"),()=>mc(e)),c=ns(v(o("Accept"),s,{kind:"primary"}),i);return rs(e,t,o("A seat is kept for you."),[r,c])}if(!Te(e))return rs(e,t,o("Every seat is taken, or kept for someone."),ns(n));let a=V("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${it("/sign-in")}>${i}</a>`});return rs(e,t,o("This table has room for you."),[r,ns(v(o("Take a seat"),s,{kind:"primary"})),_()?h:l`<p class="faint">${a}</p>`])}var mc=e=>Lo(e).then(()=>q("/"));function fd(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,s=Ts(e)?{title:o("Call off this table?"),text:o("It closes for everyone, and its link and invitations stop working."),yes:o("Call off")}:{title:o("Leave this table?"),text:t?o("Someone else can then take your seat."):o("If everyone here was invited by name, the table closes for all of them."),yes:o("Leave")},n=()=>navigator.share({url:t??""}).catch(()=>{}),r=Ts(e)?o("Call off the table"):o("Leave");return l`
    ${t?l`<h2>${o("Invite with this link")}</h2>
            ${Ys(o("Invitation link"),t)}`:h}
    ${ns(t&&"share"in navigator?v(o("Share"),n,{kind:"primary"}):h,v(r,()=>W(s,()=>mc(e))))}
  `}var ns=(...e)=>l`<div class="actions">${e}</div>`;function gd(e,{status:t}){return t==="declined"?o("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?o("Invited"):o("Ready")}var rs=(e,t,s,n,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${s}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${o("Seats")}>
        ${e.seats.map(a=>l`<li>${kt(e,a.seat)}<small>${gd(e,a)}</small></li>`)}
      </ul>
      ${n}
    </section>
    ${r}
    <section class="card">
      <h2>${o("At this table")}</h2>
      ${tr(e,t)}
      <a href="/rules/${t.key}">${o("Read the rules")}</a>
      <a href="/learn/${t.key}">${o("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var dc=(e,t)=>[yd(e),wd(e,t)],uc=(e,t)=>l`
  <div class="note compact warning">
    <span role="alert">${e}</span>${at("x",o("Dismiss"),t)}
  </div>
`;function yd({game:e}){let t=Yr(e.id);return t?uc(t,()=>Ks(e.id)):h}function wd({game:e,isPlaying:t,drafts:s},{lines:n}){let r=n.filter(({seq:m,events:d})=>d[0].type==="timed_out"&&m>(s.get("time-out-seen")??0)),a=(r.find(m=>m.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return h;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?$("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):$("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:Y(e,a)});return uc(c,()=>s.set("time-out-seen",r[r.length-1].seq))}async function hc({params:e,signal:t}){let[s]=await Promise.all([g("GET /v1/games/{game_id}",{game_id:e.id}),j()]),[{title:n,client:r,map:a},i]=await Promise.all([tn(s),Jo.open(s,t)]),c=await rc(i),m=r.play(i,a),[d,u]=[new Ko(i),new Ke(i,r,a)],p={name:o("Chat"),icon:"message-circle",view:()=>d.view(),unread:()=>d.unread},f={name:o("Moves"),icon:"history",view:()=>oc(u)},b={name:o("Game menu"),icon:"ellipsis-vertical",view:()=>nc(i,n,w.close)},w=new Qo(()=>i.hasCompany?p:f,t);i.listeners.push(({type:x})=>{["game_finished","game_cancelled"].includes(x)&&w.hidesTheBoard&&z(o("The game is over."))});let y=()=>l`
    ${ac(i.game,r)} ${m.dock()}
    <div class="actions closing">
      ${c.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result?o("Review"):o("Replay")}</a
      >
    </div>
  `;function T(){let{game:x}=i,E=[i.hasCompany?w.tab(p):h,w.tab(f),w.tab(b)];return l`
      <div class="table ${x.status==="running"?"":"over"}">
        ${He("/",o("My games"),Qt(n),Ls(n,x),[$d(x),E])}
        <div class="banners">${ya(i)} ${dc(i,u)}</div>
        ${w.view()} ${qe(x,x.state,x.waiting_on,r)}
        ${u.view(()=>w.open(f))} ${Is(()=>We(m.scene(u.news)))}
        <section class="dock" aria-label=${o("Your move")}>
          ${x.status==="running"?m.dock():y()}
        </section>
        ${m.overlay?.()}
      </div>
    `}return{title:n.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:x,game_id:E}){return x!=="invited"?!1:(await i.refresh(),E===i.game.rematch_id)},view:()=>i.game.state?T():cc(i,n,d)}}function $d(e){let t=Tn(e);if(!t.length)return h;let s=$("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${s}
      title=${s}
    >
      ${A("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var vd=700,bd=(e,t)=>X(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,en=class{#t=null;constructor(t,s,n,r){this.game=t,this.signal=s,this.show=n,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:s,costliest:n})=>n.map(r=>({...r,seat:s}))).find(s=>s.version===t)}verdict(t){let s=this.turnAt(t);if(!s)return h;let{seat:n,played:r,better:a,win_chance:i,cost:c,trust:m}=s,d={high:o("Better"),medium:o("Probably better"),low:o("Perhaps better")}[m],u=(p,f,b,w)=>l`
      <p class=${p}>
        <b>${f}</b> <span>${this.inWords(b)}</span>
        <small>${o("{chance} to win",{chance:Bs(w)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${kt(this.game,n)} ${u("played",o("Played"),r,i-c)}
      ${u("better",d??o("Better"),a,i)}
    </div>`}view(t){let s=this.#t;if(this.game.status!=="finished")return h;if(!s){let n=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return v(o("Review with the coach"),n,{icon:"lightbulb"})}return s.status!=="ready"?l`<label class="waiting">
        ${o("The coach is going over the game…")} <progress value=${s.progress}></progress>
        <small
          >${o("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${o("The costliest turns")}>
      ${this.#e.map(n=>this.#s(n,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await Gt(),this.#t=await g("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){P(),await Et(vd),this.signal.throwIfAborted();let s=()=>g("GET /v1/games/{game_id}/review",t);this.#t=await Bt(s,this.signal)}if(this.#t.status==="ready")return P();throw this.#t=null,new ot({status:500,detail:o("The coach could not finish. Ask again.")})}get#e(){let t=({seat:s})=>+(s===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((s,n)=>t(n)-t(s))}#s({seat:t,costliest:s},n){let r=s.map(({version:a,cost:i,win_chance:c})=>v(o("Turn {number}: −{loss}",{number:a,loss:Tr(bd(c,i))}),()=>this.show(a),{kind:"small",pressed:a===n}));return l`<div class="actions">
      ${kt(this.game,t)}
      ${r.length?r:l`<small>${o("The coach found nothing to improve.")}</small>`}
    </div>`}};var kd=900,_d=400;async function pc({params:e,query:t,signal:s}){let n={game_id:e.id},r=await g("GET /v1/games/{game_id}",n),a=X(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=L=>g("GET /v1/games/{game_id}/versions/{version}",{...n,version:L}),[{title:c,client:m,map:d},u,p]=await Promise.all([tn(r),N("GET /v1/games/{game_id}/events",n,1e3),i(a)]),f=new Map([[a,p]]),b=ro(r,u,m,d),[w,y]=[a,p],T=null,x=fe(async()=>{let L=w;y=f.get(L)??await Bt(()=>i(L),s),f.set(L,y),P()}),E=fe(async()=>{let L=`?turn=${w}${k.isAskedFor?"&review":""}`;s.aborted||history.replaceState(history.state,"",L),await Et(_d)});function M(L){return w=X(L,1,r.version),E(),P(),x().catch(he=>s.aborted||Promise.reject(he))}function R(L){T=null,M(L)}async function I(){let L=T={};for(w===r.version&&(w=0);T===L&&w<r.version&&!s.aborted;)await M(w+1),await Et(kd);T===L&&(T=null),P()}let k=new en(r,s,R,L=>m.turnInWords(d,L));t.has("review")&&_()&&k.ask().catch(zo);let B=()=>l`
    <div class="actions transport">
      ${at("chevron-left",o("Previous turn"),()=>R(w-1),{repeats:!0})}
      ${T?at("pause",wt("replay","Pause"),()=>R(w)):at("play",wt("replay","Play"),()=>{I()})}
      ${at("chevron-right",o("Next turn"),()=>R(w+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${o("Turn")}
        min="1"
        max=${r.version}
        .value=${Me(String(w))}
        @input=${({target:L})=>R(+L.value)}
      />
      <small>${o("{number} of {total}",{number:w,total:r.version})}</small>
    </div>
  `;function C(L){let he=u.filter(zt=>["resigned","forfeited"].includes(zt.type)&&zt.version>L),pe=r.seats.map(zt=>he.some(is=>is.seat===zt.seat)?{...zt,status:"playing"}:zt);return{...r,seats:pe}}function rt(){let{state:L,secrets:he,version:pe,waiting_on:zt}=y,is=k.turnAt(pe),or=is?[]:b.filter(Se=>Se.events[0].version===pe),$c=or.flatMap(Se=>Se.events.map(on=>({event:on,delay:0}))),nr={game:r,state:L,secrets:he,news:$c,verdict:is},vc=l`<p class="caption" aria-live=${T?"off":"polite"}>
      ${or.map(({text:Se,isUndone:on})=>on?o("{turn} It was taken back later.",{turn:Se}):Se).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${He(`/games/${r.id}`,o("Back to the game"),Qt(c),Ls(c,r),null)}
        ${qe(C(pe),L,zt,m)}
        ${Is(()=>We(m.scene(d,nr)))}
        <section class="dock" aria-label=${o("Replay")}>
          ${is?k.verdict(pe):vc}
          <div class="more">${k.view(pe)} ${m.details(d,nr)}</div>
          ${B()}
        </section>
      </div>
    `}return{title:o("Replay of {title}",{title:c.name}),fullScreen:!0,view:rt}}var fc={"/":di,"/new":Ni,"/tables":tc,"/join/:code":ic,"/games/:id":hc,"/games/:id/replay":pc,"/ladders":xi,"/ladders/new":Ci,"/ladders/:id":bi,"/ladders/:id/organise":Ei,"/ladders/:id/members/:username":Ti,"/tournaments":As("openTournaments"),"/tournaments/new":As("openNewTournament"),"/tournaments/:id":As("openTournament"),"/tournaments/:id/settings":As("openTournamentSettings"),"/players/:username":Li,"/inbox":yi,"/settings":zn,"/settings/:section":zn,"/rules/:title":Bi,"/learn/:title":mi,"/sign-in":Ki,"/sign-up":Zi,"/forgot-password":Ji};var xd=Cs("icons/icon.svg"),sn={"/ladders":o("Ladders"),"/tournaments":o("Tournaments")},sr=!1;Oe(()=>sr=!1);function gc(){let{page:e,key:t,isLoading:s}=rn(),n=Q.gamesAwaitingMe().length,r=e?o("{page} · Trunkline",{page:e.title}):o("Trunkline");return document.title=n?`(${n}) ${r}`:r,l`
    ${e&&!e.fullScreen?Sd(n):h}
    <div class="loading" ?hidden=${!s}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&location.pathname in sn?Od():h}
      ${xt(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${gr()?l`<p class="toast">${A("wifi-off")} ${o("Reconnecting…")}</p>`:h}
      ${rr()&&!sr&&!e?.tellsOfSigningOut?Td():h}
      ${$r()}
    </div>
  `}async function yc(e){let t=Ie(e);!Dn[e.type]||t===location.pathname||await rn().page?.tellsOf?.(e)||z(Dn[e.type],t)}function Td(){let e=()=>{sr=!0,P()};return l`<p class="toast">
    <span>${o("You have been signed out.")}</span>
    <a href=${it("/sign-in")}>${o("Sign in")}</a>
    <button aria-label=${o("Dismiss the message")} @click=${e}>${A("x")}</button>
  </p>`}function Sd(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${xd} alt="" width="32" height="32" />${o("Trunkline")}</a
      >
      <nav aria-label=${o("Main")}>
        ${as("/","house",o("Play"),e)} ${as("/tables","users",o("Tables"))}
        ${as("/ladders","trophy",o("Compete"))}
        ${_()?[as("/inbox","bell",o("Inbox"),Q.unread),as("/settings","settings",o("Settings"))]:as("/sign-in","user",o("Sign in"))}
      </nav>
    </header>
  `}var Od=()=>l`
  <nav class="tabs" aria-label=${o("Ways to compete")}>
    ${Object.entries(sn).map(([e,t])=>l`<a href=${e} aria-current=${e===location.pathname?"page":h}>${t}</a>`)}
  </nav>
`;function as(e,t,s,n=0){let r=`/${location.pathname.split("/")[1]}`,a=r===e||r in sn&&e in sn;return l`
    <a href=${e} aria-current=${a?"page":h}>
      ${A(t)}<span>${s}</span>
      ${n?l`<span class="count">${n>99?"99+":n}</span>`:h}
    </a>
  `}var Ad=1e3;hn();kr();ir(gc);var wc=xr(fc);wr(yc);Rr();Oe(({here:e})=>e?P():et());addEventListener("resize",P);setInterval(()=>document.hidden||cr(),Ad);wc.then(()=>_()&&Ee()).then(P,()=>{});wc.then(Md).then(zs).catch(()=>{});async function Md(){let e="/service-worker.js",{trustedTypes:t}=window,s=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(s?.createScriptURL("")??e)}
